"""A server's settings, and which changes to them are allowed."""

from collections.abc import Mapping
from dataclasses import replace
from typing import Any, NamedTuple

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.gathering.zones import read_zone
from bot.model.letters import PassRole
from bot.model.place import Place
from bot.model.records.leaderboard import Rollover
from bot.model.settings import GuildSettings
from bot.runtime.process import Runtime
from bot.store import guilds, rankings

AUTOMATIC = "auto"
"""The language setting that means whichever language Discord gives for the server."""


CLEARED: dict[str | None, dict[str, Any]] = {
    "rules": {"usual": {}},
    "channel": {"results_channel": None},
    "role": {"champion_role": None},
    "zone": {"zone": None},
}
"""What `clear` can name, besides one of the usual rules."""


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
    """How many channels hide their permissions from the bot. Only the moderator can say what the role may do there."""
    confirmed: bool = False

    @property
    def needs_confirm(self) -> bool:
        return bool(self.hidden_channels) and not self.confirmed


class SettingsChange(NamedTuple):
    """What a moderator has given. In `values` and `usual`, None means that an option was left alone."""

    values: Mapping[str, Any]
    """The new values, keyed by the names of the fields of `GuildSettings`."""
    usual: Mapping[str, Any]
    channel: ChannelChoice | None = None
    role: RoleChoice | None = None
    clear: str | None = None

    @property
    def is_empty(self) -> bool:
        return not (_given(self.values) or _given(self.usual) or self.channel or self.role or self.clear)


class ServerSettings:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._now, self._outbox = runtime.db, runtime.clock.now, runtime.outbox

    async def place(self, asker: Asker) -> Place:
        """Returns the asker's place, with its public language and whether it has pictures. Anyone may ask."""
        return asker.place(await guilds.settings(self._db.reader, asker.guild_id))

    async def current(self, asker: Asker) -> GuildSettings:
        return await guilds.settings(self._db.reader, asker.managed_guild())

    async def change(self, asker: Asker, change: SettingsChange) -> tuple[GuildSettings, list[int]]:
        """Returns the settings as they now are, and who is excluded from the leaderboards."""
        guild_id = asker.managed_guild()
        if not change.is_empty:
            _check(change)
            async with self._db.transaction() as tx:
                settings = self._applied(change, await guilds.settings(tx, guild_id), asker)
                await guilds.save(tx, guild_id, settings)
                # Naming the same role again also passes it on, in case the bot was not allowed to give it before.
                if change.role or change.clear == "role":
                    await self._outbox.put(tx, PassRole(asker.place(settings)))
        return await self.current(asker), await rankings.excluded(self._db.reader, guild_id)

    def _applied(self, change: SettingsChange, before: GuildSettings, asker: Asker) -> GuildSettings:
        """Clearing comes first, so that one command can replace the usual rules."""
        role = change.role if change.role and not change.role.needs_confirm else None
        ids = {"results_channel": change.channel and change.channel.id, "champion_role": role and role.id}
        after = replace(before, **CLEARED.get(change.clear, {}) | _given({**change.values, **ids}))
        language = None if after.language == AUTOMATIC else after.language
        zone = read_zone(typed, [language or asker.language]) if (typed := change.values.get("zone")) else after.zone
        kept = {name: value for name, value in after.usual.items() if name != change.clear}
        after = replace(after, language=language, zone=zone, usual=kept | _given(change.usual))
        if after.rollover is not before.rollover:
            after = replace(after, season_ends_at=after.rollover.next_end(self._now()))
        # What the bot posts by itself needs a channel: this one, if there is no other.
        if (after.rollover is not Rollover.MANUAL or after.daily_post) and after.results_channel is None:
            if change.clear == "channel":
                raise Refusal("channel-in-use")
            if not asker.can_post:
                raise Refusal("cannot-post-results")
            after = replace(after, results_channel=asker.channel_id)
        return after


def _check(change: SettingsChange) -> None:
    """Refuse a role with powers, as anyone can win it by luck, and anything that the moderator could not do alone."""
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
