import json
from dataclasses import replace
from hashlib import sha256
from pathlib import Path
from random import Random

import pytest

from bot.engine import Ending, score
from bot.engine.cards import VALUES
from bot.engine.tactics import ROUNDS, Pick, View, Way, choose, deal, forfeit, play, play_out, rebuild, written_picks

VECTORS = json.loads(Path(__file__).with_name("tactics-vectors.json").read_text("utf-8"))
SEEDS = [f"tactics/{number}" for number in range(40)]


def positions(seed, **options):
    """A whole game of picks made at random."""
    chance, games = Random(seed), [deal(seed, **options)]
    while picks := games[-1].view.picks:
        games.append(play(games[-1], chance.choices(picks, k=2)))
    return games


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["shows"])
def test_a_second_implementation_agrees(vector):
    start, end = deal(vector["seed"]).view, rebuild(vector["seed"], vector["picks"]).view

    assert [[VALUES[card] for card in hand] for hand in start.hands] == vector["hands"]
    assert score(start.pot) == vector["prize"]
    assert end.outcome.winner == (vector["winner"] and vector["winner"] - 1)
    assert (len(end.rounds), list(end.points), end.wars) == (vector["rounds"], vector["points"], vector["wars"])
    assert written_picks(end.rounds) == vector["picks"]


def test_every_point_is_taken_at_stake_or_still_to_come():
    for seed in SEEDS:
        *live, end = (game.view for game in positions(seed, all_rounds=True))
        last = end.rounds[-1]

        assert {sum(view.points) + score(view.pot) + score(view.prizes_to_come) for view in live} == {104}
        assert sum(end.points) + (score(last.pot) if last.winner is None else 0) == 104


def test_no_card_is_played_or_turned_twice():
    for seed in SEEDS:
        rounds = positions(seed, all_rounds=True)[-1].view.rounds

        assert len({card for each in rounds for card in (*each.cards, each.pot[-1])}) == 3 * ROUNDS


def test_an_early_end_never_changes_the_winner():
    ends = [(positions(seed)[-1].view, positions(seed, all_rounds=True)[-1].view) for seed in SEEDS]

    assert all(early.outcome == full.outcome for early, full in ends)
    assert any(len(early.rounds) < len(full.rounds) for early, full in ends)


def test_the_view_says_nothing_of_the_order_of_the_piles():
    for seed in SEEDS:
        games = positions(seed)
        played = Random(seed).randrange(len(games) - 1)
        seen = (played + 3, played + 3, played + 1)
        piles = tuple(pile[:n] + pile[n:][::-1] for pile, n in zip(games[0].piles, seen, strict=True))
        other = replace(games[0], seed="other", piles=piles)
        for each in games[played].view.rounds:
            other = play(other, each.picks)

        assert other.view == games[played].view


def test_a_forfeit_loses_and_ends_the_game():
    game = forfeit(rebuild("vector-4", "ML HL"), 0)

    assert (game.view.outcome.ending, game.view.outcome.winner) == (Ending.FORFEIT, 1)
    with pytest.raises(ValueError, match="no round 3"):
        play(game, [Pick.HIGH, Pick.HIGH])
    with pytest.raises(ValueError, match="over"):
        choose(Way.HOUSE, game.view, game.seed, 1)


@pytest.mark.parametrize(
    ("way", "prize", "pick"),
    [("high", "2D", "H"), ("match", "3D", "L"), ("match", "6D", "M"), ("counter", "6D", "M"), ("counter", "AD", "L")],
)
def test_the_fixed_ways_keep_their_habits(way, prize, pick):
    view = View((("4S", "8S", "KS"), ("3H", "7H", "AH")), (prize,))

    assert choose(Way(way), view, "seed", 0) == pick


def test_chance_is_the_documented_hash():
    for seed in SEEDS:
        digest = int(sha256(f"{seed}:pick:1.2".encode()).hexdigest(), 16)

        assert choose(Way.RANDOM, deal(seed).view, seed, 1) == "LMH"[digest % 3]


def test_house_mixes_its_picks_unless_one_is_best():
    def picks(*hands):
        return {choose(Way.HOUSE, View(hands, ("8D",)), seed, 0) for seed in SEEDS}

    assert len(picks(("2S", "8S", "KS"), ("3H", "7H", "QH"))) > 1
    assert picks(("JS", "QS", "AS"), ("2H", "3H", "4H")) == {Pick.LOW}


def test_house_plays_a_seed_alike_on_every_machine():
    end = play_out(deal("house"), (Way.HOUSE, Way.HOUSE))

    assert written_picks(end.view.rounds) == "LH LL LL LL LL LL HH HL LL LH HL"


@pytest.mark.parametrize(("way", "least"), [("random", 76), ("high", 72), ("match", 55), ("counter", 48)])
def test_house_beats_each_other_way(way, least):
    """`python -m bench.tactics` plays enough games to measure the rates closely."""
    games, wins = 200, 0
    for number in range(games):
        seat = number % 2
        ways = (Way(way), Way.HOUSE) if seat else (Way.HOUSE, Way(way))
        wins += play_out(deal(f"house/{number}"), ways).view.outcome.winner == seat

    assert 100 * wins / games >= least
