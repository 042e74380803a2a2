"""simcord's preview page, kept in step with real time."""

import asyncio
import time
from collections.abc import AsyncIterator, Mapping
from contextlib import AsyncExitStack, asynccontextmanager
from typing import Any

import simcord
from simcord.preview import Preview

from bot.demo.world import World
from bot.model.settings import Threads
from bot.store import guilds

TICK_SECONDS = 0.2
COUNTDOWN_SECONDS = 10.0
"""How often the page is refreshed when nothing but its relative times has changed."""
LONGEST_TICK_SECONDS = 5.0
"""A laptop that has been asleep should not come back to a finished game."""


class PortInUse(Exception):
    pass


class Page:
    def __init__(self, world: World, preview: Preview) -> None:
        self._env, self._preview = world.env, preview
        self._turn = asyncio.Lock()
        self.url = preview.url
        act = preview._action

        # simcord refuses an action that overlaps a tick, or was made on a page that a refresh has outdated.
        # Discord would deliver both, and the bot copes with late clicks.
        async def take_turn(context_id: str | None, body: Mapping[str, Any]) -> dict[str, Any]:
            async with self._turn:
                if isinstance(body, Mapping) and "published_revision" in body:
                    body = {**body, "published_revision": preview._get_page(context_id).revision}
                return await act(context_id, body)

        setattr(preview, "_action", take_turn)  # noqa: B010 (mypy forbids assigning to a method)

    async def keep_refreshed(self) -> None:
        """Run the simulation's clock, until the page's End preview session is pressed."""
        closed = asyncio.create_task(self._preview.wait_closed())
        ticked = refreshed = time.perf_counter()
        requests = 0
        try:
            while not (await asyncio.wait([closed], timeout=TICK_SECONDS))[0]:
                async with self._turn:
                    now = time.perf_counter()
                    await self._env.advance_time(min(now - ticked, LONGEST_TICK_SECONDS))
                    ticked = now
                    stale = len(self._env.http_requests) != requests or now - refreshed > COUNTDOWN_SECONDS
                    if stale and not self._preview._closed:
                        requests, refreshed = len(self._env.http_requests), now
                        await self._preview.refresh()
        finally:
            closed.cancel()


@asynccontextmanager
async def open_page(world: World, port: int = 0) -> AsyncIterator[Page]:
    # The page shows one channel, so a game in a thread would be out of sight.
    await guilds.configure(world.db, world.guild.id, threads=Threads.NEVER)
    async with AsyncExitStack() as stack:
        preview = world.env.preview(world.channel, viewers=world.players, layout="channel", port=port)
        try:
            await stack.enter_async_context(preview)
        except (OSError, simcord.SetupError) as error:
            if not port:
                raise
            raise PortInUse from error
        yield Page(world, preview)
