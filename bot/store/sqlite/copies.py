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
"""Daily backups, and days for a side copy."""
SIDE_COPY = r"\.(format-\d+\.backup|(replaced|rescued|stray|draft)-\d+|incoming(-\d+)?)(\.partial)?"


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
        """Those left by an upgrade, a restore, a rescue or a backup that was cut short."""
        database = self.database.resolve()
        return _files_in(database.parent, re.escape(database.name) + SIDE_COPY)

    def all(self) -> list[Path]:
        return self.backups() + self.side_copies()

    def best_first(self) -> list[Path]:
        """For a restore. The order goes by what is in each, as names and times follow a wrong clock."""

        def rank(file: Path) -> tuple[object, ...]:
            meta = files.meta_of(file)
            # The host did not want a file that a restore has replaced.
            is_wanted = ".replaced-" not in file.name and not is_occupied(meta.get(Key.HOME, ""))
            return is_wanted, meta.get(Key.LAST_ID, 0), meta.get(Key.CHECKPOINTS, 0), file.name

        return sorted(self.all(), key=rank, reverse=True)

    def spare_logbook(self, of: Logbook) -> Path | None:
        """Among the backups, in case the database's whole disk is lost."""
        return self.folder and self.folder / f"{self.database.stem}-{tag_of(of)}.logbook"

    def spare_logbooks(self) -> list[Path]:
        return _files_in(self.folder, re.escape(self.database.stem) + r"-[0-9a-f]+\.logbook")

    def logbooks(self, identity: int) -> list[Logbook]:
        """The spares, and those that can be read off the database and its copies."""
        found = [*map(logbook.read, self.spare_logbooks()), *map(logbook.of_database, [self.database, *self.all()])]
        return [each for each in found if each and each.identity == identity]

    def latest_requests(self, ours: Logbook) -> list[int]:
        """For each of this database's copies, the time up to which it has people's deletions and choices."""
        return [max(each.times) for each in map(logbook.of_database, self.all()) if each and is_ours(each, ours)]

    def sightings(self, now: float) -> dict[str, float]:
        """When the bot first saw each side copy, as the file's own time may be wrong. One that is new is seen `now`."""
        seen = json.loads(files.meta_of(self.database).get(Key.SIDE_COPIES, "{}"))
        return {name: min(seen.get(name, now), now) for name in map(_version_name, self.side_copies())}

    def expiries(self, now: float) -> dict[Path, float]:
        """When each side copy is due to be deleted. Those with another database's games are left out."""
        seen, ours = self.sightings(now), logbook.of_database(self.database)
        own = [file for file in self.side_copies() if not (ours and is_anothers(file, ours))]
        return {file: seen.get(_version_name(file), now) + KEPT * DAY for file in own}

    def expire_side_copies(self, now: float) -> list[Path]:
        """For when a sound backup has just been made. Returns those that it deleted."""
        return delete(file for file, at in self.expiries(now).items() if at // DAY <= now // DAY)


def home_of(database: Path) -> str:
    """Its path and its folder's inode, which tells apart two containers that both keep theirs in /data."""
    database = database.resolve()
    return json.dumps([str(database), database.parent.stat().st_ino])


def is_occupied(home: str) -> bool:
    """Whether a database can be seen there now. If not, it has been moved or lost, or is on another machine."""
    with suppress(OSError, ValueError):
        database = Path(json.loads(home)[0])
        return database.stat().st_size > 0 and home_of(database) == home
    return False


def tag_of(database: Logbook) -> str:
    """For file names. It differs between databases, and between a database and a copy that is run elsewhere."""
    return f"{crc32(f'{database.identity} {database.home}'.encode()):08x}"


def is_ours(found: Logbook, ours: Logbook) -> bool:
    """Whether it comes from this database, here or in a home that it has left."""
    return found.identity == ours.identity and (found.home == ours.home or not is_occupied(found.home))


def is_anothers(copy: Path, ours: Logbook) -> bool:
    """Whether it has another database's games. A file that is empty, damaged or older than format 3 has nobody's."""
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
    """Tells a file from an earlier one of the same name."""
    with suppress(OSError):
        return f"{file.name} {file.stat().st_mtime_ns}"
    return file.name


def _files_in(folder: Path | None, name: str) -> list[Path]:
    with suppress(OSError):
        found = sorted(folder.iterdir()) if folder else []
        return [file for file in found if re.fullmatch(name, file.name) and file.is_file()]
    return []
