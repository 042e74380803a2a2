"""Limits on how often one person may ask for costly things. They are well above what a person does by hand."""

from enum import Enum
from math import ceil, inf
from typing import NamedTuple

from cachetools import TLRUCache

from bot.model.errors import Refusal
from bot.runtime.clock import Clock


class Rate(NamedTuple):
    burst: int
    seconds_each: float
    """The wait for each further request, once the burst is used up."""


class Cost(Enum):
    LOOKUP = Rate(20, 1.0)
    SUGGESTION = Rate(40, 0.2)
    REPLAY_STEP = Rate(40, 0.25)
    INVITATION = Rate(15, 5.0)
    CHANGE = Rate(10, 5.0)
    """A privacy choice, a setting or a void. Some of these recount a whole career."""
    WHOLE_RECORD = Rate(4, 30.0)
    """A download or a deletion."""


class Throttle:
    """A token bucket for each person and cost.

    A bucket is stored as the time when it will be full, and expires then.
    """

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._full_at = TLRUCache[tuple[int, Cost], float](inf, lambda _key, full_at, _now: full_at, clock.steady)

    def spend(self, user_id: int, cost: Cost) -> None:
        (burst, seconds_each), now = cost.value, self._clock.steady()
        full_at = self._full_at.get((user_id, cost), now) + seconds_each
        if (wait := full_at - now - burst * seconds_each) > 1e-6:
            raise Refusal("slow-down", seconds=ceil(wait))
        self._full_at[user_id, cost] = full_at
