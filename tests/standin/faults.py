"""Planned trouble for chosen REST requests."""

import asyncio
import random
from dataclasses import dataclass, field
from fnmatch import fnmatchcase
from typing import Literal

from aiohttp import web

from .buckets import TooFast
from .models import ApiError


class Dropped(Exception):
    """The connection was cut, so nobody will read the answer."""


class Page(Exception):
    """An HTML error page, from something in front of Discord. Raised with its status and headers."""


class Blocked(TooFast):
    """A ban as JSON. Unlike a rate limit, its body does not say how long it lasts."""

    def __init__(self, seconds: float | None) -> None:
        self.body = {"code": 0, "message": "You are being blocked from accessing our API temporarily."}
        self.headers = {} if seconds is None else {"Retry-After": f"{seconds:.0f}"}


@dataclass(eq=False)
class Fault:
    """Strikes the next `times` matching requests (None: all until released), before or `after` they take effect."""

    pattern: str
    kind: Literal["fail", "drop", "wait", "page", "json ban", "limit", "global limit"]
    times: int | None
    after: bool
    status: int = 0
    code: int = 0
    seconds: float | None = None
    hits: int = 0
    answered: int = 0  # of the requests that it struck
    _released: asyncio.Event = field(default_factory=asyncio.Event, repr=False)

    def release(self) -> None:
        """Let waiting requests go on, and strike no more."""
        self._released.set()

    async def reached(self, hits: int = 1, seconds: float = 5.0) -> None:
        async with asyncio.timeout(seconds):
            while self.hits < hits:
                await asyncio.sleep(0.005)

    def claim(self, line: str) -> bool:
        if self._released.is_set() or self.times == 0 or not fnmatchcase(line, self.pattern):
            return False
        if self.times is not None:
            self.times -= 1
        return True

    async def strike(self, request: web.Request) -> None:
        self.hits += 1
        if self.kind == "fail":
            raise ApiError(self.status, self.code, "Injected fault")
        if self.kind in ("limit", "global limit"):
            raise TooFast(self.seconds or 0.0, is_global=self.kind == "global limit", code=self.code)
        if self.kind == "json ban":
            raise Blocked(self.seconds)
        if self.kind == "page":
            raise Page(self.status, {"Retry-After": f"{self.seconds:.0f}"} if self.seconds is not None else {})
        if self.kind == "drop":
            if request.transport:
                request.transport.abort()
            raise Dropped
        released = asyncio.create_task(self._released.wait())
        await asyncio.wait([released], timeout=self.seconds)
        released.cancel()


class Latency(Fault):
    """Delays every request, by a time between these two."""

    def __init__(self, least: float, most: float) -> None:
        super().__init__("*", "wait", None, after=False)
        self._range, self._chance = (least, most), random.Random(0)

    async def strike(self, request: web.Request) -> None:
        await asyncio.sleep(self._chance.uniform(*self._range))
