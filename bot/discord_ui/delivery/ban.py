"""Cloudflare's ban on this machine's address. It covers every request, and more requests prolong it."""

from collections.abc import Callable

import discord

from bot.runtime.clock import Clock

PAUSE_SECONDS = 60.0
"""The pause between trial requests, if Cloudflare does not say how long the ban lasts."""
TRIAL_SECONDS = 5.0
"""How long a trial request has to get its answer, before another is let through."""


class Banned(discord.RateLimited):
    pass


class Ban:
    """During a ban, only one trial request is sent after each pause. A trial that gets through ends the ban."""

    def __init__(self, clock: Clock, on_change: Callable[[bool], None]) -> None:
        self._clock, self._on_change = clock, on_change
        self._next_trial = 0.0
        self.is_on = False

    def admit(self) -> bool:
        """Whether a request goes as a trial. Raises `Banned` if it may not go at all."""
        if not self.is_on:
            return False
        now = self._clock.steady()
        if now < self._next_trial:
            raise Banned(self._next_trial - now)
        self._next_trial = now + TRIAL_SECONDS
        return True

    def begin(self, retry_after: str) -> Banned:
        seconds = max(1.0, float(retry_after)) if retry_after.isdecimal() else PAUSE_SECONDS
        self._next_trial = self._clock.steady() + seconds
        self._set(True)
        return Banned(seconds)

    def end(self) -> None:
        self._set(False)

    def _set(self, is_on: bool) -> None:
        if is_on != self.is_on:
            self.is_on = is_on
            self._on_change(is_on)
