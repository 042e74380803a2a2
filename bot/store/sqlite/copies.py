"""Finding a database's copies, and telling them from another database's. All of this blocks."""

import logging
import re
import sqlite3
from collections.abc import Iterable
from contextlib import closing, suppress
from dataclasses import dataclass
from datetime import UTC, date, datetime, timedelta
from pathlib import Path

from bot.store.sqlite import files, logbook
from bot.store.sqlite.files import UnusableDatabase

log = logging.getLogger(__name__)

KEPT = 7
"""Daily backups, and days for a side copy."""
SIDE_COPY = r"\.(format-\d+\.backup|(replaced|rescued|stray)-\d+|incoming(-\d+)?)(\.partial)?"


@dataclass(frozen=True, slots=True)
class Copies:
    """The files that are named after a database. Their folders may hold anything else, another bot's files too."""

    database: Path
    folder: Path | None
    """For backups."""

    def backups(self) -> list[Path]:
        """The daily ones, and those that `warbot backup` has named."""
        return _files_in(self.folder, re.escape(self.database.stem) + r"-(daily-)?\d{4}-\d\d-\d\d(-[0-9a-f]+)*\.db")

    def side_copies(self) -> list[Path]:
        """Those left by an upgrade, a restore or a rescue. Release 1.1 put some beside a link to the database."""
        places = {self.database.resolve(), self.database.parent.resolve() / self.database.name}
        return sorted(file for at in places for file in _files_in(at.parent, re.escape(at.name) + SIDE_COPY))

    def all(self) -> list[Path]:
        """Newest first."""
        return sorted(self.backups() + self.side_copies(), key=lambda file: (made_at(file), file), reverse=True)

    def spare_logbook(self, identity: int) -> Path | None:
        """Among the backups, in case the database's whole disk is lost."""
        return self.folder and self.folder / f"{self.database.stem}-{identity:x}.logbook"

    def spare_logbooks(self) -> list[Path]:
        return _files_in(self.folder, re.escape(self.database.stem) + r"-[0-9a-f]+\.logbook")

    def expire_side_copies(self, identity: int, today: date) -> list[Path]:
        """For when a sound backup has just been made. Returns those that it deleted."""
        due = [file for file in self.side_copies() if expires_on(file) <= today and not is_anothers(file, identity)]
        return delete(due)

    def latest_deletion_in_all(self, identity: int) -> int | None:
        """The time up to which every copy has the deletions. None if there is no copy."""
        logbooks = (logbook.of_database(file) for file in self.all() if belongs(file, identity))
        return min((each.latest_deletion for each in logbooks if each), default=None)


def identity_of(database: Path) -> int:
    """0 if it is missing, or has yet to be upgraded."""
    with suppress(sqlite3.Error), closing(files.read_only(database)) as db:
        return int(db.execute("SELECT coalesce(max(value), 0) FROM meta WHERE key = 'identity'").fetchone()[0])
    return 0


def belongs(copy: Path, identity: int) -> bool:
    """Whether this file came from the database with that identity."""
    with suppress(sqlite3.Error), closing(files.read_only(copy)) as db:
        if row := db.execute("SELECT value FROM meta WHERE key = 'identity'").fetchone():
            return bool(row[0] == identity)
        # Formats 1 and 2 have none. An upgrade takes it from the oldest game's seed, which earlier copies have too.
        query = "SELECT NOT EXISTS (SELECT 1 FROM games) OR EXISTS (SELECT 1 FROM games WHERE seed LIKE ?)"
        return bool(db.execute(query, (f"%:{identity}",)).fetchone()[0])
    return False


def is_anothers(copy: Path, identity: int) -> bool:
    """Whether it has another database's games. A file that is empty or too damaged to read has nobody's."""
    found = logbook.of_database(copy)
    return found is not None and found.play.last > 0 and not belongs(copy, identity)


def is_sound(file: Path) -> bool:
    with suppress(UnusableDatabase):
        return file.is_file() and not file.is_symlink() and files.inspect(file) > 0
    return False


def made_at(file: Path) -> float:
    try:
        return file.stat().st_mtime
    except OSError:
        return 0.0


def expires_on(side_copy: Path) -> date:
    return datetime.fromtimestamp(made_at(side_copy), UTC).date() + timedelta(days=KEPT)


def delete(copies: Iterable[Path]) -> list[Path]:
    deleted = []
    for copy in copies:
        try:
            for suffix in reversed(files.SUFFIXES):
                Path(f"{copy}{suffix}").unlink(missing_ok=True)
            deleted.append(copy)
        except OSError as error:
            log.warning("The old backup %s could not be deleted: %s", copy, error.strerror)
    return deleted


def _files_in(folder: Path | None, name: str) -> list[Path]:
    with suppress(OSError):
        found = sorted(folder.iterdir()) if folder else []
        return [file for file in found if re.fullmatch(name, file.name) and file.is_file()]
    return []
