"""Stored weekly game nights."""

import json

from bot.model.gathering.series import Series
from bot.model.place import Shards
from bot.store import codec
from bot.store.sqlite.database import Sql, served_by


async def save(tx: Sql, series: Series) -> None:
    row = tuple(getattr(series.place, name) for name in codec.PLACE_COLUMNS)
    await tx.insert("series", [(*row, codec.dumps(series))], verb="REPLACE")


async def delete(tx: Sql, channel_id: int) -> None:
    await tx.run("DELETE FROM series WHERE channel_id = ?", channel_id)


async def in_channel(sql: Sql, channel_id: int) -> Series | None:
    return next(iter(await _select(sql, "channel_id = ?", channel_id)), None)


async def in_guild(sql: Sql, guild_id: int) -> list[Series]:
    return await _select(sql, "guild_id = ?", guild_id)


async def served(sql: Sql, shards: Shards) -> list[Series]:
    return await _select(sql, served_by(shards))


async def _select(sql: Sql, where: str, *values: object) -> list[Series]:
    rows = await sql.run(f"SELECT body FROM series WHERE {where}", *values)
    return [codec.build(Series, json.loads(body)) for (body,) in rows]
