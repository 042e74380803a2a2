"""Looking after the files of an open database: checkpoints, scrubbing, and noticing when they are taken away."""

import os
import sqlite3
from contextlib import closing, suppress
from pathlib import Path

from bot.model.errors import StoreError
from bot.store import meta
from bot.store.meta import Key
from bot.store.sqlite import access
from bot.store.sqlite.database import Database
from bot.store.sqlite.files import unused_name


class WalFiles:
    def __init__(self, db: Database) -> None:
        self._db, self._log = db, Path(f"{db.path}-wal")
        self._identities = _identity(db.path), _identity(self._log)
        self._last_written = _last_written(db.path)
        self._checkpoints_in_file = 0
        self._access = access.access_to(db.path)
        """The database's mode and owner, kept for a rescue, when the file is no longer there to ask."""
        self._old_log_size: int | None = None
        """The size of a log that still holds deleted data. A log shrinks only by starting again from nothing."""

    async def checkpoint(self) -> bool:
        """Copy the log into the database file. Returns False if a reader, such as a backup, kept part of it back."""
        number = await meta.increment(self._db, Key.CHECKPOINTS)
        # SQLite before 3.51.3 can corrupt the file if one connection commits while another starts a checkpoint.
        # So automatic checkpoints are off, and this one is made under the write lock, which keeps every commit out.
        async with self._db.transaction():
            [(busy, logged, copied)] = await self._db.checkpointer.run("PRAGMA wal_checkpoint(PASSIVE)")
        self._last_written = _last_written(self._db.path)
        if busy or copied < logged:
            return False
        self._checkpoints_in_file = number
        return True

    async def rewrite(self) -> None:
        """Rewrite the file, as the first half of a scrub. Nothing else clears deleted rows from pages' unused parts."""
        await self._db.run("VACUUM")
        self._old_log_size = self._log.stat().st_size

    async def empty_log(self) -> bool:
        """Empty the log, as the second half of a scrub. Returns False while a reader keeps the old log alive."""
        if await self.checkpoint():
            # The next write after a whole checkpoint starts the log again, and cuts off the rest.
            await meta.increment(self._db, Key.CHECKPOINTS)
        return self._old_log_size is not None and self._log.stat().st_size < self._old_log_size

    def files_are_ours(self) -> bool:
        """Returns False if the files have been deleted, swapped or overwritten, which SQLite would not report."""
        if (_identity(self._db.path), _identity(self._log)) != self._identities:
            return False
        self._access = access.access_to(self._db.path)
        # Another process's checkpoint writes to the file too, but never takes it back in time.
        return _last_written(self._db.path) == self._last_written or not self._is_older()

    async def rescue(self) -> Path | None:
        """Save what the open connections still hold, and get our log out of the way of whatever is there now."""
        copy = unused_name(self._db.path, "rescued")
        with suppress(StoreError, OSError), access.appearing_whole(copy, self._access) as partial:
            await self._db.run("VACUUM INTO ?", str(partial))
        await self._db.close_without_checkpoint()
        if _identity(self._log) == self._identities[1]:
            for suffix in ("-wal", "-shm"):
                Path(f"{self._db.path}{suffix}").unlink(missing_ok=True)
        return copy if copy.exists() else None

    def _is_older(self) -> bool:
        # `immutable` reads the file alone, without its log.
        address = f"{self._db.path.absolute().as_uri()}?immutable=1"
        try:
            with closing(sqlite3.connect(address, uri=True)) as file:
                row = file.execute("SELECT value FROM meta WHERE key = ?", (Key.CHECKPOINTS,)).fetchone()
        except sqlite3.Error as error:
            # During another process's checkpoint the file can look corrupt, but it gives no other error.
            return error.sqlite_errorcode != sqlite3.SQLITE_CORRUPT and self._checkpoints_in_file > 0
        return bool((row[0] if row else 0) < self._checkpoints_in_file)


def _status(path: Path) -> os.stat_result | None:
    try:
        return path.stat()
    except OSError:
        return None


def _identity(path: Path) -> tuple[int, int] | None:
    status = _status(path)
    return (status.st_dev, status.st_ino) if status else None


def _last_written(path: Path) -> tuple[int, int] | None:
    status = _status(path)
    return (status.st_mtime_ns, status.st_size) if status else None
