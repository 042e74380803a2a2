"""What is known about the messages that show an invitation, game or bracket, and the requests that change them."""

from dataclasses import dataclass, field
from enum import Enum, auto
from typing import NamedTuple

import discord

from bot.model.game.board import Board
from bot.runtime.alarms import Backoff
from bot.sessions.presenter import MessageSubject, Repost

FAILURES_BEFORE_TEXT = 2
"""After this many failures in a row the picture is left out, in case its upload is the cause."""


class Token(NamedTuple):
    """An interaction's right to edit one message for a while, even where the bot itself may not."""

    webhook: discord.Webhook
    """The interaction's webhook. Every live game has a token, and the whole interaction is many times the size."""
    expires_at: float
    followup_id: int | None = None
    """The message's id if it is a follow-up. Otherwise the token reaches it as `@original`."""


@dataclass(frozen=True, slots=True)
class Milestone:
    """A moment of a game whose message stays in the channel when a newer one takes over."""

    steps: int
    board: Board | None = field(default=None, compare=False)
    """The board to leave in that message, as the live one asks for a move. With None, only the buttons are removed."""


GAME_OVER = Milestone(-1)


class PostedMessage(NamedTuple):
    """One message in Discord."""

    id: int
    token: Token | None = None
    shows: int = 0
    """The version that the message shows: the oldest of any overlapping edits, or 0 after a failed edit."""
    edits: int = 0
    """How many edits of the message are under way."""
    backoff: Backoff = Backoff()
    """The wait before the next try to retire the message."""
    milestone: Milestone | None = None
    pinged: bool = True
    """Whether the message may have notified somebody. If so, it is shrunk to a line and never deleted."""
    typed: bool = False
    """Whether a typed command posted the message mid-game. If so, a war's ending in it is not edited away."""

    def live_token(self, now: float) -> Token | None:
        return self.token if self.token and now < self.token.expires_at else None


class TrackedMessage(NamedTuple):
    shown: MessageSubject
    """The newest state that has been committed."""
    current: PostedMessage | None = None
    """The message that has the buttons, and is kept up to date."""
    superseded: tuple[PostedMessage, ...] = ()
    """Earlier messages that are still to be retired: deleted, shrunk, or only stripped of their buttons."""
    lost: tuple[int, ...] = ()
    """The ids of messages that turned out to be gone, since the last click."""
    posting: int = 0
    """How many new messages are on their way."""
    repost: Repost | None = None
    """A new message that is still to be posted."""
    refused: bool = False
    """Whether Discord refused the bot's own token here. If so, it is not used again until a click or the end."""
    can_attach: bool = True
    picture_refused: bool = False
    backoff: Backoff = Backoff()

    @property
    def bot_can_write(self) -> bool:
        return self.shown.place.reachable and not self.refused

    @property
    def picture(self) -> bool:
        return self.can_attach and not self.picture_refused and self.backoff.failures < FAILURES_BEFORE_TEXT

    def can_edit(self, message: PostedMessage | None, now: float) -> bool:
        return message is not None and (self.bot_can_write or message.live_token(now) is not None)

    @property
    def messages(self) -> tuple[PostedMessage, ...]:
        return (self.current, *self.superseded) if self.current else self.superseded

    def find(self, message_id: int) -> PostedMessage | None:
        return next((message for message in self.messages if message.id == message_id), None)

    def is_current(self, message: PostedMessage) -> bool:
        return self.current is not None and self.current.id == message.id

    def updating(self, message: PostedMessage) -> "TrackedMessage":
        if self.is_current(message):
            return self._replace(current=message)
        return self._replace(superseded=tuple(message if old.id == message.id else old for old in self.superseded))

    def without(self, message: PostedMessage) -> "TrackedMessage":
        return self._replace(superseded=tuple(old for old in self.superseded if old.id != message.id))

    def adopting(self, message: PostedMessage) -> "TrackedMessage":
        """Add a message. The later of it and `current` keeps the buttons, and Discord's ids rise with time."""
        *older, newest = sorted(filter(None, (self.current, message)), key=lambda each: each.id)
        # If the newest message shows the same war's ending, an older one need not be kept to show it.
        older = [old._replace(milestone=None) if old.milestone == newest.milestone else old for old in older]
        return self._replace(current=newest, superseded=(*self.without(message).superseded, *older))

    @property
    def milestone(self) -> Milestone | None:
        """The milestone that a message would have if it showed the newest state."""
        if not isinstance(board := self.shown, Board):
            return None
        return GAME_OVER if board.over else Milestone(board.steps, board) if board.is_worth_keeping else None

    @property
    def must_keep_current(self) -> bool:
        """Whether showing the newest state in the current message would wipe out a war's ending that should stay."""
        return self.current is not None and self.current.typed and self.current.milestone not in (None, self.milestone)


@dataclass(frozen=True, slots=True)
class Post:
    """Show `version` in a new message: as the `answer` to an interaction, or else as the bot."""

    version: int
    answer: bool = False
    milestone: Milestone | None = None
    repost: Repost | None = None
    typed: bool = False


@dataclass(frozen=True, slots=True)
class Edit:
    """Show `version` in a message: as the `answer` to a click on it, or else by `token`, or else as the bot."""

    message_id: int
    version: int
    token: Token | None = None
    answer: bool = False
    buttons: bool = True


@dataclass(frozen=True, slots=True)
class Retire:
    """Delete a superseded message, shrink it, or `keep` it with no buttons: by `token`, or else as the bot."""

    message_id: int
    token: Token | None
    delete: bool = False
    shrink: bool = False
    keep: Board | None = None


@dataclass(frozen=True, slots=True)
class Wait:
    """Do nothing `until` that time. With None, wait for a change, a click or the end of a request."""

    until: float | None = None


@dataclass(frozen=True, slots=True)
class Done:
    """There is nothing more to show, or no way left to show it."""


Request = Post | Edit | Retire


class Sent(NamedTuple):
    message_id: int
    token: Token | None = None
    picture_refused: bool = False
    outdated: bool = False
    """Whether Discord answered a post with the message from an earlier try, which shows an earlier state."""
    private: bool = False
    """Whether only the asker sees the message. Discord can force an answer to be private."""
    pinged: bool = False


class Failed(Enum):
    GONE = auto()
    """The message is deleted, or too old to edit."""
    ARCHIVED = auto()
    """The message's thread takes no edits until a new message reopens it."""
    REFUSED = auto()
    """The same request would fail the same way again."""
    FOR_NOW = auto()
    """A server error or a dropped connection. The request may have taken effect all the same."""


class Limited(NamedTuple):
    """A rate limit that was too long to wait out stopped the request. The request itself may be valid."""

    seconds: float


Result = Sent | Failed | Limited
