"""Reading who an interaction is from, and what the bot may do there."""

import discord

from bot import text
from bot.model.asker import Asker
from bot.model.gathering.seating import Opponent
from bot.model.player import Player, shows

FOR_THREADS = discord.Permissions(create_public_threads=True, send_messages_in_threads=True, embed_links=True)
FOR_POSTS = discord.Permissions(view_channel=True, send_messages=True, embed_links=True)


def asker_of(interaction: discord.Interaction) -> Asker:
    user, allowed, channel = interaction.user, interaction.app_permissions, interaction.channel
    guild_id, server_locale = _server_with_bot(interaction), interaction.guild_locale
    in_text_channel = guild_id is not None and channel is not None and channel.type is discord.ChannelType.text
    can_send = allowed.send_messages_in_threads if isinstance(channel, discord.Thread) else allowed.send_messages
    botless_guild_id = None if guild_id else interaction.guild_id
    by_user_install = botless_guild_id and not interaction.is_guild_integration()
    return Asker(
        user_id=user.id,
        name=_name_of(user),
        username=user.name,
        channel_id=interaction.channel_id or 0,
        guild_id=guild_id,
        interaction_id=interaction.id,
        language=text.match_language(server_locale and server_locale.value) or own_language(interaction),
        botless_guild_id=botless_guild_id,
        manages_server=interaction.permissions.manage_guild or interaction.permissions.administrator,
        alone_with_bot=interaction.context.dm_channel,
        replies_are_public=not by_user_install or interaction.permissions.use_external_apps,
        can_attach=allowed.attach_files,
        can_post=allowed.view_channel and allowed.embed_links and can_send,
        can_thread=in_text_channel and allowed.is_superset(FOR_THREADS),
    )


def own_language(interaction: discord.Interaction) -> str:
    return text.match_language(interaction.locale.value) or text.ENGLISH


def player_of(user: discord.User | discord.Member) -> Player:
    return Player(None if user.bot else user.id, _name_of(user), user.bot, user.name)


def opponent_of(interaction: discord.Interaction, user: discord.User | discord.Member) -> Opponent:
    """Discord sends a member, with their permissions in this channel, for anyone who is in the server."""
    allowed = user.resolved_permissions if isinstance(user, discord.Member) else None
    return Opponent(
        player_of(user),
        is_other_bot=user.bot and user != interaction.client.user,
        in_server=interaction.guild_id is None or isinstance(user, discord.Member),
        sees_channel=allowed is None or allowed.view_channel,
        # A timeout does not bind an administrator.
        is_timed_out=isinstance(user, discord.Member)
        and user.is_timed_out()
        and not (allowed and allowed.administrator),
    )


async def fetch_opponent(interaction: discord.Interaction, user_id: int) -> Opponent:
    """Fetch an opponent whose id is in a button. A click, unlike a command, does not carry their details."""
    if not (guild := interaction.client.get_guild(interaction.guild_id or 0)):
        return Opponent(player_of(await interaction.client.fetch_user(user_id)))
    try:
        member = await guild.fetch_member(user_id)
    except discord.NotFound:
        return opponent_of(interaction, await interaction.client.fetch_user(user_id))
    channel = guild.get_channel_or_thread(interaction.channel_id or 0)
    return opponent_of(interaction, member)._replace(
        sees_channel=not channel or is_hidden_from_bot(channel) or channel.permissions_for(member).view_channel
    )


def can_see(interaction: discord.Interaction, channel_id: int) -> bool | None:
    """Whether the asker can see a channel, or None if that channel is hidden from the bot.

    A private thread gives False, as the bot does not know its members.
    """
    channel = interaction.guild.get_channel_or_thread(channel_id) if interaction.guild else None
    if isinstance(channel, discord.Thread):
        channel = None if channel.is_private() else channel.parent
    if channel is None or not isinstance(member := interaction.user, discord.Member):
        return False
    return channel.permissions_for(member).view_channel or (None if is_hidden_from_bot(channel) else False)


def is_hidden_from_bot(channel: discord.abc.GuildChannel | discord.Thread) -> bool:
    """Discord withholds the real permissions of a channel hidden from the bot, and the cached ones deny everyone."""
    return not channel.permissions_for(channel.guild.me).view_channel


def bot_can_post(interaction: discord.Interaction, channel_id: int | None) -> bool:
    channel = interaction.guild.get_channel_or_thread(channel_id) if interaction.guild and channel_id else None
    return channel is not None and channel.permissions_for(channel.guild.me).is_superset(FOR_POSTS)


def was_added_without_bot(interaction: discord.Interaction) -> bool:
    """Discord's Add App button can install an app's commands in a server, and leave out its bot."""
    return bool(interaction.guild_id) and interaction.is_guild_integration() and not _server_with_bot(interaction)


def _name_of(user: discord.User | discord.Member) -> str:
    return user.display_name if shows(user.display_name) else user.name


def _server_with_bot(interaction: discord.Interaction) -> int | None:
    """Only the gateway's list of servers can tell: `interaction.guild` is a stub wherever the bot is not."""
    return interaction.guild_id if interaction.guild_id and interaction.client.get_guild(interaction.guild_id) else None
