import re
from pathlib import Path

import pytest

from bot import engine
from bot.engine import Ending, Moment, Outcome, PotWon, Rules, Script, flip, forfeit, public_view, step, time_up


def stacked(*hands, **options):
    """Hands by rank, top card first; each seat gets a suit of its own."""
    cards = [[rank + suit for rank in hand.split()] for hand, suit in zip(hands, "SHDC", strict=False)]
    return engine.stack(cards, Rules(players=len(hands), **options))


def test_the_winner_of_a_war_takes_ten_cards_and_shows_what_it_captured():
    game, _ = step(stacked("8 2 3 4 K 6", "8 5 A 7 9 J"))
    game, events = step(game)

    assert events[-1] == PotWon(seat=0, size=10, captured=((1, ("5H", "AH", "7H")),))
    assert game.card_counts == (11, 1)


@pytest.mark.parametrize(
    ("options", "down"),
    [({}, 3), ({"addition": True}, 1), ({"down": 1}, 1), ({"down": 5}, 5), ({"addition": True, "down": 3}, 3)],
)
def test_a_war_lays_as_many_cards_down_as_the_rules_say(options, down):
    game, _ = step(stacked("8 2 3 4 5 6 7 9", "8 2 4 5 6 7 9 10", **options))

    assert [play.down for play in step(game)[1][0].plays] == [down, down]


def test_with_one_down_two_cards_are_enough_for_a_war():
    game, _ = step(stacked("8 2 K", "8 A 9", down=1))

    assert step(game)[1][1] == PotWon(seat=0, size=6, captured=((1, ("AH",)),))


def test_with_five_down_five_cards_are_too_few_for_a_war():
    game, events = step(stacked("8 2 3 4 5 6 7", "8 9 10 J Q A", down=5))

    assert engine.TooShort(seat=1, held=5) in events
    assert game.outcome == Outcome(Ending.LAST_STANDING, 0)


def test_under_last_card_a_short_seat_lays_fewer_down():
    game, _ = step(stacked("8 2 3 4 5 6 7", "8 9 A", down=5, short="last-card"))

    assert step(game)[1][0].plays == (engine.Play(0, 5, ("7S",)), engine.Play(1, 1, ("AH",)))


def test_in_peace_the_lowest_card_takes_the_pot_and_a_tie_above_it_means_nothing():
    _, events = step(stacked("A 5", "2 5", "A 5", peace=True))

    assert events[1:] == (PotWon(seat=1, size=3),)


def test_in_peace_a_tie_for_lowest_is_a_war_that_the_lower_card_wins():
    game, events = step(stacked("3 2 K 6", "3 A 4 6", "Q 6", peace=True, down=1))
    assert events[-1] == engine.WarDeclared(depth=1, tied=(0, 1), called=(0, 1))

    assert step(game)[0].card_counts == (1, 8, 1)


def test_in_peace_with_addition_a_last_card_is_a_score_by_itself():
    game, _ = step(stacked("6", "3 4 5", peace=True, addition=True))

    assert game.card_counts == (3, 1)


def test_in_peace_most_cards_still_wins_the_count():
    game, _ = step(stacked("2 3", "K 4", peace=True, rounds=1))

    assert game.outcome == Outcome(Ending.COUNT, 0)


def test_one_flip_shows_one_card_and_settles_nothing():
    game, events = flip(stacked("A 2", "K 3"), 0)

    view = public_view(game)
    assert events == ()
    assert [[play.up for play in seat.plays] for seat in view.seats] == [[("AS",)], []]
    assert ([seat.held for seat in view.seats], view.pot, view.pot_winner) == ([1, 2], 1, None)


def test_time_up_between_rounds_counts_the_cards_at_once():
    game, _ = step(stacked("A 2 3", "K 4 5"))

    assert time_up(game)[0].outcome == Outcome(Ending.COUNT, 0)


def test_time_up_lets_a_begun_round_finish_and_a_shared_lead_play_on():
    game, _ = step(stacked("A 2 3", "K 4 5"))
    game, _ = time_up(flip(game, 0)[0])
    assert (game.outcome, game.round_limit) == (None, 2)

    game = engine.play_out(game)
    assert (game.outcome, game.rounds) == (Outcome(Ending.COUNT, 1), 3)


def test_time_up_before_the_first_card_allows_one_round():
    assert engine.play_out(time_up(stacked("A 2 3", "K 4 5"))[0]).rounds == 1


def test_a_forfeit_that_leaves_one_seat_ends_the_game_even_mid_war():
    game, _ = step(stacked("8 2 3 4 K", "8 5 6 7 9"))

    assert forfeit(game, 0)[0].outcome == Outcome(Ending.FORFEIT, 1)


def test_a_forfeit_between_rounds_takes_the_cards_out_at_once():
    game, _ = forfeit(stacked("A 2", "K 3", "Q 4"), 0)

    assert (game.card_counts, game.fighters, game.outcome) == ((0, 2, 2), (1, 2), None)


def test_a_seat_that_forfeits_mid_round_is_flipped_for_and_its_pot_leaves_play():
    game, _ = forfeit(flip(stacked("A 2", "K 3", "Q 4"), 1)[0], 0)
    assert game.fighters == (0, 1, 2)

    game, _ = step(game)
    assert game.card_counts == (0, 1, 1)


def test_a_seat_that_forfeited_does_not_win_by_wars():
    game, _ = step(stacked("8 2 3 4 K 9", "8 5 6 7 9 2", "3 4", wars=1))
    game, _ = step(forfeit(game, 0)[0])

    assert game.outcome is None


def test_a_seat_that_forfeited_shares_no_draw():
    game, _ = forfeit(flip(stacked("A", "K", "Q"), 1)[0], 0)

    assert step(game)[0].outcome == Outcome(Ending.DRAW, None, (1, 2))


@pytest.mark.parametrize("text", ["0", "31", "1.1", "32.3"])
def test_a_moment_reads_back(text):
    assert str(Moment.parse(text)) == text


@pytest.mark.parametrize(
    "options", [{"players": 5}, {"wars": 0}, {"rounds": 5001}, {"short": "never"}, {"down": 0}, {"down": 6}]
)
def test_impossible_rules_are_refused(options):
    with pytest.raises(ValueError):
        Rules(**options)


def test_printing_a_game_gives_away_no_seed():
    game = engine.deal("hush")

    assert "hush" not in repr(game) + repr(game.script)


def test_highlights():
    rounds = [(1, 2, 0), (1, 2, 0), (0, 18, 2), (0, 2, 0), (0, 10, 1), (1, 2, 0)]
    recap = engine.Recap(
        counts=((26, 26), (25, 27), (24, 28), (33, 19), (34, 18), (39, 13), (38, 14)),
        rounds=tuple(engine.Round(number, *round_) for number, round_ in enumerate(rounds, 1)),
    )

    assert (recap.biggest_pot().number, recap.biggest_pot(1).pot, recap.deepest_war.depth) == (3, 2, 2)
    assert (recap.longest_run, recap.lead_changes, recap.lowest_point(0)) == ((0, 3), 1, (24, 2))


def test_a_recap_follows_the_game():
    recap = engine.recap(Script("vector-8", Rules(wars=5)))

    assert (len(recap.rounds), len(recap.wars), recap.counts[0], recap.counts[-1]) == (86, 9, (26, 26), (14, 38))


def test_the_manuals_example_holds():
    page = (Path(__file__).parents[2] / "docs/architecture.md").read_text("utf-8")
    names = {}

    exec(re.search(r"```python\n(.*?)```", page, re.DOTALL)[1], names)

    assert names["game"].outcome
