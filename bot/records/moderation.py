"""A server's settings, voids and seasons. A moderator reaches the server that they ask in, and no other."""

from collections.abc import Mapping
from typing import Any

from bot.model.asker import Asker
from bot.model.badges import Award, Badge
from bot.model.career import PastGame
from bot.model.errors import Refusal
from bot.model.leaderboard import Ranking, Standing
from bot.model.results import Period
from bot.model.settings import GuildSettings
from bot.records.replays import SUGGESTED_FROM
from bot.store import badges, careers, guilds, ledger, rankings
from bot.store.database import Database


class Moderation:
    def __init__(self, db: Database) -> None:
        self._db = db

    async def public_language(self, asker: Asker) -> str:
        """For anyone: the language of public messages where they are."""
        return asker.place(await guilds.settings(self._db.reader, asker.guild_id)).language

    async def settings(
        self, asker: Asker, *, clear: bool = False, usual: Mapping[str, Any] | None = None, **changes: Any
    ) -> GuildSettings:
        """The server's settings, after any changes. `usual` adds to its usual rules, after `clear` has emptied them."""
        guild_id = asker.managed_guild()
        if clear:
            changes["usual"] = {}
        if changes or usual:
            return await guilds.configure(self._db, guild_id, usual, **changes)
        return await guilds.settings(self._db, guild_id)

    async def void(self, asker: Asker, game_id: int) -> None:
        if not await ledger.void(self._db, asker.managed_guild(), game_id):
            raise Refusal("nothing-to-void")

    async def voidable_games(self, asker: Asker) -> list[PastGame]:
        return await careers.recent_in_guild(self._db.reader, asker.managed_guild(), SUGGESTED_FROM)

    async def end_season(self, asker: Asker, season: int) -> tuple[list[Standing], tuple[Award, ...]]:
        """Start the next season. Returns those who share the crown of this one, and their badges if they are new."""
        guild_id = asker.managed_guild()
        async with self._db.transaction() as tx:
            if not await guilds.end_season(tx, guild_id, season):
                raise Refusal("stale-button")
            leaders = await rankings.leaders(tx, Ranking(guild_id, Period.SEASON.key(0, season)))
            crowns = [Award(Badge.SEASON, leader.player) for leader in leaders]
            return leaders, await badges.award(tx, crowns, guild_id, game_id=None)
