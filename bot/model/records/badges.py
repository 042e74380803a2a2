"""Badges, and what earns each. None is stored: they follow from all that a person has done, anywhere."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.game.predictions import PredictionRecord
from bot.model.player import Player
from bot.model.records.results import Result, Tally

LONG_SHOT_ODDS, BOLD_ODDS = 0.05, 0.2
BRINK_CARDS = 3
STREAK_WINS = 5
VETERAN_GAMES = 50
SEER_PREDICTIONS = 10
THIEF_ACES = 3
TRIPLE_WAR_DEPTH = 3


class Badge(StrEnum):
    FIRST_WIN = "first-win"
    FULL_TABLE = "full-table"
    STREAK = "streak"
    VETERAN = "veteran"
    TRIPLE_WAR = "triple-war"
    ACE_THIEF = "ace-thief"
    LONG_SHOT = "long-shot"
    BRINK = "brink"
    BOLD_CALL = "bold-call"
    SEER = "seer"
    TOURNAMENT = "tournament"
    SEASON = "season"


class Award(NamedTuple):
    badge: Badge
    player: Player


GOALS = {Badge.STREAK: STREAK_WINS, Badge.VETERAN: VETERAN_GAMES, Badge.SEER: SEER_PREDICTIONS}
"""The count that each of these badges takes. Any other badge takes one deed."""


class Deeds(NamedTuple):
    """What somebody has done that still counts."""

    career: Tally = Tally()
    feats: frozenset[Badge] = frozenset()
    predictions: PredictionRecord = PredictionRecord()
    titles: int = 0
    crowns: int = 0
    unplayed: int = 0
    """How many of the career's games this person played no round of, not counting unearned wins."""

    @property
    def badges(self) -> list[Badge]:
        counts = self.progress | {Badge.STREAK: self.career.best_streak}
        return [badge for badge in Badge if counts[badge] >= GOALS.get(badge, 1)]

    @property
    def progress(self) -> dict[Badge, int]:
        career, boldest = self.career, self.predictions.boldest
        return {badge: int(badge in self.feats) for badge in Badge} | {
            Badge.FIRST_WIN: career.wins - career.unearned,
            Badge.STREAK: career.streak,
            Badge.VETERAN: career.games - career.unearned - self.unplayed,
            Badge.BOLD_CALL: boldest is not None and boldest <= BOLD_ODDS,
            Badge.SEER: self.predictions.right,
            Badge.TOURNAMENT: self.titles,
            Badge.SEASON: self.crowns,
        }

    def plus(self, result: Result) -> "Deeds":
        return self._replace(
            career=self.career.plus(result),
            feats=self.feats.union(map(Badge, result.feats.split())),
            unplayed=self.unplayed + (not (result.played or result.unearned)),
        )

    def new_since(self, before: "Deeds") -> list[Badge]:
        held = before.badges
        return [badge for badge in self.badges if badge not in held]
