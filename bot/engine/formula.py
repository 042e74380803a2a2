"""The odds between rounds: a softmax over a few features of each seat, with weights that `bench/odds.py` fits."""

from bisect import bisect_right
from collections.abc import Sequence
from functools import lru_cache
from math import asinh, exp, log, sqrt
from operator import mul
from typing import NamedTuple

from bot.engine.knowledge import Worth
from bot.engine.rules import Fighters, Rules, Short, Winnings
from bot.engine.weights import WEIGHTS

HORIZONS = (1, 3, 8, 20, 60, 200, 800)
"""The rounds left at which weights are fitted. Those between are interpolated, and the last is as good as no limit."""
ROUNDS_PER_WAR_WON = 30


class Situation(NamedTuple):
    """The seats that are still in a game, between rounds."""

    rules: Rules
    hands: Sequence[Worth]
    wars_won: Sequence[int]
    rounds_left: float
    dealt_rounds_left: float


class Terms(NamedTuple):
    """One softmax: the name of its weights, the rounds left that choose among them, and each outcome's features."""

    name: str
    horizon: float
    features: Sequence[Sequence[float]]


def chances(situation: Situation) -> list[float]:
    """Returns each seat's chance. A win by wars and a win by cards each have a softmax, and a third mixes the two."""
    kind = situation.rules, len(situation.hands), fewest_wars_needed(situation)
    results = [_softmax(each, _weights(each.name, *kind)) for each in terms(situation)]
    if len(results) == 1:
        return results[0]
    by_cards, by_wars, (ends_by_wars, ends_by_cards) = results
    return [ends_by_cards * cards + ends_by_wars * wars for cards, wars in zip(by_cards, by_wars, strict=True)]


def fewest_wars_needed(situation: Situation) -> int:
    """Returns how many more wars the nearest seat needs to win, or 0 if the rules set no target."""
    return situation.rules.wars - max(situation.wars_won) if situation.rules.wars else 0


def terms(situation: Situation) -> list[Terms]:
    rules, hands, wars_won, rounds_left, _ = situation
    if not rules.wars:
        return [Terms("cards", rounds_left, _hand_features(situation, rounds_left))]
    needs = [rules.wars - won for won in wars_won]
    horizon = 1 / (1 / rounds_left + 1 / (ROUNDS_PER_WAR_WON * min(needs)))
    features = [
        (*hand, sqrt(need), log(need), log(need) * log(worth.cards))
        for hand, need, worth in zip(_hand_features(situation, horizon), needs, hands, strict=True)
    ]
    race = _race_features(hands, needs)
    return [
        Terms("cards before wars", horizon, features),
        Terms("wars", rounds_left, features),
        Terms("ending", rounds_left, [race, [0.0] * len(race)]),
    ]


def _hand_features(situation: Situation, horizon: float) -> list[tuple[float, ...]]:
    rules, hands, _, _, dealt_rounds_left = situation
    counts, ranks, strengths = zip(*hands, strict=True)
    all_cards, all_rank, all_strength = sum(counts), sum(ranks) + 1, sum(strengths) + 1
    second, most = sorted(counts)[-2:]
    # The cards that a seat has won say nothing about the rounds that it will play from its deal.
    dealt = min(1.0, dealt_rounds_left / horizon)
    pot = len(hands) * rules.cards_up
    usual_swing = sqrt(horizon) * pot
    features: list[tuple[float, ...]] = []
    for cards, rank, strength in hands:
        card_share = cards / all_cards
        rank_share = dealt * card_share + (1 - dealt) * rank / all_rank
        strength_share = dealt * card_share + (1 - dealt) * strength / all_strength
        lead = cards - (second if cards == most else most)
        features.append(
            (
                card_share,
                log(card_share),
                strength_share,
                log(strength_share + 0.002),
                rank_share,
                rank_share / card_share,
                asinh(lead / usual_swing),
                lead / (abs(lead) + pot),
                1 / cards,
            )
        )
    return features


def _race_features(hands: Sequence[Worth], needs: list[int]) -> tuple[float, ...]:
    """How near the target is, and how near the strongest seat is to winning every card first."""
    counts, _, strengths = zip(*hands, strict=True)
    others_cards = log(1 - max(counts) / sum(counts))
    others_strength = log(1.002 - max(strengths) / (sum(strengths) + 1))
    nearest, next_nearest = sorted(needs)[:2]
    leaders_need = min(need for need, cards in zip(needs, counts, strict=True) if cards == max(counts))
    return (
        1.0,
        sqrt(nearest),
        log(nearest),
        sqrt(next_nearest),
        sqrt(leaders_need),
        max(counts) / sum(counts),
        others_cards,
        others_strength,
        others_cards / leaders_need,
        others_strength / leaders_need,
    )


def traits(rules: Rules, seats: int, wars_needed: int) -> dict[str, float]:
    """How a game differs from a classic one for two. Each difference adds a table of its own to the weights."""
    return {
        "base": 1,
        "three seats": seats == 3,
        "four seats": seats == 4,
        "addition": rules.addition,
        "addition, more seats": rules.addition * (seats - 2),
        "addition, down": rules.addition * log(rules.cards_down),
        "addition, peace": rules.addition and rules.peace,
        "jokers": rules.jokers and not rules.peace,
        "down": log((rules.cards_down + rules.cards_up) / (3 if rules.addition else 4)),
        "last card": rules.short is Short.LAST_CARD,
        "everyone": rules.fighters is Fighters.EVERYONE and seats > 2,
        "under the pile": rules.winnings is not Winnings.SHUFFLE,
        "wars needed": log(wars_needed or 1),
    }


def place(horizon: float) -> tuple[int, float]:
    """Returns the interval of `HORIZONS` that `horizon` lies in, and how far along it, from 0 to 1."""
    horizon = min(max(horizon, HORIZONS[0]), HORIZONS[-1])
    step = min(bisect_right(HORIZONS, horizon), len(HORIZONS) - 1) - 1
    return step, log(horizon / HORIZONS[step], HORIZONS[step + 1] / HORIZONS[step])


@lru_cache(maxsize=1024)
def _weights(name: str, rules: Rules, seats: int, wars_needed: int) -> list[list[float]]:
    """Returns a softmax's weights for these rules: a row for each of `HORIZONS`, and a column for each feature."""
    amounts = {trait: amount for trait, amount in traits(rules, seats, wars_needed).items() if amount}
    tables = [WEIGHTS[name][trait] for trait in amounts]
    return [
        [sum(map(mul, amounts.values(), column)) for column in zip(*rows, strict=True)]
        for rows in zip(*tables, strict=True)
    ]


def _softmax(terms: Terms, table: list[list[float]]) -> list[float]:
    step, along = place(terms.horizon)
    weights = [near + along * (far - near) for near, far in zip(table[step], table[step + 1], strict=True)]
    powers = [exp(sum(map(mul, weights, features))) for features in terms.features]
    total = sum(powers)
    return [power / total for power in powers]
