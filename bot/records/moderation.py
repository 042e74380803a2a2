"""Voids and exclusions. A moderator reaches the server that they ask in, and no other.

Each is announced where the moderator asks. That may be a private channel, so a copy goes where the players are.
"""

from dataclasses import replace

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.letters import ExclusionNotice, Letter, VoidNotice
from bot.model.player import Player
from bot.model.records.career import PastGame
from bot.records import honours
from bot.records.replays import SUGGESTED_FROM
from bot.runtime.process import Runtime
from bot.store import careers, games, guilds, ledger, predictions, rankings
from bot.store.sqlite.database import Transaction


class Moderation:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._outbox = runtime.db, runtime.outbox

    async def game_to_void(self, asker: Asker, game_id: int, *, undo: bool = False) -> PastGame:
        """Refuses as `void` would, and changes nothing."""
        guild_id = asker.managed_guild()
        game = await careers.past_game(self._db.reader, game_id)
        if game is None or game.result.guild_id != guild_id:
            raise Refusal("nothing-to-void")
        if game.result.voided != undo:
            raise Refusal("not-voided" if undo else "already-voided")
        return game

    async def void(self, asker: Asker, game_id: int, *, undo: bool = False) -> tuple[VoidNotice, PastGame]:
        game, guild_id = await self.game_to_void(asker, game_id, undo=undo), asker.managed_guild()
        async with self._db.transaction() as tx:
            if not await ledger.set_voided(tx, guild_id, game_id, not undo):
                raise Refusal("stale-button")
            await honours.follow_void(tx, game_id, not undo)
            own_loss, played = await careers.has_lost(tx, asker.user_id, game_id), await games.summary(tx, game_id)
            here = asker.place(await guilds.settings(tx, guild_id))
            predicted = await predictions.counted(tx, game_id)
            notice = VoidNotice(here, game_id, undo, own_loss, predicted, people=(asker.player,))
            await self._copy_to(tx, played.channel_id if played else None, notice)
        return notice, game

    async def game_in(self, notice: VoidNotice) -> PastGame | None:
        return await careers.past_game(self._db.reader, notice.game_id)

    async def exclude(self, asker: Asker, player: Player, *, undo: bool) -> ExclusionNotice:
        """Their results are kept, and go on being counted, so putting them back loses nothing."""
        guild_id = asker.managed_guild()
        if player.id is None:
            raise Refusal("bot-record")
        async with self._db.transaction() as tx:
            await guilds.register(tx, guild_id)
            if not await rankings.set_excluded(tx, guild_id, player.id, not undo):
                raise Refusal("not-excluded" if undo else "already-excluded", name=player)
            settings = await guilds.settings(tx, guild_id)
            notice = ExclusionNotice(asker.place(settings), undo, people=(asker.player, player))
            await self._copy_to(tx, settings.results_channel, notice)
        return notice

    async def voidable_games(self, asker: Asker) -> list[PastGame]:
        return await careers.recent_in_guild(self._db.reader, asker.managed_guild(), SUGGESTED_FROM)

    async def _copy_to(self, tx: Transaction, channel_id: int | None, notice: Letter) -> None:
        if channel_id and channel_id != notice.place.channel_id:
            await self._outbox.put(tx, replace(notice, place=replace(notice.place, channel_id=channel_id)))
