"""A game and the people at it, secrets included. This is all that the sessions and the store ask of any game."""

from abc import ABC, abstractmethod
from collections.abc import Collection
from dataclasses import dataclass, replace
from typing import Any, Protocol, Self

from bot import engine
from bot.engine import Outcome, Rules
from bot.model.game.board import NO_NOTES, Board, Notes, Stage, State
from bot.model.game.moves import Move
from bot.model.game.setup import Setup
from bot.model.place import Place
from bot.model.player import Player
from bot.model.timing import EARLY

NO_SHOW_SECONDS = 300.0
"""A game is called off if somebody has not acted at all within this time."""
IDLE_ALONE_SECONDS = 600.0
"""How long the only person at a table of bots is waited for, as they keep nobody waiting."""


class Position(Protocol):
    """All that it takes to rebuild a game, besides its seed and rules. It is stored by its fields' names."""

    @property
    def steps(self) -> int:
        """How many battles or rounds a rebuild has to replay."""

    def rebuilt(self, seed: str, rules: Rules) -> object:
        """Returns the table's `game`. Raises `ValueError` if the seed does not lead to this position."""


@dataclass(frozen=True, slots=True, kw_only=True)
class Table(ABC):
    """A game with its secrets. Each kind of game adds its `game`, and whatever else it needs to time the moves.

    A field added here or to a subclass is stored with the rest. Give it a default, for games stored without it.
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
    untouched: tuple[int, ...] = ()
    """The seats of the people who have not acted in this game."""
    reminded: tuple[int, ...] = ()
    """The seats whose people were assumed to be present, and have had to be pinged after all."""

    @classmethod
    @abstractmethod
    def deal(cls, seed: str, *, looking: Collection[int], **fields: Any) -> Self:
        """Start a game. `looking` is the seats whose people have only just acted on the invitation.

        A tournament's match has no `no_shows`, as the rest of the tournament is waiting for it.
        """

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
        """The seats whose people must act, or the game is called off. Until they do, no board shows any of the deal."""

    @property
    @abstractmethod
    def due(self) -> float:
        """When the table next does something by itself. There always is such a time, so no game can stick."""

    @abstractmethod
    def advance(self, now: float) -> "Table":
        """Move the table's clock to `now`, and do what has fallen due."""

    @abstractmethod
    def _after(self, seat: int, move: Move) -> Self:
        """The table after a move, by this game's own rules."""

    @abstractmethod
    def board(self, notes: Notes = NO_NOTES) -> Board:
        """Returns what players may see. This can be slow for a finished game, which it may replay in full."""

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
        """When the wait for `no_shows` ends, in play time, or None if it has ended."""
        return None if self.has_come(NO_SHOW_SECONDS) else self.origin + NO_SHOW_SECONDS

    @property
    def has_one_person(self) -> bool:
        return sum(not player.bot for player in self.players) == 1

    def play(self, seat: int, move: Move) -> Self:
        table = self._after(seat, move)
        if seat not in self.untouched:
            return table
        return replace(table, untouched=tuple(each for each in self.untouched if each != seat))

    def has_come(self, time: float | None) -> bool:
        return time is not None and self.now >= time - EARLY

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == user_id), None)

    def board_fields(self) -> dict[str, Any]:
        """Returns the fields of a `Board` that every kind of game fills in the same way."""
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
            "untouched": self.untouched,
            "starts_at": self.origin if live and self.is_counting_down else None,
            "fingerprint": engine.fingerprint(self.seed),
            "deal_id": self.seed.partition(":")[2],
            "seed": None if live else self.seed,
        }
