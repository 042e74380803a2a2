"""A game and the people at it, secrets included. This is all that the sessions and the store ask of any game."""

from abc import ABC, abstractmethod
from dataclasses import dataclass
from typing import Any, Protocol, Self

from bot import engine
from bot.engine import Outcome, Rules
from bot.model.game.board import NO_NOTES, Board, Notes, Stage, State
from bot.model.game.moves import Move
from bot.model.game.setup import Setup
from bot.model.place import Place
from bot.model.player import Player

NO_SHOW_SECONDS = 300.0
"""A game is called off if somebody has not acted at all by then."""
EARLY = 0.002
"""A timer may ring this much before its time, as it runs on a different clock."""


class Position(Protocol):
    """With its seed and rules, all that it takes to rebuild a game. It is stored by its fields' names."""

    @property
    def steps(self) -> int:
        """How much work that is."""

    def rebuilt(self, seed: str, rules: Rules) -> object:
        """A table's `game`. Raises `ValueError` if the seed does not lead here."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(ABC):
    """Each kind adds its `game`, and whatever else it needs to keep the pace.

    A field added to any is stored with the rest. Give it a default, for the games that were stored without it.
    """

    id: int
    version: int
    place: Place
    setup: Setup
    players: tuple[Player, ...]
    origin: float
    """When the table's own clock read 0. A restart moves it, so that the clock skips the time away."""
    state: State = State.LIVE
    now: float = 0.0
    """The table's own clock, in seconds. All its other times are on it."""
    stage: Stage | None = None

    @classmethod
    @abstractmethod
    def deal(cls, seed: str, *, has_seen: bool, **fields: Any) -> Self:
        """Unless `has_seen`, nothing is settled until each person has acted."""

    @property
    @abstractmethod
    def seed(self) -> str: ...

    @property
    @abstractmethod
    def position(self) -> Position: ...

    @property
    @abstractmethod
    def outcome(self) -> Outcome | None: ...

    @property
    @abstractmethod
    def no_shows(self) -> list[int]:
        """The seats whose players have yet to act for the first time."""

    @property
    @abstractmethod
    def due(self) -> float:
        """When it next does something by itself. There always is such a time, so no game can stick."""

    @abstractmethod
    def advance(self, now: float) -> "Table":
        """Move its clock to `now`, and do what has fallen due."""

    @abstractmethod
    def play(self, seat: int, move: Move) -> "Table": ...

    @abstractmethod
    def board(self, notes: Notes = NO_NOTES) -> Board:
        """A finished game's can take a replay of all its `position.steps`."""

    @property
    @abstractmethod
    def is_over(self) -> bool:
        """Whether it is time for the result. That can be a few seconds after the `outcome` is known."""

    @property
    def is_counting_down(self) -> bool:
        """A final starts with its clock below zero. Nobody can move until it reaches zero, so watchers can predict."""
        return self.now < -EARLY

    @property
    def called_off_at(self) -> float | None:
        """In play time: when the wait for `no_shows` ends, unless it has."""
        return None if self.has_come(NO_SHOW_SECONDS) else self.origin + NO_SHOW_SECONDS

    def has_come(self, time: float | None) -> bool:
        return time is not None and self.now >= time - EARLY

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == user_id), None)

    def board_fields(self) -> dict[str, Any]:
        """Those of a `Board` that are the same in every game."""
        live = self.state is State.LIVE
        return {
            "id": self.id,
            "version": self.version,
            "place": self.place,
            "setup": self.setup,
            "state": self.state,
            "players": self.players,
            "stage": self.stage,
            "outcome": self.outcome,
            "no_shows": tuple(self.no_shows),
            "starts_at": self.origin if live and self.is_counting_down else None,
            "fingerprint": engine.fingerprint(self.seed),
            "deal_id": self.seed.partition(":")[2],
            "seed": None if live else self.seed,
        }
