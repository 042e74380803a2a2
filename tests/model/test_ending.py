"""Places and comebacks, and what a seat that quit can claim."""

from dataclasses import replace

import pytest

from bot import engine
from bot.engine import Recap
from bot.model.game.war import ending
from tests.model.tables import stacked


def finished(monkeypatch, *hands, forfeits=(), **options):
    game = stacked(*hands, **options).game
    monkeypatch.setattr(engine.replays, "deal", lambda *_: game)
    script = game.script._replace(forfeits=tuple(engine.Forfeit(seat, engine.Moment(*at)) for seat, *at in forfeits))
    *_, (end, _) = engine.replay(script)
    return engine.public_view(end), script, engine.recap(script)


@pytest.mark.parametrize(
    ("hands", "options", "places"),
    [
        (["2", "A K Q", "3 4", "4 5 6"], {}, (4, 1, 3, 2)),
        (["2", "A", "3"], {}, (2, 1, 2)),
        (["2 3 4", "A K", "3 4"], {"rounds": 1}, (2, 1, 3)),
        (["8", "8", "2"], {}, (1, 1, 1)),
        (["A K", "2 3", "3", "4 5"], {"forfeits": [(0, 0), (1, 1)]}, (4, 3, 2, 1)),
    ],
    ids=["by who lasted", "out together", "by cards", "a draw", "quitters last"],
)
def test_places(monkeypatch, hands, options, places):
    assert ending.places(*finished(monkeypatch, *hands, **options)) == places


@pytest.mark.parametrize(("dealt", "fewest", "comeback"), [(26, 25, None), (26, 13, 13), (13, 7, None), (13, 6, 6)])
def test_a_comeback_is_measured_against_the_cards_dealt(dealt, fewest, comeback):
    assert ending.comeback(Recap(((dealt,), (fewest,), (52,)), ()), winner=0) == comeback


def test_a_seat_that_forfeits_in_mid_war_has_not_won_it(monkeypatch):
    _, script, recap = finished(monkeypatch, "K 8 2 3 4 A", "2 8 5 6 7 9 J", "3 4 5", forfeits=[(0, 1, 2)], rounds=2)

    assert [round_.winner for round_ in recap.rounds[:2]] == [0, 0]
    assert [round_.number for round_ in ending.rounds_won(script, recap, 0)] == [1]


def test_a_race_for_wars_places_by_wars_and_any_other_game_by_cards(monkeypatch):
    view, script, recap = finished(monkeypatch, "2 3 4", "A K", "3 4", rounds=1)
    seats = tuple(replace(seat, wars_won=wars) for seat, wars in zip(view.seats, (0, 0, 1), strict=True))
    views = (replace(view, seats=seats, rules=replace(view.rules, wars=wars)) for wars in (None, 3))

    assert [ending.places(each, script, recap) for each in views] == [(2, 1, 3), (3, 1, 2)]


def test_the_winner_is_first_even_with_fewer_cards(monkeypatch):
    view, script, recap = finished(monkeypatch, "2 3 4", "A K", "3 4", rounds=1)

    assert ending.places(replace(view, outcome=replace(view.outcome, winner=2)), script, recap) == (3, 2, 1)


def test_the_biggest_pot_is_the_biggest_of_those_won(monkeypatch):
    view, script, recap = finished(monkeypatch, "A 8 2 3 4 K", "2 8 5 6 7 3")

    assert ending.seat_stats(script, recap, view.outcome, 0).biggest_pot == 10
