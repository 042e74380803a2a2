"""Each server's settings."""

import json

from bot.model.place import Shards
from bot.model.settings import GuildSettings
from bot.store import codec
from bot.store.sqlite.database import Sql, served_by


async def settings(sql: Sql, guild_id: int | None) -> GuildSettings:
    row = await sql.one("SELECT * FROM guilds WHERE id = ?", guild_id) if guild_id else None
    return codec.build(GuildSettings, dict(row) | {"usual": json.loads(row["usual"])}) if row else GuildSettings()


async def register(sql: Sql, guild_id: int | None) -> None:
    """Note that there is data about this server, so that it is dropped when the bot is removed."""
    if guild_id:
        await sql.run("INSERT INTO guilds (id) VALUES (?) ON CONFLICT DO UPDATE SET removed_at = NULL", guild_id)


async def save(tx: Sql, guild_id: int, settings: GuildSettings) -> None:
    row = codec.fields_of(settings) | {"usual": codec.dumps(settings.usual)}
    await register(tx, guild_id)
    await tx.run(f"UPDATE guilds SET {', '.join(f'{name} = ?' for name in row)} WHERE id = ?", *row.values(), guild_id)


async def note_greeted(tx: Sql, guild_id: int, joined_at: float) -> bool:
    """Note that a server was greeted. Returns False if it had been greeted for this joining already."""
    await register(tx, guild_id)
    query = "UPDATE guilds SET greeted_for = ?1 WHERE id = ?2 AND greeted_for IS NOT ?1 RETURNING id"
    return bool(await tx.run(query, joined_at, guild_id))


async def mark_removed(sql: Sql, guild_id: int, at: float | None) -> None:
    """Start the count towards dropping a server's data, or stop it with None."""
    query = "UPDATE guilds SET removed_at = CASE WHEN ?1 IS NOT NULL THEN coalesce(removed_at, ?1) END WHERE id = ?2"
    await sql.run(query, at, guild_id)


async def known(sql: Sql, shards: Shards) -> dict[int, float | None]:
    """Every server with data, and when the bot was removed from it, if it was."""
    rows = await sql.run(f"SELECT id, removed_at FROM guilds WHERE {served_by(shards, 'id >> 22')}")
    return {row["id"]: row["removed_at"] for row in rows}
