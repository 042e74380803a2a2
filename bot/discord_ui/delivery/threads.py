"""Making threads for games, and archiving them."""

import asyncio
import logging
from collections.abc import Awaitable, Sequence
from contextlib import suppress
from functools import partial
from typing import Final

import discord

from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error, failure_of
from bot.discord_ui.delivery.messages import Failed
from bot.discord_ui.delivery.rate_limits import patiently
from bot.discord_ui.localizer import Localizer
from bot.model.place import Place
from bot.model.player import Player, shortened, told_apart
from bot.runtime.alarms import Alarms
from bot.sessions.presenter import NoThread

log = logging.getLogger(__name__)

THREAD_MINUTES: Final = 1440
"""The idle time before a thread archives. Edits do not count as activity, so it must outlast any game."""
LONGEST_THREAD_NAME = 100
LIMIT_SECONDS = 5.0
"""Rate limits up to this long are common, and are waited out. The player's click has been acknowledged meanwhile."""
PATIENCE_SECONDS = LIMIT_SECONDS + 1.5


class ThreadMaker:
    def __init__(self, client: discord.Client, alarms: Alarms) -> None:
        self._client, self._alarms = client, alarms

    async def for_game(self, place: Place, players: Sequence[Player]) -> int:
        say = Localizer(place.language)
        return await self._open(place, say("thread-name", names=say.all_of(map(say.plain_name, told_apart(players)))))

    async def for_table(self, place: Place, number: int) -> int:
        return await self._open(place, Localizer(place.language)("thread-table", number=number))

    async def is_usable(self, channel_id: int) -> bool:
        try:
            channel = await _channel(self._client, channel_id)
        except REQUEST_ERRORS as error:
            return failure_of(error) is not Failed.REFUSED
        return not (isinstance(channel, discord.Thread) and channel.locked)

    def close(self, thread_id: int) -> None:
        self._alarms.spawn(self._archive(thread_id))

    async def _open(self, place: Place, name: str) -> int:
        # A late request is not cancelled, as that can leave discord.py waiting on its global limit for good.
        making = asyncio.create_task(self._make(place, shortened(name, LONGEST_THREAD_NAME)))
        await asyncio.wait([making], timeout=PATIENCE_SECONDS)
        if not making.done():
            self._alarms.spawn(self._archive_when_made(making))
            raise NoThread(for_now=True)
        return making.result()

    async def _make(self, place: Place, name: str) -> int:
        try:
            channel = await _channel(self._client, place.channel_id)
            if not isinstance(channel, discord.TextChannel):
                raise NoThread(for_now=False)
            public = discord.ChannelType.public_thread
            create = partial(channel.create_thread, name=name, auto_archive_duration=THREAD_MINUTES, type=public)
            return (await patiently(create, LIMIT_SECONDS)).id
        except REQUEST_ERRORS as error:
            log.warning("No thread could be made in channel %d: %s", place.channel_id, describe_error(error))
            raise NoThread(for_now=failure_of(error) is not Failed.REFUSED) from error

    async def _archive_when_made(self, making: Awaitable[int]) -> None:
        with suppress(NoThread):
            await self._archive(await making)

    async def _archive(self, thread_id: int) -> None:
        with suppress(*REQUEST_ERRORS):
            await archive(self._client, thread_id)


async def archive(client: discord.Client, thread_id: int) -> None:
    """Whoever made a thread may archive it. Deleting one takes a permission that the bot does not ask for."""
    if isinstance(thread := await _channel(client, thread_id), discord.Thread):
        await thread.edit(archived=True)


async def _channel(client: discord.Client, channel_id: int) -> object:
    # A tournament may resume before the gateway has filled the cache.
    return client.get_channel(channel_id) or await client.fetch_channel(channel_id)
