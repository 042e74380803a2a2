"""Each channel's live game. Every move takes the channel's lock, is committed, and only then is shown."""

import asyncio
import logging
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot import engine
from bot.model.errors import Refusal, UnreadableGame
from bot.model.game import pace
from bot.model.game.board import NO_NOTES, Board, Notes, board_of
from bot.model.game.setup import Setup
from bot.model.game.table import Stage, State, Table, seats_for
from bot.model.place import Place
from bot.model.player import Player
from bot.runtime.alarms import JobQueue
from bot.runtime.process import Runtime
from bot.sessions.scorekeeper import Scorekeeper
from bot.sessions.shown import Ping, Presenter
from bot.store import boards, games, people, predictions, replaying
from bot.store.saver import Saver
from bot.store.sqlite.database import Transaction

log = logging.getLogger(__name__)

TIMED_MOVES_AT_ONCE = 4
"""Thousands of tables can fall due together. Queued here, they leave the database free for clicks."""
TABLES_KEPT = 1_000
"""In memory. Those that have been quiet for longest are dropped, and read again when they next move."""


@dataclass(frozen=True, slots=True)
class GameEnded:
    """Published after the commit, when the channel is free again."""

    channel_id: int


class LiveGame(NamedTuple):
    table: Table
    notes: Notes


class Games:
    def __init__(self, runtime: Runtime, presenter: Presenter, scorekeeper: Scorekeeper) -> None:
        self._db, self._clock, self._time, self._shards = runtime.db, runtime.clock, runtime.time, runtime.shards
        self._events, self._presenter, self._scorekeeper = runtime.events, presenter, scorekeeper
        self._live = LRUCache[int, LiveGame](TABLES_KEPT)
        """By channel."""
        self._saver = Saver(runtime.db)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._timed_moves = JobQueue(runtime.alarms, TIMED_MOVES_AT_ONCE)

    # A player's moves. A button names its game, and what its board showed; a typed command does not.

    async def flip(self, channel_id: int, user_id: int, game_id: int | None = None, seen: int | None = None) -> Board:
        return await self._play(channel_id, user_id, game_id, partial(pace.flip, seen=seen))

    async def skip(self, channel_id: int, user_id: int, game_id: int, seen: int) -> Board:
        return await self._play(channel_id, user_id, game_id, partial(pace.skip, seen=seen))

    async def toggle_auto(self, channel_id: int, user_id: int, game_id: int, seen_on_auto: frozenset[int]) -> Board:
        return await self._play(channel_id, user_id, game_id, partial(pace.toggle_auto, seen_on_auto=seen_on_auto))

    async def forfeit(self, channel_id: int, user_id: int, game_id: int) -> Board:
        return await self._play(channel_id, user_id, game_id, pace.forfeit)

    async def consider_forfeit(self, channel_id: int, user_id: int, game_id: int | None = None) -> Board:
        """The game that this player would give up. Refuses as `forfeit` would, and changes nothing."""
        board = await self.live(channel_id)
        if board is None or game_id not in (None, board.id):
            return await self._finished(channel_id, user_id, game_id)
        if not board.includes(user_id):
            raise Refusal("not-your-game")
        if board.view.outcome:
            raise Refusal("game-over")
        if not board.view.seats[board.seat_of(user_id)].in_game:
            raise Refusal("already-out")
        return board

    # For the other sessions.

    async def resume(self) -> int:
        """Set every live game's alarm, and count them. A game itself is loaded when it is first touched."""
        deadlines = await games.deadlines(self._db, self._shards)
        for place, due in deadlines:
            self._wake(place, due)
        return len(deadlines)

    async def live(self, channel_id: int) -> Board | None:
        async with self._lock(channel_id):
            live = await self._load(channel_id)
        return board_of(*live) if live else None

    async def deal(
        self,
        tx: Transaction,
        game_id: int,
        place: Place,
        setup: Setup,
        players: tuple[Player, ...],
        seed: str,
        *,
        version: int = 1,
        host_id: int | None = None,
        ping: Ping = None,
        stage: Stage | None = None,
        countdown: float = 0.0,
    ) -> Board:
        """Begin a game, in the transaction that closes its invitation or enters it in a bracket."""
        game = engine.deal(seed, replace(setup.rules, players=len(players)))
        origin = self._time.now(place) + countdown
        # A match plays itself if its players stay away, as the rest of the tournament is waiting for it.
        seats = seats_for(players, has_seen=stage is not None)
        table = Table(game_id, version, place, setup.minutes, players, seats, game, origin)
        table = replace(table, now=0.0 - countdown, stage=stage)
        if place.channel_id not in self._live:
            await self._stop_if_unreadable(tx, place.channel_id)
        due = pace.due(table)
        await games.insert(tx, table, due, host_id)
        await people.remember(tx, place.guild_id, players)
        notes = await boards.notes(tx, table)
        tx.after_commit(partial(log.info, "Game %d began in channel %d", game_id, place.channel_id))
        tx.after_commit(partial(self._committed, table, notes, due, ping=ping))
        return board_of(table, notes)

    async def rename(self, channel_id: int, player: Player) -> None:
        """Give a player their new name at this channel's table, from its next board on."""
        async with self._lock(channel_id):
            if live := await self._load(channel_id):
                await games.rename(self._db, live.table.id, player)
                self._live.pop(channel_id, None)

    async def conclude(self, channel_id: int) -> None:
        """Go straight to the result, if the channel's game is decided and only showing its last war."""
        async with self._lock(channel_id):
            with suppress(UnreadableGame):
                if live := await self._load(channel_id):
                    await self._end_if_decided(live)

    async def stop(self, channel_id: int, game_id: int, by: int | None = None) -> bool:
        """End a game with no result, except a loss for a moderator who was behind. False if it is over already."""
        if await self._stop_unreadable(channel_id):
            return True
        async with self._lock(channel_id):
            live = await self._load(channel_id)
            if live is None or live.table.id != game_id or await self._end_if_decided(live):
                return False
            table, notes = live
            loser = table.seat_of(by) if by and board_of(table).is_behind(by) else None
            if loser is not None and loser in table.game.in_game and len(table.game.in_game) == 2:
                # The one other player wins by forfeit. A match's tournament has stopped, so it loses its stage.
                await self._commit(replace(pace.forfeit(table, loser), stage=None), notes)
            else:
                await self._commit(replace(table, state=State.STOPPED), notes, loser)
            return True

    async def _end_if_decided(self, live: LiveGame) -> bool:
        if live.table.game.outcome:
            await self._commit(pace.advance(live.table, pace.due(live.table)), live.notes)
        return live.table.game.outcome is not None

    async def _stop_unreadable(self, channel_id: int) -> bool:
        async with self._db.transaction() as tx:
            return await self._stop_if_unreadable(tx, channel_id)

    async def _stop_if_unreadable(self, tx: Transaction, channel_id: int) -> bool:
        """Free a channel from a game that cannot be played. Its row is kept."""
        try:
            await games.live_in(tx, channel_id)
        except UnreadableGame as error:
            await games.close(tx, error.game_id, State.STOPPED)
            tx.after_commit(partial(log.warning, "Game %d was stopped, as it cannot be read", error.game_id))
            tx.after_commit(partial(self._events.publish_soon, GameEnded(channel_id)))
            return True
        return False

    async def _play(
        self, channel_id: int, user_id: int, game_id: int | None, move: Callable[[Table, int], Table]
    ) -> Board:
        async with self._lock(channel_id):
            live = await self._load(channel_id)
            if live and game_id in (None, live.table.id):
                if (seat := live.table.seat_of(user_id)) is None:
                    raise Refusal("not-your-game")
                table = self._up_to_date(await self._take_over(live.table))
                is_decided = table.game.outcome or table.state is State.STOPPED
                return await self._commit(table if is_decided else move(table, seat), live.notes)
        return await self._finished(channel_id, user_id, game_id)

    async def _finished(self, channel_id: int, user_id: int, game_id: int | None) -> Board:
        """For a move in a game that is not the channel's live one: its final board, if it was this player's."""
        if game_id is None:
            raise Refusal("no-game")
        table = await games.by_id(self._db, game_id)
        if table is None or table.place.channel_id != channel_id:
            raise Refusal("stale-button")
        if table.seat_of(user_id) is None:
            raise Refusal("game-over")
        return await boards.board(self._db, table)

    async def _fall_due(self, channel_id: int) -> None:
        self._timed_moves.add(("table", channel_id), partial(self._timed_move, channel_id))

    async def _timed_move(self, channel_id: int) -> None:
        async with self._lock(channel_id):
            try:
                live = await self._load(channel_id)
            except UnreadableGame as error:
                # Its alarm is not set again, so this is said once.
                log.warning("Game %d in channel %d cannot be played: %s", error.game_id, channel_id, error.cause)
                return
            if live and self._shards.serves(live.table.place):
                await self._commit(self._up_to_date(live.table), live.notes)

    def _lock(self, channel_id: int) -> asyncio.Lock:
        return self._locks.setdefault(channel_id, asyncio.Lock())

    async def _load(self, channel_id: int) -> LiveGame | None:
        live = self._live.get(channel_id)
        if live is None and (table := await games.live_in(self._db, channel_id)):
            self._remember(live := LiveGame(table, await boards.notes(self._db, table)))
        return live

    def _remember(self, live: LiveGame) -> None:
        """Keep a game in memory, unless another process could change it: see `Shards.claim`."""
        place = live.table.place
        if self._shards.is_all or (place.guild_id and self._shards.serves(place)):
            self._live[place.channel_id] = live

    async def _take_over(self, table: Table) -> Table:
        """Move a game's timers to this process, if its players' clicks arrive here and another process had them."""
        if (place := self._shards.claim(table.place)) is table.place:
            return table
        table = replace(table, place=place, origin=self._time.now(place) - table.now)
        await games.hand_over(self._db, table)
        return table

    def _up_to_date(self, table: Table) -> Table:
        return pace.advance(table, self._time.now(table.place) - table.origin)

    def _wake(self, place: Place, at: float) -> None:
        self._time.set_alarm(("table", place.channel_id), place, at, partial(self._fall_due, place.channel_id))

    async def _commit(self, table: Table, notes: Notes, loser: int | None = None) -> Board:
        # Dropped from memory until the write succeeds, so that after a failure the game is read from disk.
        self._live.pop(table.place.channel_id, None)
        table = replace(table, version=table.version + 1)
        if pace.is_over(table):
            return await self._end(table, loser)
        due = pace.due(table)
        await self._saver.save(table, due)
        return self._committed(table, notes, due)

    def _committed(self, table: Table, notes: Notes, due: float, *, ping: Ping = None) -> Board:
        self._remember(LiveGame(table, notes))
        self._wake(table.place, table.origin + due)
        self._presenter.show(board := board_of(table, notes), ping=ping)
        return board

    async def _end(self, table: Table, loser: int | None) -> Board:
        """The one door out: a game ends in the same transaction as its records. `loser` is for a stopped one."""
        outcome = table.game.outcome
        replay = partial(engine.recap, table.game.script)
        recap = await replaying.off_the_loop_if_long(table.game.battles, replay) if outcome else None
        notes = NO_NOTES
        async with self._db.transaction() as tx:
            if outcome and recap:
                table = replace(table, state=State.FINISHED)
                notes = await self._scorekeeper.enter_game(tx, table, outcome, recap, self._clock.now())
            elif loser is not None:
                await self._scorekeeper.enter_loss(tx, table, loser, self._clock.now())
            notes = notes._replace(uncounted=await predictions.uncounted(tx, table.id))
            await games.save(tx, table, wake=None)
            await games.close(tx, table.id, table.state, notes.remarks)
        self._time.cancel_alarm(("table", table.place.channel_id))
        ending = outcome.ending if outcome else "stop"
        log.info("Game %d ended after %d rounds: %s", table.id, table.game.rounds, ending)
        self._presenter.show(board := board_of(table, notes, recap))
        self._events.publish_soon(GameEnded(table.place.channel_id))
        return board
