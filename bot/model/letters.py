"""Letters: what must reach Discord because of a commit. Each waits in the outbox until it has been sent.

Letters are stored by the names of their classes and fields, so renaming either takes a migration.
"""

from dataclasses import dataclass, field

from bot.model.place import Place
from bot.model.player import Player


@dataclass(frozen=True, slots=True)
class Letter:
    place: Place
    """Where the letter goes. An empty `language` means the server's Discord locale."""
    people: tuple[Player, ...] = field(default=(), kw_only=True)
    """Everyone that the letter names. The other fields are JSON, which an export or a deletion does not search."""
    key: str = field(default="", kw_only=True)
    """The message's nonce, by which Discord knows a repeat from a new message. It is set when the letter is stored."""


@dataclass(frozen=True, slots=True)
class Greeting(Letter):
    """Say hello to a server that has just added the bot."""


@dataclass(frozen=True, slots=True)
class Crowning(Letter):
    """Post a tournament's champion."""

    tournament_id: int
    earned_badge: bool
    has_title: bool = True


@dataclass(frozen=True, slots=True)
class CheckInCall(Letter):
    """Mention a role, as a tournament's check-in has opened."""

    sign_up_id: int


@dataclass(frozen=True, slots=True)
class NightsStopped(Letter):
    """Say that a weekly game night has stopped for want of players."""


@dataclass(frozen=True, slots=True)
class RoundOver(Letter):
    """Tell a tournament's channel how a round went, as its matches were played out of sight. Rounds count from 0."""

    tournament_id: int
    round: int


@dataclass(frozen=True, slots=True)
class ArchiveThread(Letter):
    """Archive a thread that a tournament has finished with."""


@dataclass(frozen=True, slots=True)
class PassRole(Letter):
    """Move the champion's role to whoever holds the latest crown."""


@dataclass(frozen=True, slots=True)
class TakeRole(Letter):
    """Take the champion's role from somebody who has deleted their data."""

    user_id: int
    """The person's id. It is not in `people`, which a deletion blanks, as it is needed until Discord has answered."""
    role_id: int


@dataclass(frozen=True, slots=True)
class SeasonOver(Letter):
    """Post a season's podium."""

    season: int


@dataclass(frozen=True, slots=True)
class VoidNotice(Letter):
    """Say that a game has been voided, or put back. `people` holds only the moderator."""

    game_id: int
    undone: bool
    own_loss: bool
    predictions: int
    """How many predictions on the game had counted."""
    crowns: tuple[int, ...] = ()
    """The seasons whose crown has changed hands as a result."""
    moves_title: bool = False
    """Whether the game's winner has lost a tournament's title as a result, or has it back."""


@dataclass(frozen=True, slots=True)
class StrikeNotice(Letter):
    """Edit a void's notice, as the void has been undone. `people` holds only the moderator who undid it."""

    game_id: int
    message_id: int


@dataclass(frozen=True, slots=True)
class ExclusionNotice(Letter):
    """Say that a player is off the leaderboards, or back on them. `people` is the moderator, then the player."""

    undone: bool
    crowns: tuple[int, ...] = ()


@dataclass(frozen=True, slots=True)
class DailyOver(Letter):
    """Post a server's best scores at one day's deal."""

    day: int


@dataclass(frozen=True, slots=True)
class ShowInvitation(Letter):
    """Repaint an invitation that was changed by a process which does not serve it."""

    invitation_id: int
