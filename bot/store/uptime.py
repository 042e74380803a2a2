"""When each process was last alive, so that a restart can give the lost time back."""

import sqlite3
from contextlib import closing
from pathlib import Path

from bot.model.place import Shards
from bot.store.database import Database, Sql, served_by
from bot.store.files import read_only


async def beat(sql: Sql, shards: Shards, now: float, connected: bool) -> None:
    await sql.insert("heartbeats", [(shards.count, shard, now, connected) for shard in shards.ids], verb="REPLACE")


async def last_alive(sql: Sql, shards: Shards) -> float:
    # After a change of shard count, the old processes' last beat is the best that we know.
    row = await sql.one(
        f"SELECT max(at) FROM heartbeats WHERE shard_count != ? OR {served_by(shards, 'shard_id << 22')}", shards.count
    )
    return float(row[0] or 0) if row else 0.0


async def give_back(db: Database, shards: Shards, since: float, now: float) -> None:
    """Move every running clock on by the time that the bot was away."""
    away = "max(0, ?1 - max(?2, saved_at))"
    async with db.transaction() as tx:
        # `saved_at` too, so that a flip which a crash left unshown is still in doubt after a string of crashes.
        moved = f"origin = origin + {away}, saved_at = saved_at + {away}"
        await tx.run(f"UPDATE games SET {moved} WHERE state = 'live' AND {served_by(shards)}", now, since)
        await tx.run(
            f"UPDATE invitations SET expires_at = expires_at + {away} WHERE open AND {served_by(shards)}", now, since
        )
        await beat(tx, shards, now, connected=False)


def read_beat(path: Path, shards: Shards) -> tuple[float, bool] | None:
    """For another process to judge this one: its last beat, and whether the gateway was up then."""
    query = "SELECT at, connected FROM heartbeats WHERE shard_count = ? AND shard_id = ?"
    try:
        with closing(read_only(path)) as db:
            row = db.execute(query, (shards.count, shards.ids[0])).fetchone()
    except sqlite3.Error:
        return None
    return (row[0], bool(row[1])) if row else None
