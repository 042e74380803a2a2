"""The daily deal's secrets, and people's tries at it."""

from bot.model.place import Shards
from bot.model.player import Player
from bot.model.records.daily import DailyScore
from bot.store.rankings import NOT_EXCLUDED
from bot.store.sqlite.database import Sql, Transaction, served_by


async def secret(sql: Sql, day: int) -> str | None:
    row = await sql.one("SELECT secret FROM daily_deals WHERE day = ?", day)
    return row[0] if row else None


async def deal(tx: Transaction, day: int, secret: str) -> str:
    await tx.insert("daily_deals", [(day, secret)])
    return secret


async def picks(sql: Sql, day: int, user_id: int) -> str | None:
    """None unless they have begun."""
    row = await sql.one("SELECT picks FROM daily_tries WHERE user_id = ? AND day = ?", user_id, day)
    return row[0] if row else None


async def save(tx: Sql, day: int, user_id: int, picks: str, score: int | None) -> None:
    await tx.insert("daily_tries", [(user_id, day, picks, score)], verb="REPLACE")


async def enter(tx: Sql, day: int, user_id: int, guild_id: int) -> None:
    await tx.insert("daily_places", [(guild_id, day, user_id)], verb="INSERT OR IGNORE")


async def streak(sql: Sql, day: int, user_id: int) -> int:
    """How many days in a row, up to this one, have a finished try."""
    days = "SELECT day, row_number() OVER (ORDER BY day DESC) AS nth FROM daily_tries"
    query = (
        f"SELECT count(*) FROM ({days} WHERE user_id = ?1 AND day <= ?2 AND score NOT NULL) WHERE day + nth = ?2 + 1"
    )
    return await sql.number(query, user_id, day)


async def scores(sql: Sql, day: int, guild_id: int) -> list[DailyScore]:
    """A server's finished tries, best first."""
    rows = await sql.run(
        "SELECT rank() OVER (ORDER BY score DESC) AS rank, user_id, name, coalesce(username, ''), score"
        " FROM daily_places JOIN daily_tries USING (day, user_id) JOIN members USING (guild_id, user_id)"
        f" LEFT JOIN users ON id = user_id WHERE guild_id = ?1 AND day = ?2 AND score NOT NULL AND {NOT_EXCLUDED}"
        " ORDER BY rank, user_id",
        *(guild_id, day),
    )
    return [
        DailyScore(rank, Player(user, name, username=username), score) for rank, user, name, username, score in rows
    ]


async def leave_trace(tx: Sql, day: int, user_id: int, fingerprint: int) -> None:
    query = "INSERT OR IGNORE INTO daily_traces SELECT day, ? FROM daily_tries WHERE user_id = ? AND day = ?"
    await tx.run(query, fingerprint, user_id, day)


async def has_trace(sql: Sql, day: int, fingerprint: int) -> bool:
    return bool(await sql.one("SELECT 1 FROM daily_traces WHERE day = ? AND fingerprint = ?", day, fingerprint))


async def forget_traces(sql: Sql, today: int) -> None:
    await sql.run("DELETE FROM daily_traces WHERE day < ?", today)


async def posts_due(sql: Sql, shards: Shards, day: int) -> list[int]:
    """The servers that want a day's best posted, and have not been looked at for it."""
    wanted = "daily_post AND daily_posted < ? AND results_channel AND removed_at IS NULL"
    return [
        row[0]
        for row in await sql.run(f"SELECT id FROM guilds WHERE {wanted} AND {served_by(shards, 'id >> 22')}", day)
    ]


async def note_posted(tx: Sql, guild_id: int, day: int) -> None:
    await tx.run("UPDATE guilds SET daily_posted = ? WHERE id = ?", day, guild_id)
