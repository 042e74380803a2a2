"""Writing results. The ledger is the truth; tallies change in the same transaction, or are counted again."""

from collections.abc import Iterable
from functools import partial

from bot.model.records import results
from bot.model.records.career import Usage
from bot.model.records.daily import day_of
from bot.model.records.results import CAREER, EVERYWHERE, Result, Tally, TallyKey
from bot.model.records.scoring import Meeting
from bot.model.timing import DAY
from bot.store.replaying import off_the_loop_if_long
from bot.store.sqlite.database import Sql, batches

RESULT_COLUMNS = ", ".join(Result._fields)
TALLY_COLUMNS = ", ".join(Tally._fields)
WITH_THEIRS = "CROSS JOIN results theirs ON theirs.game_id = mine.game_id AND theirs.seat != mine.seat"
"""Joins each of `results mine` to the other people's in its game."""


async def record(tx: Sql, result: Result) -> tuple[Tally, Tally]:
    """Add one result. Returns the player's record before it: where the game was played, and everywhere."""
    keys = result.tally_keys(await _is_hidden(tx, result.user_id))
    tallies = dict.fromkeys(keys, Tally())
    wanted = " OR ".join(["(scope = ? AND period = ? AND user_id = ?)"] * len(keys))
    values = (value for key in keys for value in (*key, result.user_id))
    for scope, period, *totals in await tx.run(
        f"SELECT scope, period, {TALLY_COLUMNS} FROM tallies WHERE {wanted}", *values
    ):
        tallies[scope, period] = Tally(*totals)
    await tx.insert_row("results", result._asdict())
    await _write(tx, result.user_id, {key: tally.plus(result) for key, tally in tallies.items()})
    return tallies[result.guild_id or EVERYWHERE, CAREER], tallies[EVERYWHERE, CAREER]


async def meetings(sql: Sql, user_id: int, since: float) -> list[Meeting]:
    """Returns each opponent in a person's contested games on the day that begins at `since`."""
    rows = await sql.run(
        "SELECT mine.guild_id, mine.ranked, theirs.user_id, theirs.trace FROM results mine"
        f" {WITH_THEIRS} WHERE mine.user_id = ? AND mine.ended_at >= ? AND mine.ended_at < ? AND mine.contested",
        *(user_id, since, since + DAY),
    )
    return [Meeting(*row) for row in rows]


async def leave_trace(tx: Sql, user_id: int, since: float, trace: int) -> None:
    await tx.run(
        "UPDATE results SET trace = ? WHERE user_id = ? AND ended_at >= ? AND contested", trace, user_id, since
    )


async def forget_traces(sql: Sql, before: float) -> None:
    await sql.run("UPDATE results SET trace = NULL WHERE trace IS NOT NULL AND ended_at < ?", before)


async def set_voided(tx: Sql, guild_id: int, game_id: int, voided: bool) -> bool:
    """Strike one of a server's games from its records, or put it back. Returns False if nothing changed."""
    query = "UPDATE results SET voided = ?1 WHERE game_id = ?2 AND guild_id = ?3 AND voided != ?1"
    query += " RETURNING coalesce(user_id, former) AS whose"
    if rows := await tx.run(query, voided, game_id, guild_id):
        await recount(tx, {row["whose"] for row in rows})
        await tx.run("UPDATE predictions SET voided = ? WHERE game_id = ?", voided, game_id)
    return bool(rows)


async def usage(sql: Sql, guild_id: int, since: float, until: float) -> Usage:
    """Count a server's games and players between two midnights. A try at the daily deal counts as a game."""
    games = "SELECT game_id AS game, user_id FROM results WHERE guild_id = ? AND ended_at >= ? AND ended_at < ?"
    tries = "SELECT day || ':' || user_id, user_id FROM daily_places WHERE guild_id = ? AND day >= ? AND day < ?"
    query = f"SELECT count(DISTINCT game), count(DISTINCT user_id) FROM ({games} UNION ALL {tries})"
    [row] = await sql.run(query, guild_id, since, until, guild_id, day_of(since), day_of(until))
    return Usage(*row)


async def recount(tx: Sql, user_ids: Iterable[int | None]) -> None:
    """Rebuild these people's tallies from the ledger. An id below 0 is a champion who has deleted their data."""
    for user_id in filter(None, user_ids):
        hidden, whose = await _is_hidden(tx, user_id), "user_id" if user_id > 0 else "former"
        rows = await tx.run(f"SELECT {RESULT_COLUMNS} FROM results WHERE {whose} = ? ORDER BY id", user_id)
        await tx.run("DELETE FROM tallies WHERE user_id = ?", user_id)
        await _write(
            tx, user_id, await off_the_loop_if_long(len(rows), partial(results.count, map(Result._make, rows), hidden))
        )


async def _is_hidden(sql: Sql, user_id: int) -> bool:
    return bool(await sql.one("SELECT 1 FROM users WHERE id = ? AND hidden", user_id))


async def _write(tx: Sql, user_id: int, tallies: dict[TallyKey, Tally]) -> None:
    for batch in batches([(*key, user_id, *tally) for key, tally in tallies.items()]):
        await tx.insert("tallies", batch, verb="REPLACE")
