"""A checked copy of the database for each day, of which the newest few are kept."""

import asyncio
import logging
import re
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path

from bot.store.sqlite import files
from bot.store.sqlite.files import UnusableDatabase

log = logging.getLogger(__name__)

KEPT = 7
FIRST_SECONDS = 15.0
"""Before the first backup, so that it does not compete for the disk with the bot's start."""
LOOK_SECONDS = 3600.0


class BackupFolder:
    """One database's daily backups, in a folder that may hold anything else. All of this blocks."""

    def __init__(self, database: Path, folder: Path) -> None:
        self._database, self._folder = database, folder
        self._prefix = f"{database.stem}-daily"

    def back_up(self, day: date) -> None:
        """Does nothing if that day has its backup."""
        target = self._folder / f"{self._prefix}-{day}.db"
        if _is_backup(target):
            return
        if target.exists():
            raise UnusableDatabase(f"{target} is in the way, and is not a sound backup. Move it, or delete it.")
        self._folder.mkdir(parents=True, exist_ok=True)
        # With no date in its name, a copy that a stop cuts short is overwritten by the next.
        unchecked = self._folder / f"{self._prefix}.unchecked"
        try:
            files.backup(self._database, unchecked)
            if not _is_backup(unchecked):
                raise UnusableDatabase(f"The copy of {self._database} failed its check. Run `warbot doctor`.")
            unchecked.replace(target)
        finally:
            unchecked.unlink(missing_ok=True)
        log.info("Backed up the database to %s", target)
        self._prune(newest=target)

    def _prune(self, newest: Path) -> None:
        name = re.compile(re.escape(self._prefix) + r"-\d{4}-\d\d-\d\d\.db")
        # Any with a later date were made by a clock that was wrong, or is now. Counted, they could push out today's.
        earlier = sorted(file for file in self._folder.iterdir() if name.fullmatch(file.name) and file < newest)
        for old in [file for file in earlier if _is_backup(file)][: -(KEPT - 1)]:
            try:
                old.unlink()
            except OSError as error:
                log.warning("The old backup %s could not be deleted: %s", old, error.strerror)


class DailyBackups:
    def __init__(self, folder: BackupFolder, now: Callable[[], float]) -> None:
        self._folder, self._now = folder, now
        self._done: date | None = None

    async def back_up_if_due(self) -> None:
        today = datetime.fromtimestamp(self._now(), UTC).date()
        try:
            if today != self._done:
                await _in_daemon_thread(partial(self._folder.back_up, today))
                self._done = today
        except (UnusableDatabase, OSError) as error:
            log.warning("The daily backup to WAR_BACKUP_DIR failed, and will be tried again in an hour: %s", error)


def _is_backup(file: Path) -> bool:
    with suppress(UnusableDatabase):
        return file.is_file() and not file.is_symlink() and files.inspect(file) > 0
    return False


async def _in_daemon_thread(work: Callable[[], None]) -> None:
    """The process would wait at its exit for a thread of `asyncio.to_thread`, however slow the disk."""
    done: Future[None] = Future()
    done.set_running_or_notify_cancel()

    def run() -> None:
        try:
            work()
        except Exception as error:
            done.set_exception(error)
        else:
            done.set_result(None)

    threading.Thread(target=run, name="backup", daemon=True).start()
    await asyncio.wrap_future(done)
