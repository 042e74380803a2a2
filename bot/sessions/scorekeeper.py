"""What the sessions ask of the records. Each call joins the caller's transaction, so both change or neither does."""

from collections.abc import Sequence
from typing import Protocol

from bot.engine import Outcome, Recap
from bot.model.game.board import Notes
from bot.model.game.table import Table
from bot.model.gathering.tournament import Tournament
from bot.model.place import Place
from bot.model.player import Player
from bot.store.sqlite.database import Sql, Transaction


class Scorekeeper(Protocol):
    async def enter_game(self, tx: Transaction, table: Table, outcome: Outcome, recap: Recap, now: float) -> Notes:
        """Write each person's result, prediction and badges. Returns what the final board should mention."""

    async def enter_loss(self, tx: Transaction, table: Table, seat: int, now: float) -> None:
        """For a moderator who stops a game that they were losing. Nobody else has a result."""

    async def enter_title(self, tx: Transaction, tournament: Tournament) -> bool:
        """For a tournament that has its champion. True if it earned them the badge."""

    async def cap_reached(self, sql: Sql, place: Place, players: Sequence[Player], now: float) -> int | None:
        """The server's daily cap, if these people have reached it, and so would play unranked."""
