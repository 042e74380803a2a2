"""Ending seasons, by the calendar or by hand. One closes in a transaction, and is announced from what that stored."""

import asyncio
from collections.abc import Awaitable, Callable
from contextlib import suppress
from weakref import WeakValueDictionary

from bot.model.asker import Asker
from bot.model.badges import Award, Badge
from bot.model.errors import Refusal
from bot.model.leaderboard import Measure, Ranking
from bot.model.place import Shards
from bot.model.results import Period
from bot.model.season import Closing, Podium
from bot.model.settings import GuildSettings
from bot.sessions.clock import Alarms, Clock, Job
from bot.sessions.presenter import Herald, NotNow
from bot.store import badges, guilds, rankings, seasons
from bot.store.database import Database, Sql

CHECK_SECONDS = 60.0
PODIUM_PLACES = 3

Announce = Callable[[Podium, GuildSettings], Awaitable[object]]


async def settings_at(tx: Sql, guild_id: int | None, now: float) -> GuildSettings:
    """A server's settings, after closing a season that has run out, so that no later game counts in it."""
    settings = await guilds.settings(tx, guild_id)
    if guild_id and settings.results_channel and settings.season_ends_at and settings.season_ends_at <= now:
        await _close(tx, Closing(guild_id, settings.season, settings.results_channel), settings, now)
        return await guilds.settings(tx, guild_id)
    return settings


class Seasons:
    def __init__(self, db: Database, clock: Clock, alarms: Alarms, shards: Shards, herald: Herald) -> None:
        self._db, self._clock, self._alarms, self._shards, self._herald = db, clock, alarms, shards, herald
        self._announcing: WeakValueDictionary[int, asyncio.Lock] = WeakValueDictionary()

    def check_soon(self) -> None:
        self._alarms.set_now("seasons", self._check)

    async def end(self, asker: Asker, season: int, confirm: Job, announce_here: Announce) -> None:
        """For a moderator. `confirm` says that it has closed, and `announce_here` stands in for a results channel."""
        guild_id, now = asker.managed_guild(), self._clock.now()

        async def announce(podium: Podium, settings: GuildSettings) -> None:
            if not (settings.results_channel and await self._herald.announce(podium, settings)):
                await announce_here(podium, settings)

        async with self._lock(guild_id):
            async with self._db.transaction() as tx:
                await guilds.register(tx, guild_id)
                settings = await guilds.settings(tx, guild_id)
                if settings.season != season:
                    raise Refusal("stale-button")
                await _close(tx, Closing(guild_id, season, settings.results_channel or asker.channel_id), settings, now)
            await confirm()
            await self._announce_all(guild_id, announce)

    async def _check(self) -> None:
        """By looking at the date again and again, as a timer would not follow a clock that is set or suspended."""
        self._alarms.after("seasons", CHECK_SECONDS, self._check)
        now = self._clock.now()
        for guild_id in await seasons.due(self._db.reader, self._shards, now):
            async with self._db.transaction() as tx:
                await settings_at(tx, guild_id, now)
        for guild_id in {closing.guild_id for closing in await seasons.unannounced(self._db.reader, self._shards)}:
            async with self._lock(guild_id):
                await self._announce_all(guild_id, self._herald.announce)

    def _lock(self, guild_id: int) -> asyncio.Lock:
        return self._announcing.setdefault(guild_id, asyncio.Lock())

    async def _announce_all(self, guild_id: int, announce: Announce) -> None:
        """Oldest first, so that the role ends with the latest champion. The next check takes up what is left."""
        with suppress(NotNow):
            for closing in await seasons.unannounced(self._db, self._shards):
                if closing.guild_id == guild_id:
                    settings = await guilds.settings(self._db, guild_id)
                    await announce(await self._crown(closing, settings.champion_role), settings)
                    await seasons.mark_announced(self._db, closing)

    async def _crown(self, closing: Closing, role_id: int | None) -> Podium:
        champions = await seasons.champions(self._db, closing)
        role_given = bool(champions) and await self._pass_role(closing, list(champions), role_id)
        standings = (await rankings.page(self._db.reader, _ranking(closing), 0, viewer_id=0)).standings
        top = [each for each in standings if each.rank <= PODIUM_PLACES and each.has_scored(Measure.WINS)]
        awards = tuple(Award(Badge.SEASON, each.player) for each in top if champions.get(each.player.id or 0))
        return Podium(closing, top, len(champions), awards, role_id, role_given)

    async def _pass_role(self, closing: Closing, champions: list[int], role_id: int | None) -> bool:
        guild_id, given = closing.guild_id, False
        for holder, held in await seasons.roles_held(self._db, guild_id):
            if (holder not in champions or held != role_id) and await self._herald.take_role(guild_id, holder, held):
                await seasons.note_role_taken(self._db, guild_id, holder, held)
        for champion in champions:
            if role_id and await self._herald.give_role(guild_id, champion, role_id):
                await seasons.note_role_given(self._db, closing, champion, role_id)
                given = True
        return given


async def _close(tx: Sql, closing: Closing, settings: GuildSettings, now: float) -> None:
    leaders = [standing.player for standing in await rankings.leaders(tx, _ranking(closing))]
    new = await badges.award(tx, [Award(Badge.SEASON, leader) for leader in leaders], closing.guild_id, game_id=None)
    champions = {leader.id: False for leader in leaders} | {award.player.id: True for award in new}
    await seasons.close(tx, closing, settings.rollover.next_end(now), champions)


def _ranking(closing: Closing) -> Ranking:
    return Ranking(closing.guild_id, Period.SEASON.key(0, closing.season))
