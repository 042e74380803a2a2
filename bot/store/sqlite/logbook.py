"""What a restore must not undo: the ids used, how many of them have ended, and people's deletions and choices.

All of it is read from the database, and kept in a small file beside it, which survives the database's loss. Each fact
only moves forward, so any number of logbooks, however old, can be merged into the best that is known.
"""

import json
from collections.abc import Sequence
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple

from bot.store.deletion import user_hash
from bot.store.meta import LASTING, Key
from bot.store.sqlite import files
from bot.store.sqlite.access import access_to, appearing_whole

CHOICES = (
    "SELECT json_group_object(id || '', json_array(chosen_at, refuses_challenges, hidden)) FROM users"
    " WHERE chosen_at NOT NULL"
)
QUERY = f"""
SELECT
    (SELECT json_group_object(key, value) FROM meta),
    (SELECT count(*) FROM invitations WHERE open) + (SELECT count(*) FROM tournaments WHERE state = 'live')
        + (SELECT count(*) FROM games WHERE state = 'live'),
    (SELECT json_group_object(fingerprint || '', at) FROM deletions),
    ({CHOICES})
"""
"""The query for a logbook. It is one statement, so that no commit can come between its parts."""


class Logbook(NamedTuple):
    lasting: dict[str, Any]
    """The values of `meta.LASTING`."""
    home: str
    """Where the database was kept, as `copies.home_of` gives it. Empty for one that release 1.2 wrote."""
    last_id: int
    endings: int
    """How many ids are not those of an open invitation, a live game or a live tournament."""
    deletions: dict[int, int]
    """The time of each deletion, by the person's `user_hash`."""
    choices: dict[int, list[int]]
    """For each person's id, the time of their latest choice, followed by their `PrivacyChoices`."""
    forgotten: int
    """The time of the latest deletion or choice that is no longer listed."""

    @property
    def identity(self) -> int:
        return int(self.lasting[Key.IDENTITY])

    @property
    def times(self) -> list[int]:
        return [self.forgotten, *self.deletions.values(), *(at for at, *_ in self.choices.values())]

    def as_text(self) -> str:
        return json.dumps(self._asdict())

    def merged(self, other: "Logbook") -> "Logbook":
        forgotten = max(self.forgotten, other.forgotten)
        deletions = {key: at for key, at in _latest(self.deletions, other.deletions) if at > forgotten}
        choices = {
            user_id: choice
            for user_id, choice in _latest(self.choices, other.choices)
            if choice[0] > deletions.get(user_hash(user_id), forgotten)
        }
        counts = max(self.last_id, other.last_id), max(self.endings, other.endings)
        return Logbook(other.lasting | self.lasting, self.home, *counts, deletions, choices, forgotten)


def beside(database: Path) -> Path:
    return Path(f"{database.resolve()}.logbook")


def of_row(row: Sequence[Any]) -> Logbook:
    meta, unended, deletions, choices = json.loads(row[0]), row[1], json.loads(row[2]), json.loads(row[3])
    lasting, last_id = {str(key): meta[key] for key in LASTING if key in meta}, meta[Key.LAST_ID]
    home, forgotten = meta.get(Key.HOME, ""), meta.get(Key.DELETIONS_FORGOTTEN, 0)
    return Logbook(lasting, home, last_id, last_id - unended, _by_number(deletions), _by_number(choices), forgotten)


def of_database(path: Path) -> Logbook | None:
    """Read a logbook off a database or a copy. Returns None if that is missing, unreadable or from before format 3."""
    query = QUERY if files.version_of(path) > 3 else QUERY.replace(CHOICES, "'{}'")
    return of_row(rows[0]) if (rows := files.peek(path, query)) else None


def read(file: Path) -> Logbook | None:
    """Read a logbook file. Returns None if it is missing or damaged, and the next is then made from the database."""
    with suppress(OSError):
        return parse(file.read_bytes())
    return None


def parse(text: str | bytes) -> Logbook | None:
    with suppress(ValueError, LookupError, TypeError, AttributeError):
        if "play" in (stored := json.loads(text)):
            # Release 1.2 listed the ids that had not ended.
            last_id, unended = stored["play"]
            stored |= {"last_id": last_id, "endings": last_id - len(unended), "home": "", "choices": {}}
            stored["lasting"] = {Key.IDENTITY: stored["identity"]}
        stored |= {name: _by_number(stored[name]) for name in ("deletions", "choices")}
        return Logbook._make(stored[name] for name in Logbook._fields)
    return None


def write(file: Path, logbook: Logbook, database: Path) -> None:
    """Merge `logbook` into the file, or replace the file if it is another database's."""
    if (before := read(file)) and before.identity == logbook.identity:
        logbook = logbook.merged(before)
    if logbook != before:
        with appearing_whole(file, access_to(database, file)) as partial:
            partial.write_text(logbook.as_text(), "ascii")


def _by_number(stored: dict[str, Any]) -> dict[int, Any]:
    return {int(key): value for key, value in stored.items()}


def _latest(one: dict[int, Any], other: dict[int, Any]) -> list[tuple[int, Any]]:
    return [(key, max(each[key] for each in (one, other) if key in each)) for key in one | other]
