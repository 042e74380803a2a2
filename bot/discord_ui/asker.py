"""Reading who an interaction is from, and what the bot may do there."""

import discord

from bot import text
from bot.model.asker import Asker
from bot.model.player import Player

FOR_THREADS = discord.Permissions(create_public_threads=True, send_messages_in_threads=True, embed_links=True)


def asker_of(interaction: discord.Interaction) -> Asker:
    user, allowed, channel = interaction.user, interaction.app_permissions, interaction.channel
    guild_id, server_locale = _server_with_bot(interaction), interaction.guild_locale
    in_text_channel = guild_id is not None and channel is not None and channel.type is discord.ChannelType.text
    can_send = allowed.send_messages_in_threads if isinstance(channel, discord.Thread) else allowed.send_messages
    is_guest_in_server = interaction.guild_id is not None and guild_id is None
    return Asker(
        user_id=user.id,
        name=user.display_name,
        username=user.name,
        channel_id=interaction.channel_id or 0,
        guild_id=guild_id,
        interaction_id=interaction.id,
        language=text.match_language(server_locale and server_locale.value) or own_language(interaction),
        manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
        alone_with_bot=interaction.context.dm_channel,
        replies_are_public=not is_guest_in_server or interaction.permissions.use_external_apps,
        can_attach=allowed.attach_files,
        can_post=allowed.view_channel and allowed.embed_links and can_send,
        can_thread=in_text_channel and allowed.is_superset(FOR_THREADS),
    )


def own_language(interaction: discord.Interaction) -> str:
    return text.match_language(interaction.locale.value) or text.ENGLISH


def player_of(user: discord.User | discord.Member) -> Player:
    return Player(None if user.bot else user.id, user.display_name, user.bot, user.name)


def _server_with_bot(interaction: discord.Interaction) -> int | None:
    """Under a user install, `interaction.guild` is only a stub, and so says nothing."""
    guild_id = interaction.guild_id
    has_bot = guild_id and (interaction.is_guild_integration() or interaction.client.get_guild(guild_id))
    return guild_id if has_bot else None
