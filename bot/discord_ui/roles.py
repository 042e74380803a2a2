"""Which roles may be a champion's. Anyone can win one by luck, so it must carry no power."""

import discord

from bot.discord_ui.asker import is_hidden_from_bot
from bot.model.gathering.plan import PingChoice
from bot.records.settings import RoleChoice

HARMLESS = discord.Permissions(
    view_channel=True,
    read_message_history=True,
    send_messages=True,
    send_messages_in_threads=True,
    create_public_threads=True,
    create_private_threads=True,
    embed_links=True,
    attach_files=True,
    add_reactions=True,
    use_external_emojis=True,
    use_external_stickers=True,
    send_voice_messages=True,
    send_polls=True,
    use_application_commands=True,
    use_external_apps=True,
    use_embedded_activities=True,
    connect=True,
    speak=True,
    stream=True,
    request_to_speak=True,
    use_voice_activation=True,
    use_soundboard=True,
    use_external_sounds=True,
    change_nickname=True,
)
"""Permissions that any member might have. Discord keeps adding more, so one that is not listed counts as a power."""


def role_choice(role: discord.Role, chooser: discord.User | discord.Member) -> RoleChoice:
    return RoleChoice(
        role.id,
        is_assignable=not (role.is_default() or role.managed),
        has_powers=has_powers(role),
        hidden_channels=sum(map(is_hidden_from_bot, role.guild.channels)),
        asker_can_give=isinstance(chooser, discord.Member) and _can_give(chooser, role),
    )


def ping_choice(role: discord.Role, interaction: discord.Interaction) -> PingChoice:
    """A role can be pinged if it is set as mentionable, or by whoever may mention everyone in the channel."""
    asker, bot = (
        role.mentionable or each.mention_everyone for each in (interaction.permissions, interaction.app_permissions)
    )
    return PingChoice(role.id, role.is_default(), asker, bot)


def has_powers(role: discord.Role) -> bool:
    """Whether a role adds more than `HARMLESS` to what everyone may do, in the server or a channel that we see."""
    everyone = role.guild.default_role
    # Raw bits are compared, as discord.py's own operations drop the permissions that it has no name for.
    added = role.permissions.value & ~everyone.permissions.value
    for channel in role.guild.channels:
        # The overwrite counts even where the role cannot see the channel, as its holder may by another role.
        allowed = channel.permissions_for(role).value | channel.overwrites_for(role).pair()[0].value
        added |= allowed & ~channel.permissions_for(everyone).value
    return bool(added & ~HARMLESS.value)


def bot_can_give(guild: discord.Guild | None, role_id: int | None) -> bool:
    role = guild.get_role(role_id) if guild and role_id else None
    return role is not None and not has_powers(role) and _can_give(role.guild.me, role)


def may_need_2fa(guild: discord.Guild | None, role_id: int | None) -> bool:
    """Whether the likely reason that a role was not given is that the server demands 2FA of the bot's owner."""
    return guild is not None and guild.mfa_level is discord.MFALevel.require_2fa and bot_can_give(guild, role_id)


def _can_give(member: discord.Member, role: discord.Role) -> bool:
    return member.id == role.guild.owner_id or (member.guild_permissions.manage_roles and member.top_role > role)
