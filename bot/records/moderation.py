"""Voids and exclusions. A moderator reaches the server that they ask in, and no other.

A void or an exclusion is announced where the moderator asks. That may be private, so a copy goes to the players.
"""

from collections.abc import Sequence
from dataclasses import replace
from typing import NamedTuple

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.letters import ExclusionNotice, Letter, PassRole, ShowInvitation, StrikeNotice, VoidNotice
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records.career import GameFilter, PastGame
from bot.model.records.leaderboard import Crowns, moved, role_holders
from bot.records.replays import SUGGESTED_FROM
from bot.runtime.process import Runtime
from bot.store import careers, games, guilds, honours, invitations, ledger, message_ids, predictions, rankings
from bot.store.sqlite.database import Transaction


class Ruling(NamedTuple):
    """What a notice is about, as it stands now."""

    game: PastGame | None
    crowns: dict[int, list[Player]]
    """Who holds the crown of each season that the void or exclusion changed."""
    role_id: int | None = None
    """The champion's role, if it has moved with those crowns."""
    role_holders: Sequence[Player] = ()


class Moderation:
    def __init__(self, runtime: Runtime) -> None:
        self._db, self._outbox, self._time = runtime.db, runtime.outbox, runtime.time

    async def game_to_void(self, asker: Asker, game_id: int, *, undo: bool = False) -> PastGame:
        """Returns the game that `void` would act on. Refuses as `void` would, and changes nothing."""
        guild_id = asker.managed_guild()
        game = await careers.past_game(self._db.reader, game_id)
        if game is None or game.result.guild_id != guild_id:
            raise Refusal("nothing-to-void")
        if game.result.voided != undo:
            raise Refusal("not-voided" if undo else "already-voided")
        return game

    async def void(self, asker: Asker, game_id: int, *, undo: bool = False) -> VoidNotice:
        game, guild_id = await self.game_to_void(asker, game_id, undo=undo), asker.managed_guild()
        winner = GameFilter(game.result.user_id, guild_id)
        async with self._db.transaction() as tx:
            before, titles = await honours.crowns(tx, guild_id), await honours.titles(tx, winner)
            if not await ledger.set_voided(tx, guild_id, game_id, not undo):
                raise Refusal("stale-button")
            own_loss, played = await careers.has_lost(tx, asker.user_id, game_id), await games.summary(tx, game_id)
            here, people = asker.place(await guilds.settings(tx, guild_id)), (asker.player,)
            predicted = await predictions.counted(tx, game_id)
            crowns = await self._pass_role_if_crowns_moved(tx, here, before)
            for channel_id, message_id in await message_ids.take_void_notices(tx, game_id):
                there = replace(here, channel_id=channel_id)
                await self._outbox.put(tx, StrikeNotice(there, game_id, message_id, people=people))
            moves_title = titles != await honours.titles(tx, winner)
            if moves_title:
                await self._repaint_weekly_sign_ups(tx, guild_id)
            notice = VoidNotice(here, game_id, undo, own_loss, predicted, crowns, moves_title, people=people)
            await self._copy_to(tx, played.channel_id if played else None, notice)
        return notice

    async def note_notice(self, game_id: int, channel_id: int, message_id: int) -> None:
        """Remember a message that says that this game is voided, so that it can be edited if the void is undone."""
        await message_ids.remember_void(self._db, game_id, channel_id, message_id)

    async def ruling(self, notice: VoidNotice | StrikeNotice | ExclusionNotice) -> Ruling:
        sql, seasons = self._db.reader, () if isinstance(notice, StrikeNotice) else notice.crowns
        game = None if isinstance(notice, ExclusionNotice) else await careers.past_game(sql, notice.game_id)
        crowns = await honours.crowns(sql, notice.place.guild_id or 0) if seasons else {}
        ruling = Ruling(game, {season: [each.player for each in crowns.get(season, ())] for season in seasons})
        if not crowns or max(crowns) > max(seasons):
            return ruling
        role_id = (await guilds.settings(sql, notice.place.guild_id)).champion_role
        return ruling._replace(role_id=role_id, role_holders=role_holders(crowns))

    async def exclude(self, asker: Asker, player: Player, *, undo: bool) -> ExclusionNotice:
        """Take a player off the leaderboards, or put them back. Their results are still counted, so nothing is lost."""
        guild_id = asker.managed_guild()
        if player.id is None:
            raise Refusal("bot-record")
        async with self._db.transaction() as tx:
            await guilds.register(tx, guild_id)
            before = await honours.crowns(tx, guild_id)
            if not await rankings.set_excluded(tx, guild_id, player.id, not undo):
                raise Refusal("not-excluded" if undo else "already-excluded", name=player)
            settings = await guilds.settings(tx, guild_id)
            crowns = await self._pass_role_if_crowns_moved(tx, here := asker.place(settings), before)
            notice = ExclusionNotice(here, undo, crowns, people=(asker.player, player))
            await self._copy_to(tx, settings.results_channel, notice)
        return notice

    async def voidable_games(self, asker: Asker) -> list[PastGame]:
        return await careers.recent_in_guild(self._db.reader, asker.managed_guild(), SUGGESTED_FROM)

    async def _pass_role_if_crowns_moved(self, tx: Transaction, place: Place, before: Crowns) -> tuple[int, ...]:
        """Returns the seasons whose crown has changed hands, and has the champion's role passed on if any has."""
        if seasons := moved(before, await honours.crowns(tx, place.guild_id or 0)):
            await self._outbox.put(tx, PassRole(place))
        return seasons

    async def _repaint_weekly_sign_ups(self, tx: Transaction, guild_id: int) -> None:
        """Repaint the server's weekly sign-ups, as each names its title holder, who may have changed."""
        for sign_up in await invitations.open_in_guild(tx, guild_id):
            if sign_up.is_weekly:
                await invitations.save(tx, replace(sign_up, version=sign_up.version + 1), self._time.now(sign_up.place))
                await self._outbox.put(tx, ShowInvitation(sign_up.place, sign_up.id))

    async def _copy_to(self, tx: Transaction, channel_id: int | None, notice: Letter) -> None:
        if channel_id and channel_id != notice.place.channel_id:
            await self._outbox.put(tx, replace(notice, place=replace(notice.place, channel_id=channel_id)))
