"""Each server's settings and seasons, and the end of its data."""

from dataclasses import astuple, replace
from typing import Any

from bot.store import ledger
from bot.store.database import Database, Sql, marks
from bot.store.models import GuildSettings, Mode, Shards, Threads

COLUMNS = "mode, pictures, threads, daily_cap, language, season"
DROP_BATCH = 25
"""Games deleted in one transaction, which is as long as any flip waits for it."""


async def settings(sql: Sql, guild_id: int | None) -> GuildSettings:
    row = await sql.one(f"SELECT {COLUMNS} FROM guilds WHERE id = ?", guild_id) if guild_id else None
    if row is None:
        return GuildSettings()
    mode, pictures, threads, *rest = row
    return GuildSettings(Mode(mode), bool(pictures), Threads(threads), *rest)


async def register(sql: Sql, guild_id: int | None) -> None:
    """Note that there is data about this server, so that it is dropped when the bot is removed."""
    if guild_id:
        await sql.run("INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = NULL", guild_id)


async def configure(db: Database, guild_id: int, **changes: Any) -> GuildSettings:
    async with db.transaction() as tx:
        changed = replace(await settings(tx, guild_id), **changes)
        await tx.insert(f"guilds (id, {COLUMNS})", [(guild_id, *astuple(changed))], verb="REPLACE")
    return changed


async def end_season(db: Database, guild_id: int, season: int) -> bool:
    """Start the season after `season`, unless somebody has already."""
    async with db.transaction() as tx:
        await register(tx, guild_id)
        query = "UPDATE guilds SET season = season + 1 WHERE id = ? AND season = ? RETURNING id"
        return bool(await tx.run(query, guild_id, season))


async def mark_removed(sql: Sql, guild_id: int, at: float | None) -> None:
    """Start the count towards dropping a server's data, or stop it with None."""
    query = "UPDATE guilds SET removed_at = CASE WHEN ?1 IS NOT NULL THEN coalesce(removed_at, ?1) END WHERE id = ?2"
    await sql.run(query, at, guild_id)


async def known(sql: Sql, shards: Shards) -> dict[int, float | None]:
    """Every server with data, and when the bot was removed from it, if it was."""
    rows = await sql.run(f"SELECT id, removed_at FROM guilds WHERE {shards.sql('id')}")
    return {row["id"]: row["removed_at"] for row in rows}


async def drop(db: Database, guild_id: int) -> None:
    """Delete all that is held about a server. Cut short, it can be run again."""
    while rows := await db.run("SELECT id FROM games WHERE guild_id = ? LIMIT ?", guild_id, DROP_BATCH):
        ids = [row["id"] for row in rows]
        async with db.transaction() as tx:
            players = await tx.run(f"SELECT DISTINCT user_id FROM results WHERE game_id IN ({marks(ids)})", *ids)
            await tx.run(f"DELETE FROM games WHERE id IN ({marks(ids)})", *ids)
            await ledger.recount(tx, [row["user_id"] for row in players])
    async with db.transaction() as tx:
        for table in ("tournaments", "invitations", "posts", "members"):
            await tx.run(f"DELETE FROM {table} WHERE guild_id = ?", guild_id)
        await tx.run("DELETE FROM guilds WHERE id = ?", guild_id)
        await tx.run(
            "DELETE FROM users WHERE NOT (refuses_challenges OR hidden)"
            " AND NOT EXISTS (SELECT 1 FROM seats WHERE user_id = users.id)"
        )


async def command_guild(sql: Sql) -> int | None:
    """The one server that commands were last registered in, if they were not global."""
    return await sql.number("SELECT coalesce(value, 0) FROM meta WHERE key = 'command_guild'") or None


async def set_command_guild(sql: Sql, guild_id: int | None) -> None:
    await sql.run("UPDATE meta SET value = ? WHERE key = 'command_guild'", guild_id)
