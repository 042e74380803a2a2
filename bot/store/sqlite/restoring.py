"""Restoring a backup, and starting on a database that may have been lost or restored. All of this blocks."""

import asyncio
import logging
import sqlite3
import time
from dataclasses import replace
from functools import reduce
from pathlib import Path

from bot.model.place import Shards
from bot.store import catching_up, uptime
from bot.store.meta import Key
from bot.store.sqlite import copies, files, logbook
from bot.store.sqlite.access import access_to
from bot.store.sqlite.copies import Copies
from bot.store.sqlite.database import Database
from bot.store.sqlite.files import UnusableDatabase
from bot.store.sqlite.logbook import Logbook
from bot.store.sqlite.logkeeper import write_beside

log = logging.getLogger(__name__)

UNLOGGED_IDS = 10_000
"""More ids than a bot can use in the seconds between two writes of its logbook."""
TOO_OLD = "is older than the deletions and privacy choices on record"


def check_not_lost(storage: Copies) -> None:
    """Refuse a database that is missing or empty, if there are signs that it once held something."""
    database = storage.database
    if files.version_of(database) or files.inspect(database):
        return
    if not (found := [*storage.best_first(), *filter(Path.exists, [logbook.beside(database)])]):
        return
    best = next(filter(copies.is_sound, found), "BACKUP")
    raise UnusableDatabase(
        f"{database.absolute()} is missing or empty, but it has been in use, so warbot will not start without it. "
        f"To put it back, run `warbot restore {best}`, or with no shell copy that file to {database}. "
        "If the files below are another bot's, give this one its own WAR_BACKUP_DIR. "
        "To start afresh, move them all away:\n" + "\n".join(f"  {file}" for file in found)
    )


def make_ready(storage: Copies) -> None:
    """Create or migrate the database, and apply the logbook to it, however it came to be in its place."""
    database = storage.database
    files.check_writable(database)
    with files.one_at_a_time(database), files.explained(database):
        files.set_stray_log_aside(database)
        check_not_lost(storage)
        was_in_use = files.has_been_run(database) and files.version_of(database) < len(files.migrations())
        has_identity = bool(logbook.of_database(database))
        files.prepare(database)
        if was_in_use:
            # Release 1.1 leaves `IS_COPY` set on a backup that it has restored.
            files.set_meta(database, {Key.IS_COPY: 0})
        asyncio.run(_catch_up(storage, _merge_logbooks(database, [storage], has_identity), was_in_use))
        write_beside(database, _logbook_of(database))


def restore(source: Path, storage: Copies, *, force: bool = False) -> Path | None:
    """Put a file in the database's place, for the next start to catch up. Returns where the old one has gone."""
    if not files.inspect(source, at_rest=True):
        raise UnusableDatabase(f"{source} is not a warbot backup. Name a file that `warbot backup` made.")
    path = storage.database.resolve()
    with files.claim(path, Shards()), files.explained(path):
        incoming = files.unused_name(path, "incoming")
        try:
            files.backup(source, incoming, access_to(path, logbook.beside(path)), is_restore=True)
            files.migrate(incoming)
            storages = [storage, replace(storage, folder=source.parent), Copies(source, None)]
            known = _merge_logbooks(incoming, storages, has_identity=bool(logbook.of_database(source)))
            if known.forgotten > max(_logbook_of(incoming).times) and not force:
                raise UnusableDatabase(
                    f"{source} {TOO_OLD}, so it would undo some of them. Restore a later backup, or add --force."
                )
            # Nothing but the new file changes, so restoring the old one puts everything back as it was.
            files.set_meta(incoming, known.lasting | {Key.CARRIED_LOGBOOK: known.as_text()})
            aside = files.set_aside(path)
            incoming.replace(path)
        finally:
            copies.delete([incoming])
    return aside


def _merge_logbooks(file: Path, storages: list[Copies], has_identity: bool) -> Logbook:
    """Merge all the logbooks of the database that `file` came from. The file is to run in the first of `storages`."""
    own, meta, here = _logbook_of(file), files.meta_of(file), copies.home_of(storages[0].database)
    beside = [each for storage in storages if (each := logbook.read(logbook.beside(storage.database)))]
    # A file from before format 3 has no identity to tell it by, and is taken to be the database that was here.
    identity = (own if has_identity or not beside else beside[0]).identity
    kept = [each for each in beside if each.identity == identity]
    # A logbook from another home may be that of a copy run elsewhere, so it counts only if ours is lost.
    is_lost = meta.get(Key.IS_COPY) and not kept
    elsewhere = [
        each
        for storage in storages
        for each in storage.logbooks(identity)
        if each.home in ("", own.home, here) or (is_lost and not copies.is_occupied(each.home))
    ]
    carried = filter(None, [logbook.parse(meta.get(Key.CARRIED_LOGBOOK, ""))])
    known = reduce(Logbook.merged, [*kept, *elsewhere, *carried, own])
    # The ids of whichever database was here are skipped too, as its boards are in the same channels.
    known = known._replace(home=here, last_id=max(each.last_id for each in (known, *beside)))
    if is_lost:
        # The spare may be no later than the copy, so allow an id for each second since, and an ending if the bot ran.
        last_id = max(known.last_id, own.last_id + int(time.time() - (uptime.last_date(file) or time.time())))
        return known._replace(last_id=last_id, endings=max(known.endings, own.endings + meta.get(Key.BOT_RAN_ON, 0)))
    return known


async def _catch_up(storage: Copies, known: Logbook, was_in_use: bool) -> None:
    # The database is read after the logbooks, which the processes of other shards may still be updating.
    own = _logbook_of(path := storage.database)
    known, is_behind = known.merged(own), own.endings < known.endings
    if is_behind or files.meta_of(path).get(Key.IS_COPY):
        # One more id is skipped for each that stays open, so that the count of endings passes the logbook's.
        known = known._replace(last_id=known.last_id + UNLOGGED_IDS + own.last_id - own.endings)
    if known.forgotten > max(own.times):
        log.warning("%s %s, so some of them are undone", path, TOO_OLD)
    async with Database.open(path) as db, db.transaction() as tx:
        stopped = await catching_up.stop_play(tx) if is_behind and not was_in_use else 0
        deleted = await catching_up.catch_up(tx, own, known, was_in_use=was_in_use)
    if deleted or known.last_id > own.last_id:
        message = "%s was put back. Deletions applied again: %d. Games stopped: %d. Game numbers go on from %d."
        log.warning(message, path, deleted, stopped, known.last_id + 1)


def _logbook_of(path: Path) -> Logbook:
    if found := logbook.of_database(path):
        return found
    raise sqlite3.DatabaseError("some of its tables cannot be read")
