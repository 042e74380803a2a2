"""All that is stored about one person, for them to download."""

import gzip
import json
from collections.abc import Iterator, Mapping
from contextlib import closing
from io import BytesIO
from pathlib import Path
from sqlite3 import Row

from bot.store.personal import HOLDINGS
from bot.store.sqlite import files

FILE_NAME = "war-data.json"

# Opponents are exported by the names that they had at the table. Their ids are private.
OPPONENTS = (
    "SELECT theirs.game_id AS game, theirs.seat + 1 AS seat, theirs.name, theirs.bot FROM seats mine"
    " JOIN seats theirs ON theirs.game_id = mine.game_id AND theirs.seat != mine.seat WHERE mine.user_id = ?"
)


def export(database: Path, user_id: int, honours: Mapping[str, object], largest_file: int) -> tuple[str, bytes]:
    """A file's name and content: JSON, gzipped if it would be too large. This blocks.

    Each row is compressed as it is read, so a long career is never in memory whole.
    """
    packed = BytesIO()
    with gzip.GzipFile(fileobj=packed, mode="wb", compresslevel=6) as file:
        for piece in _json(database, user_id, honours):
            file.write(piece.encode())
        is_too_large = file.tell() > largest_file
    return (f"{FILE_NAME}.gz", packed.getvalue()) if is_too_large else (FILE_NAME, gzip.decompress(packed.getvalue()))


def _json(database: Path, user_id: int, honours: Mapping[str, object]) -> Iterator[str]:
    """Yields the export's JSON in pieces: a list for each section, with a row on each line."""
    queries = {
        held.section: f"SELECT {held.exported} FROM {held.table} {held.joined} WHERE {held.where}" for held in HOLDINGS
    }
    # One transaction makes the sections agree, and a connection of its own keeps lookups from waiting.
    with closing(files.read_only(database)) as db:
        db.row_factory = Row
        db.execute("BEGIN")
        yield f'{{\n "user_id": "{user_id}"'
        for section, held in honours.items():
            yield f',\n "{section}": {json.dumps(held)}'
        for section, query in (queries | {"opponents": OPPONENTS}).items():
            yield f',\n "{section}": ['
            for number, row in enumerate(db.execute(query, (user_id,))):
                yield f"{',' if number else ''}\n  {json.dumps(dict(row), ensure_ascii=False)}"
            yield "\n ]"
        yield "\n}\n"
