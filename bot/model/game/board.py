"""What players may know of a table. The records and the Discord layer get this, and never the table itself."""

from abc import ABC, abstractmethod
from collections.abc import Callable
from dataclasses import dataclass
from enum import StrEnum
from typing import Any, NamedTuple

from bot.engine import Ending, Outcome
from bot.model.game.predictions import Prediction
from bot.model.game.setup import Setup
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records.badges import Award, Badge
from bot.model.records.results import Mark, Remark

ROUNDS_TO_EARN = 5
"""A win by forfeit counts only if the winner was ahead after at least this many rounds."""


class State(StrEnum):
    LIVE = "live"
    FINISHED = "finished"
    STOPPED = "stopped"


class Stage(NamedTuple):
    """Where a match stands in its tournament."""

    tournament_id: int
    matches: int
    """How many matches its round has, byes included: 1 for the final, 2 for a semi-final."""


class Notes(NamedTuple):
    """What a board mentions that is not part of the game. It comes from the records, and changes no move."""

    first_game: bool = False
    """Whether somebody at the table has never finished a game, in which case its boards give tips."""
    remarks: tuple[Remark, ...] = ()
    right_predictions: tuple[Prediction, ...] = ()
    """The predictions that came true, lowest odds first."""
    awards: tuple[Award, ...] = ()
    uncounted: int = 0
    """How many predictions do not count, as the game was not played out."""


NO_NOTES = Notes()


class SeatStats(NamedTuple):
    """What one seat did in a finished game, for the records."""

    wars: int = 0
    biggest_pot: int = 0
    comeback: int | None = None
    feats: tuple[Badge, ...] = ()


class Absence(NamedTuple):
    """A seat whose player went quiet, and the round from which its moves were made for them."""

    seat: int
    round: int
    random_picks: int = 0
    """How many choices were left to chance. War has none to make."""


class Recording(NamedTuple):
    """A game that is over, played through once so that its view after any round is at hand. Round 0 is the deal."""

    last_round: int
    view_at: Callable[[int], Any]
    wars: tuple[int, ...]
    """The rounds that had a war."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Board(ABC):
    """The public state of a game. Each kind of game adds its `view`, and whatever else its messages need."""

    id: int
    version: int
    place: Place
    setup: Setup
    state: State
    players: tuple[Player, ...]
    stage: Stage | None
    notes: Notes
    steps: int
    """How many battles or rounds have been settled."""
    outcome: Outcome | None
    in_game: tuple[int, ...]
    """The seats that can still win."""
    forfeited: frozenset[int]
    awaited: tuple[int, ...]
    """The seats that the table is waiting for."""
    no_shows: tuple[int, ...]
    """The seats whose people must act, or the game is called off. While there are any, the deal is not shown."""
    untouched: tuple[int, ...]
    """The seats of the people who have not acted in this game."""
    absences: tuple[Absence, ...]
    starts_at: float | None
    """When play starts, or None unless the game is counting down."""
    ends_at: float | None
    """When the wait for `no_shows` ends, or else the game's own deadline, if the board should show one."""
    fingerprint: str
    deal_id: str
    seed: str | None
    """The game's seed, or None until the game is over."""
    odds: tuple[float, ...] | None = None
    """Each seat's chance of winning a live game, under rules for which that can be told honestly."""
    is_old_copy: bool = False
    """Whether this is the copy left in the channel after a newer message has taken over, and so asks for no move."""

    @property
    @abstractmethod
    def rounds(self) -> int:
        """How many rounds are finished."""

    @property
    @abstractmethod
    def takes_predictions(self) -> bool:
        """Whether watchers may predict the winner. They may not while the result is all but known."""

    @abstractmethod
    def has_played(self, seat: int) -> bool:
        """Whether a round was settled before this seat gave up, or before the game ended."""

    # The next three methods are only for a game that is over.

    @abstractmethod
    def was_ahead(self, winner: int) -> bool:
        """Whether the winner led the player whose forfeit ended the game, after the last whole round."""

    @abstractmethod
    def seat_stats(self, seat: int) -> SeatStats: ...

    @abstractmethod
    def recording(self) -> Recording: ...

    @property
    def over(self) -> bool:
        return self.state is not State.LIVE

    @property
    def has_countdown(self) -> bool:
        return not self.over and bool(self.starts_at or self.ends_at)

    @property
    def is_called_off(self) -> bool:
        """Whether the game was stopped because a player never came, and not by a moderator."""
        return self.state is State.STOPPED and bool(self.no_shows) and self.ends_at is None

    @property
    def is_worth_keeping(self) -> bool:
        """Whether a message that shows this should stay in the channel, when a newer one takes over."""
        return False

    @property
    def is_unearned(self) -> bool:
        """Whether its winner never acted, or won by a forfeit that came too soon or from somebody not losing."""
        if self.outcome is None or (winner := self.outcome.winner) is None:
            return False
        is_by_forfeit = self.outcome.ending is Ending.FORFEIT
        return winner in self.untouched or (
            is_by_forfeit and (self.rounds < ROUNDS_TO_EARN or not self.was_ahead(winner))
        )

    def includes(self, user_id: int | None) -> bool:
        return any(player.id == user_id for player in self.players)

    def seat_of(self, user_id: int) -> int:
        return [player.id for player in self.players].index(user_id)

    def is_playing(self, user_id: int) -> bool:
        return self.includes(user_id) and self.seat_of(user_id) in self.in_game

    def has_forfeited(self, user_id: int) -> bool:
        return self.seat_of(user_id) in self.forfeited


class Replay(NamedTuple):
    """One round of a game that is over."""

    board: Board
    """The game's final board."""
    view: Any
    """The view after this round, of the same type as `board.view`."""
    round: int
    last_round: int
    wars: tuple[int, ...]
    mark: Mark | None = None
