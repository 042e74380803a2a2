"""The requests that answer no interaction: edits, deletions and new messages."""

from hashlib import sha256
from typing import Any

import discord

from bot.discord_ui.delivery.messages import Edit, Retire, Sent, TrackedMessage
from bot.discord_ui.delivery.payload import Payload
from bot.discord_ui.frame import Frame
from bot.discord_ui.undocumented import ORIGINAL
from bot.model.place import Place

LONGEST_NONCE = 25


def nonce_of(*parts: object) -> str:
    """Discord drops a post whose nonce it has seen in the last few minutes, so a post is safe to try again."""
    return sha256(".".join(map(str, parts)).encode()).hexdigest()[:LONGEST_NONCE]


class ChannelWriter:
    def __init__(self, client: discord.Client) -> None:
        self._client = client

    async def post(self, tracked: TrackedMessage, payload: Payload) -> Sent:
        channel = self._client.get_partial_messageable(tracked.shown.place.channel_id)
        replaces = tracked.current.id if tracked.current else tracked.lost[-1] if tracked.lost else 0
        nonce = nonce_of(channel.id, tracked.shown.id, replaces)
        message = await channel.send(nonce=nonce, **payload.to_create())
        said = [(embed.title, embed.description) for embed in message.embeds]
        return Sent(message.id, outdated=said != [(payload.frame.title, payload.frame.text)])

    async def edit(self, place: Place, edit: Edit, payload: Payload) -> Sent:
        return await self._edit(place, edit, **payload.to_edit())

    async def retire(self, place: Place, retire: Retire, shrunk: Frame) -> Sent:
        if retire.shrink:
            return await self._edit(place, retire, **Payload(shrunk).to_edit())
        if not retire.delete:
            return await self._edit(place, retire, view=None)
        if retire.token:
            await retire.token.webhook.delete_message(retire.token.followup_id or ORIGINAL)
        else:
            await self._as_bot(place, retire).delete()
        return Sent(retire.message_id)

    async def _edit(self, place: Place, request: Edit | Retire, **fields: Any) -> Sent:
        if request.token:
            await request.token.webhook.edit_message(request.token.followup_id or ORIGINAL, **fields)
        else:
            await self._as_bot(place, request).edit(**fields)
        return Sent(request.message_id)

    def _as_bot(self, place: Place, request: Edit | Retire) -> discord.PartialMessage:
        return self._client.get_partial_messageable(place.channel_id).get_partial_message(request.message_id)
