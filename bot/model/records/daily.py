"""The daily deal: one game of tactics a day against the house, the same for everybody.

A deal is today's for a day, and can be finished late on the next. Then it closes, and its seed may be shown.
"""

import hmac
from collections.abc import Sequence
from datetime import UTC, datetime
from enum import StrEnum
from hashlib import sha256
from typing import NamedTuple

from bot.engine import tactics
from bot.engine.tactics import Duel, Pick, Scores, View, Way
from bot.model.errors import Refusal
from bot.model.player import Player
from bot.model.timing import DAY

DAY_ZERO = 20_453
"""31 December 2025, in days since 1970. So the deal of 1 January 2026 is number 1."""
DAYS_OPEN = 2
PLAYER, HOUSE = 0, 1


class Deal(NamedTuple):
    day: int
    seed: str
    scores: Scores


class ClosedDeal(NamedTuple):
    """A deal that nobody can play any more, so its seed is no secret."""

    day: int
    seed: str


class Span(StrEnum):
    """The days that a server's table covers."""

    TODAY = "today"
    WEEK = "week"
    MONTH = "month"

    def days(self, today: int) -> range:
        """Weeks start on Monday, UTC."""
        date = datetime.fromtimestamp(end_of(today - 1), UTC)
        before = {Span.TODAY: 0, Span.WEEK: date.weekday(), Span.MONTH: date.day - 1}[self]
        return range(today - before, today + 1)


class Run(NamedTuple):
    """Days in a row with a finished try."""

    last: int
    length: int


class DailyScore(NamedTuple):
    """A line of a table. Equal scores share a rank."""

    rank: int
    player: Player
    score: int
    """The points, in a day's table. In a longer span's, the sum of each day's points as a percentage of its best."""
    deals: int = 1
    streak: int = 0


class DailyTable(NamedTuple):
    """One page of a server's table. It lists the tries finished in time by people who played or opened them there."""

    span: Span
    day: int
    """The last day that the table covers."""
    page: int = 0
    rows: Sequence[DailyScore] = ()
    top: Sequence[DailyScore] = ()
    """The rows with a medal, whichever page this is. The list is cut at one page if very many share the medals."""
    medals: int = 0
    players: int = 0
    own: DailyScore | None = None
    excluded: Player | None = None
    """The asker, if a moderator has taken them off the server's leaderboards."""


class Ending(NamedTuple):
    """The result of a finished try."""

    best: int
    beaten: int
    """How many of the ways to play the deal score less."""
    streak: int
    is_late: bool = False
    table: DailyTable | None = None
    """That day's table, for the server where the player asks."""
    closed: ClosedDeal | None = None


class Daily(NamedTuple):
    """What somebody may know of their try."""

    day: int
    today: int
    view: View
    fingerprint: str
    is_first: bool = False
    """Whether the player has never finished a deal."""
    offers_other: bool = False
    """Whether the player has yet to finish the other deal that is open: yesterday's, or else today's."""
    ending: Ending | None = None

    @property
    def score(self) -> int:
        return self.view.points[PLAYER]


class DailyRecord(NamedTuple):
    played: int = 0
    streak: int = 0
    best_streak: int = 0
    share: float | None = None
    """The mean of the player's scores, each as a share of its deal's best."""


def day_of(now: float) -> int:
    return int(now // DAY) - DAY_ZERO


def end_of(day: int) -> float:
    return (DAY_ZERO + day + 1) * DAY


def is_open(day: int, today: int) -> bool:
    return 0 <= today - day < DAYS_OPEN


def streak_of(runs: Sequence[Run], today: int) -> int:
    """Returns the length of the latest run, or 0 once no open deal could carry it on."""
    latest = max(runs, default=Run(0, 0))
    return latest.length if latest.last >= today - DAYS_OPEN else 0


def secret_of(lasting_secret: str, day: int) -> str:
    """Returns one day's secret, which says nothing of the lasting secret, and so nothing of another day's."""
    return hmac.digest(lasting_secret.encode(), str(day).encode(), sha256).hex()[:32]


def seed_of(secret: str, day: int) -> str:
    return f"{secret}:{day}"


def rebuilt(seed: str, picks: str) -> Duel:
    return tactics.rebuild(seed, picks, all_rounds=True)


def answered(game: Duel, pick: Pick) -> Duel:
    """Play the person's pick against the house's, and then the last card if only that is left."""
    if pick not in game.view.picks:
        raise Refusal("no-such-card")
    game = tactics.play(game, (pick, tactics.choose(Way.HOUSE, game.view, game.seed, HOUSE)))
    return answered(game, Pick.HIGH) if len(game.view.picks) == 1 else game
