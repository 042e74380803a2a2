"""What a restore must not undo: the ids used, what has ended or been sent, and who has deleted their data.

All of it is read from the database, and kept in a small file beside it, which survives the database's loss. Each fact
only moves forward, so any number of logbooks, however old, can be merged into the best that is known.
"""

import json
import sqlite3
from collections.abc import Sequence
from contextlib import closing, suppress
from dataclasses import asdict, dataclass, replace
from pathlib import Path
from typing import Any, NamedTuple, Self

from bot.store.sqlite import files
from bot.store.sqlite.access import access_to, appearing_whole

UNUSED, OVER = -1, 1 << 62
"""The stages before and after all others."""

STAGES = """
SELECT id, 0 AS stage FROM invitations WHERE open
UNION ALL SELECT id, 1 FROM games INDEXED BY one_live_game_per_channel WHERE state = 'live'
UNION ALL SELECT id, version FROM tournaments WHERE state = 'live'
"""
"""An invitation's id passes to its game or tournament. A tournament's stage rises with each match and result."""

QUERY = f"""
SELECT
    (SELECT value FROM meta WHERE key = 'identity'),
    (SELECT value FROM meta WHERE key = 'last_id'),
    (SELECT json_group_array(json_array(id, stage)) FROM ({STAGES})),
    (SELECT coalesce(max(seq), 0) FROM sqlite_sequence WHERE name = 'outbox'),
    (SELECT json_group_array(json_array(id, 0)) FROM outbox),
    (SELECT json_group_array(json_array(fingerprint, at)) FROM deletions),
    (SELECT coalesce(max(value), 0) FROM meta WHERE key = 'deletions_forgotten')
"""
"""One statement, so that no commit can come between its parts."""

AS_IF_UPGRADED = """
WITH sqlite_sequence (name, seq) AS (SELECT 0, 0), outbox (id) AS (SELECT 0 WHERE 0),
    deletions (fingerprint, at) AS (SELECT 0, 0 WHERE 0),
    meta (key, value) AS (
        SELECT * FROM main.meta UNION ALL SELECT 'identity',
        coalesce((SELECT CAST(substr(seed, instr(seed, ':') + 1) AS INTEGER) FROM games ORDER BY id LIMIT 1), 0)
    )
"""
"""Before `QUERY`, for formats 1 and 2. The identity is the one that their migration would give."""


class Progress(NamedTuple):
    """How far the things in one run of ids have got."""

    last: int
    stages: dict[int, int]
    """Of those that are not over."""

    def stage_of(self, number: int) -> int:
        return self.stages.get(number, OVER if number <= self.last else UNUSED)

    def merged(self, other: "Progress") -> "Progress":
        furthest = {n: max(self.stage_of(n), other.stage_of(n)) for n in self.stages | other.stages}
        return Progress(max(self.last, other.last), {n: stage for n, stage in furthest.items() if stage != OVER})

    def overtaken_by(self, later: "Progress") -> list[int]:
        return [number for number, stage in self.stages.items() if later.stage_of(number) > stage]


@dataclass(frozen=True, slots=True)
class Logbook:
    identity: int
    """The same for a database and all its copies."""
    play: Progress
    """Of invitations, games and tournaments."""
    letters: Progress
    deletions: dict[int, int]
    """The time of each, by the person's fingerprint."""
    forgotten: int
    """The time of the latest deletion that is no longer listed."""

    @classmethod
    def from_row(cls, row: Sequence[Any]) -> Self:
        identity, last_id, stages, last_letter, letters, deletions, forgotten = row
        stages, letters, deletions = (dict(json.loads(pairs)) for pairs in (stages, letters, deletions))
        return cls(identity, Progress(last_id, stages), Progress(last_letter, letters), deletions, forgotten)

    @property
    def latest_deletion(self) -> int:
        return max([self.forgotten, *self.deletions.values()])

    def merged(self, other: "Logbook") -> "Logbook":
        forgotten = max(self.forgotten, other.forgotten)
        oldest_first = sorted([*self.deletions.items(), *other.deletions.items()], key=lambda pair: pair[1])
        return replace(
            self,
            play=self.play.merged(other.play),
            letters=self.letters.merged(other.letters),
            deletions={fingerprint: at for fingerprint, at in oldest_first if at > forgotten},
            forgotten=forgotten,
        )


def beside(database: Path) -> Path:
    return Path(f"{database.resolve()}.logbook")


def of_database(path: Path) -> Logbook | None:
    """Of a database or a copy, in any format. None if it is missing or cannot be read."""
    with suppress(sqlite3.Error, OSError, ValueError), closing(files.read_only(path)) as db:
        [(version,)] = db.execute("PRAGMA user_version")
        return Logbook.from_row(db.execute(QUERY if version > 2 else AS_IF_UPGRADED + QUERY).fetchone())
    return None


def read(file: Path) -> Logbook | None:
    """None if it is missing or damaged. The next one is then written from the database alone."""

    def by_number(stored: dict[str, int]) -> dict[int, int]:
        return {int(key): int(value) for key, value in stored.items()}

    with suppress(OSError, ValueError, LookupError, TypeError, AttributeError):
        stored = json.loads(file.read_bytes())
        play, letters = (Progress(int(stored[run][0]), by_number(stored[run][1])) for run in ("play", "letters"))
        return Logbook(int(stored["identity"]), play, letters, by_number(stored["deletions"]), int(stored["forgotten"]))
    return None


def write(file: Path, logbook: Logbook, database: Path) -> None:
    """Add to what the file has, unless that is another database's."""
    if (before := read(file)) and before.identity == logbook.identity:
        logbook = logbook.merged(before)
    if logbook != before:
        with appearing_whole(file, access_to(database, file)) as partial:
            partial.write_text(json.dumps(asdict(logbook)), "ascii")
