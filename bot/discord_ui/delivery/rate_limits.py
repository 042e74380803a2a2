"""Keeping to Discord's rate limits. A short one is waited out. A longer one raises `RateLimited` at once, with no
request made, so that the caller can do something else, say why not, or wait `patiently`.

discord.py would sleep through a limit of minutes, and holds back the result of the request that empties a bucket until
it refills. Its `max_ratelimit_timeout` is no cure, as that also refuses requests that a slow bucket has room for. So we
read the limits from each response, by aiohttp's tracing, and hide them from the library.
"""

import asyncio
import re
from collections.abc import Awaitable, Callable
from contextlib import suppress
from math import inf
from types import SimpleNamespace
from typing import Any, TypeVar

import aiohttp
import discord
from cachetools import TLRUCache

from bot.discord_ui.delivery.ban import Ban
from bot.discord_ui.delivery.errors import TOO_OLD_TO_EDIT
from bot.discord_ui.undocumented import hide_rate_limit
from bot.runtime.clock import Clock

LONGEST_WAIT_SECONDS = 2.0
MINOR_ID = re.compile(r"(?<!/channels)(?<!/guilds)/\d+(?=/|$)")
"""Each channel, server and interaction token has buckets of its own. Other ids in a path, as a message's, share one."""

Params = aiohttp.TraceRequestStartParams | aiohttp.TraceRequestEndParams
Result = TypeVar("Result")


async def patiently(request: Callable[[], Awaitable[Result]], seconds: float) -> Result:
    """Make a request, and retry it after each limit or ban, while the waits come to no more than `seconds`."""
    while True:
        try:
            return await request()
        except discord.RateLimited as limit:
            if (seconds := seconds - limit.retry_after) < 0:
                raise
            await asyncio.sleep(limit.retry_after)


class RateLimits:
    def __init__(
        self,
        clock: Clock,
        *,
        longest_wait: float = LONGEST_WAIT_SECONDS,
        on_ban: Callable[[bool], None] = lambda _: None,
        on_global_limit: Callable[[], None] = lambda: None,
    ) -> None:
        self._clock, self._longest_wait, self._on_global_limit = clock, longest_wait, on_global_limit
        self.ban = Ban(clock, on_ban)
        self._until = TLRUCache[str, float](inf, lambda _limit, until, _now: until, clock.steady)
        """When each limit that has been reached is over. Asking sooner would count towards a ban."""
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after)

    async def _before(
        self, _: aiohttp.ClientSession, request: SimpleNamespace, params: aiohttp.TraceRequestStartParams
    ) -> None:
        if not _is_api(params):
            return
        if until := max(self._until.get(_bucket(params), 0), self._until.get(_global_limit(params), 0)):
            if (seconds := until - self._clock.steady()) > self._longest_wait:
                raise discord.RateLimited(seconds)
            await asyncio.sleep(seconds)
        request.is_trial = self.ban.admit()

    async def _after(
        self, _: aiohttp.ClientSession, request: SimpleNamespace, params: aiohttp.TraceRequestEndParams
    ) -> None:
        if not _is_api(params):
            return
        response = params.response
        if response.headers.get("X-RateLimit-Remaining") == "0":
            self._hold(_bucket(params), float(response.headers.get("X-RateLimit-Reset-After", 0)))
        hide_rate_limit(response)
        answer = await _body(response) if response.status == 429 else None
        if answer is not None and "retry_after" not in answer:
            # Discord's own 429 always has `retry_after`. One without it is a ban, as a page or as JSON with the code 0.
            raise self.ban.begin(response.headers.get("Retry-After", ""))
        if request.is_trial:
            self.ban.end()
        if answer is None:
            return
        if answer.get("code") == TOO_OLD_TO_EDIT:
            raise discord.HTTPException(response, answer)
        seconds = answer["retry_after"]
        if answer.get("global"):
            self._hold(_global_limit(params), seconds)
            self._on_global_limit()
        else:
            self._hold(_bucket(params), seconds)
        if seconds > self._longest_wait:
            raise discord.RateLimited(seconds)
        # discord.py now waits that long, and tries again.

    def _hold(self, limit: str, seconds: float) -> None:
        self._until[limit] = max(self._until.get(limit, 0), self._clock.steady() + seconds)


async def _body(response: aiohttp.ClientResponse) -> dict[str, Any]:
    """Returns the response's JSON, or an empty dict if it is not JSON."""
    with suppress(aiohttp.ContentTypeError, ValueError):
        return dict(await response.json() or {})
    return {}


def _is_api(params: Params) -> bool:
    """The gateway uses the same session and is left alone, as an error from here would end a shard's reconnecting."""
    return "/api/" in params.url.path


def _bucket(params: Params) -> str:
    return f"{params.method} {MINOR_ID.sub('', params.url.path)}"


def _global_limit(params: Params) -> str:
    """Returns the key of the global limit that a request falls under.

    The bot's own requests share one limit. Requests by an interaction's token are outside it, and first responses are
    kept apart from those too, as they cannot be sent later.
    """
    if "Authorization" in params.headers:
        return "bot"
    return "first responses" if params.url.path.endswith("/callback") else "tokens"
