"""Writing results. The ledger is the truth; tallies change in the same transaction, or are counted again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence

from bot.store.database import Database, Sql, marks
from bot.store.tallies import CAREER, EVERYWHERE, RESULT_COLUMNS, TALLY_COLUMNS, Result, Tally

DAY = 86_400
ROWS_PER_STATEMENT = 500

Tallies = dict[tuple[int, str], Tally]


async def record(tx: Sql, result: Result) -> tuple[Tally, Tally]:
    """Add one result. Returns the player's record where the game was played, before it and after."""
    boards = result.boards(await _is_hidden(tx, result.user_id))
    tallies: Tallies = dict.fromkeys(boards, Tally())
    wanted = " OR ".join(["(scope = ? AND period = ? AND user_id = ?)"] * len(boards))
    keys = (value for board in boards for value in (*board, result.user_id))
    for scope, period, *totals in await tx.run(
        f"SELECT scope, period, {TALLY_COLUMNS} FROM tallies WHERE {wanted}", *keys
    ):
        tallies[scope, period] = Tally(*totals)
    await tx.insert(f"results ({RESULT_COLUMNS})", [result])
    await _write(tx, result.user_id, {board: tally.plus(result) for board, tally in tallies.items()})
    before = tallies[result.guild_id or EVERYWHERE, CAREER]
    return before, before.plus(result)


async def meetings_today(tx: Sql, user_ids: Sequence[int], guild_id: int, now: float) -> tuple[int, int]:
    """The most games that any two of these people have finished together today (UTC): here, and in any server."""
    rows = await tx.run(
        "SELECT sum(a.guild_id = ?), count(*) FROM results a CROSS JOIN results b"
        " ON b.game_id = a.game_id AND +b.user_id > a.user_id"
        f" WHERE a.user_id IN ({marks(user_ids)}) AND +b.user_id IN ({marks(user_ids)})"
        " AND a.ended_at >= ? AND a.contested GROUP BY a.user_id, b.user_id",
        *(guild_id, *user_ids, *user_ids, now - now % DAY),
    )
    return max((row[0] for row in rows), default=0), max((row[1] for row in rows), default=0)


async def void(db: Database, guild_id: int, game_id: int) -> bool:
    """Strike one of a server's games from its records. False if it has no such game left to strike."""
    async with db.transaction() as tx:
        query = "UPDATE results SET voided = 1 WHERE game_id = ? AND guild_id = ? AND NOT voided RETURNING user_id"
        rows = await tx.run(query, game_id, guild_id)
        await recount(tx, [row["user_id"] for row in rows])
    return bool(rows)


async def recount(tx: Sql, user_ids: Iterable[int | None]) -> None:
    """Rebuild these people's tallies from the ledger."""
    for user_id in filter(None, user_ids):
        hidden = await _is_hidden(tx, user_id)
        rows = await tx.run(f"SELECT {RESULT_COLUMNS} FROM results WHERE user_id = ? ORDER BY id", user_id)
        await tx.run("DELETE FROM tallies WHERE user_id = ?", user_id)
        await _write(tx, user_id, count(map(Result._make, rows), hidden))


def count(results: Iterable[Result], hidden: bool) -> Tallies:
    tallies: Tallies = defaultdict(Tally)
    for result in results:
        for board in result.boards(hidden):
            tallies[board] = tallies[board].plus(result)
    return tallies


async def _is_hidden(sql: Sql, user_id: int) -> bool:
    return bool(await sql.one("SELECT 1 FROM users WHERE id = ? AND hidden", user_id))


async def _write(tx: Sql, user_id: int, tallies: Tallies) -> None:
    rows = [(*board, user_id, *tally) for board, tally in tallies.items()]
    for start in range(0, len(rows), ROWS_PER_STATEMENT):
        await tx.insert("tallies", rows[start : start + ROWS_PER_STATEMENT], verb="REPLACE")
