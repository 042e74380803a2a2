"""How a game is to be played: its rules and timer, and the modes that name the usual ones."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from bot.engine import Rules

MAX_MINUTES = 120
GOALS = ("wars", "rounds", "minutes")
"""The options that say how a game ends. A mode is a choice of these."""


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


def setup_for(mode: Mode, **options: Any) -> Setup:
    """A mode, overridden by these options."""
    minutes = options.pop("minutes", MODES[mode].minutes)
    return Setup(replace(MODES[mode].rules, **options), minutes)
