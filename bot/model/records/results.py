"""Results, how they add up, and which totals each one counts towards."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

DAY = 86_400

EVERYWHERE = 0
"""The scope of the global leaderboard, and of a player's record across all servers and DMs."""

CAREER = "career"
"""The period behind `/war stats`: all time, unranked games included."""

RATED_GAMES = 10
"""The fewest that give somebody a place on a leaderboard by win rate."""
LUCK_UNIT = 12
"""Luck is kept in twelfths of a win, so that fair shares of 1/2, 1/3 and 1/4 add up exactly."""


class Verdict(StrEnum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


class Mark(StrEnum):
    """Why a game between people is not on its server's leaderboards."""

    VOIDED = "voided"
    UNRANKED = "unranked"


class Period(StrEnum):
    SEASON = "season"
    WEEK = "week"
    MONTH = "month"
    ALL = "all"

    def key(self, at: float, season: int) -> str:
        """The name of the week, month or season that holds the time `at`. Weeks start on Monday, UTC."""
        if self is Period.SEASON:
            return f"season {season}"
        if self is Period.ALL:
            return "all"
        return datetime.fromtimestamp(at, UTC).strftime("%G-W%V" if self is Period.WEEK else "%Y-%m")


TallyKey = tuple[int, str]
"""A server's id or `EVERYWHERE`, and a `Period.key` or `CAREER`."""


class Result(NamedTuple):
    """One person's line of the ledger. The fields are its columns."""

    game_id: int
    seat: int
    user_id: int
    guild_id: int | None
    ended_at: float
    season: int
    players: int
    rounds: int
    verdict: Verdict
    wars: int
    biggest_pot: int
    comeback: int | None
    """For a winner who made one: the fewest cards held."""
    contested: bool
    """Between people only, in a server: the kind of game that leaderboards count."""
    ranked: bool
    ranked_globally: bool
    voided: bool = False

    @property
    def mark(self) -> Mark | None:
        return Mark.VOIDED if self.voided else Mark.UNRANKED if self.contested and not self.ranked else None

    def tally_keys(self, hidden: bool) -> list[TallyKey]:
        """Every scope and period that this result counts towards."""
        keys = []
        if not self.voided:
            keys.append((EVERYWHERE, CAREER))
            if self.guild_id:
                keys.append((self.guild_id, CAREER))
                if self.ranked:
                    keys += [(self.guild_id, period.key(self.ended_at, self.season)) for period in Period]
        if self.ranked_globally and not hidden:
            periods = (Period.WEEK, Period.MONTH, Period.ALL)
            keys += [(EVERYWHERE, period.key(self.ended_at, self.season)) for period in periods]
        return keys


class Tally(NamedTuple):
    """One person's totals over one scope and period. The fields are its columns."""

    games: int = 0
    wins: int = 0
    draws: int = 0
    wars: int = 0
    luck: int = 0
    streak: int = 0
    best_streak: int = 0
    biggest_pot: int = 0
    comeback: int | None = None
    rate: float | None = None

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.draws

    def plus(self, result: Result) -> "Tally":
        won = result.verdict == Verdict.WIN
        games, wins, streak = self.games + 1, self.wins + won, self.streak + 1 if won else 0
        return Tally(
            games=games,
            wins=wins,
            draws=self.draws + (result.verdict == Verdict.DRAW),
            wars=self.wars + result.wars,
            luck=self.luck + won * LUCK_UNIT - LUCK_UNIT // result.players,
            streak=streak,
            best_streak=max(self.best_streak, streak),
            biggest_pot=max(self.biggest_pot, result.biggest_pot),
            comeback=min(filter(None, (self.comeback, result.comeback)), default=None),
            rate=wins / games if games >= RATED_GAMES else None,
        )


def count(results: Iterable[Result], hidden: bool) -> dict[TallyKey, Tally]:
    """All of one person's tallies, from their results in the order played."""
    tallies: dict[TallyKey, Tally] = defaultdict(Tally)
    for result in results:
        for key in result.tally_keys(hidden):
            tallies[key] = tallies[key].plus(result)
    return tallies


class RemarkKind(StrEnum):
    STREAK = "streak"
    BEST_STREAK = "best-streak"
    BIGGEST_POT = "biggest-pot"
    COMEBACK = "comeback"
    UNRANKED = "unranked"
    UNRANKED_HERE = "unranked-here"
    UNRANKED_GLOBALLY = "unranked-globally"


UNRANKED_KINDS = (RemarkKind.UNRANKED, RemarkKind.UNRANKED_HERE, RemarkKind.UNRANKED_GLOBALLY)


@dataclass(frozen=True, slots=True)
class Remark:
    """What a result meant for the records, for the final board to mention."""

    kind: RemarkKind
    seat: int = 0
    value: int = 0
