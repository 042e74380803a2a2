"""The timer cannot be used to win. `bench/stalling.py` plays many more deals."""

import pytest

from bot.model.game.war import pace
from tests.effort import examples, sample
from tests.model.stalling import RIVALS, by_hand, on_auto, play, stalls, wins

DEALS = 60


@pytest.mark.parametrize("rival", sample(RIVALS, one_in=3))
def test_going_on_auto_when_behind_and_flipping_slowly_when_ahead_gains_under_two_points(rival):
    straight = wins(DEALS, by_hand if rival == "by hand" else on_auto, RIVALS[rival])

    assert sum(wins(DEALS, stalls, RIVALS[rival])) - sum(straight) < 0.02 * DEALS


def test_without_the_made_up_rounds_it_would_gain_much(monkeypatch):
    monkeypatch.setattr(pace, "rounds_owed", lambda _: 0)

    assert sum(wins(DEALS, stalls, RIVALS["away"])) - sum(wins(DEALS, on_auto, RIVALS["away"])) > 0.1 * DEALS


def test_two_people_at_a_like_pace_get_the_count_at_the_bell():
    tables = [play(deal, by_hand, by_hand) for deal in range(examples(40))]

    assert any(table.game.script.time_up for table in tables) and not any(table.make_up_to for table in tables)
