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
    """Of an invitation, only its host. Of a game that the asker may not be able to see, nobody."""
    open_as: Kind | None = None
    """None for a game."""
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
    """The sign-up of a weekly night, after which its series goes on."""
    SERIES = "series"


class Stoppable(NamedTuple):
    kind: Activity
    id: int
    players: tuple[Player, ...] = ()
    """Of an invitation, only its host. Of a game that cannot be read, nobody."""
    is_own: bool = False
    """The moderator has a seat in this game, or is still in this tournament."""
    starts_at: float | None = None

    @classmethod
    def of(cls, invitation: Invitation) -> "Stoppable":
        kind = Activity.SIGN_UP if invitation.kind is Kind.TOURNAMENT else Activity.INVITATION
        kind = Activity.NIGHT if invitation.is_weekly else kind
        return cls(kind, invitation.id, (invitation.host,), starts_at=invitation.starts_at)
