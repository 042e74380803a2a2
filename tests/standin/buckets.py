"""Discord's rate limits, and the headers that tell of them.

Only the headers and the global limit are documented. The other figures are those usually reported.
"""

import math
import time
from dataclasses import dataclass
from fnmatch import fnmatchcase
from zlib import crc32

from .models import Json

GLOBAL = 50, 1.0
ROUTES = {
    "POST /interactions/*": (5, 1.0),
    "* /webhooks/*": (5, 2.0),
    "POST /channels/*/threads": (50, 300.0),
    "POST /channels/*/messages": (5, 5.0),
    "PATCH /channels/*/messages/*": (5, 5.0),
    "DELETE /channels/*/messages/*": (5, 1.0),
    "PATCH /channels/*": (10, 15.0),
    "PUT */commands": (5, 60.0),
    # A server's figure, as none is reported for an application's emoji.
    "POST */emojis": (50, 3600.0),
    "PATCH */emojis/*": (50, 3600.0),
    "GET /gateway/bot": (2, 5.0),
    "*": (1000, 1.0),
}
"""So many requests in so many seconds, for each channel, server or interaction. The first pattern that fits counts."""


class TooFast(Exception):
    """A 429."""

    def __init__(self, seconds: float, *, is_global: bool = False, code: int = 0) -> None:
        self.body: Json = {"message": "You are being rate limited.", "retry_after": seconds, "global": is_global}
        self.headers = {"Retry-After": str(math.ceil(seconds)), "X-RateLimit-Scope": "global" if is_global else "user"}
        if code:
            self.body["code"] = code
        if is_global:
            self.headers["X-RateLimit-Global"] = "true"


@dataclass(slots=True)
class Bucket:
    remaining: int
    resets_at: float


class Buckets:
    def __init__(self) -> None:
        self._routes = dict(ROUTES)
        self._buckets: dict[tuple[str, str], Bucket] = {}

    def resize(self, pattern: str, most: int, seconds: float) -> None:
        """For requests from now on. `pattern` goes ahead of the others."""
        self._routes.pop(pattern, None)
        self._routes = {pattern: (most, seconds)} | self._routes

    def refill(self) -> None:
        self._buckets.clear()

    def spend(self, line: str, owner: str, *, as_bot: bool, headers: dict[str, str]) -> None:
        """Count a request, and add to its response's `headers`. Raises `TooFast` if a bucket was empty."""
        now = time.monotonic()
        if as_bot:
            self._take(self._bucket(("global", ""), *GLOBAL, now), now, is_global=True)
        pattern = next(pattern for pattern in self._routes if fnmatchcase(line, pattern))
        most, seconds = self._routes[pattern]
        bucket = self._bucket((pattern, owner), most, seconds, now)
        headers |= {
            "X-RateLimit-Bucket": f"{crc32(pattern.encode()):x}",
            "X-RateLimit-Limit": str(most),
            "X-RateLimit-Remaining": str(max(0, bucket.remaining - 1)),
            "X-RateLimit-Reset": f"{time.time() + bucket.resets_at - now:.3f}",
            "X-RateLimit-Reset-After": str(_left(bucket, now)),
        }
        self._take(bucket, now, is_global=False)

    def _bucket(self, key: tuple[str, str], most: int, seconds: float, now: float) -> Bucket:
        if key not in self._buckets or self._buckets[key].resets_at <= now:
            self._buckets[key] = Bucket(most, now + seconds)
        return self._buckets[key]

    def _take(self, bucket: Bucket, now: float, *, is_global: bool) -> None:
        if not bucket.remaining:
            raise TooFast(_left(bucket, now), is_global=is_global)
        bucket.remaining -= 1


def _left(bucket: Bucket, now: float) -> float:
    """Rounded up to the millisecond, so that a client which waits this long is not early."""
    return math.ceil((bucket.resets_at - now) * 1000) / 1000
