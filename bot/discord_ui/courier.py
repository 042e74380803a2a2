"""Sending the outbox's letters. A feature declares a handler for each kind, which takes a `Courier` first."""

import asyncio
import logging
from collections.abc import Awaitable, Callable
from contextlib import suppress
from typing import Any, TypeVar

import discord

from bot import text
from bot.discord_ui.context import Services
from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error, is_definite_refusal
from bot.discord_ui.delivery.messages import Sent
from bot.discord_ui.delivery.payload import Payload, draw_in_thread, send_or_drop_picture
from bot.discord_ui.delivery.writer import nonce_of
from bot.discord_ui.frame import Frame
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.undocumented import end_global_wait
from bot.model.letters import Letter
from bot.runtime.outbox import NotNow

log = logging.getLogger(__name__)

AnyLetter = TypeVar("AnyLetter", bound=Letter)
LetterHandler = Callable[["Courier", AnyLetter], Awaitable[None]]

HANDLERS: dict[type[Letter], LetterHandler[Any]] = {}


class _ServerLeft(Exception):
    """The bot has been removed from the letter's server."""


class Courier:
    """What a letter's handler works with: the services, and the ways to post and edit in the letter's channel."""

    def __init__(self, client: discord.Client, services: Services, letter: Letter) -> None:
        self.client, self.services, self._letter = client, services, letter

    @property
    def guild(self) -> discord.Guild:
        guild = self.client.get_guild(self._letter.place.guild_id or 0)
        if guild is None and self.client.is_ready():
            raise _ServerLeft
        if guild is None or guild.unavailable:
            raise NotNow
        return guild

    @property
    def say(self) -> Localizer:
        language = self._letter.place.language or text.match_language(self.guild.preferred_locale.value)
        return Localizer(language or text.ENGLISH, self.services.ids)

    async def post(self, frame: Frame) -> int:
        """Returns the message's id."""

        async def send(payload: Payload) -> Sent:
            return Sent((await self._channel.send(nonce=nonce_of(self._letter.key), **payload.to_create())).id)

        return (await send_or_drop_picture(send, await draw_in_thread(frame, picture=True))).message_id

    async def edit(self, message_id: int, frame: Frame) -> None:
        await self._channel.get_partial_message(message_id).edit(**Payload(frame).to_edit())

    @property
    def _channel(self) -> discord.PartialMessageable:
        return self.client.get_partial_messageable(self._letter.place.channel_id)


def sends(kind: type[AnyLetter]) -> Callable[[LetterHandler[AnyLetter]], LetterHandler[AnyLetter]]:
    def register(handler: LetterHandler[AnyLetter]) -> LetterHandler[AnyLetter]:
        HANDLERS[kind] = handler
        return handler

    return register


async def deliver(client: discord.Client, services: Services, letter: Letter) -> None:
    """Returns once the letter is sent, or never can be. Otherwise raises `NotNow`, and the outbox keeps it."""
    try:
        with suppress(_ServerLeft):
            await HANDLERS[type(letter)](Courier(client, services, letter), letter)
    except asyncio.CancelledError:
        # The outbox's deadline has passed. If a global limit is still on, `RateLimits` goes on keeping to it.
        end_global_wait(client)
        raise
    except REQUEST_ERRORS as error:
        what = f"{type(letter).__name__} for channel {letter.place.channel_id}"
        if not is_definite_refusal(error):
            log.warning("%s could not be sent, and will be tried again: %s", what, describe_error(error))
            raise NotNow from error
        log.warning("%s was refused: %s", what, describe_error(error))
