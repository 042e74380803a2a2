"""Ending seasons, by the calendar or by hand. The podium and the champion's role follow through the outbox."""

from collections.abc import Awaitable, Callable
from dataclasses import replace

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.letters import PassRole, SeasonOver
from bot.model.place import Place
from bot.model.records.badges import Award, Badge
from bot.model.records.leaderboard import Measure, Podium, Ranking, RoleChange
from bot.model.records.results import Period
from bot.model.settings import GuildSettings
from bot.records import honours
from bot.runtime.process import Runtime
from bot.store import guilds, rankings, seasons
from bot.store.sqlite.database import Transaction

SEASON_CHECK_SECONDS = 60.0
"""The date is checked this often, as a long timer would not follow a clock that is set, or a machine that sleeps."""
PODIUM_PLACES = 3


class Seasons:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock, self._shards, self._outbox = runtime.db, runtime.clock, runtime.shards, runtime.outbox

    async def end(self, asker: Asker, season: int, can_post_in: Callable[[int], bool]) -> bool:
        """For a moderator. False if there is no channel for the bot to post the podium in."""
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
        settings, crowns = await guilds.settings(sql, guild_id), await seasons.champions(sql, guild_id, season)
        standings = (await rankings.page(sql, _ranking(guild_id, season), 0, viewer_id=0)).standings
        top = [each for each in standings if each.rank <= PODIUM_PLACES and each.has_scored(Measure.WINS)]
        firsts = {user_id for user_id, crown in crowns.items() if crown.is_first}
        awards = tuple(Award(Badge.SEASON, each.player) for each in top if each.player.id in firsts)
        role_id = settings.champion_role if season == await seasons.latest_crowned(sql, guild_id) else None
        role_given = any(crown.role_id == role_id for crown in crowns.values())
        return Podium(season, top, len(crowns), awards, role_id, role_given), settings

    async def pass_role(self, guild_id: int, season: int, apply: Callable[[RoleChange], Awaitable[bool]]) -> None:
        """Give the role to this season's champions, unless a later one has some. `apply` says if Discord allowed it."""
        db = self._db
        if season != await seasons.latest_crowned(db, guild_id):
            return
        role_id = (await guilds.settings(db, guild_id)).champion_role
        champions = await seasons.champions(db, guild_id, season)
        for holder, held in await seasons.roles_held(db, guild_id):
            if (holder not in champions or held != role_id) and await apply(RoleChange(holder, held, give=False)):
                await seasons.note_role_taken(db, guild_id, holder, held)
        for champion in champions:
            # Noted before Discord is asked, so that a deletion at any moment finds a role to take back.
            is_due = role_id and await seasons.note_role(db, guild_id, season, champion, role_id)
            if role_id and is_due and not await apply(RoleChange(champion, role_id, give=True)):
                await seasons.note_role(db, guild_id, season, champion, None)

    async def take_role(
        self, guild_id: int, user_id: int, role_id: int, apply: Callable[[RoleChange], Awaitable[bool]]
    ) -> None:
        """From somebody who has deleted their data, unless they have come back and won it again."""
        if (guild_id, role_id) not in await seasons.roles_of(self._db, user_id):
            await apply(RoleChange(user_id, role_id, give=False))

    async def _close(
        self, tx: Transaction, guild_id: int, settings: GuildSettings, place: Place, now: float, announce: bool = True
    ) -> None:
        season = settings.season
        leaders = [standing.player for standing in await rankings.leaders(tx, _ranking(guild_id, season))]
        new = await honours.award(tx, [Award(Badge.SEASON, leader) for leader in leaders], guild_id, game_id=None)
        champions = {leader.id: False for leader in leaders} | {award.player.id: True for award in new}
        await seasons.close(tx, guild_id, season, settings.rollover.next_end(now), champions)
        # The role goes first, as the podium says whether it could be given.
        await self._outbox.put(tx, PassRole(place, season))
        if announce:
            await self._outbox.put(tx, SeasonOver(place, season))


def _ranking(guild_id: int, season: int) -> Ranking:
    return Ranking(guild_id, Period.SEASON.key(0, season))
