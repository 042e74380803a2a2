"""The one source of time, so that the demo and the tests can supply their own."""

import asyncio
import time
from collections.abc import Callable
from datetime import datetime
from typing import Protocol


class Timer(Protocol):
    def cancel(self) -> object: ...


class Clock:
    def __init__(self, utcnow: Callable[[], datetime]) -> None:
        self._utcnow = utcnow

    def now(self) -> float:
        """The wall clock, for dates. It can be set back or forward at any time, so it measures no wait."""
        return self._utcnow().timestamp()

    def steady(self) -> float:
        return time.monotonic()

    def call_later(self, seconds: float, callback: Callable[[], object]) -> Timer:
        return asyncio.get_running_loop().call_later(seconds, callback)
