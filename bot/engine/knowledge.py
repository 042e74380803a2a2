"""What anyone watching can tell about the hidden cards. The odds learn of cards only through this module."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from bot.engine.cards import JOKER, VALUES, Card, deck
from bot.engine.game import Game, Pile


class Worth(NamedTuple):
    """The totals of some cards. Ranks count up from the worst card, and strength doubles with each rank."""

    cards: int = 0
    rank: float = 0.0
    strength: float = 0.0

    def plus(self, other: "Worth") -> "Worth":
        return Worth(self.cards + other.cards, self.rank + other.rank, self.strength + other.strength)

    def minus(self, other: "Worth") -> "Worth":
        """Subtract, but not below zero, as `other` may be an estimate that is too high."""
        return Worth(
            self.cards - other.cards, max(0.0, self.rank - other.rank), max(0.0, self.strength - other.strength)
        )

    def typical(self, cards: int) -> "Worth":
        """Returns the worth of `cards` cards that each have the mean rank and strength of these."""
        part = cards / self.cards if cards else 0.0
        return Worth(cards, self.rank * part, self.strength * part)


class Knowledge:
    """A card that has been seen counts as itself, and any other as the mean of all the unseen."""

    __slots__ = ("ranks", "seen", "strengths", "unseen", "unseen_worth")

    def __init__(self, game: Game, face_up: Pile = ()) -> None:
        self.ranks, self.strengths, whole_deck = _scales(game.rules.jokers, game.rules.peace)
        self.seen = game.seen.union(face_up) if face_up else game.seen
        # The unseen cards are taken from the deck, as the piles would give away what a forfeit took out of play.
        self.unseen = whole_deck - self.seen
        self.unseen_worth = self._add_up(self.unseen)

    def worth(self, cards: Pile) -> Worth:
        known = self.seen.intersection(cards)
        worth = self._add_up(known)
        return worth if len(known) == len(cards) else worth.plus(self.unseen_worth.typical(len(cards) - len(known)))

    def rank_chances(self, cards: Pile, dealt: bool) -> dict[int, float]:
        """Returns the chance of each rank for one of these cards. With `dealt`, it is taken to be an unseen one."""
        known = sorted(self.ranks[card] for card in cards if card in self.seen)
        unknown = len(cards) - len(known)
        if dealt and unknown:
            known = []
        chances: dict[int, float] = {}
        each = 1 / (len(known) + unknown)
        for rank in known:
            chances[rank] = chances.get(rank, 0.0) + each
        for rank in sorted(map(self.ranks.__getitem__, self.unseen)) if unknown else ():
            chances[rank] = chances.get(rank, 0.0) + each * unknown / len(self.unseen)
        return chances

    def _add_up(self, cards: Collection[Card]) -> Worth:
        return Worth(len(cards), sum(map(self.ranks.__getitem__, cards)), sum(map(self.strengths.__getitem__, cards)))


def dealt_rounds_left(game: Game) -> float:
    """About how long the seats will still be turning up what they were dealt, and not what they have won."""
    rules = game.rules
    # The estimate assumes that two seats fought each war, as is usual.
    laid_in_wars = 2 * game.wars * (rules.cards_down + rules.cards_up)
    return max(0.0, (52 - laid_in_wars) / rules.players / rules.cards_up - game.rounds)


def rank_of(value: int, peace: bool) -> int:
    """Returns a card's rank, from 1 for the worst card of a plain deck to 13 for its best."""
    return JOKER - value if peace else value - 1


@cache
def _scales(jokers: bool, peace: bool) -> tuple[dict[Card, int], dict[Card, int], frozenset[Card]]:
    """Returns each card's rank and strength, and the deck. Whole numbers keep a sum independent of a pile's order."""
    ranks = {card: rank_of(value, peace) for card, value in VALUES.items()}
    return ranks, {card: 2**rank for card, rank in ranks.items()}, frozenset(deck(jokers))
