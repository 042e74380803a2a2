"""A server's settings, voids and seasons. A moderator reaches the server that they ask in, and no other."""

from collections.abc import Mapping
from typing import Any

from bot.model.asker import Asker
from bot.model.badges import Award, Badge
from bot.model.career import PastGame
from bot.model.errors import Refusal
from bot.model.leaderboard import Ranking, Standing
from bot.model.player import Player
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

    async def game_to_void(self, asker: Asker, game_id: int, *, undo: bool = False) -> PastGame:
        """Refuses as `void` would, and changes nothing."""
        guild_id = asker.managed_guild()
        game = await careers.past_game(self._db.reader, game_id)
        if game is None or game.result.guild_id != guild_id:
            raise Refusal("nothing-to-void")
        if game.result.voided != undo:
            raise Refusal("not-voided" if undo else "already-voided")
        return game

    async def void(self, asker: Asker, game_id: int, *, undo: bool = False) -> PastGame:
        game = await self.game_to_void(asker, game_id, undo=undo)
        if not await ledger.set_voided(self._db, asker.managed_guild(), game_id, not undo):
            raise Refusal("stale-button")
        return game

    async def exclude(self, asker: Asker, player: Player, *, undo: bool = False) -> None:
        """Their results are kept, and go on being counted, so putting them back loses nothing."""
        guild_id = asker.managed_guild()
        if player.id is None:
            raise Refusal("bot-record")
        await guilds.register(self._db, guild_id)
        if not await rankings.set_excluded(self._db, guild_id, player.id, not undo):
            raise Refusal("not-excluded" if undo else "already-excluded", name=player)

    async def excluded(self, asker: Asker) -> list[int]:
        return await rankings.excluded(self._db.reader, asker.managed_guild())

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
