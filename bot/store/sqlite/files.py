"""The database as a file: checking, migrating, copying and claiming it. All of this blocks."""

import os
import sqlite3
from collections.abc import Iterator, Mapping, Sequence
from contextlib import ExitStack, closing, contextmanager, suppress
from importlib.resources import files
from itertools import count
from pathlib import Path
from typing import Any

from bot.model.place import Shards
from bot.store.sqlite.access import Access, access_to, appearing_whole

APPLICATION_ID = int.from_bytes(b"War!")
OLDEST_SQLITE = (3, 35)
LONGEST_MIGRATION_SECONDS = 3600
SUFFIXES = ("", "-wal", "-shm")
"""The suffixes of the files that make up one database."""


class UnusableDatabase(Exception):
    """A database or copy that cannot be used. The message gives the cause and the fix."""


def migrations() -> list[str]:
    scripts = (files("bot.store") / "migrations").iterdir()
    return [script.read_text("utf-8") for script in sorted(scripts, key=str) if script.name.endswith(".sql")]


def inspect(path: Path, newest: int | None = None, *, at_rest: bool = False) -> int:
    """The format version of a sound database, or 0 if there is none yet. Changes nothing."""
    if sqlite3.sqlite_version_info < OLDEST_SQLITE:
        raise UnusableDatabase(f"SQLite {sqlite3.sqlite_version} is too old. Use a Python with SQLite 3.35 or later.")
    with explained(path):
        if not path.exists():
            return 0
        with closing(read_only(path, at_rest=at_rest)) as db:
            # One snapshot, in case a running bot is creating or migrating it.
            db.execute("BEGIN")
            version: int = db.execute("PRAGMA user_version").fetchone()[0]
            ours = db.execute("PRAGMA application_id").fetchone()[0] == APPLICATION_ID
            if not ours and db.execute("SELECT 1 FROM sqlite_master").fetchone():
                raise UnusableDatabase(f"{path} is another program's database. Set WAR_DATABASE to a different file.")
            if version > (newest or len(migrations())):
                raise UnusableDatabase(
                    f"{path} is from a newer warbot (format {version}). Upgrade warbot, or restore an older backup."
                )
            if _is_cut_short(path, db):
                raise sqlite3.DatabaseError("its end is missing")
            if db.execute("PRAGMA quick_check(1)").fetchone()[0] != "ok":
                raise sqlite3.DatabaseError("its integrity check failed")
    return version


def check_writable(path: Path) -> None:
    with explained(path):
        folder = path.resolve().parent
        if not folder.is_dir():
            raise OSError(f"the folder {folder} does not exist")
        if path.is_dir():
            raise OSError("it is a folder")
        if not os.access(folder, os.W_OK) or (path.exists() and not os.access(path, os.W_OK)):
            raise OSError("permission denied")


def prepare(path: Path, scripts: Sequence[str] | None = None) -> None:
    """Create the database, or back it up and migrate it in one transaction."""
    scripts = scripts or migrations()
    check_writable(path)
    version = inspect(path, len(scripts))
    if 0 < version < len(scripts):
        backup(path, Path(f"{path.resolve()}.format-{version}.backup"))
    migrate(path, scripts)


def migrate(path: Path, scripts: Sequence[str] | None = None) -> None:
    scripts = scripts or migrations()
    with explained(path), closing(sqlite3.connect(path, isolation_level=None)) as db:
        _keep_temporary_files_beside(path, db)
        db.execute("PRAGMA journal_mode=WAL")
        # Another process may be writing. `WalFiles.checkpoint` says why that rules out a checkpoint here.
        db.execute("PRAGMA wal_autocheckpoint=0")
        db.execute("BEGIN IMMEDIATE")
        # Read again under the lock: another shard's process may have just migrated.
        for script in scripts[db.execute("PRAGMA user_version").fetchone()[0] :]:
            for statement in _statements(script):
                db.execute(statement)
        db.execute(f"PRAGMA application_id={APPLICATION_ID}")
        db.execute(f"PRAGMA user_version={len(scripts)}")
        db.execute("COMMIT")


def backup(path: Path, target: Path, access: Access | None = None, *, is_restore: bool = False) -> None:
    """Write a consistent copy as one file on a local disk, even while the bot runs.

    By default it has the database's owner and mode. It is marked as a copy, unless a whole database is being put back.
    """
    try:
        with (
            appearing_whole(target, access or access_to(path)) as partial,
            closing(read_only(path, at_rest=is_restore)) as source,
            closing(sqlite3.connect(partial)) as copy,
        ):
            source.backup(copy)
            copy.execute("PRAGMA journal_mode=DELETE")
            with copy:
                if not (is_restore and has_been_run(path)):
                    copy.execute("REPLACE INTO meta VALUES ('is_copy', 1)")
                    copy.execute("REPLACE INTO meta SELECT 'bot_ran_on', 1 FROM heartbeats WHERE connected")
                # No bot is running on the copy, so `warbot health` must not find one there.
                copy.execute("UPDATE heartbeats SET connected = 0")
    except (sqlite3.Error, OSError) as error:
        raise UnusableDatabase(
            f"Cannot copy {path} to {target}: {error}. Check that the folder exists, is writable and has room."
        ) from error


def set_aside(path: Path) -> Path | None:
    """Move a database out of the way. Returns where to, if there was one."""
    aside, existed = unused_name(path, "replaced"), path.exists()
    # The old log must go with the old file: applied to a restored one, it would corrupt it.
    for suffix in SUFFIXES:
        if (old := Path(f"{path}{suffix}")).exists():
            old.replace(f"{aside}{suffix}")
            # The copy's days until it expires count from now. Only its owner may set its time.
            with suppress(OSError):
                aside.touch()
    return aside if existed else None


def set_stray_log_aside(path: Path) -> None:
    """Move away a crashed database's log, which would corrupt a backup that was copied over the database by hand."""
    path = path.resolve()
    if path.is_file() and (log := Path(f"{path}-wal")).exists() and _log_mode(path) == b"\x01":
        log.replace(unused_name(path, "stray"))
        Path(f"{path}-shm").unlink(missing_ok=True)


def has_been_run(path: Path) -> bool:
    """Whether a file is in WAL mode, as a database is once it has been run, and a backup is not.

    Do not call this on a file that this process has open, as the process would lose its locks.
    """
    return path.is_file() and _log_mode(path) == b"\x02"


def flush_log(path: Path) -> None:
    """Make the commits so far outlast a power cut."""
    with suppress(OSError), Path(f"{path.resolve()}-wal").open("rb+") as log:
        os.fsync(log.fileno())


@contextmanager
def claim(path: Path, shards: Shards) -> Iterator[None]:
    """Hold these shards of this database against other processes, until the block or the process ends."""
    check_writable(path)
    with ExitStack() as held:
        with explained(path):
            folder = _lock_folder(path)
            for shard in shards.ids:
                held.enter_context(closing(_lock(folder / f"{shards.count}-{shard}", path)))
            # A process with a different count of shards overlaps with any of ours.
            for other in folder.glob("*-*"):
                if not other.name.startswith(f"{shards.count}-"):
                    _lock(other, path).close()
        yield


@contextmanager
def one_at_a_time(path: Path, job: str = "start") -> Iterator[None]:
    """Have a database's processes take turns at a job, such as creating or migrating it when they start together."""
    with explained(path):
        lock = _lock(_lock_folder(path) / job, path, LONGEST_MIGRATION_SECONDS)
    with closing(lock):
        yield


def read_only(path: Path, *, at_rest: bool = False) -> sqlite3.Connection:
    """With `at_rest`, a file that no bot has open is read without locks, which a network share may refuse."""
    unlocked = at_rest and not Path(f"{path.resolve()}-wal").exists()
    return sqlite3.connect(f"{path.absolute().as_uri()}?mode=ro&immutable={int(unlocked)}", uri=True)


def peek(path: Path, query: str, *values: object) -> list[Any]:
    """The rows of one short query on a database or a copy. There are none if it is missing or cannot answer."""
    with suppress(sqlite3.Error, OSError), closing(read_only(path, at_rest=True)) as db:
        return db.execute(query, values).fetchall()
    return []


def version_of(path: Path) -> int:
    return next((int(version) for (version,) in peek(path, "PRAGMA user_version")), 0)


def meta_of(path: Path) -> dict[str, Any]:
    return dict(peek(path, "SELECT key, value FROM meta"))


def set_meta(path: Path, values: Mapping[str, object]) -> None:
    with closing(sqlite3.connect(path)) as db, db:
        db.executemany("REPLACE INTO meta VALUES (?, ?)", values.items())


def unused_name(path: Path, label: str) -> Path:
    names = (path.with_name(f"{path.name}.{label}-{number}") for number in count(1))
    return next(name for name in names if not name.exists())


def _is_cut_short(path: Path, db: sqlite3.Connection) -> bool:
    """Whether the file's end is missing. SQLite reads the rest of a last page as zeros, and its checks can pass."""
    log = Path(f"{path.resolve()}-wal")
    if log.exists() and log.stat().st_size:
        # The last pages may be in the log.
        return False
    [(size,)] = db.execute("SELECT page_count * page_size FROM pragma_page_count, pragma_page_size")
    return bool(path.stat().st_size < size)


def _log_mode(path: Path) -> bytes:
    """Returns the byte of SQLite's header that is 2 if the file keeps a write-ahead log, and 1 if it does not."""
    with path.open("rb") as file:
        return file.read(19)[18:]


def _keep_temporary_files_beside(path: Path, db: sqlite3.Connection) -> None:
    """Have SQLite keep this whole process's temporary files in the database's folder.

    `VACUUM` writes a whole copy, and the system's folder may be small or unencrypted.
    """
    # SQLite reads the variable SQLITE_TMPDIR as it loads, which is before the settings are known.
    folder = str(path.resolve().parent).replace("'", "''")
    with suppress(UnicodeError):
        db.execute(f"PRAGMA temp_store_directory = '{folder}'")


def _lock_folder(database: Path) -> Path:
    folder = Path(f"{database.resolve()}.locks")
    folder.mkdir(exist_ok=True)
    return folder


def _lock(file: Path, database: Path, seconds: float = 0.2) -> sqlite3.Connection:
    # SQLite's own file lock works on every system, and dies with its process.
    lock = sqlite3.connect(file, isolation_level=None, timeout=seconds)
    try:
        lock.executescript("PRAGMA journal_mode=OFF; BEGIN EXCLUSIVE")
    except sqlite3.OperationalError as error:
        lock.close()
        if error.sqlite_errorcode != sqlite3.SQLITE_BUSY:
            raise
        raise UnusableDatabase(
            f"Another warbot is already running these shards on {database}. Stop it first, "
            "or give each process the same WAR_SHARD_COUNT and its own WAR_SHARD_IDS."
        ) from None
    return lock


def _statements(script: str) -> Iterator[str]:
    # executescript would commit first, and a migration must be all or nothing.
    statement = ""
    for line in script.splitlines(keepends=True):
        statement += line
        if sqlite3.complete_statement(statement):
            yield statement
            statement = ""
    yield statement


@contextmanager
def explained(path: Path) -> Iterator[None]:
    try:
        yield
    except (sqlite3.OperationalError, OSError) as error:
        raise UnusableDatabase(
            f"Cannot use the database {path}: {error}. Set WAR_DATABASE to a file that this user can write, "
            "on a local disk with room."
        ) from error
    except sqlite3.DatabaseError as error:
        raise UnusableDatabase(
            f"{path} is damaged ({error}), and was left as it is. "
            "Bring back a backup with `warbot restore FILE`, or move it and its copies away to start afresh."
        ) from error
