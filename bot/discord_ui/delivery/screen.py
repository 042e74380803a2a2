"""What we know about the message that shows one invitation, game or tournament."""

from collections.abc import Iterator
from contextlib import contextmanager
from dataclasses import dataclass

from bot.discord_ui.delivery.reply import Token
from bot.sessions.stage import Subject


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
    refused: bool = False
    """Discord has refused the bot's own token here, so nothing more is tried with it until someone clicks."""
    pictures_refused: bool = False
    can_attach: bool = True
    failures: int = 0
    retry_at: float = 0.0

    @property
    def bot_can_write(self) -> bool:
        return self.subject.place.reachable and not self.refused

    def can_edit(self, now: float) -> bool:
        return self.canvas is not None and (self.bot_can_write or self.canvas.live_token(now) is not None)
