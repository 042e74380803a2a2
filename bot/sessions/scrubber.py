"""Clearing deleted personal data from the bytes of the database's files, whichever process deleted it."""

import logging
from functools import partial

from bot.model.errors import StoreError
from bot.sessions.clock import RETRY_SECONDS, Alarms, Clock
from bot.store import meta, personal
from bot.store.caretaker import Caretaker
from bot.store.database import Database
from bot.store.meta import Key

log = logging.getLogger(__name__)

SCRUB_SECONDS = 20 * 60
"""The least time between scrubs, as each rewrites the whole file while every write waits."""


class Scrubber:
    def __init__(self, db: Database, caretaker: Caretaker, clock: Clock, alarms: Alarms) -> None:
        self._db, self._caretaker, self._clock, self._alarms = db, caretaker, clock, alarms

    async def scrub_if_due(self, *, at_once: bool = False) -> None:
        erasures, now = await personal.unscrubbed(self._db.reader), int(self._clock.now())
        if not erasures or (
            not at_once and 0 <= now - await meta.get(self._db.reader, Key.SCRUBBED_AT) < SCRUB_SECONDS
        ):
            return
        # Noted first, so that neither the next heartbeat nor another process starts a second one.
        await meta.put(self._db, Key.SCRUBBED_AT, now)
        try:
            await self._caretaker.rewrite()
        except StoreError as error:
            log.warning("Deleted data is still in the database file, as it could not be rewritten: %s", error)
            return
        await self._finish(erasures)

    async def _finish(self, erasures: int) -> None:
        self._alarms.after("empty log", RETRY_SECONDS, partial(self._finish, erasures))
        if await self._caretaker.empty_log():
            await meta.put(self._db, Key.ERASURES_SCRUBBED, erasures)
            self._alarms.cancel("empty log")
