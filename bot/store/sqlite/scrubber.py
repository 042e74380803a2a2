"""Clearing deleted personal data from the bytes of the database's files, whichever process deleted it."""

import logging
from collections.abc import Callable

from bot.model.errors import StoreError
from bot.store import meta, personal
from bot.store.meta import Key
from bot.store.sqlite.database import Database
from bot.store.sqlite.wal_files import WalFiles

log = logging.getLogger(__name__)

SCRUB_SECONDS = 20 * 60
"""The least time between scrubs, as each rewrites the whole file while every write waits."""


class Scrubber:
    def __init__(self, db: Database, wal_files: WalFiles, now: Callable[[], float]) -> None:
        self._db, self._wal_files, self._now = db, wal_files, now
        self._rewritten = 0
        """The count of erasures that the file has been rewritten for, while the old log may still hold them."""

    async def scrub_if_due(self, *, at_once: bool = False) -> None:
        if not self._rewritten:
            await self._rewrite_if_due(at_once)
        if self._rewritten and await self._wal_files.empty_log():
            await meta.put(self._db, Key.ERASURES_SCRUBBED, self._rewritten)
            self._rewritten = 0

    async def _rewrite_if_due(self, at_once: bool) -> None:
        erasures, now = await personal.unscrubbed(self._db.reader), int(self._now())
        if not erasures or (not at_once and await self._is_too_soon(now)):
            return
        # The time is noted first, so that another process does not start a second scrub.
        await meta.put(self._db, Key.SCRUBBED_AT, now)
        try:
            await self._wal_files.rewrite()
        except StoreError as error:
            log.warning("Deleted data is still in the database file, as it could not be rewritten: %s", error)
            await meta.increment(self._db, Key.SCRUB_FAILURES)
        else:
            self._rewritten = erasures
            await meta.delete(self._db, Key.SCRUB_FAILURES)

    async def _is_too_soon(self, now: int) -> bool:
        return 0 <= now - await meta.get(self._db.reader, Key.SCRUBBED_AT) < SCRUB_SECONDS
