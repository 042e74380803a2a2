"""Leaderboards, stats and history."""

from collections.abc import Callable

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.game.predictions import PredictionRecord
from bot.model.player import Player
from bot.model.records.career import Career, GameFilter, PastGame, Rivalry
from bot.model.records.leaderboard import Leaderboard, Query, Scope
from bot.model.records.results import Period
from bot.store import badges, careers, guilds, predictions, rankings, seasons
from bot.store.sqlite.database import Sql

HISTORY_LENGTH = 10


class Lookups:
    def __init__(self, reader: Sql, now: Callable[[], float]) -> None:
        self._sql, self._now = reader, now

    async def leaderboard(self, asker: Asker, query: Query) -> Leaderboard:
        """The first page."""
        seasons_apply = asker.guild_id and query.scope is Scope.SERVER and query.period is Period.SEASON
        if query.season and not seasons_apply:
            raise Refusal("season-alone")
        return await self.page(asker, query, 0)

    async def page(self, asker: Asker, query: Query, number: int) -> Leaderboard:
        this_season = await self._this_season(asker)
        query = query.resolved(asker.guild_id, this_season)
        ranking = query.ranking(asker.guild_id, self._now())
        return Leaderboard(query, await rankings.page(self._sql, ranking, number, asker.user_id), this_season)

    async def career(self, asker: Asker, player: Player) -> Career:
        sql, games = self._sql, _visible_games(asker, player)
        ranking = Query().resolved(asker.guild_id, await self._this_season(asker)).ranking(asker.guild_id, self._now())
        standing = await rankings.standing(sql, ranking, games.user_id)
        is_own_in_server = asker.guild_id and games.user_id == asker.user_id
        return Career(
            tally=await careers.totals(sql, games),
            extent=games.extent,
            rank=standing and standing.rank,
            rival=await careers.rivalry(sql, games),
            titles=0 if games.against else await careers.titles(sql, games),
            everywhere=await careers.totals(sql, GameFilter(games.user_id)) if is_own_in_server else None,
            crowns=0 if games.against else await seasons.crowns(sql, games),
            predictions=PredictionRecord() if games.against else await predictions.record(sql, games),
            badges=None if games.against else await badges.held_by(sql, games.user_id),
        )

    async def head_to_head(self, asker: Asker, player: Player, other: Player) -> Rivalry | None:
        games = _visible_games(asker, player)
        if other.bot:
            raise Refusal("bot-record")
        if other.id == player.id:
            raise Refusal("versus-self")
        if asker.guild_id is None and asker.user_id not in (player.id, other.id):
            raise Refusal("others-private")
        return await careers.rivalry(self._sql, games._replace(against=other.id))

    async def history(self, asker: Asker, player: Player) -> list[PastGame]:
        return await careers.recent(self._sql, _visible_games(asker, player), HISTORY_LENGTH)

    async def _this_season(self, asker: Asker) -> int:
        return (await guilds.settings(self._sql, asker.guild_id)).season


def may_be_public(asker: Asker) -> bool:
    """Outside a server, a record has names from every server, so it is for the asker's eyes only."""
    return asker.guild_id is not None


def _visible_games(asker: Asker, player: Player) -> GameFilter:
    """In a server, its games. Elsewhere, all of one's own, but of anyone else's only those shared with the asker."""
    if player.id is None:
        raise Refusal("bot-record")
    sees_all = asker.guild_id or player.id == asker.user_id
    return GameFilter(player.id, asker.guild_id, against=None if sees_all else asker.user_id)
