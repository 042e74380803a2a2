"""Finished games, round by round."""

from bot.model.asker import Asker
from bot.model.board import board_of
from bot.model.career import GameFilter, PastGame
from bot.model.errors import Refusal
from bot.model.replay import Replay, replay_of
from bot.model.table import State
from bot.store import careers, games
from bot.store.database import Sql

SUGGESTED_FROM = 100
"""How many recent games are searched for suggestions."""


class Replays:
    def __init__(self, reader: Sql) -> None:
        self._sql = reader

    async def at_round(self, asker: Asker, game_id: int, number: int) -> Replay:
        """One round of a game that the asker played, or that was played in this server."""
        table = await games.by_id(self._sql, game_id)
        is_here = table and asker.guild_id and table.place.guild_id == asker.guild_id
        # A stranger's game elsewhere gets the same answer as one that never was.
        if table is None or not (is_here or table.seat_of(asker.user_id) is not None):
            raise Refusal("no-such-game")
        if table.state is not State.FINISHED:
            raise Refusal("replay-live" if table.state is State.LIVE else "replay-stopped")
        return replay_of(board_of(table), number)

    async def own_games(self, asker: Asker) -> list[PastGame]:
        return await careers.recent(self._sql, GameFilter(asker.user_id), SUGGESTED_FROM)
