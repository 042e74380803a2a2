"""What earns each badge, on both sides of its threshold."""

import pytest

from bot.engine import Ending, Outcome, Recap, Round, Rules, Script
from bot.model.game.predictions import PredictionRecord
from bot.model.game.war.ending import seat_stats
from bot.model.records.badges import Badge, Deeds
from bot.model.records.results import Tally
from tests.model.test_scoring import WIN

WON, BY_FORFEIT = Outcome(Ending.COUNT, 0), Outcome(Ending.FORFEIT, 0)


def feats(outcome=WON, seat=0, players=2, fewest_cards=20, lowest_odds=0.3):
    dealt = (52 // players,) * players
    counts = (dealt, (min(fewest_cards, dealt[0]), *dealt[1:]))
    recap = Recap(counts, (Round(1, 1, players, 0),), lowest_odds=(lowest_odds,) * players)
    return set(seat_stats(Script("any", Rules(players=players)), recap, outcome, seat).feats)


@pytest.mark.parametrize(
    ("badge", "enough", "not_quite"),
    [
        (Badge.FULL_TABLE, {"players": 4}, {"players": 3}),
        (Badge.BRINK, {"fewest_cards": 3}, {"fewest_cards": 4}),
        (Badge.LONG_SHOT, {"lowest_odds": 0.049}, {"lowest_odds": 0.05}),
    ],
)
def test_a_winner_earns(badge, enough, not_quite):
    assert feats(**enough) == {badge} and not feats(**not_quite)
    assert not feats(BY_FORFEIT, **enough) and not feats(seat=1, **enough)


@pytest.mark.parametrize(
    ("badge", "enough", "not_quite"),
    [
        (Badge.FIRST_WIN, Deeds(Tally(wins=3, unearned=2)), Deeds(Tally(wins=3, unearned=3))),
        (Badge.VETERAN, Deeds(Tally(games=50)), Deeds(Tally(games=50, wins=1, unearned=1))),
        (Badge.STREAK, Deeds(Tally(best_streak=5)), Deeds(Tally(best_streak=4, streak=4))),
        (
            Badge.BOLD_CALL,
            Deeds(predictions=PredictionRecord(1, 1, 0.2)),
            Deeds(predictions=PredictionRecord(1, 1, 0.21)),
        ),
        (Badge.SEER, Deeds(predictions=PredictionRecord(10, 10)), Deeds(predictions=PredictionRecord(9, 20))),
        (Badge.TOURNAMENT, Deeds(titles=1), Deeds()),
        (Badge.SEASON, Deeds(crowns=1), Deeds()),
    ],
)
def test_a_career_earns(badge, enough, not_quite):
    assert enough.badges == [badge] and not not_quite.badges


def test_a_game_that_was_given_up_unplayed_brings_nobody_nearer_to_veteran():
    results = (WIN, WIN._replace(played=False), WIN._replace(played=False, unearned=True))

    assert [Badge.VETERAN in Deeds(Tally(games=49)).plus(each).badges for each in results] == [True, False, False]
