"""What we know about the message that shows one invitation, game or tournament."""

from collections.abc import Awaitable, Callable, Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.discord_ui.delivery import errors
from bot.discord_ui.delivery.payload import Payload, Sent
from bot.discord_ui.delivery.reply import Token
from bot.discord_ui.frames.frame import Frame
from bot.sessions.stage import Subject
from bot.store.models import Invitation

MOST_POSTS = 3
"""Between clicks. If boards keep being deleted, somebody means it."""
LONGEST_BACKOFF_SECONDS = 60.0
FAILURES_BEFORE_TEXT = 2


@dataclass(slots=True)
class Canvas:
    """One message."""

    message_id: int
    token: Token | None = None
    shown: int = 0
    """The oldest version that it could be showing."""
    writes: int = 0
    _oldest_written: int = 0

    @contextmanager
    def writing(self, version: int) -> Iterator[None]:
        """Discord may apply overlapping edits in any order, so only the oldest of them is certain."""
        self._oldest_written = min(self._oldest_written, version) if self.writes else version
        self.writes += 1
        try:
            yield
        except BaseException:
            self._oldest_written = min(self._oldest_written, self.shown)
            raise
        finally:
            self.writes -= 1
            if not self.writes:
                self.shown = self._oldest_written

    def live_token(self, now: float) -> Token | None:
        return self.token if self.token and now < self.token.expires_at else None


@dataclass(slots=True)
class Screen:
    subject: Subject
    """The newest that has been committed."""
    canvas: Canvas | None
    wants_message: bool = False
    """With no canvas, the bot should post one itself."""
    ping: bool = False
    posts: int = 0
    lost_message_id: int = 0
    archived: Canvas | None = None
    """A message that keeps its buttons until a new one reopens its thread."""
    refused: bool = False
    """Discord has refused the bot's own token here, so nothing more is tried with it until a click or the end."""
    pictures_refused: bool = False
    can_attach: bool = True
    failures: int = 0
    retry_at: float = 0.0

    @property
    def bot_can_write(self) -> bool:
        return self.subject.place.reachable and not self.refused

    def can_edit(self, now: float) -> bool:
        return self.canvas is not None and (self.bot_can_write or self.canvas.live_token(now) is not None)

    def needs_turn(self, now: float) -> bool:
        if self.canvas is None:
            return self.wants_message and self.bot_can_write and self.posts < MOST_POSTS
        return self.canvas.shown < self.subject.version and self.can_edit(now)

    async def send(self, frame: Frame, request: Callable[[Payload], Awaitable[Sent]]) -> Sent:
        pictures = self.can_attach and not self.pictures_refused and self.failures < FAILURES_BEFORE_TEXT
        payload = Payload(frame, pictures=pictures)
        sent = await request(payload)
        self.pictures_refused |= payload.picture_refused
        self.failures, self.retry_at = 0, 0.0
        return sent

    def want_message(self) -> None:
        # An invitation is easily sent again, and soon expires.
        self.wants_message = self.canvas is None and not isinstance(self.subject, Invitation)

    def lose(self, canvas: Canvas, error: Exception) -> None:
        """Give up on a message that cannot be edited."""
        if self.canvas is canvas:
            self.canvas, self.lost_message_id = None, canvas.message_id
            self.archived = canvas if errors.code_of(error) == errors.THREAD_ARCHIVED else None
            self.want_message()

    def failed(self, canvas: Canvas | None, token: Token | None, error: Exception, now: float) -> None:
        """Learn from a timed request, so that the next is different, later, or never made."""
        if canvas and errors.needs_new_message(error):
            self.lose(canvas, error)
        elif not errors.is_refusal(error):
            self.failures += 1
            self.retry_at = now + backoff(self.failures)
        elif canvas and token:
            canvas.token = None if canvas.token is token else canvas.token
        else:
            self.refused = True


def backoff(failures: int) -> float:
    return min(2.0 ** min(failures, 10), LONGEST_BACKOFF_SECONDS)
