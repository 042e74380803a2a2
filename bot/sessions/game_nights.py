"""Tournaments that are announced ahead: their check-in, and their start with nobody there to press it."""

from functools import partial

from bot.model import seating
from bot.model.errors import Refusal
from bot.model.invitation import Invitation
from bot.model.schedule import LATE_SECONDS
from bot.sessions.clock import Clock
from bot.sessions.lobby import Lobby
from bot.sessions.play_time import PlayTime
from bot.sessions.starter import Starter

RETRY_SECONDS = 20.0


class GameNights:
    def __init__(self, clock: Clock, time: PlayTime, lobby: Lobby, starter: Starter) -> None:
        self._clock, self._time, self._lobby, self._starter = clock, time, lobby, starter

    async def fall_due(self, sign_up: Invitation) -> None:
        assert sign_up.schedule
        play_time, now = self._time.now(sign_up.place), self._clock.now()
        if not sign_up.checking_in or now > sign_up.schedule.starts_at + LATE_SECONDS:
            await self._lobby.change(sign_up.id, lambda it: seating.open_check_in(it, play_time, now), ping=True)
            return
        try:
            await self._starter.start_announced(sign_up.id, sign_up.schedule)
        except Refusal as refusal:
            wait = partial(seating.hold_up, play_time=play_time, now=now, seconds=RETRY_SECONDS)
            await self._lobby.change(sign_up.id, wait if refusal.reason == "tournament-here" else seating.expire)
