"""A simulated server with the bot and four players in it."""

import asyncio
from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager
from datetime import datetime
from pathlib import Path

import discord
import simcord

from bot import app
from bot.discord_ui.client import WarBot
from bot.model.place import Shards
from bot.runtime.clock import Clock, Timer
from bot.runtime.process import Runtime
from bot.store.sqlite import files
from bot.store.sqlite.database import Database

PLAYERS = ("amber", "basil", "cleo", "dex")


class SimulatedClock(Clock):
    """A clock that only `Env.advance_time` moves. simcord would otherwise wait out short timers in real time."""

    env: simcord.Env

    def __init__(self) -> None:
        super().__init__(lambda: self.env.now())

    def steady(self) -> float:
        return self.env.now().timestamp()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        if seconds <= 0:
            return asyncio.get_running_loop().call_soon(callback)

        async def wait() -> None:
            await self.env.external_wait(asyncio.sleep(seconds), reason="timer")
            callback()

        return asyncio.create_task(wait())


class World:
    def __init__(self, env: simcord.Env, db: Database, clock: SimulatedClock) -> None:
        self.env, self.db, self.clock = env, db, clock
        self.guild = env.create_guild("Card Club")
        self.channel = self.guild.create_text_channel("war")
        powers = discord.Permissions(manage_guild=True, manage_roles=True)
        moderators = self.guild.create_role("Moderators", permissions=powers)
        self.players = [
            self.guild.add_member(env.create_user(name), roles=[moderators] if name == PLAYERS[0] else [])
            for name in PLAYERS
        ]


def simulated_bot(db: Database, clock: Clock, *, emoji: bool = True) -> WarBot:
    return app.build(Runtime(db, clock, Shards()), emoji=emoji)


@asynccontextmanager
async def simulated(database: Path, start: datetime | None = None, *, emoji: bool = True) -> AsyncIterator[World]:
    """Without `start`, time begins at simcord's fixed date, so every run hands out the same ids."""
    files.prepare(database)
    async with Database.open(database) as db:
        clock = SimulatedClock()
        clock.env = env = simcord.Env(simulated_bot(db, clock, emoji=emoji), settle_timeout=60)
        env.backend.bot_user.name = "Warbot"
        if start:
            env.backend.advance_clock(max(0.0, (start - env.now()).total_seconds()))
        await env.start()
        try:
            yield World(env, db, clock)
        finally:
            await env.shutdown()
