"""Leaderboards, and who is kept off them."""

from sqlite3 import Row

from bot.model.player import Player
from bot.model.records.leaderboard import PAGE_SIZE, Page, Ranking, Standing
from bot.model.records.results import EVERYWHERE, Tally
from bot.store.ledger import TALLY_COLUMNS
from bot.store.sqlite.database import Sql

# A server's leaderboard has its own nicknames. The global one, whose scope has no members, has only usernames.
ENTRY_COLUMNS = (
    "user_id, (SELECT name FROM members WHERE guild_id = ?1 AND user_id = tallies.user_id),"
    f" coalesce((SELECT username FROM users WHERE id = tallies.user_id), ''), {TALLY_COLUMNS}"
)


async def page(sql: Sql, ranking: Ranking, number: int, viewer_id: int) -> Page:
    """Page `number`, from 0, or the nearest that exists. Equal scores share a rank.

    The viewer's rank has counted the rows above them, so the total needs only the rest. On a long board that matters.
    """
    column, own = ranking.by.column, await standing(sql, ranking, viewer_id)
    if own:
        total = own.rank - 1 + await _count(sql, ranking, f"{column} <= ?3", getattr(own.tally, column))
    else:
        total = await _count(sql, ranking, "TRUE")
    pages = max(1, -(-total // PAGE_SIZE))
    number = max(0, min(number, pages - 1))
    above = number * PAGE_SIZE
    standings: list[Standing] = []
    for position, (player, tally) in enumerate(await _entries(sql, ranking, above, total), above + 1):
        score = getattr(tally, column)
        if not standings:
            rank = position - await _count(sql, ranking, f"{column} = ?3 AND user_id < ?4", score, player.id)
        elif score != getattr(standings[-1].tally, column):
            rank = position
        standings.append(Standing(rank, player, tally))
    return Page(number, pages, standings, own)


async def standing(sql: Sql, ranking: Ranking, user_id: int) -> Standing | None:
    query = f"SELECT {ENTRY_COLUMNS} FROM {_rows(ranking)} AND user_id = ?3"
    if row := await sql.one(query, ranking.scope, ranking.period, user_id):
        player, tally = _entry(row)
        column = ranking.by.column
        return Standing(1 + await _count(sql, ranking, f"{column} > ?3", getattr(tally, column)), player, tally)
    return None


async def leaders(sql: Sql, ranking: Ranking) -> list[Standing]:
    """All who share the best score, if it is above 0."""
    column, rows = ranking.by.column, _rows(ranking)
    is_best = f"{column} > 0 AND {column} = (SELECT max({column}) FROM {rows})"
    query = f"SELECT {ENTRY_COLUMNS} FROM {rows} AND {is_best}"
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


async def _entries(sql: Sql, ranking: Ranking, above: int, total: int) -> list[tuple[Player, Tally]]:
    """One page. OFFSET is slow, so it counts from the nearer end of the board, and in the index alone."""
    column, size = ranking.by.column, min(PAGE_SIZE, total - above)
    below = total - above - size
    order, skipped = (f"{column} DESC, user_id", above) if above <= below else (f"{column}, user_id DESC", below)
    rows = await sql.run(
        f"SELECT {ENTRY_COLUMNS} FROM tallies WHERE scope = ?1 AND period = ?2 AND user_id IN"
        f" (SELECT user_id FROM {_rows(ranking)} ORDER BY {order} LIMIT ?3 OFFSET ?4) ORDER BY +{column} DESC, user_id",
        *(ranking.scope, ranking.period, size, skipped),
    )
    return list(map(_entry, rows))


async def _count(sql: Sql, ranking: Ranking, condition: str, *values: object) -> int:
    query = f"SELECT count(*) FROM {_rows(ranking)} AND {condition}"
    return await sql.number(query, ranking.scope, ranking.period, *values)


def _rows(ranking: Ranking) -> str:
    """A FROM clause that takes the scope and period as ?1 and ?2."""
    rows = f"tallies WHERE scope = ?1 AND period = ?2 AND {ranking.by.column} IS NOT NULL"
    if ranking.scope == EVERYWHERE:
        return rows
    return f"{rows} AND user_id NOT IN (SELECT user_id FROM exclusions WHERE guild_id = ?1)"
