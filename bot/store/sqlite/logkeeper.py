"""Keeping the running bot's logbook up to date, and its list of deletions no longer than it is needed."""

import logging
from collections.abc import Callable
from functools import partial
from pathlib import Path

from bot.model.records.results import DAY
from bot.store import deletion
from bot.store.sqlite import files, logbook
from bot.store.sqlite.backups import in_daemon_thread
from bot.store.sqlite.copies import Copies
from bot.store.sqlite.database import Database
from bot.store.sqlite.files import UnusableDatabase
from bot.store.sqlite.logbook import Logbook

log = logging.getLogger(__name__)

DELETIONS_SECONDS = 30 * DAY
"""The least time that a deletion is listed, for the sake of backups that the host keeps elsewhere."""


class Logkeeper:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._failing: set[Path] = set()

    async def write(self) -> None:
        def in_turn(file: Path, current: Logbook) -> None:
            with files.one_at_a_time(self._db.path, "logbook"):
                logbook.write(file, current, self._db.path)

        file = logbook.beside(self._db.path)
        await self._try(file, partial(in_turn, file, await self._current()))

    async def write_spare(self, place: Copies) -> None:
        """Apart from `write`, as the backups' disk may be slow. Only one process may do this."""

        def if_backed_up(file: Path, current: Logbook) -> None:
            if file.parent.is_dir():
                logbook.write(file, current, self._db.path)

        current = await self._current()
        if file := place.spare_logbook(current.identity):
            await self._try(file, partial(if_backed_up, file, current))

    async def forget_deletions(self, place: Copies, now: Callable[[], float]) -> None:
        """Those that are old enough, and that every copy in `place` has."""
        current, until = await self._current(), int(now() - DELETIONS_SECONDS)
        if any(at <= until for at in current.deletions.values()):
            in_all = await in_daemon_thread(partial(place.latest_deletion_in_all, current.identity))
            async with self._db.transaction() as tx:
                await deletion.forget(tx, until if in_all is None else min(until, in_all))

    async def _current(self) -> Logbook:
        return Logbook.from_row((await self._db.reader.run(logbook.QUERY))[0])

    async def _try(self, file: Path, work: Callable[[], None]) -> None:
        try:
            await in_daemon_thread(work)
        except (OSError, UnusableDatabase) as error:
            if file not in self._failing:
                log.warning("%s cannot be written, and will be tried again until it can: %s", file, error)
            self._failing.add(file)
        else:
            self._failing.discard(file)
