"""Reading leaderboards."""

from enum import StrEnum
from typing import NamedTuple

from bot.store.database import Sql
from bot.store.tallies import TALLY_COLUMNS, Tally

PAGE_SIZE = 10


class Measure(StrEnum):
    WINS = "wins"
    RATE = "rate"
    STREAK = "streak"
    WARS = "wars"
    LUCK = "luck"

    @property
    def column(self) -> str:
        return "best_streak" if self is Measure.STREAK else self.value


class Ranking(NamedTuple):
    """One leaderboard: a server's id or `EVERYWHERE`, a `Period.key`, and what it is ordered by."""

    scope: int
    period: str
    by: Measure = Measure.WINS

    @property
    def rows(self) -> str:
        """A FROM clause that takes the scope and period as ?1 and ?2."""
        return f"tallies WHERE scope = ?1 AND period = ?2 AND {self.by.column} IS NOT NULL"


class Standing(NamedTuple):
    rank: int
    user_id: int
    name: str
    tally: Tally


class Page(NamedTuple):
    number: int
    pages: int
    standings: list[Standing]
    own: Standing | None


# A server's board has its own nicknames. The global one, whose scope has no members, falls back to usernames.
NAME = (
    "coalesce((SELECT name FROM members WHERE guild_id = ?1 AND user_id = tallies.user_id),"
    " (SELECT username FROM users WHERE id = tallies.user_id), '')"
)


async def page(sql: Sql, ranking: Ranking, number: int, viewer_id: int) -> Page:
    """Page `number`, from 0, or the nearest that exists. Equal scores share a rank."""
    column, board = ranking.by.column, (ranking.scope, ranking.period)
    pages = max(1, -(-await sql.number(f"SELECT count(*) FROM {ranking.rows}", *board) // PAGE_SIZE))
    number = max(0, min(number, pages - 1))
    order = f"ORDER BY {column} DESC, user_id"
    # The inner query skips earlier pages within the index, without reading their rows.
    rows = await sql.run(
        f"SELECT user_id, {NAME}, {TALLY_COLUMNS} FROM tallies WHERE scope = ?1 AND period = ?2 AND user_id IN"
        f" (SELECT user_id FROM {ranking.rows} {order} LIMIT {PAGE_SIZE} OFFSET ?3) ORDER BY +{column} DESC, user_id",
        *(*board, number * PAGE_SIZE),
    )
    standings: list[Standing] = []
    for position, (user_id, name, *totals) in enumerate(rows, number * PAGE_SIZE + 1):
        tally = Tally(*totals)
        if not standings:
            rank = await _rank(sql, ranking, tally)
        elif getattr(tally, column) != getattr(standings[-1].tally, column):
            rank = position
        standings.append(Standing(rank, user_id, name, tally))
    return Page(number, pages, standings, await standing(sql, ranking, viewer_id))


async def standing(sql: Sql, ranking: Ranking, user_id: int) -> Standing | None:
    query = f"SELECT {NAME}, {TALLY_COLUMNS} FROM {ranking.rows} AND user_id = ?3"
    if row := await sql.one(query, ranking.scope, ranking.period, user_id):
        tally = Tally(*row[1:])
        return Standing(await _rank(sql, ranking, tally), user_id, row[0], tally)
    return None


async def _rank(sql: Sql, ranking: Ranking, tally: Tally) -> int:
    query = f"SELECT count(*) + 1 FROM {ranking.rows} AND {ranking.by.column} > ?3"
    return await sql.number(query, ranking.scope, ranking.period, getattr(tally, ranking.by.column))
