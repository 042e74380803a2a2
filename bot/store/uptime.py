"""When each process was last alive, so that a restart can give the lost time back."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.model.place import Shards
from bot.store.sqlite.database import Database, Sql, served_by
from bot.store.sqlite.files import read_only


async def beat(
    sql: Sql, shards: Shards, now: float, play_time: float, connected: bool, has_commands: bool = False
) -> None:
    rows = [(shards.count, shard, now, connected, has_commands, now - play_time) for shard in shards.ids]
    await sql.insert("heartbeats (shard_count, shard_id, at, connected, has_commands, lag)", rows, verb="REPLACE")


async def give_back(db: Database, shards: Shards, now: float) -> float:
    """Move every running clock to a play time that starts at `now`. Returns the last play time of the run before.

    Each goes on from the later of its last save and its shard's last beat. That may be in the future, if the wall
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
        # `saved_at` moves too, so `message_ids.in_doubt` still finds an unshown flip after several crashes in a row.
        for table, clock, running in (("games", "origin", "state = 'live'"), ("invitations", "expires_at", "open")):
            moved = f"{clock} = {clock} + {away}, saved_at = saved_at + {away}"
            await tx.run(f"UPDATE {table} SET {moved} WHERE {running} AND {served_by(shards)}", now)
        await beat(tx, shards, now, now, connected=False)
    return float(last_alive or 0)


def read_beat(path: Path, shards: Shards) -> tuple[float, bool, bool] | None:
    """For `warbot health`: the running bot's last beat, and whether it had its gateway and commands then."""
    query = "SELECT at, connected, has_commands FROM heartbeats WHERE shard_count = ? AND shard_id = ?"
    try:
        with closing(read_only(path)) as db:
            row = db.execute(query, (shards.count, shards.ids[0])).fetchone()
    except sqlite3.Error:
        return None
    return (row[0], bool(row[1]), bool(row[2])) if row else None
