"""Results, how they add up, and which totals each one counts towards."""

from collections import defaultdict
from collections.abc import Iterable
from dataclasses import dataclass
from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

from bot.model.game.setup import GameKind

EVERYWHERE = 0
"""The scope of the global leaderboard, and of a player's record across all servers and DMs."""

CAREER = "career"
"""The period behind `/war stats`: all time, unranked games included."""

RATED_GAMES = 10
"""The fewest games that give somebody a place on a leaderboard by win rate."""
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


def period_of(period: str, only: GameKind | None) -> str:
    """The name under which a period's totals are kept: those of all games, or of `only` one kind."""
    return f"{period} {only}" if only else period


COUNTED_APART = (None, GameKind.TACTICS)
"""The kinds of game that have totals of their own. None is all games together."""

TallyKey = tuple[int, str]
"""A tally's scope, which is a server's id or `EVERYWHERE`, and its period, as `period_of` names it."""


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
    """The fewest cards held, for a winner who made a comeback."""
    contested: bool
    """Whether the game was between people only, in a server. Leaderboards count no other kind."""
    ranked: bool
    ranked_globally: bool
    voided: bool = False
    game: GameKind = GameKind.WAR
    unearned: bool = False
    """Whether this is a win without a move, or by too cheap a forfeit.

    Such a win is in stats, but in no leaderboard, streak or badge.
    """
    played: bool = True
    """False if the game was given up before a round was settled, or this person never acted in it."""
    feats: str = ""
    """The badges that this one game is enough for, with spaces between."""

    @property
    def mark(self) -> Mark | None:
        is_unranked = self.contested and (self.unearned or not self.ranked)
        return Mark.VOIDED if self.voided else Mark.UNRANKED if is_unranked else None

    def tally_keys(self, hidden: bool) -> list[TallyKey]:
        """Every scope and period that this result counts towards."""
        kinds = [kind for kind in COUNTED_APART if kind in (None, self.game)]
        if self.user_id is None:
            # A season's leader who deletes their data leaves behind only their line on that season's leaderboards.
            counts = self.ranked and not (self.voided or self.unearned)
            season = Period.SEASON.key(0, self.season)
            return [(self.guild_id, period_of(season, kind)) for kind in kinds] if self.guild_id and counts else []
        keys = []
        if not self.voided:
            keys.append((EVERYWHERE, CAREER))
            if self.guild_id:
                keys.append((self.guild_id, CAREER))
                if self.ranked and not self.unearned:
                    keys += [(self.guild_id, period.key(self.ended_at, self.season)) for period in Period]
        if self.ranked_globally and not (hidden or self.unearned):
            periods = (Period.WEEK, Period.MONTH, Period.ALL)
            keys += [(EVERYWHERE, period.key(self.ended_at, self.season)) for period in periods]
        return [(scope, period_of(period, kind)) for kind in kinds for scope, period in keys]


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
    unearned: int = 0
    """How many of the wins were unearned."""

    @property
    def losses(self) -> int:
        return self.games - self.wins - self.draws

    def plus(self, result: Result) -> "Tally":
        won = result.verdict == Verdict.WIN
        games, wins, streak = self.games + 1, self.wins + won, self.streak + (not result.unearned) if won else 0
        is_by_chance = result.game == GameKind.WAR and not result.unearned
        return Tally(
            games=games,
            wins=wins,
            draws=self.draws + (result.verdict == Verdict.DRAW),
            wars=self.wars + result.wars,
            luck=self.luck + is_by_chance * (won * LUCK_UNIT - LUCK_UNIT // result.players),
            streak=streak,
            best_streak=max(self.best_streak, streak),
            biggest_pot=max(self.biggest_pot, result.biggest_pot),
            comeback=min(filter(None, (self.comeback, result.comeback)), default=None),
            rate=wins / games if games >= RATED_GAMES else None,
            unearned=self.unearned + result.unearned,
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
    ROSE = "rose"
    FELL = "fell"
    FORFEIT_COUNTS = "forfeit-counts"
    FORFEIT_UNEARNED = "forfeit-unearned"
    NEVER_ACTED = "never-acted"
    UNRANKED = "unranked"
    UNRANKED_HERE = "unranked-here"
    UNRANKED_GLOBALLY = "unranked-globally"


@dataclass(frozen=True, slots=True)
class Remark:
    """What a result meant for the records, for the final board to mention."""

    kind: RemarkKind
    seat: int = 0
    value: int = 0
