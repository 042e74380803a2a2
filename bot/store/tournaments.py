"""Stored tournaments."""

import json
from sqlite3 import Row

from bot.store import codec
from bot.store.database import Sql
from bot.store.models import Match, Player, Shards, State, Tournament


async def insert(tx: Sql, tournament: Tournament) -> None:
    place = tournament.place
    fixed = (tournament.id, place.channel_id, place.guild_id, codec.look_of(place), tournament.seed)
    await tx.insert("tournaments", [(*fixed, codec.dumps(tournament.setup), *_progress(tournament))])
    await tx.insert("entrants", [(tournament.id, n, p.id, p.name) for n, p in enumerate(tournament.entrants)])


async def save(sql: Sql, tournament: Tournament) -> None:
    query = "UPDATE tournaments SET state = ?, version = ?, threaded = ?, matches = ?, champion = ? WHERE id = ?"
    await sql.run(query, *_progress(tournament), tournament.id)


async def by_id(sql: Sql, tournament_id: int) -> Tournament | None:
    row = await sql.one("SELECT * FROM tournaments WHERE id = ?", tournament_id)
    return await _tournament(sql, row) if row else None


async def live(sql: Sql, shards: Shards) -> list[Tournament]:
    rows = await sql.run(f"SELECT * FROM tournaments WHERE state = 'live' AND {shards.sql()}")
    return [await _tournament(sql, row) for row in rows]


async def is_live_in(sql: Sql, channel_id: int) -> bool:
    return bool(await sql.one("SELECT 1 FROM tournaments WHERE channel_id = ? AND state = 'live'", channel_id))


def _progress(tournament: Tournament) -> tuple[object, ...]:
    matches = codec.dumps(tournament.matches)
    return tournament.state, tournament.version, tournament.threaded, matches, tournament.champion


async def _tournament(sql: Sql, row: Row) -> Tournament:
    entrants = await sql.run("SELECT user_id, name FROM entrants WHERE tournament_id = ? ORDER BY position", row["id"])
    return Tournament(
        id=row["id"],
        version=row["version"],
        place=codec.place_from(row),
        setup=codec.setup_from(json.loads(row["setup"])),
        seed=row["seed"],
        entrants=tuple(Player(*entrant) for entrant in entrants),
        threaded=bool(row["threaded"]),
        matches=tuple(Match(**match) for match in json.loads(row["matches"])),
        state=State(row["state"]),
        champion=row["champion"],
    )
