"""A game and the people at it, secrets included. Players are shown its `Board`."""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.engine import Game
from bot.model.place import Place
from bot.model.player import Player


class State(StrEnum):
    LIVE = "live"
    FINISHED = "finished"
    STOPPED = "stopped"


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


@dataclass(frozen=True, slots=True)
class Jump:
    """Rounds that were played without being shown, and each seat's gain over them."""

    rounds: int
    gains: tuple[int, ...]


class Stage(NamedTuple):
    """Where a match stands in its tournament."""

    tournament_id: int
    matches: int
    """How many matches its round has, byes included: 1 for the final, 2 for a semi-final."""


@dataclass(frozen=True, slots=True)
class Table:
    """A field added here is stored with the rest. Give it a default, for the games that were stored without it."""

    id: int
    version: int
    place: Place
    minutes: int
    players: tuple[Player, ...]
    seats: tuple[Seat, ...]
    game: Game
    origin: float
    """When the table's own clock read 0. A restart moves it, so that the clock skips the time away."""
    state: State = State.LIVE
    now: float = 0.0
    """The table's own clock, in seconds. All the other times here are on it."""
    moved_at: float = 0.0
    first_flip_at: float | None = None
    """Of the battle under way."""
    stakes_laid: bool = False
    """A table that is playing by itself has shown this war's face-down cards, and will turn the deciding ones next."""
    jump: Jump | None = None
    hurried: tuple[int, ...] = ()
    """Seats whose cards were turned for them in the last battle, because they kept the others waiting."""
    stage: Stage | None = None
    began_at: float = 0.0
    """When the last of its players first acted, which starts the timer."""
    owed: float = 0.0
    """Seconds that people have been kept waiting by each other, beyond what a like pace causes."""
    make_up_to: int | None = None
    """Once time is up with `owed` to pay: the round to which the table plays on by itself."""

    def seat_of(self, user_id: int) -> int | None:
        return next((seat for seat, player in enumerate(self.players) if player.id == user_id), None)


def seats_for(players: tuple[Player, ...], *, has_seen: bool = True) -> tuple[Seat, ...]:
    return tuple(Seat(Pace.AUTO) if player.bot else Seat(has_seen=has_seen) for player in players)
