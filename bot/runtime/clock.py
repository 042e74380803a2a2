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
    """Gives the machine's date until Discord has given its own, as a machine can boot with any date."""

    def __init__(self, utcnow: Callable[[], datetime]) -> None:
        self._utcnow = utcnow
        self._offset: float | None = None
        """What to add to steady time for the date, once that is known."""
        self._unconfirmed: float | None = None
        """The offset that Discord's last reading gave, if no other clock agreed with it."""

    def now(self) -> float:
        """Returns the date, as a timestamp. It can be corrected at any moment, so use `steady` to measure a wait."""
        return self.machine_time() if self._offset is None else self.steady() + self._offset

    def machine_time(self) -> float:
        """Returns the machine's own date. It may be wrong, but it runs on during sleep, and other programs share it."""
        return self._utcnow().timestamp()

    def hear(self, earliest: float, latest: float) -> None:
        """Take Discord's word that the time is in this range, if the machine or the previous reading agrees."""
        steady, unconfirmed, self._unconfirmed = self.steady(), self._unconfirmed, None
        for offset in (self._offset, self.machine_time() - steady, unconfirmed):
            if offset is not None and earliest - TOLERANCE_SECONDS <= steady + offset <= latest + TOLERANCE_SECONDS:
                if abs(error := steady + offset - self.now()) > WORTH_TELLING_SECONDS:
                    log.warning("The date was %+.0f seconds out, so the bot goes by Discord's.", -error)
                self._offset = offset
                return
        self._unconfirmed = (earliest + latest) / 2 - steady

    def steady(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)
