"""When an announced tournament starts."""

import re
from dataclasses import dataclass

from bot.model.errors import Refusal

SOONEST_SECONDS, FURTHEST_DAYS = 60, 14
CHECK_IN_SECONDS = 600.0
LATE_SECONDS = 120.0
"""If an outage has put the start back by more than this, its people may have given up, and are called again."""
MOST_ANNOUNCED = 5
"""By one person in one channel."""

UNIT_SECONDS = {"d": 86_400, "h": 3600, "m": 60}
_PART = r"([0-9]{1,6}) *([dhm]) *"
_TIMESTAMP = r"<t:([0-9]{1,12})(?::[a-z])?>"


@dataclass(frozen=True, slots=True)
class Schedule:
    starts_at: float
    """By the wall clock. Once check-in is open, the invitation's `expires_at` has it in play time too."""
    threaded: bool
    """Whether its matches may have threads, as nobody will be there to ask."""
    checking_in: bool = False
    deal_id: int = 0
    """The latest check-in's interaction, which goes into the seed in place of a click on Start."""
    held_up: bool = False
    """Its time has come, and the channel's last tournament is not over."""


def read_start(typed: str, now: float) -> float:
    """From a delay such as `45m` or `1d 2h`, or from a Discord timestamp."""
    typed = typed.strip().lower()
    if stamp := re.fullmatch(_TIMESTAMP, typed):
        delay = int(stamp[1]) - now
    elif re.fullmatch(f"(?:{_PART})+", typed):
        delay = sum(int(count) * UNIT_SECONDS[unit] for count, unit in re.findall(_PART, typed))
    else:
        raise Refusal("start-unreadable")
    if not SOONEST_SECONDS <= delay <= FURTHEST_DAYS * UNIT_SECONDS["d"]:
        raise Refusal("start-out-of-range", days=FURTHEST_DAYS)
    return now + delay
