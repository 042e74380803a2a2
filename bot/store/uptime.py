"""When each process was last alive, so that a restart can give the lost time back."""

from pathlib import Path

from bot.model.place import Shards
from bot.store.sqlite.database import Database, Sql, served_by
from bot.store.sqlite.files import peek


async def beat(
    sql: Sql, shards: Shards, now: float, play_time: float, connected: bool, has_commands: bool = False
) -> None:
    """`now` is by the machine's clock, as `warbot health` has no other to compare it with."""
    rows = [(shards.count, shard, now, connected, has_commands, now - play_time) for shard in shards.ids]
    await sql.insert("heartbeats (shard_count, shard_id, at, connected, has_commands, lag)", rows, verb="REPLACE")


async def give_back(db: Database, shards: Shards, now: float) -> float:
    """Move every running clock to a play time that starts at `now`. Returns the last play time of the run before.

    Each clock goes on from the later of its last save and its shard's last beat. That may be in the future, if the wall
    clock has been set back.
    """
    last_beat = (
        f"SELECT at - lag FROM heartbeats WHERE shard_count = {shards.count} AND shard_id = shard_key % shard_count"
    )
    away = f"(?1 - max(saved_at, coalesce(({last_beat}), saved_at)))"
    async with db.transaction() as tx:
        # After a change to the count of shards, an old beat's shard is no longer the same set of servers.
        await tx.run("DELETE FROM heartbeats WHERE shard_count != ?", shards.count)
        [(last_alive,)] = await tx.run(f"SELECT min(at - lag) FROM heartbeats WHERE {served_by(shards, 'shard_id')}")
        # `saved_at` moves too, so `message_ids.possibly_stale` finds an unshown flip after several crashes in a row.
        for table, clock, running in (("games", "origin", "state = 'live'"), ("invitations", "expires_at", "open")):
            moved = f"{clock} = {clock} + {away}, saved_at = saved_at + {away}"
            await tx.run(f"UPDATE {table} SET {moved} WHERE {running} AND {served_by(shards)}", now)
        await beat(tx, shards, now, now, connected=False)
    return float(last_alive or 0)


def read_beat(path: Path, shards: Shards) -> tuple[float, bool, bool] | None:
    """Returns the running bot's last beat, and whether it had its gateway and commands then, for `warbot health`."""
    query = "SELECT at, connected, has_commands FROM heartbeats WHERE shard_count = ? AND shard_id = ?"
    rows = peek(path, query, shards.count, shards.ids[0])
    return (rows[0][0], bool(rows[0][1]), bool(rows[0][2])) if rows else None


def last_date(path: Path) -> float:
    """The last date that the bot has had from Discord, or a little before it. 0 if it has never run."""
    query = "SELECT max(at - lag) FROM heartbeats"
    return next((float(at or 0) for (at,) in peek(path, query)), 0.0)
