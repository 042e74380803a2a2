"""What is face up, as plain numbers from one seat's side. The programs that play and review calculate with this."""

from typing import NamedTuple

from bot.engine.cards import RANKS, VALUES, score
from bot.engine.tactics.rules import View

Numbers = tuple[int, ...]

SUIT = tuple(VALUES[rank + "S"] for rank in RANKS)


class Position(NamedTuple):
    """Hands, piles and prizes are each from low to high, so a position holds no secret order."""

    mine: Numbers
    theirs: Numbers
    my_pile: Numbers
    their_pile: Numbers
    pot: int
    prizes_to_come: Numbers

    def swapped(self) -> "Position":
        """The same position from the other seat's side."""
        return Position(self.theirs, self.mine, self.their_pile, self.my_pile, self.pot, self.prizes_to_come)


def position_of(view: View, seat: int) -> Position:
    mine, theirs = (tuple(VALUES[card] for card in view.hands[each]) for each in (seat, 1 - seat))
    prizes = tuple(VALUES[prize] for prize in view.prizes_to_come)
    return Position(mine, theirs, _pile(view, seat), _pile(view, 1 - seat), score(view.pot), prizes)


def compare(card: int, other: int) -> int:
    """1 if `card` beats `other`, 0 if they tie, and -1 if it loses."""
    return (card > other) - (card < other)


def without(cards: Numbers, card: int) -> Numbers:
    place = cards.index(card)
    return cards[:place] + cards[place + 1 :]


def _pile(view: View, seat: int) -> Numbers:
    seen = {VALUES[card] for card in (*view.hands[seat], *(each.cards[seat] for each in view.rounds))}
    return tuple(value for value in SUIT if value not in seen)
