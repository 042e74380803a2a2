"""What happened. Every event is public: none names a card that the table has not seen.

Seats count from 0 here, and from 1 wherever a person reads them.
"""

from dataclasses import dataclass
from enum import StrEnum
from typing import NamedTuple

from bot.engine.cards import Card


class Play(NamedTuple):
    """One fighter's part in a battle: how many cards it laid face down, and those it turned up."""

    seat: int
    down: int
    up: tuple[Card, ...]


@dataclass(frozen=True, slots=True)
class Flipped:
    plays: tuple[Play, ...]


@dataclass(frozen=True, slots=True)
class Reshuffled:
    seat: int
    cards: int


@dataclass(frozen=True, slots=True)
class WarDeclared:
    """`depth` is 1 for a war, 2 for a double war, and so on."""

    depth: int
    tied: tuple[int, ...]
    called: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class TooShort:
    """A seat called to war with too few cards is out, and its `held` cards join the pot."""

    seat: int
    held: int


@dataclass(frozen=True, slots=True)
class RanOut:
    seat: int


@dataclass(frozen=True, slots=True)
class PotWon:
    """`size` includes the `centre`. `captured` is what each other seat lost face down."""

    seat: int
    size: int
    centre: int = 0
    captured: tuple[tuple[int, tuple[Card, ...]], ...] = ()


@dataclass(frozen=True, slots=True)
class PotLeft:
    """Nobody could fight the war, so the pot stays in the centre."""

    size: int


@dataclass(frozen=True, slots=True)
class Forfeited:
    seat: int


@dataclass(frozen=True, slots=True)
class TimeUp:
    last_round: int


class Ending(StrEnum):
    DRAW = "draw"
    LAST_STANDING = "last-standing"
    WARS = "wars"
    COUNT = "count"
    FORFEIT = "forfeit"


@dataclass(frozen=True, slots=True)
class Outcome:
    """The last event of a game. A draw has no `winner`, and is shared by the `drawn` seats."""

    ending: Ending
    winner: int | None
    drawn: tuple[int, ...] = ()


Event = Flipped | Reshuffled | WarDeclared | TooShort | RanOut | PotWon | PotLeft | Forfeited | TimeUp | Outcome
