"""The ways in which a program can play tactics. All sums are exact, so a seed gives the same picks on any machine."""

from collections.abc import Sequence
from enum import StrEnum
from hashlib import sha256
from itertools import accumulate
from math import gcd

from bot.engine.tactics import expert
from bot.engine.tactics.mixes import safest_mix
from bot.engine.tactics.position import Numbers, Position, compare, position_of
from bot.engine.tactics.rules import Duel, Pick, View, play
from bot.engine.tactics.weights import AGAINST_EXPERT

COUNTERS_THRIFT, HOUSES_THRIFT = 22, 18
"""What `counter` and `house` think it worth to play one rank lower, as a percentage of the mean prize to come."""


class Way(StrEnum):
    RANDOM = "random"
    HIGH = "high"
    MATCH = "match"
    COUNTER = "counter"
    HOUSE = "house"
    EXPERT = "expert"


def choose(way: Way, view: View, seed: str, seat: int) -> Pick:
    """The pick of `seat`, which counts from 0. The seed supplies chance, and is never used to look at the piles."""
    if view.outcome:
        raise ValueError("the game is over")
    position = position_of(view, seat)
    card = drawn(mix_of(way, position), position.mine, chance(seed, len(view.rounds) + 1, seat))
    return view.picks[position.mine.index(card)]


def play_out(game: Duel, ways: Sequence[Way]) -> Duel:
    """Play a game to its end, with each seat choosing by its entry in `ways`."""
    while not game.view.outcome:
        game = play(game, [choose(way, game.view, game.seed, seat) for seat, way in enumerate(ways)])
    return game


def mix_of(way: Way, position: Position) -> Numbers:
    """The weights from which this way draws its card. They may repeat the hand: see `safest_mix`."""
    mine, theirs = position.mine, position.theirs
    match way:
        case Way.RANDOM:
            return (1,) * len(mine)
        case Way.HIGH:
            return _only(max(mine), mine)
        case Way.MATCH:
            return _only(_nearest(mine, position.pot), mine)
        case Way.COUNTER:
            (payoffs,) = _thrifty_payoffs(position, (_nearest(theirs, position.pot),), COUNTERS_THRIFT)
            return _only(mine[payoffs.index(max(payoffs))], mine)
        case Way.HOUSE:
            return safest_mix(_thrifty_payoffs(position, theirs, HOUSES_THRIFT))
        case Way.EXPERT:
            return safest_mix(expert.payoffs(position, AGAINST_EXPERT))


def chance(seed: str, number: int, seat: int) -> int:
    """Returns the SHA-256 of `SEED:pick:ROUND.SEAT`. It says nothing of the piles, whose shuffle has another label."""
    return int.from_bytes(sha256(f"{seed}:pick:{number}.{seat + 1}".encode()).digest())


def drawn(mix: Numbers, hand: Numbers, chance: int) -> int:
    """Returns the card that the random number `chance` draws from a mix."""
    ticket = chance % sum(mix)
    return hand[sum([ticket >= total for total in accumulate(mix)]) % len(hand)]


def _only(card: int, hand: Numbers) -> Numbers:
    return tuple(int(each == card) for each in hand)


def _nearest(hand: Numbers, pot: int) -> int:
    return min(hand, key=lambda card: (abs(card - pot), -card))


def _thrifty_payoffs(position: Position, others: Numbers, thrift: int) -> list[Numbers]:
    """Returns each of my cards' payoffs against each of `others`: the pot, won or lost, plus the ranks saved.

    The payoffs are scaled to the smallest whole numbers. Another scale would change the picks that a seed draws.
    """
    rank, point = thrift * sum(position.prizes_to_come), 100 * max(1, len(position.prizes_to_come))
    common = gcd(rank, point)
    rank, pot = rank // common, position.pot * point // common
    return [tuple([pot * compare(card, other) + rank * (other - card) for card in position.mine]) for other in others]
