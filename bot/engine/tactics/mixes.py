"""Solving one round as a zero-sum game, in whole numbers. A mix is a weight for each card of a hand."""

from collections.abc import Iterator, Sequence
from itertools import combinations

from bot.engine.tactics.position import Numbers
from bot.engine.tactics.rules import HAND


def safest_mix(replies: Sequence[Numbers]) -> Numbers:
    """The mix that does best against the worst reply. Each reply is given as the payoffs of the cards against it.

    A mix always has three weights. A shorter hand is repeated to that length, which changes nothing, so weight
    number `n` belongs to card number `n % len(hand)`. Stored games depend on which of two equal mixes is returned,
    and on the size of its weights.
    """
    replies = [(each * HAND)[:HAND] for each in replies]
    best: Numbers = ()
    best_payoff, best_total = 0, 0
    for a, b, c in _candidates(replies):
        payoff, total = min([a * x + b * y + c * z for x, y, z in replies]), a + b + c
        if not best or payoff * best_total > best_payoff * total:
            best, best_payoff, best_total = (a, b, c), payoff, total
    return best


def by_card(mix: Numbers, cards: int) -> Numbers:
    """Fold a mix into one weight for each card, as the hand may be shorter than the mix."""
    return tuple(sum(mix[place::cards]) for place in range(cards))


def _candidates(replies: Sequence[Numbers]) -> Iterator[Numbers]:
    """The only mixes that need trying: those that meet two conditions, each "a card is unused" or "two replies tie".

    A condition is a vector to which the mix is perpendicular, so the cross product of two conditions meets both.
    """
    unused = [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    ties = [(a - x, b - y, c - z) for (a, b, c), (x, y, z) in combinations(replies, 2)]
    for (a, b, c), (x, y, z) in combinations(unused + ties, 2):
        low, middle, high = b * z - c * y, c * x - a * z, a * y - b * x
        if low >= 0 and middle >= 0 and high >= 0:
            if low or middle or high:
                yield low, middle, high
        elif low <= 0 and middle <= 0 and high <= 0:
            yield -low, -middle, -high
