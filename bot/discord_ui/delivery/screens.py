"""Keeping every lasting message level with what is saved, whatever order requests finish in.

A click is answered with the newest state in one request. Any other change, and any doubt left by overlapping or
failed requests, waits for a turn from the budget.
"""

import asyncio
import logging
from collections import Counter, deque
from collections.abc import Iterator, Sequence
from contextlib import contextmanager
from dataclasses import replace

import discord

from bot.discord_ui.delivery.addresses import Addresses
from bot.discord_ui.delivery.budget import Budget
from bot.discord_ui.delivery.courier import Courier
from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error, needs_new_message
from bot.discord_ui.delivery.reply import Reply
from bot.discord_ui.delivery.screen import Canvas, Screen
from bot.discord_ui.frames.subject import frame_of
from bot.sessions.board import Board
from bot.sessions.bracket import Bracket
from bot.sessions.clock import Alarms, Clock
from bot.sessions.stage import Subject
from bot.store.database import Database
from bot.store.models import Place, Player, Shards

log = logging.getLogger(__name__)


class Screens:
    """The sessions' `Stage`, in Discord."""

    def __init__(self, client: discord.Client, db: Database, clock: Clock, alarms: Alarms, shards: Shards) -> None:
        self._clock, self._alarms = clock, alarms
        self.addresses = Addresses(db, clock, alarms, shards)
        self._courier = Courier(client, clock, alarms)
        self._budget = Budget(clock, alarms, len(shards.ids) / shards.count, self._take_turn)
        self._screens: dict[int, Screen] = {}
        self._holds: Counter[int] = Counter()
        self._just_finished: deque[int] = deque(maxlen=1000)

    def changed(self, subject: Subject) -> None:
        if self._is_outdated(subject):
            return
        self._screen(subject)
        # Not at once: if a click made this change, its handler is about to show it.
        asyncio.get_running_loop().call_soon(self._review, subject.id)

    def introduce(self, subject: Board | Bracket, *, ping: bool) -> None:
        if self._is_outdated(subject):
            return
        screen = self._screen(subject)
        if screen.canvas is None:
            screen.wants_message, screen.ping = True, screen.ping or ping
        self._review(subject.id)

    async def open_thread(self, place: Place, players: Sequence[Player]) -> int | None:
        return await self._courier.open_thread(place, players)

    def message_id(self, subject_id: int) -> int | None:
        screen = self._screens.get(subject_id)
        return screen.canvas.message_id if screen and screen.canvas else self.addresses.from_last_run.get(subject_id)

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
            # In case this answer fails.
            screen.want_message()
            message_id, token = await screen.send(frame_of(subject), reply.post)
            self._adopt(screen, Canvas(message_id, token, subject.version))

    async def update(self, reply: Reply, subject: Subject, message_id: int) -> None:
        """Answer a click by editing the message that it was on."""
        with self.held(subject.id):
            screen = self._touched(reply, subject)
            canvas, frame = self._after_click(screen, message_id), frame_of(screen.subject)
            try:
                if message_id != canvas.message_id:
                    await screen.send(replace(frame, buttons=()), reply.update)
                    return
                with self._writing(screen, canvas):
                    canvas.token = await screen.send(frame, reply.update)
            except discord.HTTPException as error:
                if not needs_new_message(error):
                    raise
                if message_id == canvas.message_id:
                    screen.lose(canvas, error)
                await self.post(reply, screen.subject)

    def _is_outdated(self, subject: Subject) -> bool:
        """A restart reads games in the background, and a click can end one while it is being read."""
        return subject.id not in self._screens and not subject.over and subject.id in self._just_finished

    def _screen(self, subject: Subject) -> Screen:
        if (screen := self._screens.get(subject.id)) is None:
            stored = self.addresses.from_last_run.pop(subject.id, None)
            screen = self._screens[subject.id] = Screen(subject, Canvas(stored) if stored else None)
        elif subject.version > screen.subject.version:
            screen.subject = subject
            # The result is worth one more try: permissions may have come back.
            screen.refused &= not subject.over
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

    @contextmanager
    def _writing(self, screen: Screen, canvas: Canvas) -> Iterator[None]:
        try:
            with canvas.writing(screen.subject.version):
                yield
        finally:
            if canvas is not screen.canvas:
                self._courier.remove_buttons(screen, canvas)

    def _adopt(self, screen: Screen, canvas: Canvas) -> None:
        """Of two messages for one subject, the later keeps the buttons."""
        old = screen.canvas or screen.archived
        if screen.canvas and screen.canvas.message_id == canvas.message_id:
            # Somebody clicked on it before Discord had told us that it was posted.
            return
        if screen.canvas and screen.canvas.message_id > canvas.message_id:
            self._courier.remove_buttons(screen, canvas)
            return
        screen.canvas, screen.archived, screen.wants_message, screen.ping = canvas, None, False, False
        if not screen.subject.over:
            self.addresses.remember(screen.subject, canvas.message_id)
        if old and old.message_id != canvas.message_id:
            self._courier.remove_buttons(screen, old)

    def _review(self, subject_id: int) -> None:
        """Queue a screen that is behind, and let go of one that has nothing more to show."""
        screen = self._screens.get(subject_id)
        if screen is None or subject_id in self._holds:
            return
        if screen.needs_turn(self._clock.now()):
            urgent = screen.subject.over or screen.canvas is None
            self._budget.wait(subject_id, screen.subject.place.channel_id, urgent=urgent, not_before=screen.retry_at)
            return
        self._budget.withdraw(subject_id)
        if screen.subject.over:
            del self._screens[subject_id]
            self._just_finished.append(subject_id)
            self.addresses.forget(subject_id)

    def _take_turn(self, subject_id: int) -> None:
        self._alarms.spawn(self._catch_up(subject_id))

    async def _catch_up(self, subject_id: int) -> None:
        screen = self._screens.get(subject_id)
        if screen is None or subject_id in self._holds:
            return
        with self.held(subject_id):
            if not screen.needs_turn(self._clock.now()):
                return
            canvas = screen.canvas
            token = canvas.live_token(self._clock.now()) if canvas else None
            try:
                if canvas:
                    with self._writing(screen, canvas):
                        await self._courier.repaint(screen, canvas, token)
                else:
                    self._adopt(screen, await self._courier.post(screen))
                    screen.posts += 1
            except Exception as error:
                screen.failed(canvas, token, error, self._clock.now())
                if not isinstance(error, REQUEST_ERRORS):
                    raise
                channel_id = screen.subject.place.channel_id
                log.warning("Could not show %d in channel %d: %s", subject_id, channel_id, describe_error(error))
