"""What the table can tell about cards that it is not looking at. The odds learn of cards only through this."""

from collections.abc import Collection
from functools import cache
from typing import NamedTuple

from bot.engine.cards import JOKER, VALUES, Card, deck
from bot.engine.game import Game, Pile


class Worth(NamedTuple):
    """Some cards, added up. A rank counts from the worst to the best, and its strength is twice that of the last."""

    cards: int = 0
    rank: float = 0.0
    strength: float = 0.0

    def plus(self, other: "Worth") -> "Worth":
        return Worth(self.cards + other.cards, self.rank + other.rank, self.strength + other.strength)

    def minus(self, other: "Worth") -> "Worth":
        """Where `other` is an estimate it may be too high, but no cards are worth less than nothing."""
        return Worth(
            self.cards - other.cards, max(0.0, self.rank - other.rank), max(0.0, self.strength - other.strength)
        )

    def typical(self, cards: int) -> "Worth":
        """That many cards of this mean."""
        part = cards / self.cards if cards else 0.0
        return Worth(cards, self.rank * part, self.strength * part)


class Knowledge:
    """A card that has been seen counts as itself, and any other as the mean of all the unseen."""

    __slots__ = ("ranks", "seen", "strengths", "unseen", "unseen_worth")

    def __init__(self, game: Game, face_up: Pile = ()) -> None:
        self.ranks, self.strengths, whole_deck = _scales(game.rules.jokers, game.rules.peace)
        self.seen = game.seen.union(face_up) if face_up else game.seen
        # From the deck and not from the piles, which would give away what a forfeit took out of play.
        self.unseen = whole_deck - self.seen
        self.unseen_worth = self._add_up(self.unseen)

    def worth(self, cards: Pile) -> Worth:
        known = self.seen.intersection(cards)
        worth = self._add_up(known)
        return worth if len(known) == len(cards) else worth.plus(self.unseen_worth.typical(len(cards) - len(known)))

    def rank_chances(self, cards: Pile, dealt: bool) -> dict[int, float]:
        """The chance of each rank for one of these cards. One that comes straight from the deal is an unseen one."""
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
    # Two seats fight the usual war.
    laid_in_wars = 2 * game.wars * (rules.cards_down + rules.cards_up)
    return max(0.0, (52 - laid_in_wars) / rules.players / rules.cards_up - game.rounds)


def rank_of(value: int, peace: bool) -> int:
    """From 1 for the worst card of a plain deck to 13 for its best."""
    return JOKER - value if peace else value - 1


@cache
def _scales(jokers: bool, peace: bool) -> tuple[dict[Card, int], dict[Card, int], frozenset[Card]]:
    """Whole numbers, so that a sum cannot depend on the order of a pile."""
    ranks = {card: rank_of(value, peace) for card, value in VALUES.items()}
    return ranks, {card: 2**rank for card, rank in ranks.items()}, frozenset(deck(jokers))
