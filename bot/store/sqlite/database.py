"""The running bot's connections: one that writes, one for checkpoints, and one so that no lookup holds up a flip."""

import asyncio
import sqlite3
from collections.abc import AsyncIterator, Callable, Iterable, Mapping, Sequence
from contextlib import asynccontextmanager, suppress
from math import inf
from pathlib import Path
from sqlite3 import Row
from typing import Self, TypeVar

import aiosqlite

from bot.model.errors import StoreError
from bot.model.place import Shards

BUSY_SECONDS = 30.0
"""How long a write waits for another process, which may be rewriting the whole file. Answers are deferred meanwhile."""
USUAL_TURN_SECONDS = 0.25
"""The time that a write may take before the rest of it counts as holding players up."""

ROWS_PER_STATEMENT = 500

Item = TypeVar("Item")


class Sql:
    """Somewhere to run statements: a `Database`, its `reader`, or an open transaction."""

    def __init__(self, connection: aiosqlite.Connection) -> None:
        self._connection = connection

    async def run(self, sql: str, *values: object) -> list[Row]:
        try:
            return list(await self._connection.execute_fetchall(sql, values))
        except (sqlite3.IntegrityError, sqlite3.ProgrammingError):
            raise
        except sqlite3.DatabaseError as error:
            raise StoreError(str(error)) from error

    async def one(self, sql: str, *values: object) -> Row | None:
        rows = await self.run(sql, *values)
        return rows[0] if rows else None

    async def number(self, sql: str, *values: object) -> int:
        return int((await self.run(sql, *values))[0][0])

    async def insert(self, into: str, rows: Iterable[Sequence[object]], verb: str = "INSERT") -> None:
        """Insert a few rows in one statement. `into` is a table, with or without its columns."""
        if rows := list(rows):
            values = ", ".join(f"({marks(row)})" for row in rows)
            await self.run(f"{verb} INTO {into} VALUES {values}", *(value for row in rows for value in row))

    async def insert_row(self, table: str, row: Mapping[str, object], verb: str = "INSERT") -> None:
        await self.insert(f"{table} ({', '.join(row)})", [tuple(row.values())], verb)


class Transaction(Sql):
    def __init__(self, connection: aiosqlite.Connection) -> None:
        super().__init__(connection)
        self.callbacks: list[Callable[[], object]] = []

    def after_commit(self, callback: Callable[[], object]) -> None:
        """Call `callback` once the transaction is committed, and never if it is rolled back."""
        self.callbacks.append(callback)


class Turns:
    """A lock that times slow writes. Coroutines take turns, as all on one connection would share its transaction."""

    def __init__(self, steady: Callable[[], float]) -> None:
        self._lock, self._steady = asyncio.Lock(), steady
        self._overdue_at, self._held_up = inf, 0.0

    def seconds_held_up(self) -> float:
        """Returns the total time by which turns have overrun, including the turn that is under way."""
        return self._held_up + max(0.0, self._steady() - self._overdue_at)

    async def __aenter__(self) -> None:
        await self._lock.acquire()
        self._overdue_at = self._steady() + USUAL_TURN_SECONDS

    async def __aexit__(self, *_: object) -> None:
        self._overdue_at, self._held_up = inf, self.seconds_held_up()
        self._lock.release()


class Database(Sql):
    """A statement run here commits by itself; `transaction` groups several."""

    def __init__(
        self,
        path: Path,
        writer: aiosqlite.Connection,
        reader: aiosqlite.Connection,
        checkpointer: aiosqlite.Connection,
        turns: Turns,
    ) -> None:
        super().__init__(writer)
        self.path = path
        self.reader, self.checkpointer = Sql(reader), Sql(checkpointer)
        self._turn, self.seconds_held_up = turns, turns.seconds_held_up

    @classmethod
    @asynccontextmanager
    async def open(cls, path: Path, steady: Callable[[], float] = lambda: 0.0) -> AsyncIterator[Self]:
        """Connect to a file that `files.prepare` has checked. A connection left open would hang the exit.

        `steady` times the writes. Without it, as in a simulation, they take no time.
        """
        path = path.resolve()
        async with _connect(path, "rw") as writer, _connect(path, "rw") as checkpointer, _connect(path, "ro") as reader:
            yield cls(path, writer, reader, checkpointer, Turns(steady))

    @property
    def changes(self) -> int:
        """How many rows this process has written."""
        return self._connection.total_changes

    async def close_without_checkpoint(self) -> None:
        """Close the writable connections. The last to close would checkpoint, but the read-only reader cannot."""
        async with self._turn:
            await self._connection.close()
            await self.checkpointer._connection.close()

    async def run(self, sql: str, *values: object) -> list[Row]:
        async with self._turn:
            return await super().run(sql, *values)

    @asynccontextmanager
    async def transaction(self) -> AsyncIterator[Transaction]:
        async with self._turn:
            tx = Transaction(self._connection)
            try:
                await tx.run("BEGIN IMMEDIATE")
                yield tx
                await tx.run("COMMIT")
            except BaseException:
                # SQLite has rolled back already after some errors, and then refuses to again.
                with suppress(StoreError):
                    await tx.run("ROLLBACK")
                raise
            for callback in tx.callbacks:
                callback()

    @asynccontextmanager
    async def exclusive(self) -> AsyncIterator[Sql]:
        """Take a turn with no transaction, as for reads that must agree: nothing else here commits meanwhile."""
        async with self._turn:
            yield Sql(self._connection)


def marks(values: Sequence[object]) -> str:
    return ", ".join("?" * len(values))


def batches(rows: Sequence[Item]) -> list[Sequence[Item]]:
    """Split rows into batches that fit SQLite's limit on a statement's values."""
    return [rows[start : start + ROWS_PER_STATEMENT] for start in range(0, len(rows), ROWS_PER_STATEMENT)]


def served_by(shards: Shards, shard_key: str = "shard_key") -> str:
    """A condition for the rows that this process serves."""
    return f"({shard_key}) % {shards.count} IN ({', '.join(map(str, shards.ids))})"


async def next_id(sql: Sql) -> int:
    """Invitations, games and tournaments share one run of ids, as a game takes over its invitation's message."""
    return await sql.number("UPDATE meta SET value = value + 1 WHERE key = 'last_id' RETURNING value")


@asynccontextmanager
async def _connect(path: Path, mode: str) -> AsyncIterator[aiosqlite.Connection]:
    address = f"{path.as_uri()}?mode={mode}"
    async with aiosqlite.connect(address, uri=True, isolation_level=None, timeout=BUSY_SECONDS) as connection:
        connection.row_factory = Row
        # Under WAL, NORMAL survives any crash of the process; a power cut can undo the last commits, but not corrupt.
        await connection.executescript("PRAGMA synchronous=NORMAL; PRAGMA foreign_keys=ON; PRAGMA secure_delete=ON")
        # `WalFiles` makes the checkpoints, and relies on the log being cut back each time that it starts again.
        await connection.executescript("PRAGMA wal_autocheckpoint=0; PRAGMA journal_size_limit=0")
        # The log is opened by the first read.
        await connection.execute_fetchall("SELECT 1 FROM meta")
        yield connection
