"""All that is stored about one person, for them to download."""

from typing import Any

from bot.store.personal import HOLDINGS
from bot.store.sqlite.database import Sql


async def export(sql: Sql, user_id: int) -> dict[str, Any]:
    data: dict[str, Any] = {"user_id": str(user_id)}
    for held in HOLDINGS:
        rows = await sql.run(f"SELECT {held.exported} FROM {held.table} {held.joined} WHERE {held.where}", user_id)
        data[held.section] = [dict(row) for row in rows]
    # Their names as they were shown at the table. Their ids are their own business.
    rows = await sql.run(
        "SELECT theirs.game_id AS game, theirs.seat + 1 AS seat, theirs.name, theirs.bot FROM seats mine"
        " JOIN seats theirs ON theirs.game_id = mine.game_id AND theirs.seat != mine.seat WHERE mine.user_id = ?",
        user_id,
    )
    return data | {"opponents": [dict(row) for row in rows]}
