"""The daily deals, and people's tries at them."""

import json
from typing import NamedTuple

from bot.engine.tactics import Scores
from bot.model.place import Shards
from bot.model.records.daily import DAYS_OPEN, DailyRecord, Run, secret_of, seed_of, streak_of
from bot.store.meta import Key
from bot.store.sqlite.database import Sql, served_by


class Try(NamedTuple):
    picks: str
    score: int | None
    """The points won, or None until all rounds are played."""
    late: bool


async def seed(sql: Sql, day: int) -> str:
    """Returns a day's seed. A stored deal keeps its own, and any other follows from the database's daily secret."""
    if row := await sql.one("SELECT secret FROM daily_deals WHERE day = ?", day):
        return seed_of(row[0], day)
    [(lasting,)] = await sql.run("SELECT value FROM meta WHERE key = ?", Key.DAILY_SECRET)
    return seed_of(secret_of(lasting, day), day)


async def was_dealt(sql: Sql, day: int) -> bool:
    return bool(await sql.one("SELECT 1 FROM daily_deals WHERE day = ?", day))


async def scores(sql: Sql, day: int) -> Scores | None:
    """Returns how many ways of playing a day's deal make each score, or None until they have been counted."""
    row = await sql.one("SELECT ways FROM daily_deals WHERE day = ? AND ways NOT NULL", day)
    return Scores(tuple(json.loads(row[0]))) if row else None


async def save_deal(sql: Sql, day: int, seed: str, scores: Scores) -> None:
    await sql.insert(
        "daily_deals", [(day, seed.partition(":")[0], json.dumps(scores.ways), scores.best)], verb="REPLACE"
    )


async def uncounted(sql: Sql) -> list[int]:
    """The days that a release before 1.3 dealt, latest first."""
    return [day for (day,) in await sql.run("SELECT day FROM daily_deals WHERE ways IS NULL ORDER BY day DESC")]


async def try_of(sql: Sql, day: int, user_id: int) -> Try | None:
    row = await sql.one("SELECT picks, score, late FROM daily_tries WHERE user_id = ? AND day = ?", user_id, day)
    return Try(*row) if row else None


async def save(tx: Sql, day: int, user_id: int, saved: Try) -> None:
    await tx.insert("daily_tries", [(user_id, day, *saved)], verb="REPLACE")


async def enter(tx: Sql, day: int, user_id: int, guild_id: int) -> None:
    await tx.insert("daily_places", [(guild_id, day, user_id)], verb="INSERT OR IGNORE")


async def has_finished_any(sql: Sql, user_id: int) -> bool:
    return bool(await sql.one("SELECT 1 FROM daily_tries WHERE user_id = ? AND score NOT NULL LIMIT 1", user_id))


async def has_played_in(sql: Sql, user_id: int, guild_id: int | None) -> bool:
    query = "SELECT 1 FROM daily_places INDEXED BY daily_places_by_user WHERE user_id = ? AND guild_id = ? LIMIT 1"
    return bool(await sql.one(query, user_id, guild_id))


async def runs(sql: Sql, user_id: int, today: int) -> list[Run]:
    # In a run of consecutive days, each day minus its row number is the same.
    days = "SELECT day, day - row_number() OVER (ORDER BY day) AS run FROM daily_tries"
    query = f"SELECT max(day), count(*) FROM ({days} WHERE user_id = ? AND day <= ? AND score NOT NULL) GROUP BY run"
    return [Run(*row) for row in await sql.run(query, user_id, today)]


async def record(sql: Sql, user_id: int, today: int) -> DailyRecord:
    query = "SELECT avg(1.0 * score / best) FROM daily_tries JOIN daily_deals USING (day) WHERE user_id = ?"
    [(share,)], found = await sql.run(query, user_id), await runs(sql, user_id, today)
    lengths = [each.length for each in found]
    return DailyRecord(sum(lengths), streak_of(found, today), max(lengths, default=0), share)


async def note_share(sql: Sql, day: int, user_id: int, channel_id: int, guild_id: int | None) -> bool:
    """Note that a person has shared a day's score in a channel. Returns False if they had already."""
    query = "INSERT OR IGNORE INTO daily_shares VALUES (?, ?, ?, ?) RETURNING day"
    return bool(await sql.run(query, user_id, day, channel_id, guild_id))


async def forget_share(sql: Sql, day: int, user_id: int, channel_id: int) -> None:
    await sql.run("DELETE FROM daily_shares WHERE (user_id, day, channel_id) = (?, ?, ?)", user_id, day, channel_id)


async def leave_trace(tx: Sql, today: int, user_id: int, user_hash: int) -> None:
    """Keep a deleted person's hash for each open deal that they began, so that they cannot play it again."""
    query = "INSERT OR IGNORE INTO daily_traces SELECT day, ? FROM daily_tries WHERE user_id = ? AND day > ?"
    await tx.run(query, user_hash, user_id, today - DAYS_OPEN)


async def has_trace(sql: Sql, day: int, user_hash: int) -> bool:
    return bool(await sql.one("SELECT 1 FROM daily_traces WHERE day = ? AND fingerprint = ?", day, user_hash))


async def forget_traces(sql: Sql, today: int) -> None:
    await sql.run("DELETE FROM daily_traces WHERE day <= ?", today - DAYS_OPEN)


async def posts_due(sql: Sql, shards: Shards, day: int) -> list[int]:
    """The servers that want `day`'s best scores posted and have not been checked for it, or only under a wrong date."""
    wanted = "daily_post AND daily_posted NOT IN (?1, ?1 + 1) AND results_channel AND removed_at IS NULL"
    rows = await sql.run(f"SELECT id FROM guilds WHERE {wanted} AND {served_by(shards, 'id >> 22')}", day)
    return [guild_id for (guild_id,) in rows]


async def note_posted(tx: Sql, guild_id: int, day: int) -> None:
    await tx.run("UPDATE guilds SET daily_posted = ? WHERE id = ?", day, guild_id)
