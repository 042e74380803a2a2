"""What earns each badge, on both sides of its threshold."""

import pytest

from bot.engine import Ending, Outcome, Recap, Round, Rules, Script
from bot.model.game.predictions import Prediction
from bot.model.records import badges
from bot.model.records.badges import Badge
from bot.model.records.results import Tally
from tests.model.tables import CLEO

WON, BY_FORFEIT = Outcome(Ending.COUNT, 0), Outcome(Ending.FORFEIT, 0)


def earned(outcome=WON, seat=0, players=2, fewest_cards=20, lowest_odds=0.3, **career):
    dealt = (52 // players,) * players
    counts = (dealt, (min(fewest_cards, dealt[0]), *dealt[1:]))
    recap = Recap(counts, (Round(1, 1, players, 0),), lowest_odds=(lowest_odds,) * players)
    return set(badges.for_playing(seat, Script("any", Rules(players=players)), outcome, recap, Tally(**career)))


@pytest.mark.parametrize(
    ("badge", "enough", "not_quite"),
    [
        (Badge.FULL_TABLE, {"players": 4}, {"players": 3}),
        (Badge.VETERAN, {"games": 50}, {"games": 49}),
        (Badge.STREAK, {"streak": 5}, {"streak": 4}),
        (Badge.BRINK, {"fewest_cards": 3}, {"fewest_cards": 4}),
        (Badge.LONG_SHOT, {"lowest_odds": 0.049}, {"lowest_odds": 0.05}),
    ],
)
def test_a_winner_earns(badge, enough, not_quite):
    assert earned(**enough) == {Badge.FIRST_WIN, badge} and earned(**not_quite) == {Badge.FIRST_WIN}


def test_a_forfeit_earns_none_that_needs_a_game_played_out():
    feats = {"players": 4, "fewest_cards": 3, "lowest_odds": 0.01}

    assert earned(WON, **feats) == {Badge.FIRST_WIN, Badge.FULL_TABLE, Badge.BRINK, Badge.LONG_SHOT}
    assert earned(BY_FORFEIT, **feats) == {Badge.FIRST_WIN}


def test_a_loser_can_become_a_veteran_and_no_more():
    assert earned(seat=1, players=4, lowest_odds=0.01, games=50) == {Badge.VETERAN}


@pytest.mark.parametrize(
    ("odds", "times_right", "expected"),
    [(0.2, 9, {Badge.BOLD_CALL}), (0.21, 10, {Badge.SEER}), (None, 9, set())],
)
def test_a_right_prediction_earns(odds, times_right, expected):
    assert set(badges.for_predicting(Prediction(CLEO, 0, odds), times_right)) == expected
