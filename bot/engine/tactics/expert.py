"""How `expert` and the review value a round: the pot, won or lost, plus the lead that the cards left may bring."""

from bisect import bisect_left, bisect_right
from collections.abc import Mapping
from operator import mul
from typing import NamedTuple

from bot.engine.tactics.position import Numbers, Position, compare, without

POINT = 1_000_000
"""Payoffs and weights are whole numbers, in which this is one point."""
EVEN_MEASURES = 8

Weights = Mapping[int, tuple[Numbers, Numbers]]
"""Each measure's worth for a point of the prizes to come, and of a war's pot, keyed by how many prizes are to come."""


class Kept(NamedTuple):
    """The two cards that a seat keeps, and the strength of each against the other seat's pile."""

    low: int
    high: int
    low_strength: int
    high_strength: int


def payoffs(position: Position, weights: Weights) -> list[Numbers]:
    """Returns a row for each of their cards: the lead that each of mine can expect to gain from now to the end."""
    mine, theirs, my_pile, their_pile, pot, prizes = position
    if not my_pile:
        return [tuple(_exact_payoff(position, card, other) for card in mine) for other in theirs]
    for_prizes, for_pot = weights[len(prizes)]
    to_come, piles = sum(prizes), pile_edge(my_pile, their_pile)
    my_choices = [(card, kept(without(mine, card), their_pile)) for card in mine]
    replies = []
    for other in theirs:
        they_keep, reply = kept(without(theirs, other), my_pile), []
        for card, i_keep in my_choices:
            found = measures(i_keep, they_keep, piles)
            if card == other:
                # A war's pot is won or lost later, so it is never worth more than winning it now.
                share = max(-POINT, min(POINT, sum(map(mul, for_pot, found))))
            else:
                share = POINT if card > other else -POINT
            reply.append(pot * share + to_come * sum(map(mul, for_prizes, found)))
        replies.append(tuple(reply))
    return replies


def leads(position: Position, their_mix: Numbers, weights: Weights) -> list[int]:
    """Returns the lead that each of my cards can expect against `their_mix`, multiplied by the sum of that mix."""
    return [sum(map(mul, their_mix, against)) for against in zip(*payoffs(position, weights), strict=True)]


def measures(mine: Kept, theirs: Kept, piles: int) -> Numbers:
    """How my cards compare with theirs, once both have played and before the draw.

    The measures depend only on which card beats which, and none falls when I keep a higher card. The first
    `EVEN_MEASURES` are mine less theirs. The rest favour one side, and have weights only against `house`: they say
    how much there is to gain from its habits.
    """
    lows, highs = compare(mine.low, theirs.low), compare(mine.high, theirs.high)
    low_to_high, high_to_low = compare(mine.low, theirs.high), compare(mine.high, theirs.low)
    # These are each card's strength against all that the other seat has left, in its hand and in its pile.
    my_low, my_high = mine.low_strength + 2 + lows + low_to_high, mine.high_strength + 2 + highs + high_to_low
    their_low, their_high = theirs.low_strength + 2 - lows - high_to_low, theirs.high_strength + 2 - highs - low_to_high
    return (
        lows,
        highs,
        low_to_high + high_to_low,
        mine.low_strength - theirs.low_strength,
        mine.high_strength - theirs.high_strength,
        piles,
        my_low * my_low - their_low * their_low,
        my_high * my_high - their_high * their_high,
        my_high,
        -their_low * their_low,
        1,
    )


def kept(cards: Numbers, other_pile: Numbers) -> Kept:
    low, high = cards
    return Kept(low, high, _strength(low, other_pile), _strength(high, other_pile))


def pile_edge(pile: Numbers, other_pile: Numbers) -> int:
    """Returns how many more pairings the first pile wins than it loses, when each card meets each of the other's."""
    return sum([_strength(card, other_pile) for card in pile]) - len(pile) * len(other_pile)


def _strength(card: int, pile: Numbers) -> int:
    """Returns a card's strength: two for each card of the pile that it beats, and one for a tie."""
    return bisect_left(pile, card) + bisect_right(pile, card)


def _exact_payoff(position: Position, card: int, other: int) -> int:
    """Once the piles are empty, so few rounds are left that they are solved instead of estimated."""
    mine, theirs, prizes = without(position.mine, card), without(position.theirs, other), position.prizes_to_come
    now, carried = compare(card, other) * position.pot, position.pot * (card == other)
    if len(mine) < 2:
        return POINT * (now + compare(sum(mine), sum(theirs)) * (carried + sum(prizes)))
    first, second = prizes
    orders = _last_two(mine, theirs, carried + first, second), _last_two(mine, theirs, carried + second, first)
    return POINT * now + _divided(sum(orders), 2)


def _last_two(mine: Numbers, theirs: Numbers, pot: int, last_prize: int) -> int:
    """The value of the last two rounds, which are one 2 by 2 game."""

    def lead(my_place: int, their_place: int) -> int:
        now, last = compare(mine[my_place], theirs[their_place]), compare(mine[1 - my_place], theirs[1 - their_place])
        return (now or last) * pot + last * last_prize

    a, b, c, d = lead(0, 0), lead(0, 1), lead(1, 0), lead(1, 1)
    at_least, at_most = max(min(a, b), min(c, d)), min(max(a, c), max(b, d))
    return POINT * at_least if at_least == at_most else _divided(POINT * (a * d - b * c), a + d - b - c)


def _divided(number: int, by: int) -> int:
    """Divide, rounding towards zero, so that what one seat gains is exactly what the other loses."""
    return abs(number) // abs(by) * compare(number * by, 0)
