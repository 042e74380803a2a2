"""Writing results. The ledger is the truth; tallies change in the same transaction, or are counted again."""

from collections import defaultdict
from collections.abc import Iterable
from functools import partial

from bot.model import results
from bot.model.results import CAREER, EVERYWHERE, Result, Tally, TallyKey
from bot.model.scoring import Activity, Meeting
from bot.store import badges, predictions
from bot.store.database import Database, Sql
from bot.store.replaying import off_the_loop_if_long

RESULT_COLUMNS = ", ".join(Result._fields)
TALLY_COLUMNS = ", ".join(Tally._fields)
ROWS_PER_STATEMENT = 500


async def record(tx: Sql, result: Result) -> tuple[Tally, Tally, Tally]:
    """Add one result. Returns the player's record where the game was played, before and after, and then everywhere."""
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
    before = tallies[result.guild_id or EVERYWHERE, CAREER]
    return before, before.plus(result), tallies[EVERYWHERE, CAREER].plus(result)


async def activity(sql: Sql, user_id: int, since: float) -> Activity:
    rows = await sql.run(
        "SELECT mine.game_id, mine.guild_id, mine.ended_at, theirs.user_id FROM results mine"
        " CROSS JOIN results theirs ON theirs.game_id = mine.game_id AND theirs.seat != mine.seat"
        " WHERE mine.user_id = ? AND mine.ended_at >= ? AND mine.contested",
        *(user_id, since),
    )
    opponents: dict[tuple[int, int, float], set[int | None]] = defaultdict(set)
    for game_id, guild_id, ended_at, opponent in rows:
        opponents[game_id, guild_id, ended_at].add(opponent)
    [(first_result_at,)] = await sql.run("SELECT min(ended_at) FROM results WHERE user_id = ?", user_id)
    meetings = [Meeting(guild_id, ended_at, frozenset(met)) for (_, guild_id, ended_at), met in opponents.items()]
    return Activity(meetings, first_result_at)


async def void(db: Database, guild_id: int, game_id: int) -> bool:
    """Strike one of a server's games from its records. False if it has no such game left to strike."""
    async with db.transaction() as tx:
        query = "UPDATE results SET voided = 1 WHERE game_id = ? AND guild_id = ? AND NOT voided RETURNING user_id"
        rows = await tx.run(query, game_id, guild_id)
        await recount(tx, [row["user_id"] for row in rows])
        if rows:
            await predictions.strike(tx, game_id)
            await badges.take_back(tx, game_id)
    return bool(rows)


async def recount(tx: Sql, user_ids: Iterable[int | None]) -> None:
    """Rebuild these people's tallies from the ledger."""
    for user_id in filter(None, user_ids):
        hidden = await _is_hidden(tx, user_id)
        rows = await tx.run(f"SELECT {RESULT_COLUMNS} FROM results WHERE user_id = ? ORDER BY id", user_id)
        await tx.run("DELETE FROM tallies WHERE user_id = ?", user_id)
        await _write(
            tx, user_id, await off_the_loop_if_long(len(rows), partial(results.count, map(Result._make, rows), hidden))
        )


async def _is_hidden(sql: Sql, user_id: int) -> bool:
    return bool(await sql.one("SELECT 1 FROM users WHERE id = ? AND hidden", user_id))


async def _write(tx: Sql, user_id: int, tallies: dict[TallyKey, Tally]) -> None:
    rows = [(*key, user_id, *tally) for key, tally in tallies.items()]
    for start in range(0, len(rows), ROWS_PER_STATEMENT):
        await tx.insert("tallies", rows[start : start + ROWS_PER_STATEMENT], verb="REPLACE")
