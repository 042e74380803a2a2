"""The options of War. They all combine.

Each is declared once, as a field of `Rules`. The slash options, the command-line flags, the command that checks a game
and its stored form all follow from `OPTIONS`.
"""

from dataclasses import dataclass, fields
from enum import StrEnum
from typing import Annotated, Any, NamedTuple, get_args

RULES_VERSION = 1
"""The version stored with each game. A change that makes any seed play differently needs a new number."""

MAX_PLAYERS, MAX_WARS, MAX_ROUNDS, MAX_DOWN = 4, 25, 5000, 5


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


class About(NamedTuple):
    """What a field's type cannot say: its line in `--help`, and the range of a number."""

    summary: str
    least: int | None = None
    most: int | None = None


@dataclass(frozen=True, slots=True)
class Rules:
    players: Annotated[int, About("Seats.", 2, MAX_PLAYERS)] = 2
    jokers: Annotated[bool, About("Two jokers, which rank above aces.")] = False
    addition: Annotated[bool, About("Turn up two cards and add them.")] = False
    winnings: Annotated[Winnings, About("Where won cards go.")] = Winnings.SHUFFLE
    short: Annotated[Short, About("A seat too short for a war.")] = Short.LOSE
    fighters: Annotated[Fighters, About("Who fights a war.")] = Fighters.TIED
    wars: Annotated[int | None, About("The first to win this many wars wins.", 1, MAX_WARS)] = None
    rounds: Annotated[int, About("Most cards after this round wins.", 1, MAX_ROUNDS)] = MAX_ROUNDS
    down: Annotated[int | None, About("Face-down cards in a war. Default: 3, or 1 with addition.", 1, MAX_DOWN)] = None
    peace: Annotated[bool, About("The lowest score takes the pot.")] = False

    def __post_init__(self) -> None:
        for option in OPTIONS:
            object.__setattr__(self, option.name, option.checked(option.of(self)))

    @property
    def cards_up(self) -> int:
        """How many cards a fighter turns up in a battle."""
        return 2 if self.addition else 1

    @property
    def cards_down(self) -> int:
        """How many cards a fighter lays face down in a war."""
        return self.down or (1 if self.addition else 3)

    @property
    def cards_for_war(self) -> int:
        """The fewest cards with which a seat may fight a war."""
        return 1 if self.short is Short.LAST_CARD else self.cards_down + self.cards_up


class Option(NamedTuple):
    """One field of `Rules`. `kind` is `bool`, `int` or an enum."""

    name: str
    kind: type[Any]
    default: Any
    summary: str
    least: int | None
    most: int | None

    @property
    def values(self) -> tuple[Any, ...]:
        """Every value that the option can be set to."""
        if self.least is not None and self.most is not None:
            return tuple(range(self.least, self.most + 1))
        return tuple(self.kind) if issubclass(self.kind, StrEnum) else (False, True)

    @property
    def flag(self) -> str:
        """The option's command-line flag. A switch's flag asks for the opposite of its default."""
        return ("--no-" if self.default is True else "--") + self.name.replace("_", "-")

    def of(self, rules: Rules) -> Any:
        return getattr(rules, self.name)

    def checked(self, value: Any) -> Any:
        # Plain strings, as JSON and command lines give them, become the enums that the engine compares by identity.
        if issubclass(self.kind, StrEnum):
            return self.kind(value)
        if self.kind is int and value != self.default and not self.least <= value <= self.most:
            raise ValueError(f"{self.name} must be from {self.least} to {self.most}, not {value}")
        return value


def _option(name: str, annotation: Any, default: Any) -> Option:
    kind, about = get_args(annotation)
    kind_without_none, *_ = get_args(kind) or [kind]
    return Option(name, kind_without_none, default, *about)


OPTIONS = tuple(_option(field.name, field.type, field.default) for field in fields(Rules))
