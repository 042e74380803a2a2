"""The fields of a table of War. `pace.py` decides how they change, and `table.py` joins the two as a `Table`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple, TypeVar

from bot.engine import Game
from bot.model.game.table import Table


class Pace(StrEnum):
    MANUAL = "manual"
    SKIPPING = "skipping"
    AUTO = "auto"
    AWAY = "away"
    """The seat was put on auto because its player went quiet."""


class Seat(NamedTuple):
    pace: Pace = Pace.MANUAL
    waited: float = 0.0
    """How many seconds the table has waited for this seat since its player last acted."""
    flipped_for_at: float | None = None
    has_seen: bool = True
    """Whether the player has shown up by acting. Until all have, no round is settled and the timer does not run."""
    away_from: int | None = None
    """The round in which the player went quiet, unless they have acted since."""


@dataclass(frozen=True, slots=True)
class Jump:
    """Rounds that were played without being shown, and each seat's gain over them."""

    rounds: int
    gains: tuple[int, ...]


@dataclass(frozen=True, slots=True, kw_only=True)
class WarState(Table):
    game: Game
    seats: tuple[Seat, ...]
    moved_at: float = 0.0
    first_flip_at: float | None = None
    """When the first card of the current battle was flipped."""
    stakes_laid: bool = False
    """Whether a table that is playing by itself has shown this war's face-down cards, and turns the rest next."""
    jump: Jump | None = None
    hurried: tuple[int, ...] = ()
    """Seats whose cards were turned for them in the last battle, because they kept the others waiting."""
    began_at: float = 0.0
    """When the last of its players first acted, which starts the timer."""
    owed: float = 0.0
    """How many seconds people have kept each other waiting, beyond `pace.LIKE_PACE_SECONDS` in each battle."""
    make_up_to: int | None = None
    """The round to which the table plays on by itself, once time is up and extra rounds are owed."""


SameTable = TypeVar("SameTable", bound=WarState)
"""A move returns a table of the class that it was given."""
