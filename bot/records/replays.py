"""Games that are over, round by round."""

import asyncio
from dataclasses import replace

from cachetools import LRUCache

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.game.board import Board, Recording, Replay, State
from bot.model.game.tactics.board import TacticsBoard
from bot.model.player import Player
from bot.model.records.career import GameFilter, PastGame
from bot.model.records.review import Review, review_of
from bot.store import careers, games, replaying
from bot.store.sqlite.database import Sql

SUGGESTED_FROM = 100
"""How many recent games are searched for suggestions."""
ROUNDS_KEPT = 12_000
"""The most rounds kept over all recordings in memory. A round takes about a kilobyte, and this is some fifty games."""


class Replays:
    def __init__(self, reader: Sql) -> None:
        self._sql = reader
        self._recordings = LRUCache[int, tuple[Board, Recording]](ROUNDS_KEPT, lambda kept: kept[1].last_round + 1)
        self._one_at_a_time = asyncio.Lock()

    async def at_round(self, asker: Asker, game_id: int, number: int) -> Replay:
        """One round of a game that the asker played, or that was played in this server."""
        found = await games.summary(self._sql, game_id)
        # A stranger's game elsewhere gets the same answer as one that never was.
        if found is None or not _may_see(asker, found.guild_id, found.players):
            raise Refusal("no-such-game")
        if found.state is State.LIVE:
            raise Refusal("replay-live")
        board, (last, view_at, wars) = self._recordings.get(game_id) or await self._record(game_id)
        past = await careers.past_game(self._sql, game_id)
        # Somebody may have deleted their name since the recording was made.
        board, number = replace(board, players=found.players), min(number, last)
        return Replay(board, view_at(number), number, last, wars, past and past.result.mark)

    async def review(self, asker: Asker, game_id: int, seat: int | None = None) -> Review:
        """Review one seat's picks. The default is the asker's own seat, or else the first that a person had."""
        board = (await self.at_round(asker, game_id, 0)).board
        if not (isinstance(board, TacticsBoard) and board.outcome and seat in (None, *range(len(board.players)))):
            raise Refusal("stale-button")
        if seat is None:
            seat = board.seat_of(asker.user_id) if board.includes(asker.user_id) else int(board.players[0].bot)
        return await asyncio.to_thread(review_of, board.game, board.players, seat, board.drawn_in[seat])

    async def own_games(self, asker: Asker) -> list[PastGame]:
        return await careers.recent(self._sql, GameFilter(asker.user_id), SUGGESTED_FROM)

    async def _record(self, game_id: int) -> tuple[Board, Recording]:
        # Games are recorded one at a time, so that any number of replays keep no more than one thread busy.
        async with self._one_at_a_time:
            if game_id not in self._recordings:
                if (table := await games.by_id(self._sql, game_id)) is None:
                    raise Refusal("no-such-game")
                board = await replaying.off_the_loop_if_long(table.position.steps, table.board)
                self._recordings[game_id] = board, await replaying.off_the_loop_if_long(board.steps, board.recording)
            return self._recordings[game_id]


def _may_see(asker: Asker, guild_id: int | None, players: tuple[Player, ...]) -> bool:
    return (guild_id is not None and guild_id == asker.guild_id) or any(p.id == asker.user_id for p in players)
