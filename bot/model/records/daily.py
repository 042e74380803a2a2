"""The daily deal: one game of tactics a day against the house, the same for everybody."""

from typing import NamedTuple

from bot.engine import tactics
from bot.engine.tactics import Duel, Pick, View, Way
from bot.model.errors import Refusal
from bot.model.player import Player
from bot.model.records.results import DAY

DAY_ZERO = 20_453
"""31 December 2025, in days since 1970. So the deal of 1 January 2026 is number 1."""
PLAYER, HOUSE = 0, 1


class DailyScore(NamedTuple):
    """Equal scores share a rank."""

    rank: int
    player: Player
    score: int


class Daily(NamedTuple):
    """What somebody may know of their try."""

    day: int
    view: View
    fingerprint: str
    yesterdays_seed: str | None = None
    """This and the rest are given once today's try is finished."""
    streak: int = 0
    """Of days in a row with a finished try."""
    rank: int | None = None
    among: int = 0
    """How many have finished today in the server where they ask."""
    is_excluded: bool = False

    @property
    def score(self) -> int:
        return self.view.points[PLAYER]


class DailyBest(NamedTuple):
    """How a day that is over went in one server."""

    day: int
    scores: list[DailyScore]
    seed: str


def day_of(now: float) -> int:
    return int(now // DAY) - DAY_ZERO


def end_of(day: int) -> float:
    return (DAY_ZERO + day + 1) * DAY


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
