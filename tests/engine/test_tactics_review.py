from dataclasses import replace
from fractions import Fraction
from functools import cache
from statistics import fmean

import pytest

from bot.engine import score
from bot.engine.cards import VALUES
from bot.engine.tactics import (
    Pick,
    Reason,
    View,
    Way,
    choose,
    deal,
    forfeit,
    judge,
    play,
    play_out,
    rebuild,
    review,
)
from tests.effort import examples
from tests.engine.test_tactics import SEEDS, positions

BOTS = Way.HOUSE, Way.EXPERT


@cache
def verdicts():
    """Every pick that either seat could have made in many games, against each bot."""
    found = []
    for number in range(examples(400)):
        seat, rival = number % 2, BOTS[number // 2 % 2]
        for game in positions(f"review/{number}", all_rounds=True)[:-2]:
            found += [(seat, judge(game.view, seat, pick, rival)) for pick in game.view.picks]
    return found


def given(reason):
    """Each verdict with this reason, and the values of the card played, the best card and the rival's card."""
    found = [each for _, each in verdicts() if each.reason is reason]
    assert len(found) > 30
    return [(each, VALUES[each.made.card], VALUES[each.best.card], VALUES[each.about]) for each in found]


def chance_of(verdict, holds):
    return sum(chance for card, chance in verdict.chances.items() if holds(VALUES[card]))


def result(card, other):
    return (card > other) - (card < other)


def test_a_review_has_each_round_with_a_choice_as_it_stood():
    games = positions("rounds", all_rounds=True)
    found = review(games[-1], 1, Way.HOUSE)

    assert [each.number for each in found] == list(range(1, 13))
    assert [each.view for each in found] == [game.view for game in games[:12]]
    assert [(each.made.pick, each.made.card) for each in found] == [
        (each.picks[1], each.cards[1]) for each in games[-1].view.rounds[:12]
    ]


def test_a_game_that_stops_early_is_reviewed_as_far_as_it_went():
    whole = review(rebuild("vector-4", "ML HL LH HH HH HM LL HM"), 0, Way.EXPERT)

    assert len(whole) == 8
    assert review(forfeit(rebuild("vector-4", "ML HL LH"), 1), 0, Way.EXPERT) == whole[:3]
    assert review(forfeit(deal("vector-4"), 0), 0, Way.EXPERT) == ()


def test_a_game_in_progress_has_no_review():
    with pytest.raises(ValueError, match="not over"):
        review(rebuild("vector-4", "ML HL"), 0, Way.EXPERT)


@pytest.mark.parametrize("rival", BOTS)
def test_a_verdict_depends_on_no_hidden_card_nor_the_seed_nor_what_the_rival_really_picked(rival):
    for number, seed in enumerate(SEEDS[:10]):
        games = positions(seed, all_rounds=True)
        rounds, seen = games[-1].view.rounds, (number + 3, number + 3, number + 1)
        piles = tuple(pile[:n] + pile[n:][::-1] for pile, n in zip(games[0].piles, seen, strict=True))
        other = replace(games[number], seed="other", piles=piles)
        mine, theirs = rounds[number].picks
        other = play(other, (mine, Pick.LOW if theirs is Pick.HIGH else Pick.HIGH))

        found = review(play_out(other, BOTS), 0, rival)

        assert found[: number + 1] == review(games[-1], 0, rival)[: number + 1]


def test_a_pick_has_a_reason_and_a_better_pick_exactly_when_it_has_a_cost():
    for _, each in verdicts():
        assert each.cost >= 0 == each.best.cost
        assert (each.cost > 0) == (each.made != each.best) == (each.reason is not None) == (each.about is not None)


def test_the_chances_of_a_round_follow_from_the_rivals_cards():
    for seat, each in verdicts():
        assert tuple(each.chances) == each.view.hands[1 - seat] and sum(each.chances.values()) == 1
        for option in (each.made, each.best):
            card = VALUES[option.card]

            assert option.card == each.view.hands[seat][each.view.picks.index(option.pick)]
            assert option.wins == chance_of(each, card.__gt__) and option.loses == chance_of(each, card.__lt__)


@pytest.mark.parametrize("rival", BOTS)
def test_the_chances_are_how_often_the_rival_plays_each_card(rival):
    views = (game.view for seed in SEEDS for game in positions(seed, all_rounds=True)[:-2])
    mixed = [view for view in views if max(judge(view, 0, Pick.LOW, rival).chances.values()) < 0.8]
    for view in (mixed[0], next(view for view in mixed if len(view.picks) == 2)):
        picks = [choose(rival, view, f"chance/{number}", 1) for number in range(400)]
        chances = judge(view, 0, Pick.LOW, rival).chances.values()

        assert [picks.count(pick) / 400 for pick in view.picks] == pytest.approx(list(map(float, chances)), abs=0.07)


def test_the_last_choice_costs_exactly_what_it_gives_away():
    """Each seat has two cards. The rival's both beat the low card and lose to the high one, so one prize can be won."""
    checked = 0
    for seat, each in verdicts():
        mine, theirs = ([VALUES[card] for card in each.view.hands[side]] for side in (seat, 1 - seat))
        if each.number == 12 and mine[0] < theirs[0] and theirs[1] < mine[1]:
            now, last = score(each.view.pot), score(each.view.prizes_to_come)
            checked += 1

            assert each.cost == 2 * (max(now, last) - (now if each.made.pick is Pick.HIGH else last))
    assert checked


def test_win_it():
    for each, played, best, about in given(Reason.WIN_IT):
        assert played <= about < best and each.chances[each.about] > 0
        assert each.best.wins - each.made.wins >= each.best.ties and each.best.wins > each.made.wins


def test_tie_it():
    for each, played, best, about in given(Reason.TIE_IT):
        assert played < best == about and each.chances[each.about] > each.best.wins - each.made.wins


def test_cannot_win():
    for each, played, best, about in given(Reason.CANNOT_WIN):
        assert best < played <= about == min(map(VALUES.get, each.chances))


def test_win_cheaper():
    for each, played, best, about in given(Reason.WIN_CHEAPER):
        theirs = [VALUES[card] for card in each.chances]

        assert best < played and all(result(best, other) == result(played, other) for other in theirs)
        assert about == max(other for other in theirs if other < best)


def test_likely_high():
    for each, played, best, about in given(Reason.LIKELY_HIGH):
        assert best < played <= about and each.made.wins <= Fraction(1, 3)
        assert each.chances[each.about] == max(p for card, p in each.chances.items() if VALUES[card] >= played)


def test_likely_low():
    for each, played, best, about in given(Reason.LIKELY_LOW):
        assert about < best < played and each.best.wins >= Fraction(2, 3)
        assert each.chances[each.about] == max(p for card, p in each.chances.items() if VALUES[card] < best)


def test_small_pot():
    for each, *_ in given(Reason.SMALL_POT):
        to_come = each.view.prizes_to_come

        assert 4 * score(each.view.pot) * len(to_come) <= 3 * score(to_come) and each.made.wins > each.best.wins


@pytest.mark.parametrize("reason", [Reason.SMALL_POT, Reason.NEEDED_LATER])
def test_a_card_that_should_have_been_saved_is_needed_against_one_that_the_rival_may_play_later(reason):
    for each, played, best, about in given(reason):
        assert result(played, about) > result(best, about) and each.about[-1] != each.made.card[-1]
        assert each.about not in {card for trick in each.view.rounds for card in trick.cards}
        assert each.chances.get(each.about, 0) < 1


def test_an_ace_is_needed_against_a_king_to_be_drawn_and_not_against_an_eight_that_a_queen_beats():
    view = View((("4S", "QS", "AS"), ("2H", "6H", "8H")), ("2D",))

    found = judge(view, 0, Pick.HIGH, Way.HIGH)

    assert (found.best.card, found.reason, found.about) == ("4S", Reason.SMALL_POT, "KH")


def test_the_picks_of_expert_cost_nothing_against_itself():
    for seed in SEEDS[:10]:
        end = play_out(deal(seed), (Way.EXPERT, Way.EXPERT))

        assert {each.cost for seat in (0, 1) for each in review(end, seat, Way.EXPERT)} == {0}


def test_costs_add_up_to_what_random_picks_really_lose_by():
    """`python -m bench.tactics` measures this closely, and for more ways."""
    ends = [play_out(deal(f"true/{number}", all_rounds=True), (Way.RANDOM, Way.EXPERT)) for number in range(150)]
    costs = fmean(sum(each.cost for each in review(end, 0, Way.EXPERT)) for end in ends)

    assert costs == pytest.approx(fmean(end.view.points[1] - end.view.points[0] for end in ends), abs=3)


def test_always_taking_the_best_pick_beats_house():
    wins = 0
    for number in range(100):
        game = deal(f"best/{number}")
        while not (view := game.view).outcome:
            best = judge(view, 0, view.picks[0], Way.HOUSE).best
            game = play(game, (best.pick, choose(Way.HOUSE, view, game.seed, 1)))
        wins += view.outcome.winner == 0

    assert wins > 70
