"""Leaderboards, and who is kept off them."""

from sqlite3 import Row

from bot.model.leaderboard import PAGE_SIZE, Page, Ranking, Standing
from bot.model.player import Player
from bot.model.results import EVERYWHERE, Tally
from bot.store.database import Sql
from bot.store.ledger import TALLY_COLUMNS

# A server's leaderboard has its own nicknames. The global one, whose scope has no members, has only usernames.
NAMES = (
    "(SELECT name FROM members WHERE guild_id = ?1 AND user_id = tallies.user_id),"
    " coalesce((SELECT username FROM users WHERE id = tallies.user_id), '')"
)


async def page(sql: Sql, ranking: Ranking, number: int, viewer_id: int) -> Page:
    """Page `number`, from 0, or the nearest that exists. Equal scores share a rank."""
    column, key = ranking.by.column, (ranking.scope, ranking.period)
    pages = max(1, -(-await sql.number(f"SELECT count(*) FROM {_rows(ranking)}", *key) // PAGE_SIZE))
    number = max(0, min(number, pages - 1))
    order = f"ORDER BY {column} DESC, user_id"
    # The inner query skips earlier pages within the index, without reading their rows.
    rows = await sql.run(
        f"SELECT user_id, {NAMES}, {TALLY_COLUMNS} FROM tallies WHERE scope = ?1 AND period = ?2 AND user_id IN"
        f" (SELECT user_id FROM {_rows(ranking)} {order} LIMIT {PAGE_SIZE} OFFSET ?3) ORDER BY +{column} DESC, user_id",
        *(*key, number * PAGE_SIZE),
    )
    standings: list[Standing] = []
    for position, (player, tally) in enumerate(map(_entry, rows), number * PAGE_SIZE + 1):
        if not standings:
            rank = await _rank(sql, ranking, tally)
        elif getattr(tally, column) != getattr(standings[-1].tally, column):
            rank = position
        standings.append(Standing(rank, player, tally))
    return Page(number, pages, standings, await standing(sql, ranking, viewer_id))


async def standing(sql: Sql, ranking: Ranking, user_id: int) -> Standing | None:
    query = f"SELECT user_id, {NAMES}, {TALLY_COLUMNS} FROM {_rows(ranking)} AND user_id = ?3"
    if row := await sql.one(query, ranking.scope, ranking.period, user_id):
        player, tally = _entry(row)
        return Standing(await _rank(sql, ranking, tally), player, tally)
    return None


async def leaders(sql: Sql, ranking: Ranking) -> list[Standing]:
    """All who share the best score, if it is above 0."""
    column, rows = ranking.by.column, _rows(ranking)
    is_best = f"{column} > 0 AND {column} = (SELECT max({column}) FROM {rows})"
    query = f"SELECT user_id, {NAMES}, {TALLY_COLUMNS} FROM {rows} AND {is_best}"
    return [Standing(1, *_entry(row)) for row in await sql.run(query, ranking.scope, ranking.period)]


async def set_excluded(sql: Sql, guild_id: int, user_id: int, excluded: bool) -> bool:
    """False if there was nothing to change."""
    exclude, include = (
        "INSERT OR IGNORE INTO exclusions VALUES (?, ?)",
        "DELETE FROM exclusions WHERE guild_id = ? AND user_id = ?",
    )
    return bool(await sql.run(f"{exclude if excluded else include} RETURNING user_id", guild_id, user_id))


async def excluded(sql: Sql, guild_id: int) -> list[int]:
    return [row["user_id"] for row in await sql.run("SELECT user_id FROM exclusions WHERE guild_id = ?", guild_id)]


def _entry(row: Row) -> tuple[Player, Tally]:
    user_id, name, username, *totals = row
    return Player(user_id, name or username, username=username), Tally(*totals)


async def _rank(sql: Sql, ranking: Ranking, tally: Tally) -> int:
    query = f"SELECT count(*) + 1 FROM {_rows(ranking)} AND {ranking.by.column} > ?3"
    return await sql.number(query, ranking.scope, ranking.period, getattr(tally, ranking.by.column))


def _rows(ranking: Ranking) -> str:
    """A FROM clause that takes the scope and period as ?1 and ?2."""
    rows = f"tallies WHERE scope = ?1 AND period = ?2 AND {ranking.by.column} IS NOT NULL"
    if ranking.scope == EVERYWHERE:
        return rows
    return f"{rows} AND user_id NOT IN (SELECT user_id FROM exclusions WHERE guild_id = ?1)"
