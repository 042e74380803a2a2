"""Responding to one interaction within Discord's three seconds, however long the work takes."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import NamedTuple

import discord

from bot.discord_ui.delivery.errors import ALREADY_ANSWERED, CONNECTION_ERRORS, REQUEST_ERRORS
from bot.discord_ui.delivery.payload import Payload, Sent
from bot.sessions.clock import Clock

DEFER_AFTER_SECONDS = 2.0
TOKEN_SECONDS = 14.5 * 60
"""A little under the 15 minutes that Discord allows."""


class Token(NamedTuple):
    """The right to edit one message for a while, even where the bot itself may not."""

    edit: Callable[..., Awaitable[object]]
    expires_at: float


class Reply:
    def __init__(self, interaction: discord.Interaction, clock: Clock, *, private: bool) -> None:
        """`private` is what to assume if the answer is so slow that a placeholder must go first."""
        self._interaction = interaction
        self._private = private
        self._is_click = interaction.type is discord.InteractionType.component
        self._expires_at = clock.now() + TOKEN_SECONDS
        self._timer = clock.call_later(DEFER_AFTER_SECONDS, self._defer)
        self._deferring: asyncio.Task[None] | None = None
        self._answered = self._placeholder = False

    @property
    def can_attach(self) -> bool:
        return self._interaction.app_permissions.attach_files

    def close(self) -> None:
        self._timer.cancel()
        if self._deferring:
            self._deferring.cancel()

    async def post(self, payload: Payload, *, private: bool = False) -> tuple[int, Token]:
        """Answer with a new message. Returns its id, and the means to edit it."""
        await self._take_over()
        return await payload.send(lambda payload: self._post(payload, private))

    async def update(self, payload: Payload) -> Token:
        """Answer a click by editing the message that it was on."""
        await self._take_over()
        await payload.send(self._update)
        return self._original

    async def _post(self, payload: Payload, private: bool) -> tuple[int, Token]:
        interaction = self._interaction
        if not self._answered:
            sent = await self._respond(
                lambda: interaction.response.send_message(**payload.to_create(), ephemeral=private)
            )
            message_id = sent and sent.message_id
            return message_id or (await _twice(interaction.original_response)).id, self._original
        if self._placeholder:
            # Filling in a placeholder is an edit, which pings nobody and cannot change who sees it.
            if private == self._private and not payload.frame.pings:
                message = await _twice(lambda: interaction.edit_original_response(**payload.to_edit()))
                self._placeholder = False
                return message.id, self._original
            self._placeholder = False
            await interaction.delete_original_response()
        followup = await interaction.followup.send(**payload.to_create(), ephemeral=private, wait=True)
        return followup.id, Token(followup.edit, self._expires_at)

    async def _update(self, payload: Payload) -> None:
        if self._answered:
            await _twice(lambda: self._interaction.edit_original_response(**payload.to_edit()))
        else:
            await self._respond(lambda: self._interaction.response.edit_message(**payload.to_edit()))

    async def _respond(self, request: Callable[[], Awaitable[Sent]]) -> Sent | None:
        """Send the first response. None if an earlier try had got through."""
        sent = None
        try:
            sent = await _twice(request)
        except discord.HTTPException as error:
            if error.code != ALREADY_ANSWERED:
                raise
        self._answered = True
        return sent

    @property
    def _original(self) -> Token:
        return Token(self._interaction.edit_original_response, self._expires_at)

    async def _take_over(self) -> None:
        self._timer.cancel()
        if self._deferring:
            await self._deferring

    def _defer(self) -> None:
        self._deferring = asyncio.create_task(self._send_deferral())

    async def _send_deferral(self) -> None:
        with suppress(*REQUEST_ERRORS):
            await self._respond(lambda: self._interaction.response.defer(ephemeral=self._private))
        # If that failed, it is too late for another first response. The one hope is that it arrived after all.
        self._answered, self._placeholder = True, not self._is_click


async def _twice(request: Callable[[], Awaitable[Sent]]) -> Sent:
    """Make a request that is safe to repeat, once more if the connection drops."""
    try:
        return await request()
    except CONNECTION_ERRORS:
        return await request()
