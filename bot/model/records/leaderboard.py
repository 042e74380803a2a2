"""A leaderboard's measures, periods and rows, and the seasons that end one."""

from datetime import UTC, datetime, timedelta
from enum import StrEnum
from typing import NamedTuple

from bot.model.errors import Refusal
from bot.model.game.setup import GameKind
from bot.model.player import Player
from bot.model.records.badges import Award
from bot.model.records.daily import Span
from bot.model.records.results import EVERYWHERE, Period, Tally, period_of

PAGE_SIZE = 10
PODIUM_PLACES = 3


class Measure(StrEnum):
    WINS = "wins"
    RATE = "rate"
    STREAK = "streak"
    WARS = "wars"
    LUCK = "luck"

    @property
    def column(self) -> str:
        """The field of a `Tally` that this measure ranks by."""
        return "best_streak" if self is Measure.STREAK else self.value


class Scope(StrEnum):
    SERVER = "server"
    GLOBAL = "global"


def daily_span(period: Period | None, *, by: Measure | None, scope: Scope | None, season: int | None) -> Span:
    """The daily deal's table belongs to one server, has one measure, and knows no seasons."""
    if by or season or scope is Scope.GLOBAL or period in (Period.SEASON, Period.ALL):
        raise Refusal("daily-table-options")
    return Span(period or Span.TODAY)


class Ranking(NamedTuple):
    """The tallies of one leaderboard: a server's id or `EVERYWHERE`, a `Period.key`, and what orders them."""

    scope: int
    period: str
    by: Measure = Measure.WINS


def season_ranking(guild_id: int, season: int) -> Ranking:
    """Returns the ranking that decides a season's crown."""
    return Ranking(guild_id, Period.SEASON.key(0, season))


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
    """The asker's standing, whichever page it is on."""


class Query(NamedTuple):
    """A leaderboard as a person names it."""

    scope: Scope = Scope.SERVER
    period: Period = Period.SEASON
    season: int = 0
    """The season's number, or 0 for the season in progress."""
    by: Measure = Measure.WINS
    only: GameKind | None = None

    def resolved(self, guild_id: int | None, this_season: int) -> "Query":
        """Returns the query as it applies where it was asked. Only servers have seasons, or their own leaderboard."""
        if self.season > this_season:
            raise Refusal("no-such-season", season=this_season)
        if self.by is Measure.LUCK and self.only is not None:
            raise Refusal("no-luck-in-tactics")
        query = self._replace(season=self.season or this_season)
        if guild_id and self.scope is Scope.SERVER:
            return query
        return query._replace(scope=Scope.GLOBAL, period=Period.ALL if self.period is Period.SEASON else self.period)

    def ranking(self, guild_id: int | None, now: float) -> Ranking:
        scope = guild_id if guild_id and self.scope is Scope.SERVER else EVERYWHERE
        return Ranking(scope, period_of(self.period.key(now, self.season), self.only), self.by)


class Leaderboard(NamedTuple):
    query: Query
    page: Page
    this_season: int
    top: list[Standing]
    """The standings with a medal, whichever page this is. The list is cut at one page if very many share the medals."""
    medals: int
    """How many people have a medal."""
    excluded: Player | None = None
    """The asker, if a moderator has taken them off this leaderboard."""

    @property
    def is_closed(self) -> bool:
        return self.query.period is Period.SEASON and self.query.season < self.this_season


Crowns = dict[int, list[Standing]]
"""Who holds each closed season's crown, latest season first."""


def medallists(first_page: list[Standing], by: Measure) -> list[Standing]:
    return [each for each in first_page if each.rank <= PODIUM_PLACES and each.has_scored(by)]


def role_holders(crowns: Crowns) -> list[Player]:
    """The champion's role goes with the latest crown. A former player cannot have it."""
    return [each.player for each in next(iter(crowns.values()), []) if each.player.id]


def moved(before: Crowns, after: Crowns) -> tuple[int, ...]:
    """The seasons whose crown has changed hands."""

    def holders(crowns: Crowns, season: int) -> set[int | None]:
        return {each.player.id for each in crowns.get(season, ())}

    return tuple(n for n in sorted(before | after, reverse=True) if holders(before, n) != holders(after, n))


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
    medals: int
    champions: int
    awards: tuple[Award, ...]
    role_id: int | None
    role_given: bool


class RoleChange(NamedTuple):
    user_id: int
    role_id: int
    give: bool
    """True gives the role, and False takes it away."""
