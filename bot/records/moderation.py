"""A server's settings, voids and seasons. A moderator reaches the server that they ask in, and no other."""

from typing import Any

from bot.model.asker import Asker
from bot.model.career import PastGame
from bot.model.errors import Refusal
from bot.model.leaderboard import Ranking, Standing
from bot.model.results import Period
from bot.model.settings import GuildSettings
from bot.records.replays import SUGGESTED_FROM
from bot.store import careers, guilds, ledger, rankings
from bot.store.database import Database


class Moderation:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def public_language(self, asker: Asker) -> str:
        """For anyone: the language of public messages where they are."""
        return asker.place(await guilds.settings(self._db.reader, asker.guild_id)).language

    async def settings(self, asker: Asker, **changes: Any) -> GuildSettings:
        """The server's settings, after any changes."""
        guild_id = asker.managed_guild()
        if changes:
            return await guilds.configure(self._db, guild_id, **changes)
        return await guilds.settings(self._db, guild_id)

    async def void(self, asker: Asker, game_id: int) -> None:
        if not await ledger.void(self._db, asker.managed_guild(), game_id):
            raise Refusal("nothing-to-void")

    async def voidable_games(self, asker: Asker) -> list[PastGame]:
        return await careers.recent_in_guild(self._db.reader, asker.managed_guild(), SUGGESTED_FROM)

    async def end_season(self, asker: Asker, season: int) -> list[Standing]:
        """Start the next season, and return those who share the crown of this one."""
        guild_id = asker.managed_guild()
        if not await guilds.end_season(self._db, guild_id, season):
            raise Refusal("stale-button")
        top = await rankings.page(self._db.reader, Ranking(guild_id, Period.SEASON.key(0, season)), 0, asker.user_id)
        return [standing for standing in top.standings if standing.rank == 1 and standing.tally.wins]
