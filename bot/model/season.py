"""When a server's seasons end, and what is announced then."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from bot.model.badges import Award
from bot.model.leaderboard import Standing


class Rollover(StrEnum):
    MANUAL = "manual"
    WEEKLY = "weekly"
    MONTHLY = "monthly"

    def next_end(self, now: float) -> float | None:
        """The midnight, UTC, that begins the next Monday or month."""
        today = datetime.fromtimestamp(now, UTC).replace(hour=0, minute=0, second=0, microsecond=0)
        if self is Rollover.WEEKLY:
            return (today + timedelta(days=7 - today.weekday())).timestamp()
        if self is Rollover.MONTHLY:
            return (today.replace(day=1) + timedelta(days=31)).replace(day=1).timestamp()
        return None


class Closing(NamedTuple):
    """A season that has ended, and the channel to tell."""

    guild_id: int
    season: int
    channel_id: int


class Podium(NamedTuple):
    closing: Closing
    top: list[Standing]
    """Of the first three places, as many as a page holds."""
    champions: int
    awards: tuple[Award, ...]
    role_id: int | None
    role_given: bool
