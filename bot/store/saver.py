"""Saving moves in batches. Reaching SQLite's thread costs more than a write, so waiting moves share one statement."""

import asyncio
from typing import NamedTuple

from bot.model.game.table import Table
from bot.store import games
from bot.store.sqlite.database import Database

MOST_AT_ONCE = 16
"""A batch's boards are drawn back to back, which blocks the event loop, so batches stay small."""


class Batch(NamedTuple):
    moves: list[tuple[Table, float]]
    saved: asyncio.Task[set[int]]
    """The write, whose result is the ids of the games that were saved."""


class Saver:
    def __init__(self, db: Database) -> None:
        self._db = db
        self._next: Batch | None = None
        """The batch that is waiting for the database. New moves join it until its write begins."""

    async def save(self, table: Table, wake: float) -> None:
        """Save a move as `games.save` does, but in a batch. The move is committed when this returns."""
        if self._next is None or len(self._next.moves) == MOST_AT_ONCE:
            moves: list[tuple[Table, float]] = []
            self._next = Batch(moves, asyncio.create_task(self._write(moves)))
        self._next.moves.append((table, wake))
        # Without the shield, cancelling this caller would cancel the write for every game in the batch.
        if table.id not in await asyncio.shield(self._next.saved):
            raise games.ChangedElsewhere(table.id)

    async def _write(self, moves: list[tuple[Table, float]]) -> set[int]:
        async with self._db.exclusive() as sql:
            if self._next and self._next.moves is moves:
                self._next = None
            return await games.save_all(sql, moves)
