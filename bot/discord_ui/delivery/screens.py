"""Keeping every lasting message level with what is saved, whatever order requests finish in.

A click is answered with the newest state in one request. Any other change, and any doubt left by overlapping or
failed requests, waits for a turn from the budget.
"""

import asyncio
import logging
from collections import Counter
from collections.abc import Awaitable, Callable, Iterator, Sequence
from contextlib import contextmanager, suppress
from dataclasses import replace
from functools import partial
from typing import Any, cast

import discord

from bot.discord_ui.delivery import payload as codes
from bot.discord_ui.delivery.budget import Budget
from bot.discord_ui.delivery.payload import REQUEST_ERRORS, Payload, Sent, describe_error, is_refusal
from bot.discord_ui.delivery.reply import Reply, Token
from bot.discord_ui.delivery.screen import Canvas, Screen
from bot.discord_ui.frames.frame import Frame, mentions
from bot.discord_ui.frames.subject import frame_of
from bot.discord_ui.voice import Voice
from bot.sessions.board import Board
from bot.sessions.clock import Alarms, Clock
from bot.sessions.stage import Subject
from bot.store import posts
from bot.store.database import Database
from bot.store.models import Invitation, Place, Player, Shards

log = logging.getLogger(__name__)

MOST_POSTS = 3
"""Between clicks. If boards keep being deleted, somebody means it."""
LONGEST_BACKOFF_SECONDS = 60.0
FAILURES_BEFORE_TEXT = 2
THREAD_MINUTES = 1440
"""Edits do not count as activity, so a thread must not archive before a game could end."""


class Screens:
    """The sessions' `Stage`, in Discord."""

    def __init__(self, client: discord.Client, db: Database, clock: Clock, alarms: Alarms, shards: Shards) -> None:
        self._client, self._db, self._clock, self._alarms, self._shards = client, db, clock, alarms, shards
        self._budget = Budget(clock, alarms, len(shards.ids) / shards.count, self._take_turn)
        self._screens: dict[int, Screen] = {}
        self._stored_messages: dict[int, int] = {}
        self._holds: Counter[int] = Counter()

    async def load(self) -> None:
        self._stored_messages = await posts.messages(self._db, self._shards)

    def changed(self, subject: Subject) -> None:
        self._screen(subject)
        # Not at once: if a click made this change, its handler is about to show it.
        asyncio.get_running_loop().call_soon(self._review, subject.id)

    def introduce(self, board: Board, *, ping: bool) -> None:
        screen = self._screen(board)
        if screen.canvas is None:
            screen.wants_message, screen.ping = True, screen.ping or ping
        self._review(board.id)

    async def open_thread(self, place: Place, players: Sequence[Player]) -> int | None:
        say = Voice(place.language)
        name = say("thread-name", names=say.all_of(map(say.plain_name, players)))[:100]
        try:
            # By id, as a tournament may resume before the gateway has filled the channel cache.
            thread = await self._client.http.start_thread_without_message(
                place.channel_id, name=name, auto_archive_duration=cast(Any, THREAD_MINUTES), type=11
            )
        except REQUEST_ERRORS as error:
            log.warning("No thread could be made in channel %d: %s", place.channel_id, describe_error(error))
            return None
        return int(thread["id"])

    def message_id(self, subject_id: int) -> int | None:
        screen = self._screens.get(subject_id)
        return screen.canvas.message_id if screen and screen.canvas else self._stored_messages.get(subject_id)

    def can_edit(self, subject: Subject) -> bool:
        return self._screen(subject).can_edit(self._clock.now())

    @contextmanager
    def held(self, subject_id: int) -> Iterator[None]:
        """Keep timed edits off a message while a handler is working towards showing it."""
        self._holds[subject_id] += 1
        try:
            yield
        finally:
            self._holds[subject_id] -= 1
            if not self._holds[subject_id]:
                del self._holds[subject_id]
            self._review(subject_id)

    async def post(self, reply: Reply, subject: Subject) -> None:
        """Answer with a new message, which takes over from the old one."""
        with self.held(subject.id):
            screen = self._touched(reply, subject)
            subject = screen.subject
            message_id, token = await self._send(screen, frame_of(subject), reply.post)
            self._adopt(screen, Canvas(message_id, token, subject.version))

    async def update(self, reply: Reply, subject: Subject, message_id: int) -> None:
        """Answer a click by editing the message that it was on."""
        with self.held(subject.id):
            screen = self._touched(reply, subject)
            canvas, frame = self._after_click(screen, message_id), frame_of(screen.subject)
            if message_id != canvas.message_id:
                await self._send(screen, replace(frame, buttons=()), reply.update)
                return
            with self._writing(screen, canvas):
                canvas.token = await self._send(screen, frame, reply.update)

    def _screen(self, subject: Subject) -> Screen:
        if (screen := self._screens.get(subject.id)) is None:
            stored = self._stored_messages.pop(subject.id, None)
            screen = self._screens[subject.id] = Screen(subject, Canvas(stored) if stored else None)
        elif subject.version > screen.subject.version:
            screen.subject = subject
        return screen

    def _touched(self, reply: Reply, subject: Subject) -> Screen:
        screen = self._screen(subject)
        screen.refused, screen.can_attach, screen.posts = False, reply.can_attach, 0
        return screen

    def _after_click(self, screen: Screen, message_id: int) -> Canvas:
        """The message that counts, given that somebody has just clicked on this one."""
        current = screen.canvas
        if current and message_id < current.message_id and not screen.can_edit(self._clock.now()):
            # A later message is no use if we cannot edit it.
            current = screen.canvas = None
        if current is None or message_id > current.message_id:
            self._adopt(screen, current := Canvas(message_id))
        return current

    async def _send(self, screen: Screen, frame: Frame, request: Callable[[Payload], Awaitable[Sent]]) -> Sent:
        pictures = screen.can_attach and not screen.pictures_refused and screen.failures < FAILURES_BEFORE_TEXT
        payload = Payload(frame, pictures=pictures)
        sent = await request(payload)
        screen.pictures_refused |= payload.picture_refused
        screen.failures, screen.retry_at = 0, 0.0
        return sent

    @contextmanager
    def _writing(self, screen: Screen, canvas: Canvas) -> Iterator[None]:
        try:
            with canvas.writing(screen.subject.version):
                yield
        finally:
            if canvas is not screen.canvas:
                self._retire(screen, canvas)

    def _adopt(self, screen: Screen, canvas: Canvas) -> None:
        """Of two messages for one subject, the later keeps the buttons."""
        old = screen.canvas
        if old and old.message_id > canvas.message_id:
            self._retire(screen, canvas)
            return
        screen.canvas, screen.wants_message, screen.ping = canvas, False, False
        if not (subject := screen.subject).over:
            self._store(
                subject.id, partial(posts.remember, self._db, subject.id, subject.place.guild_id, canvas.message_id)
            )
        if old:
            self._retire(screen, old)

    def _store(self, subject_id: int, write: Callable[[], Awaitable[None]]) -> None:
        self._alarms.set(("post", subject_id), self._clock.now(), write)

    def _retire(self, screen: Screen, canvas: Canvas) -> None:
        async def remove_buttons() -> None:
            with suppress(*REQUEST_ERRORS):
                await self._edit(screen, canvas, canvas.live_token(self._clock.now()), view=None)

        # An edit still in flight would put the buttons back; this is called again when it ends.
        if not canvas.writes and (screen.bot_can_write or canvas.live_token(self._clock.now())):
            self._alarms.spawn(remove_buttons())

    async def _edit(self, screen: Screen, canvas: Canvas, token: Token | None, **changes: Any) -> None:
        if token:
            await token.edit(**changes)
        else:
            channel = self._client.get_partial_messageable(screen.subject.place.channel_id)
            await channel.get_partial_message(canvas.message_id).edit(**changes)

    def _review(self, subject_id: int) -> None:
        """Queue a screen that is behind, and let go of one that has nothing more to show."""
        screen = self._screens.get(subject_id)
        if screen is None or subject_id in self._holds:
            return
        if self._needs_turn(screen):
            urgent = screen.subject.over or screen.canvas is None
            self._budget.wait(subject_id, screen.subject.place.channel_id, urgent=urgent, not_before=screen.retry_at)
            return
        self._budget.withdraw(subject_id)
        if screen.subject.over:
            del self._screens[subject_id]
            self._store(subject_id, partial(posts.forget, self._db, subject_id))

    def _needs_turn(self, screen: Screen) -> bool:
        if screen.canvas is None:
            return screen.wants_message and screen.bot_can_write and screen.posts < MOST_POSTS
        return screen.canvas.shown < screen.subject.version and screen.can_edit(self._clock.now())

    def _take_turn(self, subject_id: int) -> None:
        self._alarms.spawn(self._catch_up(subject_id))

    async def _catch_up(self, subject_id: int) -> None:
        screen = self._screens.get(subject_id)
        if screen is None or subject_id in self._holds:
            return
        with self.held(subject_id):
            if not self._needs_turn(screen):
                return
            canvas = screen.canvas
            token = canvas.live_token(self._clock.now()) if canvas else None
            try:
                await (self._repaint(screen, canvas, token) if canvas else self._post_unasked(screen))
            except REQUEST_ERRORS as error:
                log.warning(
                    "Could not show %d in channel %d: %s",
                    subject_id,
                    screen.subject.place.channel_id,
                    describe_error(error),
                )
                self._failed(screen, canvas, token, error)
            except Exception as error:
                self._failed(screen, canvas, token, error)
                raise

    async def _repaint(self, screen: Screen, canvas: Canvas, token: Token | None) -> None:
        async def edit(payload: Payload) -> None:
            await payload.send(lambda payload: self._edit(screen, canvas, token, **payload.to_edit()))

        with self._writing(screen, canvas):
            await self._send(screen, frame_of(screen.subject), edit)

    async def _post_unasked(self, screen: Screen) -> None:
        subject, frame = screen.subject, frame_of(screen.subject)
        if screen.ping and isinstance(subject, Board):
            people = tuple(player.id for player in subject.players if player.id)
            frame = replace(frame, content=mentions(people), pings=people)
        channel = self._client.get_partial_messageable(subject.place.channel_id)
        # With the same nonce, Discord makes one message of a post that is sent again after a lost reply.
        nonce = f"{subject.id}.{subject.version}"

        async def create(payload: Payload) -> discord.Message:
            return await payload.send(lambda payload: channel.send(nonce=nonce, **payload.to_create()))

        message = await self._send(screen, frame, create)
        screen.posts += 1
        self._adopt(screen, Canvas(message.id, shown=subject.version))

    def _failed(self, screen: Screen, canvas: Canvas | None, token: Token | None, error: Exception) -> None:
        if (
            getattr(error, "code", None) in (codes.UNKNOWN_MESSAGE, codes.TOO_OLD_TO_EDIT, codes.THREAD_ARCHIVED)
            and canvas
        ):
            if screen.canvas is canvas:
                screen.canvas, screen.wants_message = None, not isinstance(screen.subject, Invitation)
        elif not is_refusal(error):
            screen.failures += 1
            screen.retry_at = self._clock.now() + min(2.0 ** min(screen.failures, 10), LONGEST_BACKOFF_SECONDS)
        elif canvas and token:
            canvas.token = None if canvas.token is token else canvas.token
        else:
            screen.refused = True
