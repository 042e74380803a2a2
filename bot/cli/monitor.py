"""Telling an uptime monitor that the bot is well. The monitor raises the alarm when this stops."""

import logging
from collections.abc import Callable
from math import inf

import aiohttp

from bot.cli.connecting import proxy_options
from bot.config import Proxy
from bot.runtime.clock import Clock

log = logging.getLogger(__name__)

EVERY_SECONDS = 60.0
PATIENCE_SECONDS = 10.0


class UptimeMonitor:
    def __init__(self, url: str, proxy: Proxy | None, is_healthy: Callable[[], bool], clock: Clock) -> None:
        self._url, self._proxy, self._is_healthy, self._clock = url, proxy, is_healthy, clock
        self._due_at = -inf
        self._trouble: str | None = None

    async def report_if_due(self) -> None:
        """Report if it is time. This runs every few seconds, so a short reconnect delays a report and skips none."""
        if self._clock.steady() < self._due_at or not self._is_healthy():
            return
        self._due_at = self._clock.steady() + EVERY_SECONDS
        trouble, before = await self._fetch(), self._trouble
        self._trouble = trouble
        if trouble and trouble != before:
            log.warning("WAR_HEARTBEAT_URL could not be fetched (%s). Trying again each minute.", trouble)
        elif before and not trouble:
            log.info("WAR_HEARTBEAT_URL answers again")

    async def _fetch(self) -> str | None:
        """Fetch the URL, and return what went wrong, if anything. An error's own text could show the secret address."""
        try:
            async with (
                aiohttp.ClientSession(timeout=aiohttp.ClientTimeout(PATIENCE_SECONDS)) as session,
                session.get(self._url, **proxy_options(self._proxy)) as response,
            ):
                return None if response.ok else f"HTTP {response.status}"
        except (aiohttp.ClientError, OSError, ValueError) as error:
            return type(error).__name__
