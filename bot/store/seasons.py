"""Seasons that have ended: their crowns, who has the champion's role, and which have yet to be announced."""

from collections.abc import Mapping

from bot.model.career import GameFilter
from bot.model.place import Shards
from bot.model.season import Closing
from bot.store.database import Sql, served_by


async def due(sql: Sql, shards: Shards, now: float) -> list[int]:
    """The servers whose season has run out."""
    query = (
        f"SELECT id FROM guilds WHERE season_ends_at <= ? AND removed_at IS NULL AND {served_by(shards, 'id >> 22')}"
    )
    return [row["id"] for row in await sql.run(query, now)]


async def close(tx: Sql, closing: Closing, next_ends_at: float | None, champions: Mapping[int | None, bool]) -> None:
    """`champions` says of each whether it is their first crown."""
    guild_id, season, _ = closing
    await tx.run("UPDATE guilds SET season = ?, season_ends_at = ? WHERE id = ?", season + 1, next_ends_at, guild_id)
    await tx.insert("closings", [closing])
    for user_id, is_first in champions.items():
        await tx.insert("crowns", [(guild_id, season, user_id, is_first, None)])


async def unannounced(sql: Sql, shards: Shards) -> list[Closing]:
    query = f"SELECT * FROM closings WHERE {served_by(shards, 'guild_id >> 22')} ORDER BY season"
    return [Closing(*row) for row in await sql.run(query)]


async def mark_announced(sql: Sql, closing: Closing) -> None:
    await sql.run("DELETE FROM closings WHERE guild_id = ? AND season = ?", closing.guild_id, closing.season)


async def champions(sql: Sql, closing: Closing) -> dict[int, bool]:
    """As `close` was given them."""
    query = "SELECT user_id, first FROM crowns WHERE guild_id = ? AND season = ?"
    return {row["user_id"]: bool(row["first"]) for row in await sql.run(query, closing.guild_id, closing.season)}


async def roles_held(sql: Sql, guild_id: int) -> list[tuple[int, int]]:
    """Each person and role that the bot has put together."""
    query = "SELECT DISTINCT user_id, role_id FROM crowns WHERE guild_id = ? AND role_id"
    return [(row["user_id"], row["role_id"]) for row in await sql.run(query, guild_id)]


async def note_role_given(sql: Sql, closing: Closing, user_id: int, role_id: int) -> None:
    query = "UPDATE crowns SET role_id = ? WHERE guild_id = ? AND season = ? AND user_id = ?"
    await sql.run(query, role_id, closing.guild_id, closing.season, user_id)


async def note_role_taken(sql: Sql, guild_id: int, user_id: int, role_id: int) -> None:
    query = "UPDATE crowns SET role_id = NULL WHERE guild_id = ? AND user_id = ? AND role_id = ?"
    await sql.run(query, guild_id, user_id, role_id)


async def crowns(sql: Sql, games: GameFilter) -> int:
    query = "SELECT count(*) FROM crowns WHERE user_id = ?1 AND (?2 IS NULL OR guild_id = ?2)"
    return await sql.number(query, games.user_id, games.guild_id)
