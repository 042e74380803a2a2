"""Saves a beat every few seconds, which tells `warbot health` that the bot is well, and a restart when it stopped."""

import asyncio
from contextlib import suppress
from math import inf

from bot.model.errors import StoreError
from bot.model.place import Shards
from bot.runtime.clock import Clock
from bot.runtime.play_time import READ_EVERY_SECONDS, PlayTime
from bot.store import uptime
from bot.store.sqlite.database import Database
from bot.store.sqlite.wal_files import WalFiles

BEAT_SECONDS = READ_EVERY_SECONDS
STALE_SECONDS = 3 * BEAT_SECONDS
"""A process whose last saved beat is older than this is unhealthy."""
QUIET_BEATS = 100
"""The number of beats between checkpoints, when nothing but beats is written."""


class Heartbeat:
    def __init__(self, db: Database, clock: Clock, time: PlayTime, shards: Shards, wal_files: WalFiles) -> None:
        self._db, self._clock, self._time, self._shards, self._wal_files = db, clock, time, shards, wal_files
        self.files_lost = asyncio.Event()
        """An event that is set if the database is deleted or replaced under this process, which must then stop."""
        self._started = self._has_commands = False
        self._healthy_until = -inf
        self._changes_at_last_beat = 0
        self._beats_to_checkpoint = 0

    async def start(self) -> float:
        """Give games and invitations back the time that the bot was down. Returns the play time when it stopped."""
        now = self._time.begin()
        last_alive = await uptime.give_back(self._db, self._shards, now)
        self._started = True
        await self.beat()
        return min(last_alive, now)

    async def note_commands(self) -> None:
        self._has_commands = True

    async def beat(self) -> None:
        if not self._wal_files.files_are_ours():
            self._time.set_can_save(False)
            self.files_lost.set()
            return
        play_time, is_quiet = self._time.earliest(), self._db.changes == self._changes_at_last_beat
        try:
            await uptime.beat(
                self._db,
                self._shards,
                self._clock.machine_time(),
                play_time,
                self._time.hears_every_shard,
                self._has_commands,
            )
        except StoreError:
            self._time.set_can_save(False)
            raise
        self._time.set_can_save(True)
        self._healthy_until = self._clock.steady() + STALE_SECONDS
        self._beats_to_checkpoint = self._beats_to_checkpoint - 1 if is_quiet else 0
        if self._beats_to_checkpoint <= 0 and await self._wal_files.checkpoint():
            self._beats_to_checkpoint = QUIET_BEATS
        self._changes_at_last_beat = self._db.changes

    async def sign_off(self) -> None:
        """Save a last beat, so that the next start gives back exactly the time that the bot was down."""
        if self._started:
            with suppress(StoreError):
                await uptime.beat(
                    self._db, self._shards, self._clock.machine_time(), self._time.earliest(), connected=False
                )

    def is_healthy(self) -> bool:
        """Whether beats are saved, the gateway is up and there are commands, as `warbot health` checks from outside."""
        return self._clock.steady() <= self._healthy_until and self._time.hears_every_shard and self._has_commands
