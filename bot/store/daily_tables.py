"""A server's table of the daily deal."""

from bot.model.player import Player
from bot.model.records.daily import DailyScore, DailyTable, Span, streak_of
from bot.model.records.leaderboard import PAGE_SIZE, PODIUM_PLACES
from bot.store import daily
from bot.store.rankings import NOT_EXCLUDED
from bot.store.sqlite.database import Sql

QUERY = f"""
WITH totals AS (
    SELECT user_id, count(*) AS deals, iif(?2, sum(score), CAST(round(sum(100.0 * score / best)) AS INTEGER)) AS total
    FROM daily_places CROSS JOIN daily_tries USING (user_id, day) CROSS JOIN daily_deals USING (day)
    WHERE guild_id = ?1 AND day BETWEEN ?3 AND ?4 AND score NOT NULL AND (?2 OR best) AND NOT late AND {NOT_EXCLUDED}
    GROUP BY user_id
), ranked AS (
    SELECT *, rank() OVER (ORDER BY total DESC) AS rank, count(*) OVER () AS players,
        (row_number() OVER (ORDER BY total DESC, user_id) - 1) / {PAGE_SIZE} AS page
    FROM totals
), counted AS (
    SELECT *, sum(rank <= {PODIUM_PLACES}) OVER () AS medals, min(?5, (players - 1) / {PAGE_SIZE}) AS wanted FROM ranked
)
SELECT *, (SELECT name FROM members WHERE guild_id = ?1 AND user_id = counted.user_id) AS name,
    coalesce((SELECT username FROM users WHERE id = user_id), '') AS username
FROM counted WHERE page IN (0, wanted) OR user_id = ?6 ORDER BY rank, user_id
"""
"""The first page, the page that is wanted or else the last, and the viewer's own line."""


async def table(sql: Sql, guild_id: int, span: Span, day: int, page: int = 0, viewer_id: int = 0) -> DailyTable:
    """Returns a page of a server's table for the span that ends on `day`. `with_streaks` adds the streaks."""
    rows = await sql.run(QUERY, guild_id, span is Span.TODAY, span.days(day).start, day, page, viewer_id)
    if not rows:
        return DailyTable(span, day)
    lines = [
        (
            row["page"],
            DailyScore(row["rank"], _player(row["user_id"], row["name"], row["username"]), row["total"], row["deals"]),
        )
        for row in rows
    ]
    page = rows[0]["wanted"]
    return DailyTable(
        span,
        day,
        page,
        rows=[line for on, line in lines if on == page],
        top=[line for on, line in lines if on == 0 and line.rank <= PODIUM_PLACES],
        medals=rows[0]["medals"],
        players=rows[0]["players"],
        own=next((line for _, line in lines if line.player.id == viewer_id), None),
    )


async def with_streaks(sql: Sql, found: DailyTable) -> DailyTable:
    async def filled(line: DailyScore) -> DailyScore:
        return line._replace(streak=streak_of(await daily.runs(sql, line.player.id or 0, found.day), found.day))

    return found._replace(rows=[await filled(line) for line in found.rows], own=found.own and await filled(found.own))


def _player(user_id: int, name: str | None, username: str) -> Player:
    return Player(user_id, name or username, username=username)
