"""What Discord knows, and its rules for changing it."""

import asyncio
import re
from collections.abc import Callable

from . import limits
from .models import (
    EPHEMERAL,
    LOADING,
    ME,
    ApiError,
    Channel,
    Files,
    Guild,
    Json,
    Message,
    Permission,
    Response,
    snowflake,
)

MENTIONS = {"users": r"<@!?(\d+)>", "roles": r"<@&(\d+)>", "everyone": r"@(everyone|here)"}


def need(channel: Channel, permissions: Permission) -> None:
    if permissions not in channel.permissions:
        raise ApiError(403, 50013, "Missing Permissions")


def pings(body: Json, by_token: bool) -> set[str]:
    allowed = body.get("allowed_mentions")
    if allowed is None:
        allowed = {"parse": ["users"] if by_token else list(MENTIONS)}
    return {
        target
        for kind, pattern in MENTIONS.items()
        for target in re.findall(pattern, body.get("content") or "")
        if kind in allowed.get("parse", []) or target in map(str, allowed.get(kind, []))
    }


class World:
    def __init__(self, record: bool, dispatch: Callable[[Guild | None, str, Json], object]) -> None:
        self.record = record
        self.dispatch = dispatch
        self.channels: dict[str, Channel] = {}
        self.messages: dict[str, Message] = {}
        self.commands: dict[str, list[Json]] = {}  # by guild id, or "global"
        self.deleted: list[Message] = []
        self.emojis: dict[str, Json] = {}  # the application's, by name
        self.interactions: dict[str, Response] = {}  # by token
        self.nonces: dict[str, Message] = {}
        self.unanswered: dict[str, asyncio.Event] = {}
        self.tokens_expired_at = float("-inf")
        self.guests_use_shard_0 = False

    def announce(self, channel: Channel, change: str, **extra: object) -> None:
        """Tell the bot of a CREATE, UPDATE or DELETE, if it is in that server."""
        if channel.guild and channel.guild.has_bot:
            kind = "THREAD" if channel.parent else "CHANNEL"
            self.dispatch(channel.guild, f"{kind}_{change}", channel.cached_payload() | extra)

    def add_emoji(self, name: str) -> Json:
        self.emojis[name] = {"id": snowflake(), "name": name}
        return self.emojis[name]

    def add_channel(self, channel: Channel) -> Channel:
        self.channels[channel.id] = channel
        if channel.guild:
            channel.guild.channels[channel.id] = channel
        self.announce(channel, "CREATE", newly_created=True)
        return channel

    def add_thread(self, name: str, parent: Channel, thread_id: str | None = None) -> Channel:
        thread = Channel(name, "guild", thread_id or snowflake(), parent.guild, parent)
        parent.threads.append(thread)
        return self.add_channel(thread)

    def set_thread(self, thread: Channel, archived: bool, locked: bool) -> None:
        thread.archived, thread.locked = archived, locked
        self.announce(thread, "UPDATE")

    def delete_channel(self, channel: Channel) -> None:
        for gone in (channel, *channel.threads):
            gone.deleted = True
            self.channels.pop(gone.id, None)
            if gone.guild:
                gone.guild.channels.pop(gone.id, None)
        self.announce(channel, "DELETE")

    def delete_message(self, message: Message) -> None:
        message.deleted = True
        if self.record:
            self.deleted.append(message)
        self.messages.pop(message.id, None)

    def post(self, channel: Channel, body: Json, files: Files, *, by_token: bool) -> Message:
        limits.check_message(body, files)
        flags = body.get("flags", 0)
        if not (flags & LOADING or files or any(body.get(key) for key in ("content", "embeds", "components"))):
            raise ApiError(400, 50006, "Cannot send an empty message")
        guild = channel.guild
        hides_guests = guild and not (guild.has_bot or guild.has_commands or guild.external_apps)
        if hides_guests or (by_token and channel.forces_private):
            flags |= EPHEMERAL
        data: Json = {"id": snowflake(), "channel_id": channel.id, "author": ME.payload(), "type": 0}
        data |= {"content": "", "embeds": [], "components": [], "attachments": [], "flags": flags}
        message = Message(channel, data)
        self._check_open(message)
        if not message.ephemeral:
            message.pinged = pings(body, by_token)
            if channel.archived:
                self.set_thread(channel, False, channel.locked)
        self.messages[message.id] = message
        return self._write(message, body, files, flags)

    def edit(self, message: Message, body: Json, files: Files) -> Message:
        limits.check_message(body, files)
        self._check_open(message)
        if message.channel.archived and not message.ephemeral:
            raise ApiError(400, 50083, "Thread is archived")
        return self._write(message, body, files, message.data["flags"] & ~LOADING)

    def _check_open(self, message: Message) -> None:
        channel = message.channel
        if channel.deleted:
            raise ApiError(404, 10003, "Unknown Channel")
        if message.deleted:
            raise ApiError(404, 10008, "Unknown Message")
        if channel.locked and not message.ephemeral and Permission.MANAGE_THREADS not in channel.permissions:
            raise ApiError(403, 160005, "Thread is locked")

    def _write(self, message: Message, body: Json, files: Files, flags: int) -> Message:
        """Old attachments survive unless the request leaves them out."""
        data = message.data | {"flags": flags}
        data |= {key: body[key] or type(data[key])() for key in ("content", "embeds", "components") if key in body}
        listed = {str(a["id"]): a for a in body.get("attachments", data["attachments"]) or []}
        kept = [a for a in data["attachments"] if a["id"] in listed]
        new = [
            {"id": snowflake(), "filename": name, "size": len(content), "url": "", "proxy_url": ""}
            | {"description": listed.get(str(index), {}).get("description")}
            for index, (name, content) in enumerate(files.items())
        ]
        message.data = data | {"attachments": kept + new}
        if self.record:
            message.files = {a["filename"]: message.files[a["filename"]] for a in kept} | files
            message.history.append(message.data)
        return message
