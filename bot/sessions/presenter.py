"""What the sessions ask of whoever shows them."""

from collections.abc import Sequence
from typing import Protocol

from bot.model.board import Board
from bot.model.bracket import Bracket
from bot.model.invitation import Invitation
from bot.model.place import Place
from bot.model.player import Player

Shown = Invitation | Board | Bracket
"""What one message shows. A game or tournament keeps its invitation's `id` and message, and `version` only rises."""


class NoThread(Exception):
    def __init__(self, *, for_now: bool) -> None:
        self.for_now = for_now
        """Discord is limiting or failing such requests, and has not refused this one."""


class Presenter(Protocol):
    def show(self, shown: Shown, *, ping: bool = False) -> None:
        """Note a committed state, without waiting. With `ping`, it gets a new message that calls its players."""

    async def open_thread(self, place: Place, players: Sequence[Player]) -> int:
        """A new public thread for these players' game, within a few seconds. Raises `NoThread` otherwise."""

    def close_thread(self, thread_id: int) -> None:
        """Put away a thread that has no more use, without waiting."""
