"""What a moderator can stop."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.invitation import Invitation, Kind
from bot.model.player import Player


class Activity(StrEnum):
    GAME = "game"
    TOURNAMENT = "tournament"
    INVITATION = "invitation"
    SIGN_UP = "sign-up"


class Stoppable(NamedTuple):
    kind: Activity
    id: int
    players: tuple[Player, ...] = ()
    """Of an invitation, only its host. Of a game that cannot be read, nobody."""
    costs_a_loss: bool = False
    """The moderator is behind in it. Anything can be stopped, but nobody escapes a loss that way."""
    starts_at: float | None = None

    @classmethod
    def of(cls, invitation: Invitation) -> "Stoppable":
        kind = Activity.SIGN_UP if invitation.kind is Kind.TOURNAMENT else Activity.INVITATION
        return cls(kind, invitation.id, (invitation.host,), starts_at=invitation.starts_at)
