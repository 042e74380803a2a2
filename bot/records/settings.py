"""A server's settings, and which changes to them are allowed."""

from collections.abc import Callable, Mapping
from dataclasses import replace
from enum import StrEnum
from typing import Any, NamedTuple

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.records.leaderboard import Rollover
from bot.model.settings import GuildSettings
from bot.store import guilds, rankings
from bot.store.sqlite.database import Database

AUTOMATIC = "auto"
"""As a language: whichever Discord gives for the server."""


class Clearable(StrEnum):
    RULES = "rules"
    CHANNEL = "channel"
    ROLE = "role"


CLEARED: dict[Clearable | None, dict[str, Any]] = {
    Clearable.RULES: {"usual": {}},
    Clearable.CHANNEL: {"results_channel": None},
    Clearable.ROLE: {"champion_role": None},
}


class ChannelChoice(NamedTuple):
    id: int
    asker_can_see: bool
    bot_can_post: bool


class RoleChoice(NamedTuple):
    id: int
    is_assignable: bool
    has_powers: bool
    asker_can_give: bool
    hidden_channels: int
    """Discord keeps these channels' permissions from the bot, so only the moderator can say what the role has there."""
    confirmed: bool = False

    @property
    def needs_confirm(self) -> bool:
        return bool(self.hidden_channels) and not self.confirmed


class SettingsChange(NamedTuple):
    """What a moderator has given. In `values` and `usual`, None means that an option was left alone."""

    values: Mapping[str, Any]
    """By the names of the fields of `GuildSettings`."""
    usual: Mapping[str, Any]
    channel: ChannelChoice | None = None
    role: RoleChoice | None = None
    clear: Clearable | None = None

    @property
    def is_empty(self) -> bool:
        return not (_given(self.values) or _given(self.usual) or self.channel or self.role or self.clear)


class ServerSettings:
    def __init__(self, db: Database, now: Callable[[], float]) -> None:
        self._db, self._now = db, now

    async def public_language(self, asker: Asker) -> str:
        """For anyone: the language of public messages where they are."""
        return asker.place(await guilds.settings(self._db.reader, asker.guild_id)).language

    async def current(self, asker: Asker) -> GuildSettings:
        return await guilds.settings(self._db.reader, asker.managed_guild())

    async def change(self, asker: Asker, change: SettingsChange) -> tuple[GuildSettings, list[int]]:
        """Returns the settings as they now are, and who is excluded from the leaderboards."""
        guild_id = asker.managed_guild()
        if not change.is_empty:
            _check(change)
            async with self._db.transaction() as tx:
                await guilds.save(tx, guild_id, self._applied(change, await guilds.settings(tx, guild_id), asker))
        return await self.current(asker), await rankings.excluded(self._db.reader, guild_id)

    def _applied(self, change: SettingsChange, before: GuildSettings, asker: Asker) -> GuildSettings:
        """Clearing comes first, so that one command can replace the usual rules."""
        role = change.role if change.role and not change.role.needs_confirm else None
        ids = {"results_channel": change.channel and change.channel.id, "champion_role": role and role.id}
        after = replace(before, **CLEARED.get(change.clear, {}) | _given({**change.values, **ids}))
        language = None if after.language == AUTOMATIC else after.language
        after = replace(after, language=language, usual={**after.usual, **_given(change.usual)})
        # Seasons that end by themselves need a date, and a channel: this one, if there is no other.
        if after.rollover is not before.rollover:
            after = replace(after, season_ends_at=after.rollover.next_end(self._now()))
        if after.rollover is not Rollover.MANUAL and after.results_channel is None:
            if not asker.can_post:
                raise Refusal("cannot-post-results")
            after = replace(after, results_channel=asker.channel_id)
        return after


def _check(change: SettingsChange) -> None:
    """Anyone can win the role by luck, and a moderator must not do through the bot what they could not do alone."""
    if role := change.role:
        if not role.is_assignable:
            raise Refusal("role-unassignable")
        if role.has_powers:
            raise Refusal("role-has-powers")
        if not role.asker_can_give:
            raise Refusal("role-above-you")
    if (channel := change.channel) and not (channel.asker_can_see and channel.bot_can_post):
        raise Refusal("cannot-post-results")


def _given(options: Mapping[str, Any]) -> dict[str, Any]:
    return {name: value for name, value in options.items() if value is not None}
