"""One seat's picks in a finished game of tactics, each judged against the best."""

from collections.abc import Collection
from typing import NamedTuple

from bot.engine import tactics
from bot.engine.tactics import Duel, Verdict, Way
from bot.model.player import Player

LEAST_MISTAKE_COST = 2
"""The least cost, in points of lead, at which a pick is called a mistake. Costs are only estimates."""
MOST_MISTAKES = 3


class Review(NamedTuple):
    players: tuple[Player, ...]
    seat: int
    verdicts: tuple[Verdict, ...]
    """A verdict for each round that had a choice."""
    drawn_in: Collection[int] = ()
    """The rounds in which the pick was drawn at random, and so was nobody's mistake."""

    @property
    def own(self) -> list[Verdict]:
        return [each for each in self.verdicts if each.number not in self.drawn_in]

    @property
    def cost(self) -> float:
        return float(sum(each.cost for each in self.own))

    @property
    def mistakes(self) -> list[Verdict]:
        """The few picks that cost most, costliest first."""
        costly = (each for each in self.own if each.cost >= LEAST_MISTAKE_COST)
        return sorted(costly, key=lambda each: -each.cost)[:MOST_MISTAKES]


def review_of(game: Duel, players: tuple[Player, ...], seat: int, drawn_in: Collection[int] = ()) -> Review:
    """The daily deal is judged against the house's own habits, and a duel against a rival who has none."""
    return Review(players, seat, tactics.review(game, seat, Way.HOUSE if game.all_rounds else Way.EXPERT), drawn_in)
