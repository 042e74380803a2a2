"""A checked copy of the database for each day, of which the newest few are kept."""

import asyncio
import json
import logging
import os
import shutil
import threading
from collections.abc import Callable
from concurrent.futures import Future
from contextlib import suppress
from datetime import UTC, date, datetime
from functools import partial
from pathlib import Path
from typing import TypeVar

from bot.model.timing import DAY
from bot.store import meta
from bot.store.meta import Key
from bot.store.sqlite import copies, files, logbook
from bot.store.sqlite.access import access_to, appearing_whole
from bot.store.sqlite.copies import KEPT, Copies
from bot.store.sqlite.database import Database
from bot.store.sqlite.files import UnusableDatabase
from bot.store.sqlite.logbook import Logbook

log = logging.getLogger(__name__)

Result = TypeVar("Result")

FIRST_SECONDS = 15.0
"""The wait before the first backup, so that it does not compete for the disk with the bot's start."""
LOOK_SECONDS = 3600.0
STUCK_SECONDS = 1800.0
"""A backup that takes longer counts as failing, until it ends."""


def back_up_to(database: Path, target: Path, draft: Path) -> None:
    """Make and check a copy as `draft`, on the database's disk, and then move it. The target's disk needs no locks."""
    try:
        files.backup(database, draft)
        if not copies.is_sound(draft):
            raise UnusableDatabase(f"The copy of {database} failed its check. Run `warbot doctor`.")
        with appearing_whole(target, access_to(database)) as partial:
            shutil.move(draft, partial, copy_function=shutil.copyfile)
    except OSError as error:
        raise UnusableDatabase(
            f"Cannot copy {database} to {target}: {error}. Check that the folder exists, is writable and has room."
        ) from error
    finally:
        draft.unlink(missing_ok=True)


class BackupFolder:
    """One database's daily backups, in a folder that may hold anything else. All of this blocks."""

    def __init__(self, database: Path, folder: Path) -> None:
        self._database, self._folder, self._copies = database, folder, Copies(database, folder)
        self._prefix = f"{database.stem}-daily-"

    @property
    def location(self) -> str:
        return f"{copies.home_of(self._database)} {json.dumps(str(self._folder.absolute()))}"

    def check_not_vanished(self) -> None:
        """Refuse a folder that has lost every backup, as that is how a disk looks when it is not mounted."""
        last_used = files.meta_of(self._database).get(Key.BACKUP_FOLDER)
        if last_used and last_used == self.location and not self._copies.backups():
            vanished = f"The backups in {self._folder.absolute()} have vanished."
            if self._folder.resolve().parent != self._database.resolve().parent:
                raise UnusableDatabase(
                    f"{vanished} Mount their disk. To start again without them, run `warbot backup {self._folder}/`."
                )
            # A folder beside the database is on the database's disk, which must be mounted.
            log.warning("%s New ones will be made there.", vanished)

    def back_up(self, now: float) -> bool:
        """Make the day's backup, and delete old ones. Returns False if that day has its backup already."""
        if not (ours := logbook.of_database(self._database)):
            raise UnusableDatabase(f"{self._database} cannot be read. Run `warbot doctor`.")
        self.check_not_vanished()
        today, tag = datetime.fromtimestamp(now, UTC).date(), copies.tag_of(ours)
        is_due = not any(day == str(today) and found.home == ours.home for _, day, found in self._dailies(ours))
        if is_due:
            self._folder.mkdir(parents=True, exist_ok=True)
            # With no date in their names, copies that a stop cuts short are overwritten by the next.
            unnamed = self._folder / f"{self._prefix}{tag}.new"
            back_up_to(self._database, unnamed, draft=Path(f"{self._database.resolve()}.draft-0"))
            log.info("Backed up the database to %s", _name(unnamed, f"{self._prefix}{today}", tag))
            self._prune(ours, today)
            for expired in self._copies.expire_side_copies(now):
                log.info("Deleted %s, as it was %d days old or more", expired, KEPT)
        if (spare := self._copies.spare_logbook(ours)) and not spare.exists():
            logbook.write(spare, ours, self._database)
        return is_due

    def _dailies(self, ours: Logbook) -> list[tuple[Path, str, Logbook]]:
        """Returns this database's daily backups, each with its date and its logbook."""
        named = [(file, logbook.of_database(file)) for file in self._copies.backups()]
        return [
            (file, file.name.removeprefix(self._prefix)[: len("2000-01-01")], found)
            for file, found in named
            if file.name.startswith(self._prefix) and found and copies.is_ours(found, ours)
        ]

    def _prune(self, ours: Logbook, today: date) -> None:
        """Keep the backups of the newest `KEPT` days, and the spare logbooks that go with them.

        Counting days and not files lets a copy of the database on another machine keep its own for the same days.
        """
        sound = [each for each in self._dailies(ours) if copies.is_sound(each[0])]
        # A date in the future came from a wrong clock, and counts as the oldest.
        kept = sorted({day for _, day, _ in sound}, key=lambda day: (day <= str(today), day))[-KEPT:]
        copies.delete(file for file, day, _ in sound if day not in kept)
        homes = {found.home for _, day, found in sound if day in kept}
        for spare in self._copies.spare_logbooks():
            if (found := logbook.read(spare)) and copies.is_ours(found, ours) and found.home not in homes:
                copies.delete([spare])


def _name(backup: Path, stem: str, tag: str) -> Path:
    """Give a backup the plain name, or else a tagged one if another file has that."""
    plain = backup.with_name(f"{stem}.db")
    # Unlike a renaming, a link fails if another database takes the name first. Some disks have no links.
    with suppress(OSError):
        os.link(backup, plain)
        backup.unlink()
        return plain
    return backup.replace(backup.with_name(f"{stem}-{tag}.db") if os.path.lexists(plain) else plain)


class DailyBackups:
    """Makes the backups in the background, and notes in the database how they go, for `warbot health`."""

    def __init__(self, db: Database, folder: BackupFolder, now: Callable[[], float]) -> None:
        self._db, self._folder, self._now = db, folder, now
        self._under_way: asyncio.Task[bool] | None = None

    async def back_up_if_due(self) -> None:
        now = self._now()
        work = self._under_way or asyncio.create_task(in_daemon_thread(partial(self._folder.back_up, now)))
        await asyncio.wait([work], timeout=STUCK_SECONDS)
        self._under_way = None if work.done() else work
        try:
            if self._under_way:
                raise OSError("its disk does not answer")
            is_new = work.result()
        except (UnusableDatabase, OSError) as error:
            log.warning("The daily backup to WAR_BACKUP_DIR failed, and will be tried again in an hour: %s", error)
            await meta.increment(self._db, Key.BACKUP_FAILURES)
            return
        async with self._db.transaction() as tx:
            await meta.put(tx, Key.BACKUP_FOLDER, self._folder.location)
            await meta.delete(tx, Key.BACKUP_FAILURES)
            if is_new or await meta.get(tx, Key.BACKED_UP_AT) // DAY != now // DAY:
                await meta.put(tx, Key.BACKED_UP_AT, int(now))


async def note_side_copies(db: Database, storage: Copies, now: Callable[[], float]) -> None:
    await meta.put(db, Key.SIDE_COPIES, json.dumps(await in_daemon_thread(partial(storage.first_seen, now()))))


async def in_daemon_thread(work: Callable[[], Result]) -> Result:
    """Run `work` in a daemon thread. The exit would wait for one of `asyncio.to_thread`, however slow the disk."""
    done: Future[Result] = Future()
    done.set_running_or_notify_cancel()

    def run() -> None:
        try:
            done.set_result(work())
        except Exception as error:
            done.set_exception(error)

    threading.Thread(target=run, name="backup", daemon=True).start()
    return await asyncio.wrap_future(done)
