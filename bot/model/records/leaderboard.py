"""A leaderboard's measures, periods and rows, and the seasons that end one."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from bot.model.errors import Refusal
from bot.model.player import Player
from bot.model.records.badges import Award
from bot.model.records.results import EVERYWHERE, Period, Tally

PAGE_SIZE = 10


class Measure(StrEnum):
    WINS = "wins"
    RATE = "rate"
    STREAK = "streak"
    WARS = "wars"
    LUCK = "luck"

    @property
    def column(self) -> str:
        """The field of a `Tally` that it ranks by."""
        return "best_streak" if self is Measure.STREAK else self.value


class Scope(StrEnum):
    SERVER = "server"
    GLOBAL = "global"


class Ranking(NamedTuple):
    """The tallies of one leaderboard: a server's id or `EVERYWHERE`, a `Period.key`, and what orders them."""

    scope: int
    period: str
    by: Measure = Measure.WINS


class Standing(NamedTuple):
    rank: int
    player: Player
    tally: Tally

    def has_scored(self, by: Measure) -> bool:
        score: float | None = getattr(self.tally, by.column)
        return score is not None and score > 0


class Page(NamedTuple):
    number: int
    pages: int
    standings: list[Standing]
    own: Standing | None
    """The asker's, whichever page it is on."""


class Query(NamedTuple):
    """A leaderboard as a person names it."""

    scope: Scope = Scope.SERVER
    period: Period = Period.SEASON
    season: int = 0
    """0 is the one in progress."""
    by: Measure = Measure.WINS

    def resolved(self, guild_id: int | None, this_season: int) -> "Query":
        """What it means where it was asked. Only servers have seasons, or a leaderboard of their own."""
        if self.season > this_season:
            raise Refusal("no-such-season", season=this_season)
        query = self._replace(season=self.season or this_season)
        if guild_id and self.scope is Scope.SERVER:
            return query
        return query._replace(scope=Scope.GLOBAL, period=Period.ALL if self.period is Period.SEASON else self.period)

    def ranking(self, guild_id: int | None, now: float) -> Ranking:
        scope = guild_id if guild_id and self.scope is Scope.SERVER else EVERYWHERE
        return Ranking(scope, self.period.key(now, self.season), self.by)


class Leaderboard(NamedTuple):
    query: Query
    page: Page
    this_season: int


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
