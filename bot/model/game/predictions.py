"""Watchers' predictions on who will win."""

from typing import NamedTuple

from bot.engine import Ending, Outcome
from bot.model.player import Player


class Prediction(NamedTuple):
    player: Player
    seat: int
    odds: float | None
    """That seat's chance when the prediction was made, if the game's rules have odds."""


class PredictionRecord(NamedTuple):
    """One person's predictions that counted."""

    right: int = 0
    made: int = 0
    boldest: float | None = None
    """The lowest odds at which this person was right."""

    def plus_right(self, prediction: Prediction) -> "PredictionRecord":
        odds = [each for each in (self.boldest, prediction.odds) if each is not None]
        return PredictionRecord(self.right + 1, self.made + 1, min(odds, default=None))


def predictions_count(outcome: Outcome) -> bool:
    """Predictions do not count after a forfeit, as a player could give up to make a friend's prediction right."""
    return outcome.ending is not Ending.FORFEIT
