"""Leaderboards, stats and history."""

from collections.abc import Callable

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.game.setup import GameKind
from bot.model.player import Player
from bot.model.records.badges import Deeds
from bot.model.records.career import Career, GameFilter, HeadToHead, History, Usage
from bot.model.records.daily import DailyRecord, day_of
from bot.model.records.leaderboard import Leaderboard, Query, Rollover, Scope, medallists
from bot.model.records.results import Period
from bot.model.timing import DAY
from bot.store import careers, daily, guilds, honours, ledger, predictions, rankings
from bot.store.sqlite.database import Sql

HISTORY_LENGTH, FORM_LENGTH = 10, 10
LAST_PAGE = 1_000_000
WEEK = 7 * DAY


class Lookups:
    def __init__(self, reader: Sql, now: Callable[[], float]) -> None:
        self._sql, self._now = reader, now

    async def leaderboard(self, asker: Asker, query: Query) -> Leaderboard:
        """Returns the first page of a leaderboard."""
        seasons_apply = asker.guild_id and query.scope is Scope.SERVER and query.period is Period.SEASON
        if query.season and not seasons_apply:
            raise Refusal("season-alone")
        return await self.page(asker, query, 0)

    async def page(self, asker: Asker, query: Query, number: int) -> Leaderboard:
        this_season = await self._this_season(asker)
        query = query.resolved(asker.guild_id, this_season)
        ranking = query.ranking(asker.guild_id, self._now())
        page = await rankings.page(self._sql, ranking, number, asker.user_id)
        top = medallists(await rankings.first_page(self._sql, ranking) if page.number else page.standings, query.by)
        is_excluded = await rankings.is_excluded(self._sql, ranking.scope, asker.user_id)
        medals = await rankings.count_medals(self._sql, ranking, top)
        return Leaderboard(query, page, this_season, top, medals, asker.player if is_excluded else None)

    async def career(self, asker: Asker, player: Player, only: GameKind | None = None) -> Career:
        sql, games = self._sql, _visible_games(asker, player, only)
        query = Query(only=only).resolved(asker.guild_id, await self._this_season(asker))
        is_own_in_server = asker.guild_id and games.user_id == asker.user_id
        career = Career(
            games=games,
            tally=await careers.totals(sql, games),
            form=await careers.form(sql, games, FORM_LENGTH),
            rank=await rankings.rank_by_wins(sql, query.ranking(asker.guild_id, self._now()), games.user_id),
            is_excluded=await rankings.is_excluded(sql, asker.guild_id, games.user_id),
            rival=await careers.rivalry(sql, games),
            everywhere=await careers.totals(sql, games._replace(guild_id=None)) if is_own_in_server else None,
        )
        if games.against:
            return career
        career = career._replace(
            titles=await honours.titles(sql, games), predictions=await predictions.record(sql, games)
        )
        if only is not None:
            return career
        # Somebody else's deals are shown only in a server whose table has them anyway.
        shows_deals = games.user_id == asker.user_id or await daily.has_played_in(sql, games.user_id, asker.guild_id)
        return career._replace(
            crowns=len(await honours.crowns_of(sql, games)),
            daily=await daily.record(sql, games.user_id, day_of(self._now())) if shows_deals else DailyRecord(),
            badges=tuple((await honours.deeds(sql, games.user_id)).badges),
        )

    async def deeds(self, asker: Asker) -> Deeds:
        """Returns the asker's deeds. Nobody else's are shown, as they are counted over every server and DM."""
        return await honours.deeds(self._sql, asker.user_id)

    async def head_to_head(self, asker: Asker, player: Player, other: Player, only: GameKind | None) -> HeadToHead:
        games = _visible_games(asker, player, only)
        if other.id is None:
            raise Refusal("bot-record")
        if other.id == player.id:
            raise Refusal("versus-self")
        if asker.guild_id is None and asker.user_id not in (player.id, other.id):
            raise Refusal("others-private")
        mine, theirs = games._replace(against=other.id), games._replace(user_id=other.id, against=player.id)
        form = await careers.form(self._sql, mine, FORM_LENGTH)
        return HeadToHead(await careers.totals(self._sql, mine), await careers.totals(self._sql, theirs), form)

    async def history(self, asker: Asker, player: Player, page: int = 0) -> History:
        skip = min(page, LAST_PAGE) * HISTORY_LENGTH
        games = await careers.recent(self._sql, _visible_games(asker, player), HISTORY_LENGTH + 1, skip)
        return History(player, games[:HISTORY_LENGTH], page, len(games) > HISTORY_LENGTH)

    async def usage(self, asker: Asker) -> list[Usage]:
        """Returns the server's usage this week so far, and last week. Only a moderator may ask."""
        next_monday = Rollover.WEEKLY.next_end(self._now())
        assert next_monday
        ends = (next_monday, next_monday - WEEK)
        return [await ledger.usage(self._sql, asker.managed_guild(), end - WEEK, end) for end in ends]

    async def _this_season(self, asker: Asker) -> int:
        return (await guilds.settings(self._sql, asker.guild_id)).season


def may_be_public(asker: Asker) -> bool:
    """Outside a server, a record has names from every server, so it is for the asker's eyes only."""
    return asker.guild_id is not None


def _visible_games(asker: Asker, player: Player, only: GameKind | None = None) -> GameFilter:
    """Returns which of a player's games the asker may see.

    In a server, they see its games. Elsewhere they see all their own, but only the others' that they were in too.
    """
    if player.id is None:
        raise Refusal("bot-record")
    sees_all = asker.guild_id or player.id == asker.user_id
    return GameFilter(player.id, asker.guild_id, against=None if sees_all else asker.user_id, only=only)
