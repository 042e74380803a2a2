"""What lies in front of each seat, worked out from the public view before anything is drawn."""

from itertools import islice, pairwise
from typing import NamedTuple

from bot.art.kit.emblems import Stamp
from bot.engine import Card, PotWon, PublicView, WarDeclared

Cards = tuple[Card | None, ...]
"""A row of cards, in which `None` is a card that lies face down."""


class Spot(NamedTuple):
    """One seat's part of the table."""

    front: Cards
    """The cards of the seat's latest battle."""
    stakes: tuple[Cards, ...]
    """A row for each war, oldest first: the cards that tied, then those laid face down."""
    won: bool
    dimmed: bool
    stamp: Stamp | None


def spot(view: PublicView, seat: int) -> Spot:
    plays = view.seats[seat].plays
    captured = iter(_captured(view, seat))
    stakes: list[Cards] = [
        (*tied.up, *(tuple(islice(captured, war.down)) or (None,) * war.down)) for tied, war in pairwise(plays)
    ]
    if too_few_for_war := tuple(captured):
        stakes.append(too_few_for_war)

    front: Cards = plays[-1].up if plays else ()
    if _is_waiting(view, seat):
        # The card that tied moves to the stakes. In front, it would seem to be playing against a rival's new card.
        stakes += [front] if front else []
        front = (None,) * min(view.rules.cards_up, view.seats[seat].held)

    won = view.pot_winner == seat and not view.seats[seat].forfeited
    sits_out = view.depth > 0 and seat not in view.fighters and not view.outcome
    dimmed = not won if view.settled else sits_out
    return Spot(front, tuple(stakes), won, dimmed, _stamp(view, seat))


def is_playing(view: PublicView, seat: int) -> bool:
    """Whether a seat is still in. One whose last card is on the table holds none, but may yet win that card back."""
    state = view.seats[seat]
    champion = view.outcome is not None and view.outcome.winner == seat
    return not state.forfeited and (state.in_game or seat in view.fighters or champion)


def _captured(view: PublicView, seat: int) -> tuple[Card, ...]:
    """The face-down cards that a seat lost with the pot, which are shown face up once it is won."""
    return next((dict(event.captured).get(seat, ()) for event in view.story if isinstance(event, PotWon)), ())


def _is_fresh_tie(view: PublicView) -> bool:
    """Whether a war has been declared, and nobody has yet laid a card in it."""
    return view.depth > 0 and not view.settled and all(len(seat.plays) <= view.depth for seat in view.seats)


def _is_waiting(view: PublicView, seat: int) -> bool:
    """Whether a seat has yet to turn up its card in this battle."""
    if view.settled or _is_fresh_tie(view):
        return False
    plays = view.seats[seat].plays
    if view.outcome:
        return not plays[-1].up if plays else view.seats[seat].in_game
    return view.seats[seat].to_flip


def _stamp(view: PublicView, seat: int) -> Stamp | None:
    if view.seats[seat].forfeited:
        return Stamp.FORFEITED
    if not is_playing(view, seat):
        return Stamp.OUT
    wars = [event for event in view.story if isinstance(event, WarDeclared)]
    return Stamp.TIED if _is_fresh_tie(view) and seat in wars[-1].tied else None
