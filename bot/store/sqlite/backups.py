"""A checked copy of the database for each day, of which the newest few are kept."""

import asyncio
import logging
import threading
from collections.abc import Callable
from concurrent.futures import Future
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from bot.store.sqlite import copies, files
from bot.store.sqlite.copies import KEPT, Copies
from bot.store.sqlite.files import UnusableDatabase

log = logging.getLogger(__name__)

Result = TypeVar("Result")

FIRST_SECONDS = 15.0
"""Before the first backup, so that it does not compete for the disk with the bot's start."""
LOOK_SECONDS = 3600.0


class BackupFolder:
    """One database's daily backups, in a folder that may hold anything else. All of this blocks."""

    def __init__(self, database: Path, folder: Path) -> None:
        self._database, self._folder, self._copies = database, folder, Copies(database, folder)
        self._prefix = f"{database.stem}-daily"

    def back_up(self, day: date) -> None:
        """Does nothing if that day has its backup."""
        identity = copies.identity_of(self._database)
        target = self._folder / f"{self._prefix}-{day}.db"
        if copies.is_sound(target) and not copies.belongs(target, identity):
            # A database of the same name shares the folder.
            target = target.with_stem(f"{target.stem}-{identity:x}")
        if copies.is_sound(target):
            return
        if target.exists():
            raise UnusableDatabase(f"{target} is in the way, and is not a sound backup. Move it, or delete it.")
        self._folder.mkdir(parents=True, exist_ok=True)
        # With no date in its name, a copy that a stop cuts short is overwritten by the next.
        unchecked = self._folder / f"{self._prefix}.unchecked"
        try:
            files.backup(self._database, unchecked)
            if not (copies.is_sound(unchecked) and copies.belongs(unchecked, identity)):
                raise UnusableDatabase(f"The copy of {self._database} failed its check. Run `warbot doctor`.")
            unchecked.replace(target)
        finally:
            unchecked.unlink(missing_ok=True)
        log.info("Backed up the database to %s", target)
        self._prune(identity, day)
        for expired in self._copies.expire_side_copies(identity, day):
            log.info("Deleted %s, as it was %d days old or more", expired, KEPT)

    def _prune(self, identity: int, today: date) -> None:
        # Any with a later date were made by a clock that was wrong, or is now. Counted, they could push out today's.
        earlier = [file for file in self._copies.backups() if self._prefix < file.name < f"{self._prefix}-{today}"]
        ours = [file for file in earlier if copies.belongs(file, identity) and copies.is_sound(file)]
        copies.delete(ours[: -(KEPT - 1)])


class DailyBackups:
    def __init__(self, folder: BackupFolder, now: Callable[[], float]) -> None:
        self._folder, self._now = folder, now
        self._done: date | None = None

    async def back_up_if_due(self) -> None:
        today = datetime.fromtimestamp(self._now(), UTC).date()
        try:
            if today != self._done:
                await in_daemon_thread(partial(self._folder.back_up, today))
                self._done = today
        except (UnusableDatabase, OSError) as error:
            log.warning("The daily backup to WAR_BACKUP_DIR failed, and will be tried again in an hour: %s", error)


async def in_daemon_thread(work: Callable[[], Result]) -> Result:
    """The process would wait at its exit for a thread of `asyncio.to_thread`, however slow the disk."""
    done: Future[Result] = Future()
    done.set_running_or_notify_cancel()

    def run() -> None:
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)

    threading.Thread(target=run, name="backup", daemon=True).start()
    return await asyncio.wrap_future(done)
