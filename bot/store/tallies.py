"""How results add up, and which totals each one counts towards."""

from datetime import UTC, datetime
from enum import StrEnum
from typing import NamedTuple

EVERYWHERE = 0
"""The scope of the global board, and of a player's record across all servers and DMs."""

CAREER = "career"
"""The period behind `/war stats`: all time, unranked games included."""

RATED_GAMES = 10
LUCK_UNIT = 12
"""Luck is kept in twelfths of a win, so that fair shares of 1/2, 1/3 and 1/4 add up exactly."""


class Verdict(StrEnum):
    WIN = "win"
    LOSS = "loss"
    DRAW = "draw"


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
    """For a winner who was ever behind: the fewest cards held."""
    contested: bool
    """Between people only, in a server: the kind of game that leaderboards count."""
    ranked: bool
    ranked_globally: bool
    voided: bool = False

    def boards(self, hidden: bool) -> list[tuple[int, str]]:
        """Every scope and period that this result counts towards."""
        boards = []
        if not self.voided:
            boards.append((EVERYWHERE, CAREER))
            if self.guild_id:
                boards.append((self.guild_id, CAREER))
                if self.ranked:
                    boards += [(self.guild_id, period.key(self.ended_at, self.season)) for period in Period]
        if self.ranked_globally and not hidden:
            periods = (Period.WEEK, Period.MONTH, Period.ALL)
            boards += [(EVERYWHERE, period.key(self.ended_at, self.season)) for period in periods]
        return boards


class Tally(NamedTuple):
    """One person's totals on one board. The fields are its columns."""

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


RESULT_COLUMNS = ", ".join(Result._fields)
TALLY_COLUMNS = ", ".join(Tally._fields)
