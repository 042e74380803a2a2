"""The named ways to play."""

from dataclasses import replace
from typing import Any

from bot.engine import Rules
from bot.store.models import Mode, Setup

MAX_MINUTES = 120

MODES = {
    Mode.CLASSIC: Setup(Rules(), minutes=15),
    Mode.QUICK: Setup(Rules(wars=3), minutes=15),
    Mode.BLITZ: Setup(Rules(rounds=15), minutes=0),
    Mode.MARATHON: Setup(Rules(), minutes=0),
}


def setup_for(mode: Mode, minutes: int | None = None, **options: Any) -> Setup:
    """A mode, overridden by each option that is not None."""
    base = MODES[mode]
    rules = replace(base.rules, **{name: value for name, value in options.items() if value is not None})
    return Setup(rules, base.minutes if minutes is None else minutes)
