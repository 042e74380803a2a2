import json
from fractions import Fraction
from functools import cache
from hashlib import sha256
from itertools import product
from operator import mul
from pathlib import Path

import pytest

from bench import tactics_fit
from bench.tactics import blind_habit
from bot.engine.cards import VALUES
from bot.engine.tactics import Way, choose, deal, play, play_out, written_picks
from bot.engine.tactics.expert import POINT, payoffs
from bot.engine.tactics.mixes import by_card, safest_mix
from bot.engine.tactics.position import compare, position_of, without
from bot.engine.tactics.weights import AGAINST_EXPERT, AGAINST_HOUSE
from tests.engine.test_tactics import SEEDS, positions

VECTORS = json.loads(Path(__file__).with_name("expert-vectors.json").read_text("utf-8"))


@cache
def live_views():
    return [game.view for seed in SEEDS for game in positions(seed, all_rounds=True)[:-1]]


def safest_payoff(replies):
    mix = by_card(safest_mix(replies), len(replies))
    return Fraction(min(sum(map(mul, mix, reply)) for reply in replies), sum(mix))


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["seed"])
def test_expert_plays_a_seed_alike_on_every_machine(vector):
    end = play_out(deal(vector["seed"]), [Way(way) for way in vector["seats"]]).view

    assert (written_picks(end.rounds), list(end.points)) == (vector["picks"], vector["points"])


def test_the_older_ways_pick_as_they_did_in_release_1_2():
    """Stored daily deals replay through `house`, so even the size of its weights must not change."""
    ways = Way.RANDOM, Way.HIGH, Way.MATCH, Way.COUNTER, Way.HOUSE
    picks = "".join(choose(way, view, "stored", seat) for view in live_views() for way in ways for seat in (0, 1))

    assert sha256(picks.encode()).hexdigest()[:16] == "d90317ee3ed39938"


def test_a_position_has_the_cards_of_each_pile_and_not_their_order():
    game = positions("piles")[4]
    mine, theirs, prizes = ([VALUES[card] for card in pile] for pile in game.piles)
    position = position_of(game.view, 0)

    assert [*map(list, (position.my_pile, position.their_pile))] == [sorted(mine[7:]), sorted(theirs[7:])]
    assert list(position.prizes_to_come) == sorted(prizes[5:])
    assert position_of(game.view, 1) == position.swapped()


def test_what_one_seat_expects_to_gain_the_other_expects_to_lose():
    for view in live_views():
        first, second = (payoffs(position_of(view, seat), AGAINST_EXPERT) for seat in (0, 1))

        assert first == [tuple(-each for each in column) for column in zip(*second, strict=True)]


def test_neither_seat_can_improve_on_the_safest_mix():
    for view in live_views():
        first, second = (safest_payoff(payoffs(position_of(view, seat), AGAINST_EXPERT)) for seat in (0, 1))

        assert first == -second


def test_the_last_three_rounds_are_solved():
    def lead(mine, theirs, card, other, pot, prizes):
        """A plain search of every pick and every order of the prizes."""
        mine, theirs, carried = without(mine, card), without(theirs, other), pot * (card == other)
        later = [
            safest_payoff(
                [tuple(lead(mine, theirs, a, b, carried + prize, without(prizes, prize)) for a in mine) for b in theirs]
            )
            for prize in prizes
        ]
        return compare(card, other) * pot + Fraction(sum(later), len(later) or 1)

    for view in live_views():
        mine, theirs, pile, _, pot, prizes = position = position_of(view, 0)
        if not pile:
            found = payoffs(position, AGAINST_EXPERT)
            for (row, other), (column, card) in product(enumerate(theirs), enumerate(mine)):
                assert abs(found[row][column] - POINT * lead(mine, theirs, card, other, pot, prizes)) < 2


def test_no_weight_is_negative():
    assert min(min(each) for table in (AGAINST_EXPERT, AGAINST_HOUSE) for pair in table.values() for each in pair) == 0


def test_the_fit_finds_exact_weights_and_leaves_out_a_negative_one():
    rows = [(1, 0, 0), (0, 1, 0), (1, 1, 0)]

    assert tactics_fit.least_squares(rows, [3, 5, 8]) == (3, 5, 0)
    assert tactics_fit.least_squares(rows, [6, -2, 4]) == (5, 0, 0)


def test_expert_holds_the_blind_habit_down_and_house_does_not():
    """`python -m bench.tactics` plays enough games to measure the rates closely."""

    def habit_wins(bot):
        wins = 0
        for number in range(200):
            game = deal(f"habit/{number}")
            while not (view := game.view).outcome:
                game = play(game, (blind_habit(view, game.seed, 0), choose(bot, view, game.seed, 1)))
            wins += view.outcome.winner == 0
        return wins / 200

    assert habit_wins(Way.EXPERT) <= 0.42 < habit_wins(Way.HOUSE)
