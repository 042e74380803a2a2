"""Each server's settings."""

import json
from collections.abc import Mapping
from dataclasses import replace
from typing import Any

from bot.model.place import Shards
from bot.model.settings import GuildSettings
from bot.store import codec
from bot.store.database import Database, Sql, served_by


async def settings(sql: Sql, guild_id: int | None) -> GuildSettings:
    row = await sql.one("SELECT * FROM guilds WHERE id = ?", guild_id) if guild_id else None
    return codec.build(GuildSettings, dict(row) | {"usual": json.loads(row["usual"])}) if row else GuildSettings()


async def register(sql: Sql, guild_id: int | None) -> None:
    """Note that there is data about this server, so that it is dropped when the bot is removed."""
    if guild_id:
        await sql.run("INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = NULL", guild_id)


async def configure(
    db: Database, guild_id: int, more_usual: Mapping[str, Any] | None = None, **changes: Any
) -> GuildSettings:
    """`more_usual` is added to the usual rules, after the other changes."""
    async with db.transaction() as tx:
        changed = replace(await settings(tx, guild_id), **changes)
        changed = replace(changed, usual={**changed.usual, **(more_usual or {})})
        row = codec.fields_of(changed) | {"id": guild_id, "usual": codec.dumps(changed.usual)}
        await tx.insert_row("guilds", row, verb="REPLACE")
    return changed


async def mark_removed(sql: Sql, guild_id: int, at: float | None) -> None:
    """Start the count towards dropping a server's data, or stop it with None."""
    query = "UPDATE guilds SET removed_at = CASE WHEN ?1 IS NOT NULL THEN coalesce(removed_at, ?1) END WHERE id = ?2"
    await sql.run(query, at, guild_id)


async def known(sql: Sql, shards: Shards) -> dict[int, float | None]:
    """Every server with data, and when the bot was removed from it, if it was."""
    rows = await sql.run(f"SELECT id, removed_at FROM guilds WHERE {served_by(shards, 'id >> 22')}")
    return {row["id"]: row["removed_at"] for row in rows}
