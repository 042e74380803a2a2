from collections import Counter

from bot.engine.tactics import WAYS, Scores, Way, choose, count_scores, deal, play
from tests.effort import sample


def scores_by_the_rules(seed):
    """A second count, which plays real games. It remembers the points still to be scored from each position."""
    known = {}

    def to_come(game):
        view = game.view
        if view.outcome:
            return Counter([0])
        if (key := (len(view.rounds), view.hands, view.pot)) not in known:
            known[key], reply = Counter(), choose(Way.HOUSE, view, seed, 1)
            for pick in view.picks:
                after = play(game, (pick, reply))
                for points, ways in to_come(after).items():
                    known[key][points + after.view.points[0] - view.points[0]] += ways
        return known[key]

    return to_come(deal(seed, all_rounds=True))


def test_the_known_answer():
    scores = count_scores("vector-4")

    assert (sum(scores.ways), scores.best, scores.beaten(44)) == (354_294, 77, 163_490)
    assert sum(scores.ways) == WAYS


def test_the_count_agrees_with_games_played_by_the_rules():
    for seed in sample((f"count/{number}" for number in range(10)), one_in=5):
        expected = scores_by_the_rules(seed)

        assert count_scores(seed).ways == tuple(expected[score] for score in range(105))


def test_a_score_beats_only_the_ways_that_score_less():
    scores = Scores((1, 0, 4, 2, 0))

    assert scores.best == 3
    assert [scores.beaten(score) for score in range(5)] == [0, 1, 1, 5, 7]
