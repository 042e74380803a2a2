"""Which roles may be a champion's. Anyone can win one by luck, so it must carry no power."""

import discord

from bot.model.errors import Refusal

POWERS = discord.Permissions.elevated() | discord.Permissions(
    manage_nicknames=True,
    manage_events=True,
    mention_everyone=True,
    mute_members=True,
    deafen_members=True,
    move_members=True,
    view_audit_log=True,
    view_guild_insights=True,
)


def check_choice(role: discord.Role, interaction: discord.Interaction) -> None:
    """Choosing a role must not let a moderator do, through the bot, what they could not do themselves."""
    if role.is_default() or role.managed:
        raise Refusal("role-unassignable")
    if has_powers(role):
        raise Refusal("role-has-powers")
    chooser = interaction.user
    if not (isinstance(chooser, discord.Member) and _can_give(chooser, role)):
        raise Refusal("role-above-you")


def has_powers(role: discord.Role) -> bool:
    """In the whole server, or in any one channel."""
    allowed = (role.permissions, *(channel.overwrites_for(role).pair()[0] for channel in role.guild.channels))
    return any((permissions & POWERS).value for permissions in allowed)


def bot_can_give(guild: discord.Guild | None, role_id: int) -> bool:
    role = guild.get_role(role_id) if guild else None
    return role is not None and not has_powers(role) and _can_give(role.guild.me, role)


def _can_give(member: discord.Member, role: discord.Role) -> bool:
    return member.id == role.guild.owner_id or (member.guild_permissions.manage_roles and member.top_role > role)
