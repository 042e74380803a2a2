"""What is going on in a server."""

from typing import NamedTuple

from bot.model.invitation import Invitation, Kind
from bot.model.player import Player

MOST_LISTED = 10


class Listing(NamedTuple):
    """A live game, or an invitation that anyone may join."""

    id: int
    channel_id: int
    players: tuple[Player, ...]
    """Of an invitation, only its host."""
    open_as: Kind | None = None
    """None for a game."""
    entrants: int = 0
    starts_at: float | None = None

    @classmethod
    def of(cls, offer: Invitation) -> "Listing":
        return cls(offer.id, offer.place.channel_id, (offer.host,), offer.kind, len(offer.entrants), offer.starts_at)
