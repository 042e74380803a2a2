"""Ending seasons, by the calendar or by hand. The podium and the champion's role follow through the outbox."""

import asyncio
from collections.abc import Awaitable, Callable
from dataclasses import replace
from weakref import WeakValueDictionary

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.letters import PassRole, SeasonOver
from bot.model.place import Place
from bot.model.records.badges import Award, Badge
from bot.model.records.career import GameFilter
from bot.model.records.leaderboard import Crowns, Measure, Podium, RoleChange, medallists, role_holders, season_ranking
from bot.model.settings import GuildSettings
from bot.runtime.process import Runtime
from bot.store import guilds, honours, rankings, seasons
from bot.store.sqlite.database import Transaction

SEASON_CHECK_SECONDS = 60.0
"""The date is checked this often, as a long timer would not follow a clock that is set, or a machine that sleeps."""


class Seasons:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock, self._shards, self._outbox = runtime.db, runtime.clock, runtime.shards, runtime.outbox
        self._role_locks = WeakValueDictionary[int, asyncio.Lock]()
        """A lock for each server, as its role letters can be in different channels, and so run out of order."""

    async def end(self, asker: Asker, season: int, can_post_in: Callable[[int], bool]) -> bool:
        """End a season at a moderator's request. Returns False if the bot has no channel to post the podium in."""
        guild_id = asker.managed_guild()
        async with self._db.transaction() as tx:
            await guilds.register(tx, guild_id)
            settings = await guilds.settings(tx, guild_id)
            if settings.season != season:
                raise Refusal("stale-button")
            place, is_posted = asker.place(settings), asker.can_post
            if settings.results_channel and can_post_in(settings.results_channel):
                place, is_posted = replace(place, channel_id=settings.results_channel), True
            await self._close(tx, guild_id, settings, place, self._clock.now(), announce=is_posted)
        return is_posted

    async def close_those_due(self) -> None:
        now = self._clock.now()
        for guild_id in await seasons.due(self._db.reader, self._shards, now):
            async with self._db.transaction() as tx:
                await self.settings_at(tx, guild_id, now)

    async def settings_at(self, tx: Transaction, guild_id: int | None, now: float) -> GuildSettings:
        """A server's settings, after closing a season that has run out, so that no later game counts in it."""
        settings = await guilds.settings(tx, guild_id)
        if guild_id and settings.results_channel and settings.season_ends_at and settings.season_ends_at <= now:
            await self._close(tx, guild_id, settings, settings.place(guild_id, settings.results_channel), now)
            return await guilds.settings(tx, guild_id)
        return settings

    async def podium(self, guild_id: int, season: int) -> tuple[Podium, GuildSettings]:
        sql = self._db.reader
        settings, crowns = await guilds.settings(sql, guild_id), await honours.crowns(sql, guild_id)
        top = medallists(await rankings.first_page(sql, season_ranking(guild_id, season)), Measure.WINS)
        awards = [
            Award(Badge.SEASON, player)
            for rank, player, _ in top
            if rank == 1 and player.id and len(await honours.crowns_of(sql, GameFilter(player.id))) == 1
        ]
        role_id = settings.champion_role if season == max(crowns, default=0) and role_holders(crowns) else None
        role_given = any(role == role_id for _, role in await seasons.roles_held(sql, guild_id))
        medals = await rankings.count_medals(sql, season_ranking(guild_id, season), top)
        return Podium(season, top, medals, len(crowns.get(season, ())), tuple(awards), role_id, role_given), settings

    async def crowns(self, guild_id: int | None) -> Crowns:
        return await honours.crowns(self._db.reader, guild_id) if guild_id else {}

    async def pass_role(self, guild_id: int, apply: Callable[[RoleChange], Awaitable[bool]]) -> None:
        """Leave the role with the holders of the latest crown, and nobody else. `apply` says if Discord allowed it."""
        async with self._role_locks.setdefault(guild_id, asyncio.Lock()):
            await self._pass_role(guild_id, apply)

    async def _pass_role(self, guild_id: int, apply: Callable[[RoleChange], Awaitable[bool]]) -> None:
        db = self._db
        role_id = (await guilds.settings(db, guild_id)).champion_role
        champions = [player.id for player in role_holders(await self.crowns(guild_id)) if player.id]
        for holder, held in await seasons.roles_held(db, guild_id):
            if (holder not in champions or held != role_id) and await apply(RoleChange(holder, held, give=False)):
                await seasons.forget_role(db, guild_id, holder, held)
        for champion in champions:
            # The role is noted before Discord is asked, so that a deletion at any moment finds a role to take back.
            is_due = role_id and await seasons.note_role(db, guild_id, champion, role_id)
            if role_id and is_due and not await apply(RoleChange(champion, role_id, give=True)):
                await seasons.forget_role(db, guild_id, champion, role_id)

    async def take_role(
        self, guild_id: int, user_id: int, role_id: int, apply: Callable[[RoleChange], Awaitable[bool]]
    ) -> None:
        """Take the role from somebody who has deleted their data, unless they have come back and won it again."""
        async with self._role_locks.setdefault(guild_id, asyncio.Lock()):
            if (guild_id, role_id) not in await seasons.roles_of(self._db, user_id):
                await apply(RoleChange(user_id, role_id, give=False))

    async def _close(
        self, tx: Transaction, guild_id: int, settings: GuildSettings, place: Place, now: float, announce: bool = True
    ) -> None:
        await seasons.close(tx, guild_id, settings.rollover.next_end(now))
        # The role goes first, as the podium says whether it could be given.
        await self._outbox.put(tx, PassRole(place))
        if announce:
            await self._outbox.put(tx, SeasonOver(place, settings.season))
