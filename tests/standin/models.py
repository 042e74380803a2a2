"""Discord's objects, and their shapes on the wire."""

from __future__ import annotations

import itertools
import time
from collections.abc import Iterator
from dataclasses import dataclass, field
from enum import IntFlag
from typing import Any, Literal

Json = dict[str, Any]
Files = dict[str, bytes]
Place = Literal["guild", "dm", "private"]  # "private": a group DM, reached by a user install

ACK_SECONDS, TOKEN_SECONDS = 3.0, 900.0
EPHEMERAL, LOADING = 1 << 6, 1 << 7
REPLY, DEFER, DEFER_UPDATE, UPDATE, CHOICES = 4, 5, 6, 7, 8
PUBLIC_THREAD = 11
HIDDEN_CHANNEL = 1 << 17
TOKEN_PREFIX = "interaction-token-"
LONG_AGO = "2020-01-01T00:00:00+00:00"


class Permission(IntFlag):
    ADMINISTRATOR = 1 << 3
    MANAGE_GUILD = 1 << 5
    ADD_REACTIONS = 1 << 6
    VIEW_CHANNEL = 1 << 10
    SEND_MESSAGES = 1 << 11
    EMBED_LINKS = 1 << 14
    ATTACH_FILES = 1 << 15
    READ_MESSAGE_HISTORY = 1 << 16
    MENTION_EVERYONE = 1 << 17
    USE_EXTERNAL_EMOJIS = 1 << 18
    MANAGE_ROLES = 1 << 28
    USE_APPLICATION_COMMANDS = 1 << 31
    MANAGE_THREADS = 1 << 34
    CREATE_PUBLIC_THREADS = 1 << 35
    CREATE_PRIVATE_THREADS = 1 << 36
    SEND_MESSAGES_IN_THREADS = 1 << 38
    USE_EXTERNAL_APPS = 1 << 50


EVERYONE = Permission(sum(1 << bit for bit in (6, 10, 11, 14, 15, 16, 18, 31, 35, 38)))
AS_GUEST = Permission.EMBED_LINKS | Permission.ATTACH_FILES | Permission.MENTION_EVERYONE

_sequence = itertools.count()


class ApiError(Exception):
    """Raised with (HTTP status, Discord error code, text)."""


def snowflake(remainder: int = 0, modulus: int = 1) -> str:
    """A fresh id whose timestamp, which decides a server's shard, is `remainder` modulo `modulus`."""
    now = int(time.time() * 1000) - 1420070400000
    return str((now - (now - remainder) % modulus) << 22 | next(_sequence) % (1 << 22))


def walk(components: list[Json]) -> Iterator[Json]:
    for item in components:
        yield item
        yield from walk(item.get("components", []) + ([item["accessory"]] if "accessory" in item else []))


@dataclass(frozen=True)
class User:
    """The last four hold in every server; `dataclasses.replace` gives the same person other ones."""

    name: str
    locale: str = "en-US"
    bot: bool = False
    id: str = field(default_factory=snowflake)
    nick: str | None = None
    manage_guild: bool = False
    in_server: bool = True
    sees_channels: bool = True

    def payload(self) -> Json:
        return {"id": self.id, "username": self.name, "discriminator": "0", "avatar": None, "bot": self.bot}

    def member(self, guild: Guild) -> Json:
        permissions = EVERYONE if self.sees_channels else Permission(0)
        if self.manage_guild:
            permissions |= Permission.MANAGE_GUILD
        if guild.external_apps:
            permissions |= Permission.USE_EXTERNAL_APPS
        member: Json = {"user": self.payload(), "nick": self.nick, "permissions": str(permissions.value)}
        return member | {"roles": [], "joined_at": LONG_AGO, "flags": 0}


ME = User("bot", bot=True)


@dataclass(eq=False)
class Guild:
    id: str
    name: str
    locale: str
    has_bot: bool
    external_apps: bool
    has_commands: bool = False
    """Installed by Add App with no bot scope: it has the commands, whether or not it has the bot."""
    channels: dict[str, Channel] = field(default_factory=dict, repr=False)
    system_channel: Channel | None = field(default=None, repr=False)
    bot_joined_at: str = LONG_AGO
    roles: dict[str, set[str]] = field(default_factory=dict, repr=False)
    """The ids of the people who hold each role, by its id. With any, the bot has Manage Roles, and is above them."""
    requires_2fa: bool = False
    """Of its moderators. The bot's owner has none, so a change of roles is answered with 60003."""

    def payload(self) -> Json:
        roles = [{"id": self.id, "name": "@everyone", "permissions": str(EVERYONE.value)}]
        roles += [{"id": role_id, "name": "Champion", "permissions": "0", "position": 1} for role_id in self.roles]
        own = {"id": ME.id, "name": "Bot", "permissions": str(Permission.MANAGE_ROLES.value), "position": 2}
        return {
            "id": self.id,
            "name": self.name,
            "preferred_locale": self.locale,
            "member_count": 1,
            "roles": [*roles, own] if self.roles else roles,
            "members": [ME.member(self) | {"joined_at": self.bot_joined_at, "roles": [ME.id] if self.roles else []}],
            "mfa_level": int(self.requires_2fa),
            "system_channel_id": self.system_channel and self.system_channel.id,
            "channels": [c.cached_payload() for c in self.channels.values() if not c.parent],
            "threads": [c.payload() for c in self.channels.values() if c.parent and not c.archived],
        }


@dataclass(eq=False)
class Channel:
    """A text channel, a DM or, if it has a `parent`, a public thread."""

    name: str
    place: Place
    id: str = field(default_factory=snowflake)
    guild: Guild | None = field(default=None, repr=False)
    parent: Channel | None = field(default=None, repr=False)
    threads: list[Channel] = field(default_factory=list, repr=False)
    granted: Permission = field(default=EVERYONE, repr=False)
    archived: bool = False
    locked: bool = False
    deleted: bool = False
    forces_private: bool = False
    """Every answer to an interaction here is made ephemeral, whatever was asked for."""

    @property
    def has_bot(self) -> bool:
        """False where only a user install reaches."""
        return self.guild.has_bot if self.guild else self.place == "dm"

    @property
    def permissions(self) -> Permission:
        """The bot's; a thread has its parent's."""
        return (self.parent or self).granted

    def cached_payload(self) -> Json:
        """As the gateway tells of it, which hides the details of one that the bot cannot see. Interactions do not."""
        if self.guild is None or self.parent or Permission.VIEW_CHANNEL in self.granted:
            return self.payload()
        nobody = {"id": self.guild.id, "type": 0, "allow": "0", "deny": str(Permission.VIEW_CHANNEL.value)}
        return self.payload() | {"name": "___hidden___", "flags": HIDDEN_CHANNEL, "permission_overwrites": [nobody]}

    def payload(self) -> Json:
        data: Json = {"id": self.id, "name": self.name, "position": 0, "owner_id": ME.id}
        if self.guild is None:
            return data | {"type": 1 if self.place == "dm" else 3}
        data["guild_id"] = self.guild.id
        if self.parent is None:
            overwrite = {"allow": str(int(self.granted & ~EVERYONE)), "deny": str(int(EVERYONE & ~self.granted))}
            return data | {"type": 0, "permission_overwrites": [{"id": ME.id, "type": 1, **overwrite}]}
        state = {"archived": self.archived, "locked": self.locked}
        data["thread_metadata"] = state | {"auto_archive_duration": 1440, "archive_timestamp": LONG_AGO}
        return data | {"type": PUBLIC_THREAD, "parent_id": self.parent.id, "message_count": 0, "member_count": 1}


@dataclass(eq=False, slots=True)
class Message:
    """A live record: `data` is Discord's message object, `history` every version of it.

    `pinged` holds the ids of the users and roles, and "everyone" or "here", that its creation notified.
    """

    channel: Channel
    data: Json
    files: Files = field(default_factory=dict, repr=False)
    history: list[Json] = field(default_factory=list, repr=False)
    pinged: set[str] = field(default_factory=set)
    deleted: bool = False

    @property
    def id(self) -> str:
        return self.data["id"]

    @property
    def ephemeral(self) -> bool:
        return bool(self.data["flags"] & EPHEMERAL)

    @property
    def buttons(self) -> list[Json]:
        return [item for item in walk(self.data["components"]) if item["type"] == 2]


@dataclass(eq=False, slots=True)
class Response:
    """One interaction: callback type and data, and seconds from dispatch to the whole callback."""

    user: User
    channel: Channel
    original: Message | None = None
    type: int = 0
    data: Json = field(default_factory=dict)
    latency: float = float("nan")
    followups: list[Message] = field(default_factory=list)
    sent_at: float = field(default_factory=time.perf_counter)
    id: str = field(default_factory=snowflake)
    token: str = field(default_factory=lambda: TOKEN_PREFIX + snowflake())

    @property
    def message(self) -> Message:
        if self.original is None:
            raise LookupError("this interaction has no message")
        return self.original
