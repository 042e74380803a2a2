"""Keeping the running bot's logbook up to date, and dropping deletions and choices that it no longer needs."""

import logging
from collections.abc import Callable
from pathlib import Path

from bot.model.timing import DAY
from bot.store import deletion
from bot.store.sqlite import files, logbook
from bot.store.sqlite.backups import in_daemon_thread
from bot.store.sqlite.copies import Copies
from bot.store.sqlite.database import Database
from bot.store.sqlite.logbook import Logbook

log = logging.getLogger(__name__)

LISTED_SECONDS = 30 * DAY
"""The least time that a deletion or a choice is listed, for the sake of backups that the host keeps elsewhere."""


class Logkeeper:
    def __init__(self, db: Database) -> None:
        self._db, self._file = db, logbook.beside(db.path)
        self._failing: set[Path] = set()

    async def write(self) -> None:
        current = logbook.of_row((await self._db.reader.run(logbook.QUERY))[0])
        await self._try(self._file, lambda: write_beside(self._db.path, current))

    async def write_spare(self, storage: Copies) -> None:
        """Update the logbook's copy among the backups, if a backup has made one.

        This is separate from `write`, as the backups' disk may be slow. Only a backup creates the spare, so that none
        is made on another disk.
        """
        if (kept := logbook.read(self._file)) and (spare := storage.spare_logbook(kept)):
            await self._try(spare, lambda: logbook.write(spare, kept, self._db.path) if spare.exists() else None)

    async def forget(self, storage: Copies, now: Callable[[], float]) -> None:
        """Drop the deletions and choices that are old enough, and that every copy in `storage` has."""
        if kept := logbook.read(self._file):
            until = min([now() - LISTED_SECONDS, *await in_daemon_thread(lambda: storage.latest_requests(kept))])
            if due := [at for at in kept.times if kept.forgotten < at <= until]:
                async with self._db.transaction() as tx:
                    await deletion.forget(tx, max(due))

    async def _try(self, file: Path, work: Callable[[], object]) -> None:
        try:
            await in_daemon_thread(work)
            self._failing.discard(file)
        except (OSError, files.UnusableDatabase) as error:
            if file not in self._failing:
                log.warning("%s cannot be written, and will be tried again until it can: %s", file, error)
            self._failing.add(file)


def write_beside(database: Path, current: Logbook) -> None:
    with files.one_at_a_time(database, "logbook"):
        if current != logbook.read(file := logbook.beside(database)):
            # The commits reach the disk first. Otherwise a power cut would look like a restore, and stop every game.
            files.flush_log(database)
            logbook.write(file, current, database)
