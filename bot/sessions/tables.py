"""Each channel's live game. Every change takes the channel's lock, is committed, and only then is announced."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from dataclasses import replace
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from bot import engine
from bot.sessions import pace, scoring
from bot.sessions.board import Board, board_of
from bot.sessions.clock import Alarms, Clock
from bot.sessions.refusal import Refusal
from bot.store import games, people
from bot.store.database import Database, Sql
from bot.store.models import Pace, Place, Player, Seat, Setup, Shards, State, Table

log = logging.getLogger(__name__)

TIMED_MOVES_AT_ONCE = 2
"""Thousands of tables can fall due together. Queued here, they leave the database free for clicks."""

Move = Callable[[Table, int], Table]
"""What a player does, given their seat."""


class NewGame(NamedTuple):
    id: int
    version: int
    place: Place
    setup: Setup
    players: tuple[Player, ...]
    seed: str


class Tables:
    def __init__(self, db: Database, clock: Clock, alarms: Alarms, announce: Callable[[Board], None]) -> None:
        self._db, self._clock, self._alarms, self._announce = db, clock, alarms, announce
        self._live: dict[int, Table] = {}
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._timed_moves = asyncio.Semaphore(TIMED_MOVES_AT_ONCE)

    async def resume(self, shards: Shards) -> int:
        """Set every live game's alarm, and count them. A game itself is loaded when it is first touched."""
        deadlines = await games.deadlines(self._db, shards)
        for channel_id, due in deadlines:
            self._wake(channel_id, due)
        return len(deadlines)

    async def live(self, channel_id: int) -> Board | None:
        async with self._lock(channel_id):
            table = await self._load(channel_id)
        return board_of(table) if table else None

    async def find(self, game_id: int) -> Board | None:
        table = await games.by_id(self._db, game_id)
        return board_of(table) if table else None

    async def start(self, channel_id: int, prepare: Callable[[Sql], Awaitable[NewGame]]) -> Board:
        """Deal the game that `prepare` describes, in one transaction with whatever `prepare` writes."""
        async with self._lock(channel_id):
            async with self._db.transaction() as tx:
                new = await prepare(tx)
                game = engine.deal(new.seed, replace(new.setup.rules, players=len(new.players)))
                seats = tuple(Seat(player, Pace.AUTO if player.bot else Pace.MANUAL) for player in new.players)
                place = replace(new.place, channel_id=channel_id)
                table = Table(new.id, new.version, place, new.setup.minutes, seats, game, origin=self._clock.now())
                due = pace.due(table)
                await games.insert(tx, table, due)
                await people.remember(tx, place.guild_id, new.players)
            log.info("Game %d began in channel %d with %d seats", table.id, channel_id, len(seats))
            return self._keep(table, due)

    async def play(self, channel_id: int, user_id: int, move: Move, game_id: int | None = None) -> Board:
        """Make a player's move. A button names its game; if that is over, its final board comes back unchanged."""
        async with self._lock(channel_id):
            table = await self._load(channel_id)
            if table and game_id in (None, table.id):
                if (seat := table.seat_of(user_id)) is None:
                    raise Refusal("not-your-game")
                table = self._advanced(table)
                return await self._commit(table if table.game.outcome else move(table, seat))
        if game_id is None:
            raise Refusal("no-game")
        board = await self.find(game_id)
        if board is None or board.place.channel_id != channel_id:
            raise Refusal("stale-button")
        if not board.includes(user_id):
            raise Refusal("game-over")
        return board

    async def stop(self, channel_id: int, game_id: int | None = None) -> Board | None:
        """End a channel's game with no result."""
        async with self._lock(channel_id):
            table = await self._load(channel_id)
            if table is None or game_id not in (None, table.id):
                return None
            return await self._commit(replace(table, state=State.STOPPED))

    def _lock(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())

    async def _load(self, channel_id: int) -> Table | None:
        table = self._live.get(channel_id) or await games.live_in(self._db, channel_id)
        if table:
            self._live[channel_id] = table
        return table

    def _advanced(self, table: Table) -> Table:
        return pace.advance(table, self._clock.now() - table.origin)

    def _wake(self, channel_id: int, at: float) -> None:
        self._alarms.set(("table", channel_id), at, partial(self._timed_move, channel_id))

    async def _timed_move(self, channel_id: int) -> None:
        async with self._timed_moves, self._lock(channel_id):
            if table := await self._load(channel_id):
                await self._commit(self._advanced(table))

    async def _commit(self, table: Table) -> Board:
        # Forgotten until the write succeeds, so that after any failure the disk is what counts.
        del self._live[table.place.channel_id]
        table = replace(table, version=table.version + 1)
        if table.game.outcome or table.state is State.STOPPED:
            return await self._end(table)
        due = pace.due(table)
        await games.save(self._db, table, due)
        return self._keep(table, due)

    def _keep(self, table: Table, due: float) -> Board:
        self._live[table.place.channel_id] = table
        self._wake(table.place.channel_id, table.origin + due)
        self._announce(board := board_of(table))
        return board

    async def _end(self, table: Table) -> Board:
        """The one door out: a game ends in the same transaction as its records."""
        outcome = table.game.outcome
        recap = engine.recap(table.game.script) if outcome else None
        async with self._db.transaction() as tx:
            if outcome and recap:
                table = replace(table, state=State.FINISHED, remarks=await scoring.record(tx, table, outcome, recap))
            await games.close(tx, table)
        self._alarms.cancel(("table", table.place.channel_id))
        log.info(
            "Game %d ended after %d rounds: %s", table.id, table.game.rounds, outcome.ending if outcome else "stop"
        )
        self._announce(board := board_of(table, recap))
        return board
