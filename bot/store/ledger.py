"""Writing results. The ledger is the truth; tallies change in the same transaction, or are counted again."""

from collections import defaultdict
from collections.abc import Iterable, Sequence
from itertools import permutations

from bot.store.database import Database, Sql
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
    # Deleting one's data must not lift the cap. So a game against a deleted player counts against anyone who could be
    # that player come back: anyone with no earlier result.
    query = (
        "SELECT coalesce(sum(a.guild_id = ?3), 0), count(*) FROM results a"
        " WHERE a.user_id = ?1 AND a.ended_at >= ?4 AND a.contested AND EXISTS ("
        "  SELECT 1 FROM results b WHERE b.game_id = a.game_id AND (+b.user_id = ?2 OR +b.user_id IS NULL"
        "   AND NOT EXISTS (SELECT 1 FROM results WHERE user_id = ?2 AND ended_at <= a.ended_at)))"
    )
    counts = [(await tx.run(query, *pair, guild_id, now - now % DAY))[0] for pair in permutations(user_ids, 2)]
    return max(here for here, _ in counts), max(anywhere for _, anywhere in counts)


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
