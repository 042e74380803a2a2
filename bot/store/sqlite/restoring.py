"""Starting on a database that may be lost or put back, and putting one back. All of this blocks."""

import asyncio
import logging
import sqlite3
import time
from contextlib import closing, suppress
from dataclasses import replace
from functools import reduce
from pathlib import Path
from typing import NamedTuple

from bot.model.place import Shards
from bot.store import catching_up
from bot.store.catching_up import CaughtUp
from bot.store.sqlite import copies, files, logbook
from bot.store.sqlite.access import access_to
from bot.store.sqlite.copies import Copies
from bot.store.sqlite.database import Database
from bot.store.sqlite.files import UnusableDatabase
from bot.store.sqlite.logbook import Logbook

log = logging.getLogger(__name__)

UNLOGGED_IDS = 10_000
"""More ids than a bot can use in the seconds between two writes of its logbook."""


class Restored(NamedTuple):
    aside: Path | None
    """Where the database that was there has gone."""
    caught_up: CaughtUp


def check_not_lost(place: Copies) -> None:
    """Refuse a database that is missing or empty, if there are signs that it once held something."""
    database, found = place.database, place.all()
    if live := logbook.of_database(database):
        # Release 1.1 put an empty database in the place of a lost one.
        found = [] if live.play.last else [file for file in found if copies.is_anothers(file, live.identity)]
    elif files.inspect(database):
        return
    elif logbook.beside(database).exists():
        found.append(logbook.beside(database))
    if not found:
        return
    # A file that a restore has replaced is one that the host did not want.
    best = next(filter(copies.is_sound, sorted(found, key=lambda file: ".replaced-" in file.name)), "BACKUP")
    raise UnusableDatabase(
        f"{database.absolute()} is missing or empty, but it has been in use, so warbot will not start without it. "
        f"To put it back, run `warbot restore {best}`, or with no shell copy that file to {database}. "
        "If the files below are another bot's, give this one its own WAR_BACKUP_DIR. "
        "To start afresh, move them all away:\n" + "\n".join(f"  {file}" for file in found)
    )


def make_ready(place: Copies) -> None:
    """Create or migrate the database. If a copy has been put in its place by hand, finish restoring that."""
    database = place.database
    files.check_writable(database)
    with files.one_at_a_time(database), files.explained(database):
        files.set_stray_log_aside(database)
        check_not_lost(place)
        kept = logbook.read(logbook.beside(database))
        # Release 1.1 did not mark its copies, but a database that has had a logbook is past that format.
        is_copy = _is_copy(database) or bool(kept and not copies.identity_of(database))
        known = _merged_for(database, [kept, *(_other_logbooks(place) if is_copy else ())])
        unlisted = _unlisted_deletions(database, place.all()) if is_copy else set()
        files.prepare(database)
        own = _logbook_of(database)
        known = known or own
        if is_copy or own.merged(known) != own:
            if known.forgotten > own.latest_deletion:
                log.warning("%s is older than the deletions on record, so some deleted people are back in it", database)
            caught_up = _catch_up(database, known, _ids_to_skip(database, kept, known), unlisted)
            log.warning("%s has been put back to an earlier state. %s", database, caught_up)
        with files.one_at_a_time(database, "logbook"):
            logbook.write(logbook.beside(database), _logbook_of(database), database)


def restore(source: Path, place: Copies, *, force: bool = False) -> Restored:
    """Put a backup in the database's place. That is left as it was, unless the backup is ready to take over."""
    if not files.inspect(source):
        raise UnusableDatabase(f"{source} is not a warbot backup. Name a file that `warbot backup` made.")
    path, at_source = place.database.resolve(), replace(place, folder=source.parent)
    with files.claim(path, Shards()), files.explained(path):
        live, kept = logbook.of_database(path), logbook.read(logbook.beside(path))
        others = [logbook.read(logbook.beside(source)), *_other_logbooks(place), *_other_logbooks(at_source)]
        known = _merged_for(source, [live, kept, *others])
        unlisted = _unlisted_deletions(source, [path, *place.all(), *at_source.backups()])
        incoming = files.unused_name(path, "incoming")
        try:
            files.backup(source, incoming, access_to(path, logbook.beside(path)))
            files.migrate(incoming)
            own = _logbook_of(incoming)
            known = known or own
            if known.forgotten > own.latest_deletion and not force:
                raise UnusableDatabase(
                    f"{source} is older than the deletions on record, so it would bring back people who have deleted "
                    "their data. Restore a later backup, or add --force."
                )
            skip = 0 if _is_the_latest(path, live, known) else _ids_to_skip(source, kept, known)
            # Even if the file that is replaced is another database, its boards are in the same channels.
            skip += max(0, live.play.last - known.play.last) if live else 0
            caught_up = _catch_up(incoming, known, skip, unlisted)
            aside = files.set_aside(path)
            incoming.replace(path)
        finally:
            copies.delete([incoming])
        logbook.write(logbook.beside(path), _logbook_of(path), path)
    return Restored(aside, caught_up)


def _other_logbooks(place: Copies) -> list[Logbook | None]:
    return [*map(logbook.read, place.spare_logbooks()), *map(logbook.of_database, place.all())]


def _merged_for(copy: Path, logbooks: list[Logbook | None]) -> Logbook | None:
    """All that is known of the first of these databases that `copy` came from."""
    found = [each for each in logbooks if each and each.identity]
    identities = dict.fromkeys(each.identity for each in found)
    identity = next((each for each in identities if copies.belongs(copy, each)), None)
    return reduce(Logbook.merged, [each for each in found if each.identity == identity]) if identity else None


def _unlisted_deletions(copy: Path, others: list[Path]) -> set[int]:
    """Release 1.1 listed no deletions. They show as seats that are taken in its copy, and empty in another."""
    query = (
        "SELECT DISTINCT mine.user_id FROM other.seats theirs JOIN main.seats mine USING (game_id, seat)"
        " WHERE theirs.user_id IS NULL AND mine.user_id AND (SELECT seed FROM main.games WHERE id = mine.game_id)"
        " = (SELECT seed FROM other.games WHERE id = mine.game_id)"
    )
    found: set[int] = set()
    for other in () if copies.identity_of(copy) else others:
        with suppress(sqlite3.Error), closing(files.read_only(copy)) as db:
            db.execute("ATTACH ? AS other", (f"{other.absolute().as_uri()}?mode=ro",))
            found.update(user_id for (user_id,) in db.execute(query))
    return found


def _is_the_latest(path: Path, live: Logbook | None, known: Logbook) -> bool:
    """Whether the file at `path` is the one that the bot last ran on, and so has the last id."""
    is_level = live is not None and (live.identity, live.play.last) == (known.identity, known.play.last)
    return is_level and not _is_copy(path) and copies.is_sound(path)


def _ids_to_skip(copy: Path, kept: Logbook | None, known: Logbook) -> int:
    """For when the last id is not known for sure. With no logbook, allow one for each second of the copy's age."""
    if kept and kept.identity == known.identity:
        return UNLOGGED_IDS
    with closing(files.read_only(copy)) as db:
        [(last_beat,)] = db.execute("SELECT max(at) FROM heartbeats")
    return UNLOGGED_IDS + (max(0, int(time.time() - last_beat)) if last_beat else 0)


def _is_copy(path: Path) -> bool:
    with suppress(sqlite3.Error), closing(files.read_only(path)) as db:
        return bool(db.execute("SELECT 1 FROM meta WHERE key = 'is_copy'").fetchone())
    return False


def _catch_up(path: Path, known: Logbook, skip: int, unlisted: set[int]) -> CaughtUp:
    async def run() -> CaughtUp:
        async with Database.open(path) as db, db.transaction() as tx:
            return await catching_up.catch_up(tx, known, skip, unlisted)

    return asyncio.run(run())


def _logbook_of(path: Path) -> Logbook:
    if found := logbook.of_database(path):
        return found
    raise sqlite3.DatabaseError("some of its tables cannot be read")
