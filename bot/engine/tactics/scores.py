"""Counting every way to play a daily deal. The same picks meet the same replies, so each way has one score."""

from collections import defaultdict
from typing import NamedTuple

from bot.engine.cards import VALUES
from bot.engine.tactics.players import Way, chance, drawn, mix_of
from bot.engine.tactics.position import Numbers, Position, without
from bot.engine.tactics.rules import ALL_POINTS, HAND, ROUNDS, deal

WAYS: int = HAND ** (ROUNDS - 2) * 2
"""How many ways there are to play a deal: eleven rounds have three picks, and the twelfth has two."""
BITS = WAYS.bit_length()
HOUSES_SEAT = 1


class Scores(NamedTuple):
    ways: Numbers
    """How many ways of playing make each score, from 0 to 104."""

    @property
    def best(self) -> int:
        return max(score for score, ways in enumerate(self.ways) if ways)

    def beaten(self, score: int) -> int:
        """How many of the `WAYS` score less than this."""
        return sum(self.ways[:score])


def count_scores(seed: str) -> Scores:
    """The scores of seat 1 against `house`, over all 13 rounds.

    Ways that reach the same hands and pot go on alike, so each such position is played once, and carries a tally of
    the scores that reach it. A tally is one large number with `BITS` bits for each score. Adding two numbers then
    merges two tallies, and a shift adds points to every score in one.
    """
    mine, theirs, prizes = (tuple(VALUES[card] for card in pile) for pile in deal(seed).piles)
    tallies: dict[tuple[Numbers, Numbers, int], int] = {(_sorted(mine[:HAND]), _sorted(theirs[:HAND]), 0): 1}
    for number, prize in enumerate(prizes, 1):
        top = HAND + number - 1
        my_draw, their_draw = mine[top : top + 1], theirs[top : top + 1]
        my_pile, their_pile, to_come = _sorted(mine[top:]), _sorted(theirs[top:]), _sorted(prizes[number:])
        houses_chance = chance(seed, number, HOUSES_SEAT)
        before, tallies = tallies, defaultdict(int)
        for (my_hand, their_hand, carried), tally in before.items():
            pot = carried + prize
            mix = mix_of(Way.HOUSE, Position(their_hand, my_hand, their_pile, my_pile, pot, to_come))
            reply = drawn(mix, their_hand, houses_chance)
            their_next = _sorted(without(their_hand, reply) + their_draw)
            for card in my_hand:
                reached = _sorted(without(my_hand, card) + my_draw), their_next, pot * (card == reply)
                tallies[reached] += tally << BITS * pot if card > reply else tally
    total = sum(tallies.values())
    return Scores(tuple((total >> BITS * score) % 2**BITS for score in range(ALL_POINTS + 1)))


def _sorted(cards: Numbers) -> Numbers:
    return tuple(sorted(cards))
