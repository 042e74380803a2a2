"""What the sessions ask of the records. Each call joins the caller's transaction, so both change or neither does."""

from collections.abc import Sequence
from typing import Protocol

from bot.model.game.board import Board, Notes
from bot.model.gathering.tournament import Tournament
from bot.model.place import Place
from bot.model.player import Player
from bot.store.sqlite.database import Sql, Transaction


class Scorekeeper(Protocol):
    async def enter_game(self, tx: Transaction, board: Board, now: float) -> Notes:
        """Write each person's result, prediction and badges. Returns what the final board should mention."""

    async def titles_with(self, sql: Sql, tournament: Tournament) -> int:
        """Returns how many titles the tournament's champion has with this one, or 0 if this one does not count."""

    async def cap_reached(self, sql: Sql, place: Place, players: Sequence[Player], now: float) -> int | None:
        """The server's daily cap, if these people have reached it, and so would play unranked."""
