"""When a server's seasons end, and what is announced then."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from bot.model.records.badges import Award
from bot.model.records.leaderboard import Standing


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


class Podium(NamedTuple):
    season: int
    top: list[Standing]
    """The first three places, cut at one page if very many share them."""
    champions: int
    awards: tuple[Award, ...]
    role_id: int | None
    role_given: bool


class RoleChange(NamedTuple):
    user_id: int
    role_id: int
    give: bool
    """False takes it away."""
