"""Leaderboards, and who is kept off them."""

from collections.abc import Sequence
from sqlite3 import Row
from typing import Any

from bot.model.player import FORMER_PLAYER, Player
from bot.model.records.leaderboard import PAGE_SIZE, Measure, Page, Ranking, Standing
from bot.model.records.results import EVERYWHERE, Tally
from bot.store.ledger import TALLY_COLUMNS
from bot.store.sqlite.database import Sql

# A server's leaderboard has its own nicknames. The global one, whose scope has no members, has only usernames.
ENTRY_COLUMNS = (
    "user_id, (SELECT name FROM members WHERE guild_id = ?1 AND user_id = tallies.user_id),"
    f" coalesce((SELECT username FROM users WHERE id = tallies.user_id), ''), {TALLY_COLUMNS}"
)
NOT_EXCLUDED = "user_id NOT IN (SELECT user_id FROM exclusions WHERE guild_id = ?1)"
HAS_PLAYED_WAR = (
    "(luck != 0 OR games > coalesce((SELECT games FROM tallies t"
    " WHERE t.scope = ?1 AND t.period = ?2 || ' tactics' AND t.user_id = tallies.user_id), 0))"
)


async def page(sql: Sql, ranking: Ranking, number: int, viewer_id: int) -> Page:
    """Page `number`, from 0, or the nearest that exists. Equal scores share a rank.

    Finding the viewer's rank counts the rows above them, so the total counts only the rest. A long board needs that.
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
    for position, row in enumerate(await _entries(sql, ranking, above, total), above + 1):
        score = row[column]
        if not standings:
            rank = position - await _count(sql, ranking, f"{column} = ?3 AND user_id < ?4", score, row["user_id"])
        elif score != getattr(standings[-1].tally, column):
            rank = position
        standings.append(standing_from(row, rank))
    return Page(number, pages, standings, own)


async def first_page(sql: Sql, ranking: Ranking) -> list[Standing]:
    """Returns the first page's standings, without the cost of counting the whole board."""
    rows, column = await _entries(sql, ranking, 0, PAGE_SIZE), ranking.by.column
    return [standing_from(row, 1 + sum(other[column] > row[column] for other in rows)) for row in rows]


async def count_medals(sql: Sql, ranking: Ranking, top: Sequence[Standing]) -> int:
    """Returns how many people have a medal. `top` is the medallists of the first page."""
    if len(top) < PAGE_SIZE:
        return len(top)
    return await _count(sql, ranking, f"{ranking.by.column} >= ?3", getattr(top[-1].tally, ranking.by.column))


async def standing(sql: Sql, ranking: Ranking, user_id: int) -> Standing | None:
    query = f"SELECT {ENTRY_COLUMNS} FROM {_rows(ranking)} AND user_id = ?3"
    if row := await sql.one(query, ranking.scope, ranking.period, user_id):
        column = ranking.by.column
        return standing_from(row, 1 + await _count(sql, ranking, f"{column} > ?3", row[column]))
    return None


async def rank_by_wins(sql: Sql, ranking: Ranking, user_id: int) -> int | None:
    """Returns a person's rank, or None if they have no win, as even first place is then worth nothing."""
    found = await standing(sql, ranking, user_id)
    return found.rank if found and found.tally.wins else None


async def set_excluded(sql: Sql, guild_id: int, user_id: int, excluded: bool) -> bool:
    """Keep a person off a server's leaderboards, or let them back. Returns False if nothing changed."""
    exclude, include = (
        "INSERT OR IGNORE INTO exclusions VALUES (?, ?)",
        "DELETE FROM exclusions WHERE guild_id = ? AND user_id = ?",
    )
    return bool(await sql.run(f"{exclude if excluded else include} RETURNING user_id", guild_id, user_id))


async def excluded(sql: Sql, guild_id: int) -> list[int]:
    return [row["user_id"] for row in await sql.run("SELECT user_id FROM exclusions WHERE guild_id = ?", guild_id)]


async def is_excluded(sql: Sql, guild_id: int | None, user_id: int) -> bool:
    return bool(await sql.one("SELECT 1 FROM exclusions WHERE guild_id = ? AND user_id = ?", guild_id, user_id))


def standing_from(row: Sequence[Any], rank: int) -> Standing:
    """Build a standing from a row of `ENTRY_COLUMNS`."""
    user_id, name, username, *totals = row
    player = Player(user_id, name or username, username=username) if user_id > 0 else FORMER_PLAYER
    return Standing(rank, player, Tally(*totals))


async def _entries(sql: Sql, ranking: Ranking, above: int, total: int) -> list[Row]:
    """Returns one page's rows. OFFSET is slow, so it counts from the nearer end of the board, in the index alone."""
    column, size = ranking.by.column, min(PAGE_SIZE, total - above)
    below = total - above - size
    order, skipped = (f"{column} DESC, user_id", above) if above <= below else (f"{column}, user_id DESC", below)
    return await sql.run(
        f"SELECT {ENTRY_COLUMNS} FROM tallies WHERE scope = ?1 AND period = ?2 AND user_id IN"
        f" (SELECT user_id FROM {_rows(ranking)} ORDER BY {order} LIMIT ?3 OFFSET ?4) ORDER BY +{column} DESC, user_id",
        *(ranking.scope, ranking.period, size, skipped),
    )


async def _count(sql: Sql, ranking: Ranking, condition: str, *values: object) -> int:
    query = f"SELECT count(*) FROM {_rows(ranking)} AND {condition}"
    return await sql.number(query, ranking.scope, ranking.period, *values)


def _rows(ranking: Ranking) -> str:
    """A FROM clause that takes the scope and period as ?1 and ?2."""
    rows = f"tallies WHERE scope = ?1 AND period = ?2 AND {ranking.by.column} IS NOT NULL"
    if ranking.by is Measure.LUCK:
        rows += f" AND {HAS_PLAYED_WAR}"
    if ranking.scope == EVERYWHERE:
        return rows
    return f"{rows} AND {NOT_EXCLUDED}"
