"""The one source of time, so that the demo and the tests can supply their own."""

import asyncio
import logging
import time
from collections.abc import Callable
from datetime import datetime
from typing import Protocol

log = logging.getLogger(__name__)

TOLERANCE_SECONDS = 2.0
WORTH_TELLING_SECONDS = 60.0


class Timer(Protocol):
    def cancel(self) -> object: ...


class Clock:
    """It gives the machine's date only until Discord has given its own, as a machine can boot with any date."""

    def __init__(self, utcnow: Callable[[], datetime]) -> None:
        self._utcnow = utcnow
        self._offset: float | None = None
        """What to add to steady time for the date, once that is known."""
        self._doubted: float | None = None
        """The offset that the last reading gave, if nothing bore it out."""

    def now(self) -> float:
        """For dates. It can be corrected at any time, so it measures no wait."""
        return self.machine_time() if self._offset is None else self.steady() + self._offset

    def machine_time(self) -> float:
        """It may be wrong, but it runs on while the machine sleeps, and other programs here can compare it."""
        return self._utcnow().timestamp()

    def hear(self, earliest: float, latest: float) -> None:
        """Discord says that it is now between these times. The machine, or the reading before, has to agree."""
        steady, doubted, self._doubted = self.steady(), self._doubted, None
        for offset in (self._offset, self.machine_time() - steady, doubted):
            if offset is not None and earliest - TOLERANCE_SECONDS <= steady + offset <= latest + TOLERANCE_SECONDS:
                if abs(error := steady + offset - self.now()) > WORTH_TELLING_SECONDS:
                    log.warning("The date was %+.0f seconds out, so the bot goes by Discord's.", -error)
                self._offset = offset
                return
        self._doubted = (earliest + latest) / 2 - steady

    def steady(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)
