"""Each channel's live game. Every move takes the channel's lock, is committed, and only then is shown."""

import asyncio
import logging
from collections.abc import Collection
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from typing import NamedTuple
from weakref import WeakValueDictionary

from cachetools import LRUCache

from bot.model.errors import Refusal, UnreadableGame
from bot.model.game.board import NO_NOTES, Board, Notes, Stage, State
from bot.model.game.kinds import TABLES
from bot.model.game.moves import Move
from bot.model.game.setup import Setup
from bot.model.game.table import Table
from bot.model.place import Place
from bot.model.player import Player
from bot.runtime.alarms import JobQueue
from bot.runtime.process import Runtime
from bot.sessions.presenter import Presenter, Repost
from bot.sessions.scorekeeper import Scorekeeper
from bot.store import boards, games, people, predictions, replaying
from bot.store.saver import Saver
from bot.store.sqlite.database import Transaction

log = logging.getLogger(__name__)

TIMED_MOVES_AT_ONCE = 4
"""The most timed moves that run at once. Thousands can fall due together, and clicks need the database too."""
TABLES_KEPT = 1_000
"""The most tables kept in memory. Those quiet for longest are dropped, and read again when they next move."""


@dataclass(frozen=True, slots=True)
class GameEnded:
    """The event of a game's end. It is published after the commit, when the channel is free again."""

    channel_id: int


class LiveGame(NamedTuple):
    table: Table
    notes: Notes


class Games:
    def __init__(self, runtime: Runtime, presenter: Presenter, scorekeeper: Scorekeeper) -> None:
        self._db, self._clock, self._time, self._shards = runtime.db, runtime.clock, runtime.time, runtime.shards
        self._events, self._presenter, self._scorekeeper = runtime.events, presenter, scorekeeper
        self._live = LRUCache[int, LiveGame](TABLES_KEPT)
        """The live games that are in memory, keyed by channel."""
        self._saver = Saver(runtime.db)
        self._locks: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()
        self._timed_moves = JobQueue(runtime.alarms, TIMED_MOVES_AT_ONCE)

    async def play(self, channel_id: int, user_id: int, move: Move, game_id: int | None = None) -> Board:
        """Make a player's move, and return the board. A button gives a `game_id`, and a typed command does not."""
        async with self._lock(channel_id):
            live = await self._load(channel_id)
            if live and game_id in (None, live.table.id):
                if (seat := live.table.seat_of(user_id)) is None:
                    raise Refusal("not-your-game")
                table = self._up_to_date(await self._take_over(live.table))
                is_decided = table.outcome or table.state is State.STOPPED
                return await self._commit(table if is_decided else table.play(seat, move), live.notes)
        return await self._finished(channel_id, user_id, game_id)

    async def consider_forfeit(self, channel_id: int, user_id: int, game_id: int | None = None) -> Board:
        """Returns the game that this player would give up, or refuses if they cannot. It changes nothing."""
        board = await self.live(channel_id)
        if board is None or game_id not in (None, board.id):
            return await self._finished(channel_id, user_id, game_id)
        if not board.includes(user_id):
            raise Refusal("not-your-game")
        if board.outcome:
            raise Refusal("game-over")
        if not board.is_playing(user_id):
            raise Refusal("already-out")
        return board

    # The methods below are for the other sessions.

    async def resume(self) -> int:
        """Set every live game's alarm, and count them. A game itself is loaded when it is first touched."""
        deadlines = await games.deadlines(self._db, self._shards)
        for place, due in deadlines:
            self._wake(place, due)
        return len(deadlines)

    async def live(self, channel_id: int) -> Board | None:
        async with self._lock(channel_id):
            live = await self._load(channel_id)
        return live.table.board(live.notes) if live else None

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
        repost: Repost | None = None,
        stage: Stage | None = None,
        countdown: float = 0.0,
        looking: Collection[int] = (),
    ) -> Board:
        """Begin a game, in the transaction that closes its invitation or enters it in a bracket.

        `looking` is the ids of the people who have only just acted on that invitation.
        """
        table = TABLES[setup.game].deal(
            seed,
            looking=[seat for seat, player in enumerate(players) if player.id in looking],
            untouched=tuple(seat for seat, player in enumerate(players) if not player.bot),
            id=game_id,
            version=version,
            place=place,
            setup=setup.for_seats(len(players)),
            players=players,
            origin=self._time.now(place) + countdown,
            now=0.0 - countdown,
            stage=stage,
        )
        if place.channel_id not in self._live:
            await self._stop_if_unreadable(tx, place.channel_id)
        due = table.due
        await games.insert(tx, table, due, host_id)
        await people.remember(tx, place.guild_id, players)
        notes = await boards.notes(tx, table)
        tx.after_commit(partial(log.info, "Game %d began in channel %d", game_id, place.channel_id))
        tx.after_commit(partial(self._committed, table, notes, due, repost=repost))
        return table.board(notes)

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

    async def stop(self, channel_id: int, game_id: int) -> bool:
        """End a game with no result. False if it is over already."""
        if await self._stop_unreadable(channel_id):
            return True
        async with self._lock(channel_id):
            live = await self._load(channel_id)
            if live is None or live.table.id != game_id or await self._end_if_decided(live):
                return False
            await self._commit(replace(live.table, state=State.STOPPED), live.notes)
            return True

    async def _end_if_decided(self, live: LiveGame) -> bool:
        if live.table.outcome:
            await self._commit(live.table.advance(live.table.due), live.notes)
        return live.table.outcome is not None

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

    async def _finished(self, channel_id: int, user_id: int, game_id: int | None) -> Board:
        """Returns the final board for a move in a game that is not the channel's live one, if this player was in it."""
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
                # The game's alarm is not set again, so this is logged only once.
                log.warning("Game %d in channel %d cannot be played: %s", error.game_id, channel_id, error.cause)
                return
            if live and self._shards.serves(live.table.place):
                table = self._up_to_date(live.table)
                to_ping = [table.players[seat] for seat in table.reminded if seat not in live.table.reminded]
                await self._commit(table, live.notes, Repost.pinging(to_ping) if to_ping else None)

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
        return table.advance(self._time.now(table.place) - table.origin)

    def _wake(self, place: Place, at: float) -> None:
        self._time.set_alarm(("table", place.channel_id), place, at, partial(self._fall_due, place.channel_id))

    async def _commit(self, table: Table, notes: Notes, repost: Repost | None = None) -> Board:
        # The game leaves memory until the write succeeds, so that after a failure it is read from disk.
        self._live.pop(table.place.channel_id, None)
        table = replace(table, version=table.version + 1)
        if table.is_over:
            return await self._end(table)
        due = table.due
        await self._saver.save(table, due)
        return self._committed(table, notes, due, repost=repost)

    def _committed(self, table: Table, notes: Notes, due: float, *, repost: Repost | None = None) -> Board:
        self._remember(LiveGame(table, notes))
        self._wake(table.place, table.origin + due)
        self._presenter.show(board := table.board(notes), repost=repost)
        return board

    async def _end(self, table: Table) -> Board:
        """End a game, in the same transaction as its records. Every game that can be read ends here."""
        table = replace(table, state=State.FINISHED) if table.outcome else table
        board, notes = await replaying.off_the_loop_if_long(table.position.steps, table.board), NO_NOTES
        async with self._db.transaction() as tx:
            if board.outcome:
                notes = await self._scorekeeper.enter_game(tx, board, self._clock.now())
            notes = notes._replace(uncounted=await predictions.uncounted(tx, table.id))
            await games.save(tx, table, wake=None)
            await games.close(tx, table.id, table.state, notes.remarks)
        self._time.cancel_alarm(("table", table.place.channel_id))
        ending = board.outcome.ending if board.outcome else "stop"
        log.info("Game %d ended after %d rounds: %s", table.id, board.rounds, ending)
        self._presenter.show(board := replace(board, notes=notes))
        self._events.publish_soon(GameEnded(table.place.channel_id))
        return board
