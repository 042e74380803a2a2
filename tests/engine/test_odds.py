"""The odds in positions stacked by hand, and a short check that they come true."""

import pytest

from bot import engine
from bot.engine import Forfeit, Moment, Rules, Script, chances, flip, forfeit, odds, step, time_up
from tests.engine.calibration import Tally
from tests.engine.test_rules import stacked


def all_seen(first, **options):
    """Late in a game for two: seat 0 holds the cards that `first` picks, and the table has seen every card."""
    hands = [[card for card in engine.deck() if first(card) == mine] for mine in (True, False)]
    return engine.stack(hands, Rules(**options))._replace(seen=frozenset(engine.deck()), rounds=60)


def black(card):
    return card[-1] in "SC"


def black_and_a_third_ace(card):
    return card == "AH" or (black(card) and card != "2S")


def test_a_war_shows_the_losers_face_down_cards_and_not_the_winners():
    game, _ = step(step(stacked("8 2 3 4 K 6", "8 5 A 7 9 J"))[0])

    assert game.seen == {"8S", "KS", "8H", "5H", "AH", "7H", "9H"}


def test_winning_the_centre_does_not_show_it():
    game, _ = step(stacked("A 2", "K 3")._replace(centre=("5D",)))

    assert (game.card_counts, game.seen) == ((4, 1), {"AS", "KH"})


def test_the_table_loses_track_of_a_seat_that_leaves_cards_face_down_in_the_centre():
    game = stacked("8 2 K", "8 3 K", "8 4 5 A 6", "2 3", down=1)._replace(seen=frozenset({"AD", "3C"}))

    game, events = step(step(game)[0])

    assert engine.PotLeft(10) in events
    assert game.seen == {"8S", "KS", "8H", "KH", "8D", "5D", "2C", "3C"}


@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_deal_is_even(players):
    assert odds(engine.deal("any", Rules(players))) == pytest.approx([1 / players] * players)


def test_an_ace_is_worth_about_sixteen_points_and_as_much_against_in_peace():
    assert odds(all_seen(black)) == (0.5, 0.5)
    assert odds(all_seen(black_and_a_third_ace))[0] == pytest.approx(0.66, abs=0.04)
    assert odds(all_seen(black_and_a_third_ace, peace=True))[0] == pytest.approx(0.34, abs=0.04)


def test_a_lead_in_cards_counts_for_more_as_time_runs_out():
    game = all_seen(lambda card: black(card) or card in ("7H", "8H", "9H", "10H"))

    far, near, last = (odds(game, left)[0] for left in (None, 10, 1))

    assert 0.5 < far < near < last < 1


def test_the_nearer_of_the_timer_and_the_rules_limit_applies():
    limited, unlimited = all_seen(black_and_a_third_ace, rounds=70), all_seen(black_and_a_third_ace)

    assert odds(limited, 500) == odds(limited) == odds(unlimited, 10) != odds(limited, 3)


@pytest.mark.parametrize("estimate", [0, -3, 0.4])
def test_a_game_that_is_not_over_has_a_round_left(estimate):
    game = all_seen(black_and_a_third_ace)

    assert odds(game, estimate) == odds(game, 1)


def test_two_wars_up_in_a_race_to_three_is_about_seven_chances_in_eight():
    assert odds(all_seen(black, wars=3)._replace(wars_won=(2, 0)))[0] == pytest.approx(7 / 8, abs=0.05)


@pytest.mark.parametrize(("card", "chance"), [("A", 0.97), ("9", 0.55), ("2", 0.03)])
def test_a_flipped_card_in_a_deciding_war_is_as_good_as_its_chance_to_win_it(card, chance):
    game, _ = step(stacked(f"8 5 6 7 {card} 3 4 J Q", "8 2 3 4 K 5 6 7 9", wars=1))
    assert odds(game) == (0.5, 0.5)

    assert odds(flip(game, 0)[0])[0] == pytest.approx(chance, abs=0.03)


def test_after_time_is_up_the_round_on_the_table_decides():
    game, _ = time_up(flip(stacked("A 2 3 4 5 6", "K 2 3 4 5 6"), 0)[0])

    assert odds(game)[0] > 0.95


def test_a_seat_that_forfeited_has_no_chance_though_it_is_winning_the_pot():
    game, _ = forfeit(flip(stacked("A 2 3", "K 3 4", "Q 4 5"), 0)[0], 0)

    assert odds(game) == (0, 0.5, 0.5)


def test_a_finished_game_is_certain_and_a_draw_is_nobodys():
    assert odds(engine.play_out(stacked("2", "A"))) == (0, 1)
    assert odds(engine.play_out(stacked("A", "A"))) == (0, 0)


@pytest.mark.parametrize(
    "script",
    [Script("low", Rules(wars=3)), Script("low", Rules(players=3, rounds=40), (Forfeit(1, Moment(5)),), Moment(30))],
)
def test_a_recap_has_each_seats_lowest_chance_between_rounds(script):
    games = [game for game, _ in engine.replay(script) if not game.depth]
    winner = games[-1].outcome.winner

    lowest = engine.recap(script).lowest_odds

    assert lowest[winner] == min(odds(game)[winner] for game in games) > 0
    assert [seat for seat, chance in enumerate(lowest) if chance] == [winner]


@pytest.mark.parametrize(
    ("rules", "games", "share"),
    [(Rules(), 160, 0.04), (Rules(players=3, wars=3), 200, 0.05), (Rules(rounds=15), 500, 0.3)],
    ids=["classic", "quick", "blitz"],
)
def test_the_odds_come_true(rules, games, share):
    """Too few games to show 5 points, but enough to catch a formula and weights that no longer match."""
    tally = Tally()
    for number in range(games):
        tally.add_game(f"calibration/{number}", rules, share)

    judged = {key: tenth for key, tenth in tally.tenths.items() if tenth.games >= 40}
    assert len(judged) >= 15
    assert {key: tenth.gap for key, tenth in judged.items() if abs(tenth.gap) > 0.05 + 3 * tenth.error} == {}


def test_some_rules_have_no_odds_even_in_a_recap():
    looping = Rules(players=3, winnings="bottom", rounds=20)

    assert all(map(engine.has_odds, (Rules(), Rules(players=4, wars=3), Rules(winnings="bottom"))))
    assert not any(
        map(
            engine.has_odds,
            (looping, Rules(wars=2), Rules(wars=6), Rules(addition=True, rounds=9), Rules(peace=True, addition=True)),
        )
    )
    assert engine.recap(Script("any", looping)).lowest_odds == ()


def test_a_rule_that_nobody_has_measured_has_no_odds_unless_it_is_off(monkeypatch):
    monkeypatch.delitem(chances.MEASURED, "jokers")

    assert engine.has_odds(Rules()) and not engine.has_odds(Rules(jokers=True))


@pytest.mark.parametrize(
    "rules", [Rules(), Rules(players=3, wars=3), Rules(rounds=15)], ids=["classic", "quick", "blitz"]
)
def test_the_first_card_of_a_round_moves_the_odds_little_and_favours_nobody(rules):
    """Between rounds and in mid-round are worked out differently, and the seam between them must not show."""
    games = [game for n in range(30) for game, _ in engine.replay(Script(f"seam/{n}", rules)) if game.rounds < 14]
    moves = [odds(flip(game, 0)[0])[0] - odds(game)[0] for game in games if not game.depth and 0 in game.fighters]

    assert abs(sum(moves)) / len(moves) < 0.015
    assert sum(map(abs, moves)) / len(moves) < 0.1
