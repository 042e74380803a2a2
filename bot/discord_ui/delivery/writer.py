"""The requests that answer no interaction: edits, new messages and new threads."""

import logging
from collections.abc import Sequence
from hashlib import sha256
from typing import Any, Final

import discord

from bot.discord_ui.delivery.errors import REQUEST_ERRORS, describe_error
from bot.discord_ui.delivery.payload import Payload
from bot.discord_ui.delivery.tracking import Edit, Retire, Sent, TrackedMessage
from bot.discord_ui.localizer import Localizer
from bot.model.place import Place
from bot.model.player import Player

log = logging.getLogger(__name__)

THREAD_MINUTES: Final = 1440
"""Edits do not count as activity, so a thread must not archive before a game could end."""
LONGEST_THREAD_NAME, LONGEST_NONCE = 100, 25


class ChannelWriter:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def post(self, tracked: TrackedMessage, payload: Payload) -> Sent:
        channel = self._client.get_partial_messageable(tracked.shown.place.channel_id)
        # With the same nonce, Discord makes one message of a post that is sent again after a lost reply or a crash.
        replaces = tracked.lost[-1] if tracked.lost else 0
        nonce = sha256(f"{channel.id}.{tracked.shown.id}.{replaces}".encode()).hexdigest()[:LONGEST_NONCE]
        message = await channel.send(nonce=nonce, **payload.to_create())
        said = [(embed.title, embed.description) for embed in message.embeds]
        return Sent(message.id, outdated=said != [(payload.frame.title, payload.frame.text)])

    async def edit(self, place: Place, edit: Edit, payload: Payload) -> Sent:
        return await self._change(place, edit, **payload.to_edit())

    async def retire(self, place: Place, retire: Retire) -> Sent:
        return await self._change(place, retire, view=None)

    async def open_thread(self, place: Place, players: Sequence[Player]) -> int | None:
        say, client = Localizer(place.language), self._client
        name = say("thread-name", names=say.all_of(map(say.plain_name, players)))[:LONGEST_THREAD_NAME]
        try:
            # A tournament may resume before the gateway has filled the channel cache.
            channel = client.get_channel(place.channel_id) or await client.fetch_channel(place.channel_id)
            if not isinstance(channel, discord.TextChannel):
                return None
            public = discord.ChannelType.public_thread
            return (await channel.create_thread(name=name, auto_archive_duration=THREAD_MINUTES, type=public)).id
        except REQUEST_ERRORS as error:
            log.warning("No thread could be made in channel %d: %s", place.channel_id, describe_error(error))
            return None

    async def _change(self, place: Place, request: Edit | Retire, **changes: Any) -> Sent:
        if request.token:
            await request.token.edit(**changes)
        else:
            channel = self._client.get_partial_messageable(place.channel_id)
            await channel.get_partial_message(request.message_id).edit(**changes)
        return Sent(request.message_id)
