"""Making the bot under simcord cheap to start, and its time cheap to pass. tests/wire takes no such short cuts."""

import asyncio
import heapq
import itertools
import shutil
import sqlite3
from contextlib import asynccontextmanager, closing
from functools import cache

import aiosqlite
import pytest
import simcord

from bot import art
from bot.demo import world
from bot.discord_ui import client
from bot.store.meta import Key
from bot.store.sqlite import files
from tests.clocks import Timer

_card_emoji = cache(art.card_emoji)


@pytest.fixture(scope="session")
def empty_database(tmp_path_factory):
    files.prepare(path := tmp_path_factory.mktemp("empty") / "war.db")
    files.set_meta(path, {Key.DAILY_SECRET: "the same in every run"})
    return path


@pytest.fixture
def database(tmp_path, empty_database):
    shutil.copy(empty_database, path := tmp_path / "war.db")
    return path


@pytest.fixture
def short_cuts(monkeypatch):
    monkeypatch.setattr(art, "card_emoji", _card_emoji)
    monkeypatch.setattr(client.WarCommands, "set_translator", _leave_untranslated)
    monkeypatch.setattr(aiosqlite, "connect", _connect_without_a_thread)
    monkeypatch.setattr(world, "SimulatedClock", OneTaskClock)
    # simcord has no bans to try and no sockets to fall silent, and every timer that rings costs it time.
    monkeypatch.setattr(client, "TRIAL_SECONDS", 3600)
    monkeypatch.setattr(client, "READ_EVERY_SECONDS", 3600)
    # When a task begins to wait, simcord notices only at its next look, which is otherwise 50 ms away.
    monkeypatch.setattr(simcord.Env, "_validate_idle", lambda *_: 0.001)


async def _leave_untranslated(tree, translator):
    """simcord shows no command's translations."""


class ThreadlessConnection:
    """simcord tracks every callback, so a trip to aiosqlite's thread costs far more than the statement."""

    def __init__(self, connection):
        self.__dict__["_connection"] = connection

    def __getattr__(self, name):
        return getattr(self._connection, name)

    def __setattr__(self, name, value):
        setattr(self._connection, name, value)

    async def executescript(self, script):
        self._connection.executescript(script)

    async def execute_fetchall(self, sql, values=()):
        rows = self._connection.execute(sql, values).fetchall()
        # Other tasks run during each statement, as they do with the thread.
        await asyncio.sleep(0)
        return rows


@asynccontextmanager
async def _connect_without_a_thread(*args, **options):
    with closing(sqlite3.connect(*args, **options)) as connection:
        yield ThreadlessConnection(connection)


class OneTaskClock(world.SimulatedClock):
    """Only the next timer has a task, as each of simcord's steps takes time by the square of the waiting tasks."""

    def __init__(self):
        super().__init__()
        self._bot, self._order = None, itertools.count()

    def call_later(self, seconds, callback):
        if seconds <= 0:
            return super().call_later(seconds, callback)
        if self._bot is not self.env.bot:
            # Timers die with their bot.
            self._bot, self._timers, self._next = self.env.bot, [], None
        timer = Timer(self.steady() + seconds, callback)
        heapq.heappush(self._timers, (timer.at, next(self._order), timer))
        if self._timers[0][-1] is timer:
            self._wait_for(timer)
        return timer

    def _wait_for(self, timer):
        if self._next:
            self._next.cancel()
        self._next = super().call_later(timer.at - self.steady(), lambda: self._ring(timer.at))

    def _ring(self, at):
        self._next = None
        while self._timers and (self._timers[0][0] <= at or self._timers[0][-1].cancelled):
            if not (timer := heapq.heappop(self._timers)[-1]).cancelled:
                timer.callback()
        if self._timers:
            self._wait_for(self._timers[0][-1])
