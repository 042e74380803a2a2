"""Saving which message shows what, in the background, so that no answer waits for it."""

from contextlib import suppress
from functools import partial

from bot.sessions.clock import Alarms, Clock
from bot.sessions.stage import Subject
from bot.store import posts
from bot.store.database import Database, StoreError
from bot.store.models import Shards


class Addresses:
    def __init__(self, db: Database, clock: Clock, alarms: Alarms, shards: Shards) -> None:
        self._db, self._clock, self._alarms, self._shards = db, clock, alarms, shards
        self.from_last_run: dict[int, int] = {}
        self._unsaved: dict[int, tuple[int | None, int] | None] = {}
        """By subject: its server and message, or None to forget it."""

    async def load(self) -> None:
        self.from_last_run = await posts.messages(self._db, self._shards)

    def remember(self, subject: Subject, message_id: int) -> None:
        self._save_soon(subject.id, (subject.place.guild_id, message_id))

    def forget(self, subject_id: int) -> None:
        self._save_soon(subject_id, None)

    async def flush(self) -> None:
        """For when the alarms have stopped."""
        with suppress(StoreError):
            for subject_id in list(self._unsaved):
                await self._save(subject_id)

    def _save_soon(self, subject_id: int, address: tuple[int | None, int] | None) -> None:
        self._unsaved[subject_id] = address
        self._alarms.set(("post", subject_id), self._clock.now(), partial(self._save, subject_id))

    async def _save(self, subject_id: int) -> None:
        if subject_id not in self._unsaved:
            return
        address = self._unsaved[subject_id]
        await (posts.remember(self._db, subject_id, *address) if address else posts.forget(self._db, subject_id))
        if self._unsaved.get(subject_id) == address:
            self._unsaved.pop(subject_id, None)
