"""Posting a season's podium, and passing on the champion's role."""

import logging
from collections.abc import Awaitable

import discord

from bot import text
from bot.discord_ui import roles
from bot.discord_ui.app_ids import AppIds
from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error, failure_of
from bot.discord_ui.delivery.payload import Payload, draw, send_or_drop_picture
from bot.discord_ui.delivery.tracking import Failed, Sent
from bot.discord_ui.delivery.writer import nonce_of
from bot.discord_ui.frames.season import podium_frame
from bot.discord_ui.localizer import Localizer
from bot.model.season import Podium
from bot.model.settings import GuildSettings
from bot.sessions.presenter import NotNow

log = logging.getLogger(__name__)

REASON = "War: the season's champion"


class SeasonHerald:
    """The sessions' `Herald`, in Discord. Roles go by id, as the bot has no list of members."""

    def __init__(self, client: discord.Client, ids: AppIds) -> None:
        self._client, self._ids = client, ids

    async def give_role(self, guild_id: int, user_id: int, role_id: int) -> bool:
        # Checked again, as the role may have gained powers since it was chosen.
        if not roles.bot_can_give(self._guild(guild_id), role_id):
            return False
        return await _is_allowed(self._client.http.add_role(guild_id, user_id, role_id, reason=REASON))

    async def take_role(self, guild_id: int, user_id: int, role_id: int) -> bool:
        return await _is_allowed(self._client.http.remove_role(guild_id, user_id, role_id, reason=REASON))

    async def announce(self, podium: Podium, settings: GuildSettings) -> bool:
        guild_id, season, channel_id = podium.closing
        language = settings.language or text.match_language(self._guild(guild_id).preferred_locale.value)
        frame = podium_frame(Localizer(language or text.ENGLISH, self._ids), podium, settings)
        nonce = nonce_of(guild_id, "season", season)

        async def send(payload: Payload) -> Sent:
            channel = self._client.get_partial_messageable(channel_id)
            return Sent((await channel.send(nonce=nonce, **payload.to_create())).id)

        if refusal := await _refusal_of(send_or_drop_picture(send, draw(frame, picture=True))):
            log.warning("A season's end could not be posted in channel %d: %s", channel_id, describe_error(refusal))
        return refusal is None

    def _guild(self, guild_id: int) -> discord.Guild:
        guild = self._client.get_guild(guild_id)
        if guild is None or guild.unavailable:
            raise NotNow
        return guild


async def _is_allowed(request: Awaitable[object]) -> bool:
    """It is no fault of the server's settings if that person has left."""
    refusal = await _refusal_of(request)
    return refusal is None or isinstance(refusal, discord.NotFound)


async def _refusal_of(request: Awaitable[object]) -> Exception | None:
    try:
        await request
    except REQUEST_ERRORS as error:
        if failure_of(error) in (Failed.FOR_NOW, Failed.LIMITED):
            raise NotNow from error
        return error
    return None
