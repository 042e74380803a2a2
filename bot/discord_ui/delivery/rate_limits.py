"""Failing at once on a long rate limit, so that the caller can do something else.

discord.py would sleep through it: for half a minute at the least on the bot's own requests, and without limit on an
interaction's. aiohttp's tracing is its one public way to see a response first.
"""

from math import inf
from types import SimpleNamespace

import aiohttp
import discord
from cachetools import TLRUCache

from bot.discord_ui.delivery.errors import TOO_OLD_TO_EDIT
from bot.runtime.clock import Clock

LONGEST_WAIT_SECONDS = 2.0
LIBRARY_WAIT_SECONDS = 30.0
"""The least that discord.py allows. It applies when a request succeeds, and was the last for a while."""
EVERYTHING = ("*", "*")

Params = aiohttp.TraceRequestStartParams | aiohttp.TraceRequestEndParams


class RateLimits:
    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._until = TLRUCache[tuple[str, str], float](inf, lambda _route, until, _now: until, clock.steady)
        """When each limited method and path is free again. Asking sooner would count towards a ban."""
        self.trace = aiohttp.TraceConfig()
        self.trace.on_request_start.append(self._before)
        self.trace.on_request_end.append(self._after)

    async def _before(
        self, _: aiohttp.ClientSession, __: SimpleNamespace, params: aiohttp.TraceRequestStartParams
    ) -> None:
        # The global limit is on the bot's own token, and leaves interactions alone.
        routes = (_route(params), EVERYTHING) if "Authorization" in params.headers else (_route(params),)
        if until := max(self._until.get(route, 0) for route in routes):
            raise discord.RateLimited(until - self._clock.steady())

    async def _after(
        self, _: aiohttp.ClientSession, __: SimpleNamespace, params: aiohttp.TraceRequestEndParams
    ) -> None:
        response = params.response
        if response.status != 429 or response.content_type != "application/json":
            return
        answer = await response.json()
        if answer.get("code") == TOO_OLD_TO_EDIT:
            raise discord.HTTPException(response, answer)
        if (seconds := answer.get("retry_after", 0)) > LONGEST_WAIT_SECONDS:
            self._until[EVERYTHING if answer.get("global") else _route(params)] = self._clock.steady() + seconds
            raise discord.RateLimited(seconds)


def _route(params: Params) -> tuple[str, str]:
    return params.method, params.url.path
