"""The badges that people hold, and those that a void has taken back."""

from collections.abc import Sequence

from bot.model.records.badges import Badge
from bot.store.sqlite.database import Sql, batches, marks


async def put(tx: Sql, earned: Sequence[tuple[int | None, Badge]], guild_id: int | None, game_id: int | None) -> None:
    for batch in batches([(user_id, badge, guild_id, game_id, False) for user_id, badge in earned]):
        await tx.insert("badges", batch, verb="REPLACE")


async def held_among(sql: Sql, user_ids: Sequence[int | None]) -> set[tuple[int, Badge]]:
    held = set()
    for batch in batches(user_ids):
        held |= await _select(sql, f"user_id IN ({marks(batch)}) AND NOT voided", *batch)
    return held


async def held_by(sql: Sql, user_id: int) -> frozenset[Badge]:
    return frozenset(badge for _, badge in await held_among(sql, [user_id]))


async def earned_in(sql: Sql, game_id: int) -> set[tuple[int, Badge]]:
    """Including any that a void has taken back."""
    return await _select(sql, "game_id = ?", game_id)


async def set_voided(tx: Sql, game_id: int, voided: bool) -> None:
    await tx.run("UPDATE badges SET voided = ? WHERE game_id = ?", voided, game_id)


async def _select(sql: Sql, where: str, *values: object) -> set[tuple[int, Badge]]:
    rows = await sql.run(f"SELECT user_id, badge FROM badges WHERE {where}", *values)
    return {(row["user_id"], Badge(row["badge"])) for row in rows}
