"""What the sessions ask of whoever shows them."""

from collections.abc import Sequence
from typing import Protocol

from bot.model.board import Board
from bot.model.bracket import Bracket
from bot.model.invitation import Invitation
from bot.model.place import Place
from bot.model.player import Player
from bot.model.season import Podium
from bot.model.settings import GuildSettings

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

    async def open_table(self, place: Place, number: int) -> int:
        """The same, for one of a tournament's tables, which has a match in each round."""

    async def is_usable(self, thread_id: int) -> bool:
        """False if that thread has been deleted or locked."""

    def close_thread(self, thread_id: int) -> None:
        """Put away a thread that has no more use, without waiting."""


class NotNow(Exception):
    """Discord could not be reached, or has yet to tell us about the server."""


class Herald(Protocol):
    """Each of these may raise `NotNow`, and is safe to repeat."""

    async def give_role(self, guild_id: int, user_id: int, role_id: int) -> bool:
        """False if that is not allowed."""

    async def take_role(self, guild_id: int, user_id: int, role_id: int) -> bool:
        """False if they still have it."""

    async def announce(self, podium: Podium, settings: GuildSettings) -> bool:
        """False if its channel is gone, or closed to the bot."""
