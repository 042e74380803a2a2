import json
from pathlib import Path

import pytest

from bot.engine import Rules, deal, deck, parse_hand, play_out, shuffle, stack

VECTORS = json.loads(Path(__file__).with_name("rules-vectors.json").read_text())
HOUSE_RULES = json.loads(Path(__file__).with_name("house-rules-vectors.json").read_text())
CASES = VECTORS["seeded"] + VECTORS["stacked"] + HOUSE_RULES


def test_the_deck_is_shuffled_as_published():
    assert " ".join(shuffle(deck(), VECTORS["deal"]["seed"], "deal")) == VECTORS["deal"]["deck"]


@pytest.mark.parametrize("case", CASES, ids=lambda c: c.get("name", c["seed"]))
def test_known_answer(case):
    rules = Rules(**case["rules"])
    hands = [parse_hand(hand) for hand in case.get("hands", [])]

    game = play_out(stack(hands, rules, case["seed"]) if hands else deal(case["seed"], rules))

    winner = game.outcome.winner
    assert (None if winner is None else winner + 1) == case["winner"]
    assert (game.rounds, game.wars, list(game.card_counts)) == (case["rounds"], case["wars"], case["cards"])
    assert game.outcome.ending == case["ending"]
