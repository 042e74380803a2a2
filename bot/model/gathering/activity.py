"""What is going on in a server, summed up: for players to find, and for moderators to stop."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.gathering.invitation import Invitation, Kind
from bot.model.player import Player

MOST_LISTED = 10


class Listing(NamedTuple):
    """A live game, or an invitation that anyone may join."""

    id: int
    channel_id: int
    players: tuple[Player, ...]
    """A game's players, or only an invitation's host. It is empty for a game that the asker may not be able to see."""
    open_as: Kind | None = None
    """The kind of invitation, or None for a game."""
    entrants: int = 0
    starts_at: float | None = None

    @classmethod
    def of(cls, offer: Invitation) -> "Listing":
        return cls(offer.id, offer.place.channel_id, (offer.host,), offer.kind, len(offer.entrants), offer.starts_at)


class Activity(StrEnum):
    GAME = "game"
    TOURNAMENT = "tournament"
    INVITATION = "invitation"
    SIGN_UP = "sign-up"
    NIGHT = "night"
    """The sign-up of one weekly night. Stopping it does not stop the series."""
    SERIES = "series"


class Stoppable(NamedTuple):
    kind: Activity
    id: int
    players: tuple[Player, ...] = ()
    """The players or entrants, or only an invitation's host. It is empty for a game that cannot be read."""
    is_own: bool = False
    """Whether the moderator has a seat in this game, or is still in this tournament."""
    starts_at: float | None = None

    @classmethod
    def of(cls, invitation: Invitation) -> "Stoppable":
        kind = Activity.SIGN_UP if invitation.kind is Kind.TOURNAMENT else Activity.INVITATION
        kind = Activity.NIGHT if invitation.is_weekly else kind
        return cls(kind, invitation.id, (invitation.host,), starts_at=invitation.starts_at)
