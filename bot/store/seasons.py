"""When seasons end, and who has been given the champion's role."""

from bot.model.place import Shards
from bot.store.sqlite.database import Sql, served_by


async def due(sql: Sql, shards: Shards, now: float) -> list[int]:
    """The servers whose season has run out."""
    query = (
        f"SELECT id FROM guilds WHERE season_ends_at <= ? AND removed_at IS NULL AND {served_by(shards, 'id >> 22')}"
    )
    return [row["id"] for row in await sql.run(query, now)]


async def close(tx: Sql, guild_id: int, next_ends_at: float | None) -> None:
    await tx.run("UPDATE guilds SET season = season + 1, season_ends_at = ? WHERE id = ?", next_ends_at, guild_id)


async def note_role(sql: Sql, guild_id: int, user_id: int, role_id: int) -> bool:
    """Note that a person is given the champion's role. Returns False if they have just deleted their data."""
    query = "REPLACE INTO roles_given SELECT guild_id, user_id, ? FROM members WHERE guild_id = ? AND user_id = ?"
    return bool(await sql.run(f"{query} RETURNING 1", role_id, guild_id, user_id))


async def forget_role(sql: Sql, guild_id: int, user_id: int, role_id: int) -> None:
    await sql.run("DELETE FROM roles_given WHERE (guild_id, user_id, role_id) = (?, ?, ?)", guild_id, user_id, role_id)


async def roles_of(sql: Sql, user_id: int) -> list[tuple[int, int]]:
    """Each server and role that the bot has given this person."""
    rows = await sql.run("SELECT guild_id, role_id FROM roles_given WHERE user_id = ?", user_id)
    return [(row["guild_id"], row["role_id"]) for row in rows]


async def roles_held(sql: Sql, guild_id: int) -> list[tuple[int, int]]:
    """Returns the id of each person to whom the bot has given a role in this server, with the role's id."""
    rows = await sql.run("SELECT user_id, role_id FROM roles_given WHERE guild_id = ?", guild_id)
    return [(row["user_id"], row["role_id"]) for row in rows]
