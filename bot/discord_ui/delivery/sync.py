"""Keeping each invitation, board and bracket message up to date with what is saved, in whatever order requests finish.

Every change arrives by `show`. If an interaction is being handled in that channel, the edit waits, as the answer to the
interaction may show the change with no further request. Any other edit waits for its turn in a `Budget`.
"""

import logging
from collections import defaultdict
from collections.abc import Callable, Sequence
from dataclasses import replace
from functools import partial
from math import inf
from typing import Protocol

import discord

from bot.discord_ui.delivery import planning, tracking
from bot.discord_ui.delivery.budget import SLOW_SECONDS, Budget, bot_window, token_window
from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error, failure_of
from bot.discord_ui.delivery.messages import (
    Done,
    Edit,
    Failed,
    Post,
    Request,
    Result,
    Retire,
    Sent,
    TrackedMessage,
    Wait,
)
from bot.discord_ui.delivery.payload import draw, send_or_drop_picture
from bot.discord_ui.delivery.reply import Reply
from bot.discord_ui.delivery.threads import ThreadMaker
from bot.discord_ui.delivery.tracked_messages import TrackedMessages
from bot.discord_ui.delivery.writer import ChannelWriter
from bot.discord_ui.frame import Frame
from bot.model.place import Place, Shards
from bot.model.player import Player
from bot.runtime.alarms import Alarms
from bot.runtime.clock import Clock
from bot.runtime.play_time import PlayTime, TimeLost
from bot.sessions.message_ids import MessageIds
from bot.sessions.presenter import MessageSubject, Repost

log = logging.getLogger(__name__)


class FrameOf(Protocol):
    def __call__(self, shown: MessageSubject, *, pings: tuple[int, ...], lag: float) -> Frame: ...


class MessageSync:
    """The `Presenter` through which the sessions show things in Discord."""

    def __init__(
        self,
        client: discord.Client,
        frame_of: FrameOf,
        moved_frame: Callable[[MessageSubject], Frame],
        message_ids: MessageIds,
        clock: Clock,
        alarms: Alarms,
        time: PlayTime,
        shards: Shards,
    ) -> None:
        self._writer, self._threads = ChannelWriter(client), ThreadMaker(client, alarms)
        self._frame_of, self._moved_frame = frame_of, moved_frame
        self._message_ids, self._clock, self._alarms, self._time = message_ids, clock, alarms, time
        self._bot_budget = Budget(clock, alarms, bot_window(len(shards.ids) / shards.count), self._drive)
        self._token_budget = Budget(clock, alarms, token_window(), self._drive)
        self._slow_until = -inf
        self._tracked = TrackedMessages(message_ids, on_rest=self._withdraw)
        self._answering: dict[int, set[Reply]] = defaultdict(set)
        """The interactions that are being handled and have not begun to answer, by channel."""
        self._waiting: dict[int, set[int]] = defaultdict(set)
        """The ids of the subjects whose edits are held back for those interactions, by channel."""

    def show(self, shown: MessageSubject, *, repost: Repost | None = None) -> None:
        tracked = self._tracked.track(shown)
        self._tracked.put(tracked._replace(repost=repost) if repost else tracked)
        self._drive(shown.id)

    def repaint(self, shown: MessageSubject) -> None:
        self._tracked.put(tracking.outdated(self._tracked.track(shown)))
        self._drive(shown.id)

    async def open_thread(self, place: Place, players: Sequence[Player]) -> int:
        return await self._threads.for_game(place, players)

    async def open_match_thread(self, place: Place, number: int) -> int:
        return await self._threads.for_table(place, number)

    async def is_usable(self, channel_id: int) -> bool:
        return await self._threads.is_usable(channel_id)

    def close_thread(self, thread_id: int) -> None:
        self._threads.close(thread_id)

    def hold_for(self, reply: Reply) -> None:
        """Hold back the edits in the reply's channel, as the reply may show them. `release` lets them go."""
        self._answering[reply.channel_id].add(reply)

    def release(self, reply: Reply) -> None:
        self._answering[reply.channel_id].discard(reply)
        if not self._answering[reply.channel_id]:
            del self._answering[reply.channel_id]
            for shown_id in sorted(self._waiting.pop(reply.channel_id, ())):
                self._drive(shown_id)

    async def answer(self, reply: Reply, shown: MessageSubject, clicked: discord.Message | None) -> Sent:
        """Answer with the newest state, in the message that was `clicked`, or else in a new one that takes over."""
        try:
            if clicked and clicked.flags.ephemeral:
                # A private copy is not one of the channel's messages, so this edit is not tracked.
                self.release(reply)
                return await self._send(self._tracked.track(shown), Edit(clicked.id, shown.version, answer=True), reply)
            try:
                sent = await self._answer(reply, shown, clicked.id if clicked else None)
                return (
                    await self._answer(reply, shown, None) if clicked and self._only_a_reply_can_ping(shown) else sent
                )
            except discord.HTTPException as error:
                if clicked is None or failure_of(error) not in (Failed.GONE, Failed.ARCHIVED):
                    raise
                return await self._answer(reply, shown, None)
        finally:
            self._drive(shown.id)

    def frame(self, shown: MessageSubject, *, repost: Repost | None = None) -> Frame:
        return self._frame_of(shown, pings=repost.pings if repost else (), lag=self._time.lag(shown.place))

    def message_of(self, shown_id: int) -> int | None:
        return self._message_ids.message_of(shown_id)

    def is_out_of_reach(self, shown: MessageSubject) -> bool:
        """Whether the bot can neither edit nor post this subject's message, except in answer to an interaction."""
        tracked = self._tracked.track(shown)
        return not shown.place.reachable and not tracked.can_edit(tracked.current, self._clock.steady())

    def slow_down(self) -> None:
        """After a global 429, make edits by token share the bot's own budget for a while."""
        self._slow_until = self._clock.steady() + SLOW_SECONDS

    async def repaint_countdowns(self, _: TimeLost) -> None:
        # A board that has been dropped from memory is put right by its game's next move.
        for tracked in self._tracked.awake():
            if tracked.shown.has_countdown:
                self._tracked.put(tracking.outdated(tracked))
                self._drive(tracked.shown.id)

    async def _answer(self, reply: Reply, shown: MessageSubject, clicked: int | None) -> Sent:
        known = self._tracked.track(shown)
        tracked, request = planning.plan_answer(known, clicked, reply.can_attach, self._clock.steady())
        self._tracked.put(tracking.begun(tracked, request))
        self.release(reply)
        return await self._perform(tracked, request, reply)

    def _only_a_reply_can_ping(self, shown: MessageSubject) -> bool:
        tracked = self._tracked.track(shown)
        return tracked.repost is not None and not (tracked.posting or tracked.bot_can_write)

    def _drive(self, shown_id: int, turn_from: Budget | None = None) -> None:
        if (tracked := self._tracked.get(shown_id)) is None:
            return
        channel_id = tracked.shown.place.channel_id
        if channel_id in self._answering:
            self._waiting[channel_id].add(shown_id)
            return
        match action := planning.next_action(tracked, self._clock.steady()):
            case Post() | Edit() if (budget := self._budget_for(action)) is not turn_from:
                budget.wait(shown_id, channel_id, urgent=tracked.shown.over or isinstance(action, Post))
            case Post() | Edit() | Retire():
                # Retiring needs no turn from a budget, as each typed command retires at most one message.
                self._tracked.put(tracking.begun(tracked, action))
                self._alarms.spawn(self._perform_unasked(tracked, action))
                self._drive(shown_id)
            case Wait(until):
                self._withdraw(shown_id)
                if until is not None:
                    self._alarms.after(
                        ("message", shown_id), until - self._clock.steady(), partial(self._wake, shown_id)
                    )
            case Done():
                self._withdraw(shown_id)
                self._tracked.forget(shown_id)

    def _budget_for(self, request: Post | Edit) -> Budget:
        is_exempt = isinstance(request, Edit) and request.token and self._clock.steady() >= self._slow_until
        return self._token_budget if is_exempt else self._bot_budget

    def _withdraw(self, shown_id: int) -> None:
        self._bot_budget.withdraw(shown_id)
        self._token_budget.withdraw(shown_id)

    async def _wake(self, shown_id: int) -> None:
        self._drive(shown_id)

    async def _perform_unasked(self, tracked: TrackedMessage, request: Request) -> None:
        shown = tracked.shown
        try:
            await self._perform(tracked, request, None)
        except REQUEST_ERRORS as error:
            level = logging.DEBUG if isinstance(request, Retire) else logging.WARNING
            log.log(
                level, "Could not show %d in channel %d: %s", shown.id, shown.place.channel_id, describe_error(error)
            )
        finally:
            self._drive(shown.id)

    async def _perform(self, tracked: TrackedMessage, request: Request, reply: Reply | None) -> Sent:
        """Make a request that `tracking.begun` has recorded, and record how it went."""
        result: Result = Failed.FOR_NOW
        try:
            result = sent = await self._send(tracked, request, reply)
        except REQUEST_ERRORS as error:
            result = failure_of(error)
            raise
        finally:
            # If the message was found to be gone meanwhile, its subject may no longer be tracked.
            if latest := self._tracked.get(tracked.shown.id):
                self._tracked.put(tracking.after(latest, request, result, self._clock.steady()))
        return sent

    async def _send(self, tracked: TrackedMessage, request: Request, reply: Reply | None) -> Sent:
        place = tracked.shown.place
        if isinstance(request, Retire) and request.keep:
            kept = replace(self.frame(replace(request.keep, is_old_copy=True)), buttons=())
            edit = partial(self._writer.edit, place, Edit(request.message_id, request.keep.version, request.token))
            return await send_or_drop_picture(edit, draw(kept, picture=tracked.picture))
        if isinstance(request, Retire):
            return await self._writer.retire(place, request, self._moved_frame(tracked.shown))
        frame = self.frame(tracked.shown, repost=request.repost if isinstance(request, Post) else None)
        if isinstance(request, Edit):
            frame = frame if request.buttons else replace(frame, buttons=(), menus=())
            send = reply.update if reply else partial(self._writer.edit, place, request)
        else:
            send = reply.post if reply else partial(self._writer.post, tracked)
        sent = await send_or_drop_picture(send, draw(frame, picture=tracked.picture))
        return sent._replace(pinged=True) if frame.pings else sent
