"""The options of War. They all combine."""

from dataclasses import dataclass
from enum import StrEnum

RULES_VERSION = 1
"""Stored with each game. A change that makes any seed play differently needs a new number."""

MAX_PLAYERS, MAX_WARS, MAX_ROUNDS = 4, 25, 5000


class Winnings(StrEnum):
    SHUFFLE = "shuffle"
    BOTTOM = "bottom"
    MIXED = "mixed"


class Short(StrEnum):
    LOSE = "lose"
    LAST_CARD = "last-card"


class Fighters(StrEnum):
    TIED = "tied"
    EVERYONE = "everyone"


@dataclass(frozen=True, slots=True)
class Rules:
    players: int = 2
    jokers: bool = False
    addition: bool = False
    winnings: Winnings = Winnings.SHUFFLE
    short: Short = Short.LOSE
    fighters: Fighters = Fighters.TIED
    wars: int | None = None
    rounds: int = MAX_ROUNDS

    def __post_init__(self) -> None:
        # Plain strings, as JSON and command lines give them, become the enums that the engine compares by identity.
        for name, choice in (("winnings", Winnings), ("short", Short), ("fighters", Fighters)):
            object.__setattr__(self, name, choice(getattr(self, name)))
        _check_range("players", self.players, 2, MAX_PLAYERS)
        _check_range("rounds", self.rounds, 1, MAX_ROUNDS)
        if self.wars is not None:
            _check_range("wars", self.wars, 1, MAX_WARS)

    @property
    def cards_up(self) -> int:
        """How many cards a fighter turns up in a battle."""
        return 2 if self.addition else 1

    @property
    def cards_down(self) -> int:
        """How many cards a fighter lays face down in a war."""
        return 1 if self.addition else 3

    @property
    def cards_for_war(self) -> int:
        """The fewest cards with which a seat may fight a war."""
        return 1 if self.short is Short.LAST_CARD else self.cards_down + self.cards_up


def _check_range(name: str, value: int, low: int, high: int) -> None:
    if not low <= value <= high:
        raise ValueError(f"{name} must be from {low} to {high}, not {value}")
