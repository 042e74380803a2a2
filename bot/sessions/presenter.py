"""What a lasting message shows, how to find it by its id, and what the sessions ask of whoever shows it."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Protocol

from bot.model.game.board import Board
from bot.model.gathering.bracket import Bracket, bracket_of
from bot.model.gathering.invitation import Invitation
from bot.model.place import Place
from bot.model.player import Player
from bot.store import boards, games, invitations, tournaments
from bot.store.sqlite.database import Sql

MessageSubject = Invitation | Board | Bracket
"""What one message shows. A game or tournament keeps its invitation's `id` and message, and `version` only rises."""


@dataclass(frozen=True, slots=True)
class Repost:
    """Asks for a new message at the foot of the channel, as an edit of the old one would notify nobody."""

    pings: tuple[int, ...] = ()

    @classmethod
    def pinging(cls, players: Iterable[Player]) -> "Repost":
        return cls(tuple(player.id for player in players if player.id))


@dataclass(frozen=True, slots=True)
class GatheringOver:
    """The event published after the commit that ends a tournament, or closes a sign-up that was announced ahead."""

    channel_id: int


class NoThread(Exception):
    def __init__(self, *, for_now: bool) -> None:
        self.for_now = for_now
        """Whether Discord is only limiting or failing such requests, and has not refused this one."""


class Presenter(Protocol):
    def show(self, shown: MessageSubject, *, repost: Repost | None = None) -> None:
        """Note a committed state, without waiting. Its message is edited, unless there is a `repost`."""

    def repaint(self, shown: MessageSubject) -> None:
        """Show a state as `show` does, even if its message is thought to be up to date."""

    async def open_thread(self, place: Place, players: Sequence[Player]) -> int:
        """Open a public thread for these players' game and return its id, or raise `NoThread`, within a few seconds."""

    async def open_match_thread(self, place: Place, number: int) -> int:
        """Open a thread as `open_thread` does, for one of a tournament's tables, which has a match in each round."""

    async def is_usable(self, channel_id: int) -> bool:
        """False if that channel or thread has been deleted or locked."""

    def close_thread(self, thread_id: int) -> None:
        """Archive a thread that was made for a game which then did not start, without waiting."""


async def find(sql: Sql, shown_id: int) -> MessageSubject | None:
    """An invitation, or the game or tournament that it has become."""
    if invitation := await invitations.by_id(sql, shown_id):
        return invitation
    if table := await games.by_id(sql, shown_id):
        return await boards.board(sql, table)
    tournament = await tournaments.by_id(sql, shown_id)
    return bracket_of(tournament) if tournament else None
