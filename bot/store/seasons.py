"""Seasons that have ended: their crowns, and who has the champion's role."""

from collections.abc import Mapping
from typing import NamedTuple

from bot.model.place import Shards
from bot.model.records.career import GameFilter
from bot.store.sqlite.database import Sql, served_by


async def due(sql: Sql, shards: Shards, now: float) -> list[int]:
    """The servers whose season has run out."""
    query = (
        f"SELECT id FROM guilds WHERE season_ends_at <= ? AND removed_at IS NULL AND {served_by(shards, 'id >> 22')}"
    )
    return [row["id"] for row in await sql.run(query, now)]


async def close(
    tx: Sql, guild_id: int, season: int, next_ends_at: float | None, champions: Mapping[int | None, bool]
) -> None:
    """`champions` says of each whether it is their first crown."""
    await tx.run("UPDATE guilds SET season = ?, season_ends_at = ? WHERE id = ?", season + 1, next_ends_at, guild_id)
    for user_id, is_first in champions.items():
        await tx.insert("crowns", [(guild_id, season, user_id, is_first, None)])


class Crown(NamedTuple):
    is_first: bool
    role_id: int | None
    """A role that the bot gave for it, or is giving, and has not taken back."""


async def champions(sql: Sql, guild_id: int, season: int) -> dict[int, Crown]:
    rows = await sql.run("SELECT * FROM crowns WHERE guild_id = ? AND season = ?", guild_id, season)
    return {row["user_id"]: Crown(bool(row["first"]), row["role_id"]) for row in rows}


async def latest_crowned(sql: Sql, guild_id: int) -> int:
    """The last season that had a champion, or 0."""
    return await sql.number("SELECT coalesce(max(season), 0) FROM crowns WHERE guild_id = ?", guild_id)


async def note_role(sql: Sql, guild_id: int, season: int, user_id: int, role_id: int | None) -> bool:
    """False if the crown is gone, as its holder has deleted their data."""
    query = "UPDATE crowns SET role_id = ? WHERE guild_id = ? AND season = ? AND user_id = ? RETURNING 1"
    return bool(await sql.run(query, role_id, guild_id, season, user_id))


async def roles_of(sql: Sql, user_id: int) -> list[tuple[int, int]]:
    """Each server and role that the bot has given this person."""
    query = "SELECT DISTINCT guild_id, role_id FROM crowns WHERE user_id = ? AND role_id"
    return [(row["guild_id"], row["role_id"]) for row in await sql.run(query, user_id)]


async def roles_held(sql: Sql, guild_id: int) -> list[tuple[int, int]]:
    """Each person and role that the bot has put together."""
    query = "SELECT DISTINCT user_id, role_id FROM crowns WHERE guild_id = ? AND role_id"
    return [(row["user_id"], row["role_id"]) for row in await sql.run(query, guild_id)]


async def note_role_taken(sql: Sql, guild_id: int, user_id: int, role_id: int) -> None:
    query = "UPDATE crowns SET role_id = NULL WHERE guild_id = ? AND user_id = ? AND role_id = ?"
    await sql.run(query, guild_id, user_id, role_id)


async def crowns(sql: Sql, games: GameFilter) -> int:
    query = "SELECT count(*) FROM crowns WHERE user_id = ?1 AND (?2 IS NULL OR guild_id = ?2)"
    return await sql.number(query, games.user_id, games.guild_id)
