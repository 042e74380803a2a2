"""The requests that answer no interaction: timed edits, new boards, new threads and taking buttons away."""

import logging
from collections.abc import Sequence
from dataclasses import replace
from functools import partial
from hashlib import sha256
from typing import Any, cast

import discord

from bot.discord_ui.delivery import errors
from bot.discord_ui.delivery.payload import Payload
from bot.discord_ui.delivery.reply import Token
from bot.discord_ui.delivery.screen import Canvas, Screen, backoff
from bot.discord_ui.frames.frame import mentions
from bot.discord_ui.frames.subject import frame_of
from bot.discord_ui.voice import Voice
from bot.sessions.board import Board
from bot.sessions.clock import Alarms, Clock
from bot.store.models import Place, Player

log = logging.getLogger(__name__)

THREAD_MINUTES = 1440
"""Edits do not count as activity, so a thread must not archive before a game could end."""
LONGEST_NONCE = 25
TRIES_TO_REMOVE_BUTTONS = 3
"""Buttons that stay do no harm: the first click on them takes them away."""


class Courier:
    def __init__(self, client: discord.Client, clock: Clock, alarms: Alarms) -> None:
        self._client, self._clock, self._alarms = client, clock, alarms

    async def open_thread(self, place: Place, players: Sequence[Player]) -> int | None:
        say = Voice(place.language)
        name = say("thread-name", names=say.all_of(map(say.plain_name, players)))[:100]
        try:
            # By id, as a tournament may resume before the gateway has filled the channel cache.
            thread = await self._client.http.start_thread_without_message(
                place.channel_id, name=name, auto_archive_duration=cast(Any, THREAD_MINUTES), type=11
            )
        except errors.REQUEST_ERRORS as error:
            log.warning("No thread could be made in channel %d: %s", place.channel_id, errors.describe_error(error))
            return None
        return int(thread["id"])

    async def repaint(self, screen: Screen, canvas: Canvas, token: Token | None) -> None:
        async def edit(payload: Payload) -> None:
            await payload.send(lambda payload: self._edit(screen, canvas, token, **payload.to_edit()))

        await screen.send(frame_of(screen.subject), edit)

    async def post(self, screen: Screen) -> Canvas:
        subject, frame = screen.subject, frame_of(screen.subject)
        if screen.ping and isinstance(subject, Board):
            people = tuple(player.id for player in subject.players if player.id)
            frame = replace(frame, content=mentions(people), pings=people)
        channel = self._client.get_partial_messageable(subject.place.channel_id)
        # With the same nonce, Discord makes one message of a post that is sent again after a lost reply or a crash.
        nonce = sha256(f"{channel.id}.{subject.id}.{screen.lost_message_id}".encode()).hexdigest()[:LONGEST_NONCE]

        async def create(payload: Payload) -> discord.Message:
            return await payload.send(lambda payload: channel.send(nonce=nonce, **payload.to_create()))

        message = await screen.send(frame, create)
        # That one message holds what the first try said.
        is_current = [(embed.title, embed.description) for embed in message.embeds] == [(frame.title, frame.text)]
        return Canvas(message.id, shown=subject.version if is_current else 0)

    def remove_buttons(self, screen: Screen, canvas: Canvas) -> None:
        # An edit still in flight would put them back; this is called again when it ends.
        if not canvas.writes:
            self._alarms.spawn(self._remove_buttons(screen, canvas, tries=1))

    async def _remove_buttons(self, screen: Screen, canvas: Canvas, tries: int) -> None:
        token = canvas.live_token(self._clock.now())
        if canvas is screen.canvas or not (token or screen.bot_can_write):
            return
        try:
            await self._edit(screen, canvas, token, view=None)
        except errors.REQUEST_ERRORS as error:
            if token and errors.code_of(error) in (errors.UNKNOWN_TOKEN, errors.EXPIRED_TOKEN):
                canvas.token = None
                await self._remove_buttons(screen, canvas, tries)
            elif tries < TRIES_TO_REMOVE_BUTTONS and not (errors.is_refusal(error) or errors.needs_new_message(error)):
                again = partial(self._remove_buttons, screen, canvas, tries + 1)
                self._alarms.set(("buttons", canvas.message_id), self._clock.now() + backoff(tries), again)

    async def _edit(self, screen: Screen, canvas: Canvas, token: Token | None, **changes: Any) -> None:
        if token:
            await token.edit(**changes)
        else:
            channel = self._client.get_partial_messageable(screen.subject.place.channel_id)
            await channel.get_partial_message(canvas.message_id).edit(**changes)
