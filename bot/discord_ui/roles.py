"""Which roles may be a champion's. Anyone can win one by luck, so it must carry no power."""

import discord

from bot.records.settings import RoleChoice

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


def role_choice(role: discord.Role, chooser: discord.User | discord.Member) -> RoleChoice:
    return RoleChoice(
        role.id,
        is_assignable=not (role.is_default() or role.managed),
        has_powers=has_powers(role),
        asker_can_give=isinstance(chooser, discord.Member) and _can_give(chooser, role),
    )


def has_powers(role: discord.Role) -> bool:
    """In the whole server, or in any one channel."""
    allowed = (role.permissions, *(channel.overwrites_for(role).pair()[0] for channel in role.guild.channels))
    return any((permissions & POWERS).value for permissions in allowed)


def bot_can_give(guild: discord.Guild | None, role_id: int | None) -> bool:
    role = guild.get_role(role_id) if guild and role_id else None
    return role is not None and not has_powers(role) and _can_give(role.guild.me, role)


def _can_give(member: discord.Member, role: discord.Role) -> bool:
    return member.id == role.guild.owner_id or (member.guild_permissions.manage_roles and member.top_role > role)
