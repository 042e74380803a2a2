"""The ways in which a program can play tactics. All sums are exact, so a seed gives the same picks on any machine."""

from collections.abc import Iterator, Sequence
from enum import StrEnum
from fractions import Fraction
from hashlib import sha256
from itertools import accumulate, combinations
from operator import mul, sub

from bot.engine.cards import VALUES, score
from bot.engine.tactics.rules import HAND, Duel, Pick, View, play

COUNTERS_THRIFT, HOUSES_THRIFT = Fraction(22, 100), Fraction(18, 100)
"""What it is worth to spend a card one rank lower, as a share of the mean prize to come."""

Numbers = tuple[int, ...]


class Way(StrEnum):
    RANDOM = "random"
    HIGH = "high"
    MATCH = "match"
    COUNTER = "counter"
    HOUSE = "house"


def choose(way: Way, view: View, seed: str, seat: int) -> Pick:
    """The pick of `seat`, which counts from 0. The seed supplies chance, and is never used to look at the piles."""
    if view.outcome:
        raise ValueError("the game is over")
    mine, theirs = (tuple(VALUES[card] for card in view.hands[each]) for each in (seat, 1 - seat))
    match way:
        case Way.RANDOM:
            card = mine[_chance(view, seed, seat) % len(mine)]
        case Way.HIGH:
            card = max(mine)
        case Way.MATCH:
            card = _nearest_to_pot(mine, view)
        case Way.COUNTER:
            payoffs = _payoffs(mine, _nearest_to_pot(theirs, view), view, COUNTERS_THRIFT)
            card = mine[payoffs.index(max(payoffs))]
        case Way.HOUSE:
            # Repeating a card changes nothing, and makes every round a 3 by 3 game.
            rows = (mine * HAND)[:HAND]
            weights = _safest_mix([_payoffs(rows, other, view, HOUSES_THRIFT) for other in theirs])
            card = rows[_weighted(weights, _chance(view, seed, seat))]
    return view.picks[mine.index(card)]


def play_out(game: Duel, ways: Sequence[Way]) -> Duel:
    """The end of a game in which each seat plays in its way."""
    while not game.view.outcome:
        game = play(game, [choose(way, game.view, game.seed, seat) for seat, way in enumerate(ways)])
    return game


def _chance(view: View, seed: str, seat: int) -> int:
    """The SHA-256 of `SEED:pick:ROUND.SEAT`. The piles are shuffled under another label, so it says nothing of them."""
    return int.from_bytes(sha256(f"{seed}:pick:{len(view.rounds) + 1}.{seat + 1}".encode()).digest())


def _weighted(weights: Numbers, chance: int) -> int:
    ticket = chance % sum(weights)
    return sum(ticket >= total for total in accumulate(weights))


def _nearest_to_pot(hand: Numbers, view: View) -> int:
    return min(hand, key=lambda card: (abs(card - score(view.pot)), -card))


def _payoffs(hand: Numbers, other: int, view: View, thrift: Fraction) -> Numbers:
    """For each card against `other`: the pot, won or lost, plus the worth of the ranks saved. Scaled to integers."""
    to_come = view.prizes_to_come
    rank = thrift * score(to_come) / max(1, len(to_come))
    pot = score(view.pot) * rank.denominator
    return tuple(pot * ((card > other) - (card < other)) + rank.numerator * (other - card) for card in hand)


def _safest_mix(replies: list[Numbers]) -> Numbers:
    """The weights for three cards that do best against the worst reply. Each reply is its payoffs for those cards."""
    return max(_mixes(replies), key=lambda mix: Fraction(min(sum(map(mul, mix, each)) for each in replies), sum(mix)))


def _mixes(replies: list[Numbers]) -> Iterator[Numbers]:
    """The only mixes that need trying: those that meet two conditions, each "a card is unused" or "two replies tie".

    A condition is a vector to which the mix is perpendicular, so the cross product of two conditions meets both.
    """
    unused = [(1, 0, 0), (0, 1, 0), (0, 0, 1)]
    ties = [tuple(map(sub, one, other)) for one, other in combinations(replies, 2)]
    for (a, b, c), (x, y, z) in combinations([*unused, *ties], 2):
        mix = b * z - c * y, c * x - a * z, a * y - b * x
        if any(mix) and (min(mix) >= 0 or max(mix) <= 0):
            yield tuple(map(abs, mix))
