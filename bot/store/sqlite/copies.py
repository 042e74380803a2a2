"""Finding a database's copies, and telling them from another database's. All of this blocks."""

import json
import logging
import re
from collections.abc import Iterable
from contextlib import suppress
from dataclasses import dataclass
from pathlib import Path
from zlib import crc32

from bot.model.timing import DAY
from bot.store.meta import Key
from bot.store.sqlite import files, logbook
from bot.store.sqlite.files import UnusableDatabase
from bot.store.sqlite.logbook import Logbook

log = logging.getLogger(__name__)

KEPT = 7
"""The number of daily backups to keep, and of days to keep a side copy."""
SIDE_COPY = r"\.(format-\d+\.backup|(replaced|rescued|stray|draft)-\d+|incoming(-\d+)?)(\.partial)?"


@dataclass(frozen=True, slots=True)
class Copies:
    """The files that are named after a database. Their folders may hold anything else, another bot's files too."""

    database: Path
    folder: Path | None
    """The backup folder, or None if there is none."""

    def backups(self) -> list[Path]:
        """Returns the daily backups, and those that `warbot backup` has named."""
        return _files_in(self.folder, re.escape(self.database.stem) + r"-(daily-)?\d{4}-\d\d-\d\d(-[0-9a-f]+)*\.db")

    def side_copies(self) -> list[Path]:
        """Returns the copies left beside the database by an upgrade, a restore, a rescue or an unfinished backup."""
        database = self.database.resolve()
        return _files_in(database.parent, re.escape(database.name) + SIDE_COPY)

    def all(self) -> list[Path]:
        return self.backups() + self.side_copies()

    def best_first(self) -> list[Path]:
        """Returns the copies, best for a restore first.

        Their contents decide, as a wrong clock spoils names and times.
        """

        def rank(file: Path) -> tuple[object, ...]:
            meta = files.meta_of(file)
            # The host did not want a file that a restore has replaced.
            is_wanted = ".replaced-" not in file.name and not is_occupied(meta.get(Key.HOME, ""))
            return is_wanted, meta.get(Key.LAST_ID, 0), meta.get(Key.CHECKPOINTS, 0), file.name

        return sorted(self.all(), key=rank, reverse=True)

    def spare_logbook(self, of: Logbook) -> Path | None:
        """The path of the logbook's copy among the backups, which is kept in case the database's whole disk is lost."""
        return self.folder and self.folder / f"{self.database.stem}-{tag_of(of)}.logbook"

    def spare_logbooks(self) -> list[Path]:
        return _files_in(self.folder, re.escape(self.database.stem) + r"-[0-9a-f]+\.logbook")

    def logbooks(self, identity: int) -> list[Logbook]:
        """Returns the logbooks with this identity: the spares, and those read off the database and its copies."""
        found = [*map(logbook.read, self.spare_logbooks()), *map(logbook.of_database, [self.database, *self.all()])]
        return [each for each in found if each and each.identity == identity]

    def latest_requests(self, ours: Logbook) -> list[int]:
        """For each of this database's copies, the time up to which it has people's deletions and choices."""
        return [max(each.times) for each in map(logbook.of_database, self.all()) if each and is_ours(each, ours)]

    def first_seen(self, now: float) -> dict[str, float]:
        """When the bot first saw each side copy, or `now` for a new one. The file's own time may be wrong."""
        seen = json.loads(files.meta_of(self.database).get(Key.SIDE_COPIES, "{}"))
        return {name: min(seen.get(name, now), now) for name in map(_version_name, self.side_copies())}

    def expiries(self, now: float) -> dict[Path, float]:
        """When each side copy is due to be deleted. Those with another database's games are left out."""
        seen, ours = self.first_seen(now), logbook.of_database(self.database)
        own = [file for file in self.side_copies() if not (ours and is_from_another_database(file, ours))]
        return {file: seen.get(_version_name(file), now) + KEPT * DAY for file in own}

    def expire_side_copies(self, now: float) -> list[Path]:
        """Delete and return the side copies that have expired. Call this only just after a sound backup."""
        return delete(file for file, at in self.expiries(now).items() if at // DAY <= now // DAY)


def home_of(database: Path) -> str:
    """Identify where a database is by its path and its folder's inode, as two containers may both use /data."""
    database = database.resolve()
    return json.dumps([str(database), database.parent.stat().st_ino])


def is_occupied(home: str) -> bool:
    """Whether a database is still at `home`. If not, it has been moved or lost, or is on another machine."""
    with suppress(OSError, ValueError):
        database = Path(json.loads(home)[0])
        return database.stat().st_size > 0 and home_of(database) == home
    return False


def tag_of(database: Logbook) -> str:
    """A tag for file names. It differs between databases, and between a database and a copy that is run elsewhere."""
    return f"{crc32(f'{database.identity} {database.home}'.encode()):08x}"


def is_ours(found: Logbook, ours: Logbook) -> bool:
    """Whether the logbook `found` comes from our database, here or in a home that it has left."""
    return found.identity == ours.identity and (found.home == ours.home or not is_occupied(found.home))


def is_from_another_database(copy: Path, ours: Logbook) -> bool:
    """Whether a copy has another database's games.

    An empty or damaged one has nobody's, nor has one before format 3.
    """
    found = logbook.of_database(copy)
    return found is not None and found.last_id > 0 and found.identity != ours.identity


def is_sound(file: Path) -> bool:
    with suppress(UnusableDatabase):
        return file.is_file() and not file.is_symlink() and files.inspect(file, at_rest=True) > 0
    return False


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


def _version_name(file: Path) -> str:
    """A file's name and modification time, which tell it from an earlier file of the same name."""
    with suppress(OSError):
        return f"{file.name} {file.stat().st_mtime_ns}"
    return file.name


def _files_in(folder: Path | None, name: str) -> list[Path]:
    with suppress(OSError):
        found = sorted(folder.iterdir()) if folder else []
        return [file for file in found if re.fullmatch(name, file.name) and file.is_file()]
    return []
