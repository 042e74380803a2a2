"""What the sessions ask of whoever shows them."""

from collections.abc import Sequence
from typing import Protocol

from bot.sessions.board import Board
from bot.sessions.bracket import Bracket
from bot.store.models import Invitation, Place, Player

Subject = Invitation | Board | Bracket
"""Something that one message shows. Its `version` only rises, also when an invitation becomes a game or a bracket."""


class Stage(Protocol):
    def changed(self, subject: Subject) -> None:
        """A change has been committed. Must not wait for anything."""

    def introduce(self, subject: Board | Bracket, *, ping: bool) -> None:
        """Give a game or a bracket a message, if it has none. Must not wait for anything."""

    async def open_thread(self, place: Place, players: Sequence[Player]) -> int | None:
        """A new public thread for these players' game, or None if there cannot be one."""
