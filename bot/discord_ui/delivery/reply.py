"""Responding to interactions within Discord's three seconds, however long the work takes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from typing import TypeVar

import discord

from bot.discord_ui.delivery.errors import ALREADY_ANSWERED, CONNECTION_ERRORS, REQUEST_ERRORS
from bot.discord_ui.delivery.messages import Sent, Token
from bot.discord_ui.delivery.payload import Payload
from bot.discord_ui.delivery.rate_limits import patiently
from bot.runtime.clock import Clock, Timer

DEFER_AFTER_SECONDS = 2.0
TOKEN_SECONDS = 14.5 * 60
"""How long an interaction's token is used: a little under the 15 minutes that Discord allows."""
UPDATE_SECONDS = 10.0
"""How long the edit of a clicked message waits for a rate limit. After that, a board is repainted some other way."""

Result = TypeVar("Result")
MOST_UNANSWERED = 400
"""How many interactions take about a second to answer. With more waiting, some would miss Discord's three seconds."""


class Reply:
    def __init__(
        self, interaction: discord.Interaction, clock: Clock, *, private: bool, on_slow: Callable[["Reply"], None]
    ) -> None:
        """If the answer is slow, `on_slow` is called and a placeholder is sent first. `private` says who sees it."""
        self._interaction = interaction
        self.channel_id = interaction.channel_id or 0
        self._private, self._on_slow = private, on_slow
        self._defers_visibly = private or interaction.type is not discord.InteractionType.component
        """A click is acknowledged with no placeholder, unless its answer is private and would then need a follow-up."""
        self._clock, self._valid_until = clock, clock.steady() + TOKEN_SECONDS
        self._token = Token(interaction.followup, self._valid_until)
        self._timer: Timer | None = clock.call_later(DEFER_AFTER_SECONDS, self.defer)
        """The timer that calls `defer`. It is None once a deferral has been asked for, or the answer is ready."""
        self._deferring: asyncio.Task[None] | None = None
        self._is_ready = self._answered = self._placeholder = False

    @property
    def can_attach(self) -> bool:
        return self._interaction.app_permissions.attach_files

    def defer(self) -> None:
        """Send a placeholder, unless the answer is ready before this task next waits."""
        if self._timer:
            self._stop_timer()
            self._on_slow(self)
            self._deferring = asyncio.create_task(self._send_deferral())

    def close(self) -> None:
        self._stop_timer()
        if self._deferring:
            self._deferring.cancel()

    async def post(self, payload: Payload) -> Sent:
        """Answer with a new message."""
        return await self._post(payload, private=False)

    async def tell(self, payload: Payload) -> Sent:
        """Answer with a new message that only the asker sees."""
        return await self._post(payload, private=True)

    async def update(self, payload: Payload) -> Sent:
        """Answer a click by editing the message that it was on."""
        await self._settle_deferral()
        interaction = self._interaction
        assert interaction.message
        assert not self._private, "after a placeholder, the clicked message would be out of the token's reach"
        if self._answered:
            await patiently(partial(self._edit_original, payload), UPDATE_SECONDS)
        else:
            await self._respond(lambda: interaction.response.edit_message(**payload.to_edit()))
        return Sent(interaction.message.id, self._token)

    async def _post(self, payload: Payload, private: bool) -> Sent:
        await self._settle_deferral()
        interaction = self._interaction
        if not self._answered:
            sent = await self._respond(
                lambda: interaction.response.send_message(**payload.to_create(), ephemeral=private)
            )
            if sent and sent.message_id:
                return Sent(sent.message_id, self._token, private=sent.is_ephemeral())
            return _sent(await self._while_valid(partial(_retry_once, interaction.original_response)), self._token)
        if self._placeholder:
            # Filling in a placeholder is an edit, which pings nobody and cannot change who sees it.
            if private == self._private and not payload.frame.pings:
                message = await self._while_valid(partial(self._edit_original, payload))
                self._placeholder = False
                return _sent(message, self._token)
            self._placeholder = False
            await self._while_valid(interaction.delete_original_response)
        followup = await self._while_valid(
            lambda: interaction.followup.send(**payload.to_create(), ephemeral=private, wait=True)
        )
        return _sent(followup, self._token._replace(followup_id=followup.id))

    async def _edit_original(self, payload: Payload) -> discord.InteractionMessage:
        return await _retry_once(lambda: self._interaction.edit_original_response(**payload.to_edit()))

    async def _while_valid(self, request: Callable[[], Awaitable[Result]]) -> Result:
        """Nothing else can deliver this answer, so it waits out rate limits for as long as the token lasts."""
        return await patiently(request, self._valid_until - self._clock.steady())

    async def _respond(self, request: Callable[[], Awaitable[Result]]) -> Result | None:
        """Send the first response. Returns None if an earlier try had got through."""
        sent = None
        try:
            sent = await _retry_once(request)
        except discord.HTTPException as error:
            if error.code != ALREADY_ANSWERED:
                raise
        self._answered = True
        return sent

    async def _settle_deferral(self) -> None:
        """The real answer is ready, so no placeholder is needed. If one is on its way, it must land first."""
        self._is_ready = True
        self._stop_timer()
        if self._deferring:
            await self._deferring

    def _stop_timer(self) -> None:
        if self._timer:
            self._timer.cancel()
            self._timer = None

    async def _send_deferral(self) -> None:
        if self._is_ready:
            return
        response = self._interaction.response
        with suppress(*REQUEST_ERRORS):
            await self._respond(lambda: response.defer(ephemeral=self._private, thinking=self._defers_visibly))
        # Even if that failed, go on as if it arrived: it may have, and it is too late for another first response.
        self._answered, self._placeholder = True, self._defers_visibly


def _sent(message: discord.Message, token: Token) -> Sent:
    return Sent(message.id, token, private=message.flags.ephemeral)


async def _retry_once(request: Callable[[], Awaitable[Result]]) -> Result:
    """Make a request that is safe to repeat, and try once more if the connection drops."""
    try:
        return await request()
    except CONNECTION_ERRORS:
        return await request()


class Backlog:
    """Notices a burst, and defers every interaction in it at once. Their own timers would ring too late."""

    def __init__(self) -> None:
        self._unanswered: set[Reply] = set()

    def add(self, reply: Reply) -> None:
        self._unanswered.add(reply)
        if len(self._unanswered) == MOST_UNANSWERED:
            # The earlier interactions are deferred too, as sending the later ones' deferrals will slow their answers.
            for each in list(self._unanswered):
                each.defer()
        elif len(self._unanswered) > MOST_UNANSWERED:
            reply.defer()

    def remove(self, reply: Reply) -> None:
        self._unanswered.discard(reply)
