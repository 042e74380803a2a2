"""Deleting all that is stored about a server."""

from bot.store import ledger, meta
from bot.store.meta import Key
from bot.store.sqlite.database import Database, marks

DROP_BATCH = 25
"""Games deleted in one transaction, which is as long as any flip waits for it."""


async def drop_server(db: Database, guild_id: int) -> None:
    """Delete the rows of every table that has a `guild_id`, and those that hang on them. It can be run again."""
    while rows := await db.run("SELECT id FROM games WHERE guild_id = ? LIMIT ?", guild_id, DROP_BATCH):
        ids = [row["id"] for row in rows]
        async with db.transaction() as tx:
            players = await tx.run(f"SELECT DISTINCT user_id FROM results WHERE game_id IN ({marks(ids)})", *ids)
            await tx.run(f"DELETE FROM games WHERE id IN ({marks(ids)})", *ids)
            await ledger.recount(tx, [row["user_id"] for row in players])
    async with db.transaction() as tx:
        # A table with a foreign key has lost its rows with their parents, and may be too large to search.
        for (table,) in await tx.run(
            "SELECT t.name FROM sqlite_master t JOIN pragma_table_info(t.name) c WHERE c.name = 'guild_id'"
            " AND t.type = 'table' AND NOT EXISTS (SELECT 1 FROM pragma_foreign_key_list(t.name))"
        ):
            await tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
        await tx.run("DELETE FROM guilds WHERE id = ?", guild_id)
        await tx.run(
            "DELETE FROM users WHERE NOT (refuses_challenges OR hidden)"
            " AND NOT EXISTS (SELECT 1 FROM seats WHERE user_id = users.id)"
        )
        # Those that an upgrade granted for a whole career belong to no server.
        await tx.run(
            "DELETE FROM badges WHERE guild_id IS NULL AND user_id NOT IN (SELECT user_id FROM tallies)"
            " AND game_id IS NULL"
        )
        await meta.increment(tx, Key.ERASURES)
