"""How a game is to be played: its rules and timer, and the modes that name the usual ones."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from bot.engine import Rules

MAX_MINUTES = 120


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    minutes: int
    """0 is no timer."""


class Mode(StrEnum):
    CLASSIC = "classic"
    QUICK = "quick"
    BLITZ = "blitz"
    MARATHON = "marathon"


MODES = {
    Mode.CLASSIC: Setup(Rules(), minutes=15),
    Mode.QUICK: Setup(Rules(wars=3), minutes=15),
    Mode.BLITZ: Setup(Rules(rounds=15), minutes=0),
    Mode.MARATHON: Setup(Rules(), minutes=0),
}


def setup_for(usual: Mode, mode: Mode | None = None, minutes: int | None = None, **options: Any) -> Setup:
    """`mode`, or else the `usual` one, overridden by each option that is not None."""
    base = MODES[mode or usual]
    rules = replace(base.rules, **{name: value for name, value in options.items() if value is not None})
    return Setup(rules, base.minutes if minutes is None else minutes)
