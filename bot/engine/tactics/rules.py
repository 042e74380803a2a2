"""The rules of tactics. Everything but the seed and the order of the piles is public, and is in the `View`."""

from collections.abc import Iterable
from dataclasses import dataclass, field, replace
from enum import StrEnum
from itertools import groupby
from typing import NamedTuple

from bot.engine.cards import RANKS, VALUES, Card, score, shuffle
from bot.engine.events import Ending, Outcome

ROUNDS, HAND = len(RANKS), 3
SEAT_SUITS, PRIZE_SUIT = ("S", "H"), "D"
PRIZES = tuple(rank + PRIZE_SUIT for rank in RANKS)
ALL_POINTS = score(PRIZES)

Cards = tuple[Card, ...]


class Pick(StrEnum):
    LOW = "L"
    MIDDLE = "M"
    HIGH = "H"


PICKS_FOR = {3: tuple(Pick), 2: (Pick.LOW, Pick.HIGH), 1: (Pick.HIGH,), 0: ()}
"""The picks that are allowed, keyed by the size of the hand."""


class Trick(NamedTuple):
    """A played round. `pot` is the prizes at stake, with this round's prize last. A war has no `winner`."""

    picks: tuple[Pick, ...]
    cards: Cards
    pot: Cards
    winner: int | None


@dataclass(frozen=True, slots=True)
class View:
    hands: tuple[Cards, ...]
    """Each seat's hand, from low to high."""
    pot: Cards
    """The prizes at stake in the next round, with that round's own prize last. It is empty once the game is over."""
    rounds: tuple[Trick, ...] = ()
    points: tuple[int, ...] = (0, 0)
    outcome: Outcome | None = None
    forfeited: int | None = None

    @property
    def picks(self) -> tuple[Pick, ...]:
        """The picks that either seat may make now, in the order of its hand."""
        return () if self.outcome else PICKS_FOR[len(self.hands[0])]

    @property
    def left(self) -> int:
        """The points that nobody has taken, the pot included."""
        return ALL_POINTS - sum(self.points)

    @property
    def lead(self) -> int:
        return abs(self.points[0] - self.points[1])

    @property
    def depth(self) -> int:
        """How many ties in a row have left their prizes in the pot."""
        return max(0, len(self.pot) - 1)

    @property
    def wars(self) -> int:
        """How many wars there have been. Rounds that tie one after another are one war."""
        return sum(winner is None for winner, _ in groupby(each.winner for each in self.rounds))

    @property
    def prizes_to_come(self) -> Cards:
        """The prizes not yet turned up. They are listed from low to high, as their real order is secret."""
        turned = {*self.pot, *(each.pot[-1] for each in self.rounds)}
        return tuple(prize for prize in PRIZES if prize not in turned)


@dataclass(frozen=True, slots=True)
class Duel:
    """A whole position, secrets included. Show players its `view`, never this."""

    seed: str = field(repr=False)
    piles: tuple[Cards, ...] = field(repr=False)
    """Each seat's suit and then the prizes, as they were shuffled."""
    view: View
    all_rounds: bool = False
    """Whether play goes on after one seat's lead has become too great to catch, as it does in the daily deal."""


def deal(seed: str, *, all_rounds: bool = False) -> Duel:
    piles = tuple(shuffle((rank + suit for rank in RANKS), seed, "deal") for suit in (*SEAT_SUITS, PRIZE_SUIT))
    return Duel(seed, piles, _first_view(piles), all_rounds)


def restart(game: Duel) -> Duel:
    """The same game, before its first round."""
    return replace(game, view=_first_view(game.piles))


def play(game: Duel, picks: Iterable[Pick]) -> Duel:
    """Play a round, with a pick for each seat."""
    view, picks, number = game.view, tuple(picks), len(game.view.rounds) + 1
    if view.outcome:
        raise ValueError(f"the game ends in round {number - 1}, so it has no round {number}")
    if len(picks) != len(view.hands) or not set(picks) <= set(view.picks):
        raise ValueError(f"in round {number}, each of the two seats picks {' or '.join(view.picks)}")
    cards = tuple(hand[view.picks.index(pick)] for hand, pick in zip(view.hands, picks, strict=True))
    first, second = (VALUES[card] for card in cards)
    winner = None if first == second else int(second > first)
    *suits, prizes = game.piles
    after = View(
        hands=tuple(
            _in_order({*hand, *suit[HAND + number - 1 : HAND + number]} - {card})
            for hand, suit, card in zip(view.hands, suits, cards, strict=True)
        ),
        pot=(view.pot if winner is None else ()) + prizes[number : number + 1],
        rounds=(*view.rounds, Trick(picks, cards, view.pot, winner)),
        points=tuple(points + score(view.pot) * (seat == winner) for seat, points in enumerate(view.points)),
    )
    if number == ROUNDS or (after.lead > after.left and not game.all_rounds):
        leader = after.points.index(max(after.points))
        outcome = Outcome(Ending.COUNT, leader) if after.lead else Outcome(Ending.DRAW, None, (0, 1))
        after = replace(after, pot=(), outcome=outcome)
    return replace(game, view=after)


def forfeit(game: Duel, seat: int) -> Duel:
    if game.view.outcome:
        raise ValueError("the game is over")
    return replace(game, view=replace(game.view, pot=(), outcome=Outcome(Ending.FORFEIT, 1 - seat), forfeited=seat))


def rebuild(seed: str, picks: str, *, all_rounds: bool = False) -> Duel:
    """The position after these picks, which are written as `written_picks` does."""
    game = deal(seed, all_rounds=all_rounds)
    for pair in picks.split():
        game = play(game, map(Pick, pair))
    return game


def written_picks(rounds: Iterable[Trick]) -> str:
    """Write the picks a round at a time, with the first seat first: `HL MM LH`."""
    return " ".join("".join(each.picks) for each in rounds)


def _first_view(piles: tuple[Cards, ...]) -> View:
    *suits, prizes = piles
    return View(tuple(_in_order(suit[:HAND]) for suit in suits), prizes[:1])


def _in_order(cards: Iterable[Card]) -> Cards:
    return tuple(sorted(cards, key=VALUES.__getitem__))
