"""The message that shows each invitation, game or bracket. A row is deleted once there is nothing more to show."""

from bot.model.place import Place, Shards
from bot.store.sqlite.database import Sql, served_by


async def remember(sql: Sql, shown_id: int, place: Place, message_id: int) -> None:
    await sql.insert("posts", [(shown_id, place.guild_id, message_id, place.shard_key)], verb="REPLACE")


async def forget(sql: Sql, shown_id: int) -> None:
    await sql.run("DELETE FROM posts WHERE id = ?", shown_id)


async def messages(sql: Sql, shards: Shards) -> dict[int, int]:
    rows = await sql.run(f"SELECT id, message_id FROM posts WHERE {served_by(shards)}")
    return {row["id"]: row["message_id"] for row in rows}


async def possibly_stale(sql: Sql, shards: Shards, saved_since: float) -> list[int]:
    """The ids whose message a crash may have left out of date: all, except live games that had been quiet.

    A restart moves `saved_at` on by the time away. So after a long outage every game is listed, which is as it should
    be: the countdown on each board is wrong by then.
    """
    rows = await sql.run(
        "SELECT posts.id FROM posts LEFT JOIN games USING (id)"
        f" WHERE {served_by(shards, 'posts.shard_key')} AND (state IS NOT 'live' OR saved_at > ?) UNION"
        f" SELECT id FROM games WHERE state = 'live' AND {served_by(shards)} AND id NOT IN (SELECT id FROM posts)",
        saved_since,
    )
    return [row["id"] for row in rows]


async def remember_void(sql: Sql, game_id: int, channel_id: int, message_id: int) -> None:
    query = "INSERT OR IGNORE INTO void_notices SELECT id, ?, ? FROM games WHERE id = ?"
    await sql.run(query, message_id, channel_id, game_id)


async def take_void_notices(tx: Sql, game_id: int) -> list[tuple[int, int]]:
    """Delete the record of the messages that say that a game is voided. Returns each one's channel and id."""
    rows = await tx.run("DELETE FROM void_notices WHERE game_id = ? RETURNING channel_id, message_id", game_id)
    return [(row["channel_id"], row["message_id"]) for row in rows]
