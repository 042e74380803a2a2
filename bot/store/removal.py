"""Deleting in bulk: a server's data, and totals that nobody can ask for any more.

Each function does one short transaction's worth, and returns True when nothing is left. The caller pauses between
calls, so that clicks, and other processes, get the write lock.
"""

from bot.model.place import Shards
from bot.model.records.results import EVERYWHERE, Period, TallyKey
from bot.store import ledger, meta
from bot.store.meta import Key
from bot.store.sqlite.database import Database, Sql, served_by

GAMES_AT_ONCE, PEOPLE_AT_ONCE, TALLIES_AT_ONCE = 100, 10, 200


async def drop_server(db: Database, guild_id: int) -> bool:
    """Delete some of a server's data: first its games, then its members, each of whom is recounted once.

    `members` is the list of those who are still to be recounted.
    """
    async with db.transaction() as tx:
        some_games = "SELECT id FROM games WHERE guild_id = ? LIMIT ?"
        games = await tx.run(f"DELETE FROM games WHERE id IN ({some_games}) RETURNING id", guild_id, GAMES_AT_ONCE)
        if len(games) == GAMES_AT_ONCE:
            return False
        people = await tx.run("SELECT user_id FROM members WHERE guild_id = ? LIMIT ?", guild_id, PEOPLE_AT_ONCE)
        for (user_id,) in people:
            await _drop_member(tx, guild_id, user_id)
        if len(people) == PEOPLE_AT_ONCE:
            return False
        # A table with a foreign key has lost its rows with their parents, and may be too large to search.
        for (table,) in await tx.run(
            "SELECT t.name FROM sqlite_master t JOIN pragma_table_info(t.name) c WHERE c.name = 'guild_id'"
            " AND t.type = 'table' AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_list(t.name))"
        ):
            await tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
        await tx.run("DELETE FROM tallies WHERE scope = ?", guild_id)
        await tx.run("DELETE FROM guilds WHERE id = ?", guild_id)
        await meta.increment(tx, Key.ERASURES)
    return True


async def past_periods(sql: Sql, shards: Shards, now: float) -> list[TallyKey]:
    """The past weeks and months that still have tallies. A leaderboard shows only the present ones."""
    rows = await sql.run(
        "SELECT DISTINCT scope, period FROM tallies"
        f" WHERE scope IN (SELECT id FROM (SELECT id FROM guilds UNION SELECT ?) WHERE {served_by(shards, 'id >> 22')})"
        " AND period BETWEEN '0000' AND '9999' AND period < iif(period GLOB '*W*', ?, ?)",
        *(EVERYWHERE, Period.WEEK.key(now, 0), Period.MONTH.key(now, 0)),
    )
    return [(row["scope"], row["period"]) for row in rows]


async def drop_period(sql: Sql, key: TallyKey) -> bool:
    own = "scope = ?1 AND period = ?2"
    query = f"DELETE FROM tallies WHERE {own} AND user_id IN (SELECT user_id FROM tallies WHERE {own} LIMIT ?3)"
    return len(await sql.run(f"{query} RETURNING user_id", *key, TALLIES_AT_ONCE)) < TALLIES_AT_ONCE


async def _drop_member(tx: Sql, guild_id: int, user_id: int) -> None:
    await ledger.recount(tx, [user_id])
    await tx.run("DELETE FROM members WHERE guild_id = ? AND user_id = ?", guild_id, user_id)
    await tx.run(
        "DELETE FROM users WHERE id = ?1 AND NOT (refuses_challenges OR hidden)"
        " AND NOT EXISTS (SELECT 1 FROM seats WHERE user_id = ?1)",
        user_id,
    )
