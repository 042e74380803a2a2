"""All that a table of War holds. `pace` decides how it changes, and `table` makes a `Table` of the two."""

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
    """Auto, because the player went quiet."""


class Seat(NamedTuple):
    pace: Pace = Pace.MANUAL
    waited: float = 0.0
    """Seconds that the table has waited for it since its player last acted."""
    flipped_for_at: float | None = None
    has_seen: bool = True
    """False until its player first acts. Until all have, no round is settled and the timer does not run."""
    away_from: int | None = None
    """The round in which its player went quiet, unless they have acted since."""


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
    """Of the battle under way."""
    stakes_laid: bool = False
    """A table that is playing by itself has shown this war's face-down cards, and will turn the deciding ones next."""
    jump: Jump | None = None
    hurried: tuple[int, ...] = ()
    """Seats whose cards were turned for them in the last battle, because they kept the others waiting."""
    began_at: float = 0.0
    """When the last of its players first acted, which starts the timer."""
    owed: float = 0.0
    """Seconds that people have been kept waiting by each other, beyond what a like pace causes."""
    make_up_to: int | None = None
    """Once time is up with `owed` to pay: the round to which the table plays on by itself."""


SameTable = TypeVar("SameTable", bound=WarState)
"""A move returns a table of the class that it was given."""
