"""Stored tournaments."""

import json
from sqlite3 import Row

from bot.model.gathering.tournament import Tournament
from bot.model.place import Shards
from bot.model.player import Player
from bot.store import codec
from bot.store.sqlite.database import Sql, served_by


async def insert(tx: Sql, tournament: Tournament) -> None:
    fixed = {"id": tournament.id, "seed": tournament.seed, "host_played": tournament.host_played}
    fixed |= {"setup": codec.dumps(tournament.setup), "final": codec.dumps(tournament.final)}
    await tx.insert_row("tournaments", fixed | codec.place_columns(tournament.place) | _progress(tournament))
    await tx.insert("entrants", [(tournament.id, n, p.id, p.name) for n, p in enumerate(tournament.entrants)])


async def save(sql: Sql, tournament: Tournament) -> None:
    progress = _progress(tournament)
    assignments = ", ".join(f"{column} = ?" for column in progress)
    await sql.run(f"UPDATE tournaments SET {assignments} WHERE id = ?", *progress.values(), tournament.id)


async def by_id(sql: Sql, tournament_id: int) -> Tournament | None:
    row = await sql.one("SELECT * FROM tournaments WHERE id = ?", tournament_id)
    return await _tournament(sql, row) if row else None


async def latest_in(sql: Sql, channel_id: int) -> Tournament | None:
    row = await sql.one("SELECT * FROM tournaments WHERE channel_id = ? ORDER BY id DESC LIMIT 1", channel_id)
    return await _tournament(sql, row) if row else None


async def live(sql: Sql, shards: Shards) -> list[Tournament]:
    rows = await sql.run(f"SELECT * FROM tournaments WHERE state = 'live' AND {served_by(shards)}")
    return [await _tournament(sql, row) for row in rows]


def _progress(tournament: Tournament) -> dict[str, object]:
    plain = {name: getattr(tournament, name) for name in ("state", "version", "threaded", "champion", "held_up")}
    return plain | {"matches": codec.dumps(tournament.matches), "withdrawn": codec.dumps(tournament.withdrawn)}


async def _tournament(sql: Sql, row: Row) -> Tournament:
    entrants = await sql.run(
        "SELECT user_id, name, coalesce(username, '') FROM entrants LEFT JOIN users ON users.id = user_id"
        " WHERE tournament_id = ? ORDER BY position",
        row["id"],
    )
    return codec.build(
        Tournament,
        dict(row) | {column: json.loads(row[column]) for column in ("setup", "final", "matches", "withdrawn")},
        place=codec.place_from(row),
        entrants=tuple(Player(user_id, name, username=username) for user_id, name, username in entrants),
    )
