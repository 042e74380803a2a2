"""The requests that answer no interaction: edits, deletions and new messages."""

from hashlib import sha256

import discord

from bot.discord_ui.delivery.payload import Payload
from bot.discord_ui.delivery.tracking import Edit, Retire, Sent, Token, TrackedMessage
from bot.model.place import Place

LONGEST_NONCE = 25


class ChannelWriter:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def post(self, tracked: TrackedMessage, payload: Payload) -> Sent:
        channel = self._client.get_partial_messageable(tracked.shown.place.channel_id)
        # With the same nonce, Discord makes one message of a post that is sent again after a lost reply or a crash.
        replaces = tracked.current.id if tracked.current else tracked.lost[-1] if tracked.lost else 0
        nonce = sha256(f"{channel.id}.{tracked.shown.id}.{replaces}".encode()).hexdigest()[:LONGEST_NONCE]
        message = await channel.send(nonce=nonce, **payload.to_create())
        said = [(embed.title, embed.description) for embed in message.embeds]
        return Sent(message.id, outdated=said != [(payload.frame.title, payload.frame.text)])

    async def edit(self, place: Place, edit: Edit, payload: Payload) -> Sent:
        await self._handle(place, edit).edit(**payload.to_edit())
        return Sent(edit.message_id)

    async def retire(self, place: Place, retire: Retire) -> Sent:
        message = self._handle(place, retire)
        await (message.delete() if retire.delete else message.edit(view=None))
        return Sent(retire.message_id)

    def _handle(self, place: Place, request: Edit | Retire) -> Token | discord.PartialMessage:
        channel = self._client.get_partial_messageable(place.channel_id)
        return request.token or channel.get_partial_message(request.message_id)
