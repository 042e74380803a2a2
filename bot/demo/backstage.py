"""What simcord's public API cannot do: act as the bot, set a language, serve uploads, and drop old data.

This reads simcord's backend, which may change in any release, so it is the file to check when the pin moves.
"""

from base64 import b64decode
from collections.abc import Mapping
from typing import Any, NamedTuple

import discord
import simcord
from simcord.actors import _component_interaction
from simcord.backend.cdn import CDN_BASE, CdnStore

from bot.demo.world import World

KEPT_MESSAGES = 60
"""Messages kept in each channel. simcord rebuilds a channel's whole history whenever it is read."""


class Emoji(NamedTuple):
    content_type: str
    image: bytes


class Backstage:
    def __init__(self, world: World) -> None:
        self._env, self._backend = world.env, world.env.backend
        self._older_files = CdnStore()
        self.bot = simcord.MemberActor(world.env, world.guild, simcord.UserHandle(world.env, self._backend.bot_user))
        self.emoji: dict[str, Emoji] = {}
        """The uploaded emoji by name, which is unique among an application's emoji."""
        self.locale = discord.Locale.american_english
        """The locale of the server and of every member."""
        # This listener must run before the one that hands events to the bot.
        self._backend.subscribers.insert(0, self._set_locale)

    def take_requests(self) -> bool:
        """Whether the bot has made a request since the last call. Also saves emoji images, which simcord drops."""
        requests = self._env.http_requests
        for request in requests:
            if request.method == "POST" and request.path.endswith("/emojis") and request.json:
                content_type, _, image = request.json["image"].removeprefix("data:").partition(";base64,")
                self.emoji[request.json["name"]] = Emoji(content_type, b64decode(image))
        made_any = bool(requests)
        requests.clear()
        return made_any

    def file(self, path: str) -> bytes | None:
        return self._backend.cdn.get(CDN_BASE + path) or self._older_files.get(CDN_BASE + path)

    def delete(self, channel_id: int, message_id: int) -> None:
        self._backend.delete_message(channel_id, message_id)

    def forget_the_past(self) -> None:
        """Drop old messages, files and interactions. simcord keeps them all, and a demo may run for days."""
        backend, files = self._backend, CdnStore()
        for channel_id, messages in backend.messages.items():
            for message_id in sorted(messages)[:-KEPT_MESSAGES]:
                self.delete(channel_id, message_id)
            for file in (file for message in messages.values() for file in message.attachments):
                data = backend.cdn.get(file["url"]) or b""
                files.store_attachment(int(file["id"]), channel_id, file["filename"], data, None)
        # The page may be about to ask for a picture that has just been replaced, so those last until next time.
        self._older_files, backend.cdn = backend.cdn, files
        for interaction in list(backend.interactions.values()):
            if interaction.expires_at and interaction.expires_at <= backend.now_iso():
                del backend.interactions[interaction.id], backend.interaction_tokens[interaction.token]
        backend.transcript.clear()

    def _set_locale(self, event: str, payload: Mapping[str, Any]) -> None:
        if event == "INTERACTION_CREATE" and isinstance(payload, dict):
            payload.update(locale=self.locale.value, guild_locale=self.locale.value)


async def click_late(
    player: simcord.MemberActor, message: discord.Message, custom_id: str
) -> simcord.InteractionResult:
    """Press a button that an edit has just replaced. Discord passes such a click on, but simcord's `click` won't."""
    stored = player._env.backend.get_message(message.channel.id, message.id)
    return await _component_interaction(player, stored, {"custom_id": custom_id, "component_type": 2})
