"""Limits on how often one person may ask for costly things. They are well above what a person does by hand."""

from enum import Enum
from math import ceil
from typing import NamedTuple

from bot.model.errors import Refusal


class Rate(NamedTuple):
    burst: int
    seconds_each: float
    """Once the burst is used up."""


class Cost(Enum):
    LOOKUP = Rate(20, 1.0)
    SUGGESTION = Rate(40, 0.2)
    REPLAY_STEP = Rate(40, 0.25)
    INVITATION = Rate(15, 5.0)
    CHANGE = Rate(10, 5.0)
    """A privacy choice, a setting or a void. Some count a whole career again."""
    WHOLE_RECORD = Rate(4, 30.0)
    """A download or a deletion."""


class Throttle:
    """A token bucket for each person and cost, kept as the time at which it will be full again."""

    def __init__(self) -> None:
        self._full_at: dict[tuple[int, Cost], float] = {}

    def spend(self, user_id: int, cost: Cost, now: float) -> None:
        burst, seconds_each = cost.value
        full_at = max(self._full_at.get((user_id, cost), now), now) + seconds_each
        if (wait := full_at - now - burst * seconds_each) > 1e-6:
            raise Refusal("slow-down", seconds=ceil(wait))
        # Moved to the end, so that the oldest are at the front, where they are forgotten once they are full.
        self._full_at.pop((user_id, cost), None)
        self._full_at[user_id, cost] = full_at
        while self._full_at[oldest := next(iter(self._full_at))] <= now:
            del self._full_at[oldest]
