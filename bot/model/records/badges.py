"""Badges, and what earns each. A person has each one once, wherever they earned it."""

from collections.abc import Iterator
from enum import StrEnum
from typing import NamedTuple

from bot.engine import Ending, Outcome, Recap, Script
from bot.model.game import ending
from bot.model.game.predictions import Prediction
from bot.model.player import Player
from bot.model.records.results import Tally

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


def for_playing(seat: int, script: Script, outcome: Outcome, recap: Recap, career: Tally) -> Iterator[Badge]:
    """All that a finished game qualifies a seat for. `career` is its player's, everywhere, with this game in it."""
    wars_won = [round_ for round_ in ending.rounds_won(script, recap, seat) if round_.depth]
    won = seat == outcome.winner
    # Some badges are for how a game was won, so a win by forfeit does not earn them.
    played_out = won and outcome.ending is not Ending.FORFEIT
    qualifies = {
        Badge.FIRST_WIN: won,
        Badge.FULL_TABLE: played_out and script.rules.players == 4,
        Badge.STREAK: career.streak >= STREAK_WINS,
        Badge.VETERAN: career.games >= VETERAN_GAMES,
        Badge.TRIPLE_WAR: any(war.depth >= TRIPLE_WAR_DEPTH for war in wars_won),
        Badge.ACE_THIEF: any(recap.aces_taken[war.number - 1] >= THIEF_ACES for war in wars_won),
        Badge.LONG_SHOT: played_out and bool(recap.lowest_odds) and recap.lowest_odds[seat] < LONG_SHOT_ODDS,
        Badge.BRINK: played_out and 0 < (ending.comeback(recap, seat) or 0) <= BRINK_CARDS,
    }
    return (badge for badge, earned in qualifies.items() if earned)


def for_predicting(prediction: Prediction, times_right: int) -> Iterator[Badge]:
    """For a prediction that was right. `times_right` includes it."""
    if prediction.odds is not None and prediction.odds <= BOLD_ODDS:
        yield Badge.BOLD_CALL
    if times_right >= SEER_PREDICTIONS:
        yield Badge.SEER
