"""The letters that are still to be sent."""

import json
from typing import NamedTuple, cast

from bot.model import letters
from bot.model.letters import Letter
from bot.model.place import Shards
from bot.model.player import Player
from bot.store import codec
from bot.store.sqlite.database import Sql, marks, served_by

STORED_APART = ("place", "people", "key")


class Waiting(NamedTuple):
    key: str
    channel_id: int
    delay: float


async def insert(tx: Sql, letter: Letter, delay: float) -> None:
    row = codec.place_columns(letter.place) | {"kind": type(letter).__name__, "delay": delay}
    row["body"] = codec.dumps(codec.fields_of(letter, without=STORED_APART))
    query = f"INSERT INTO outbox ({', '.join(row)}) VALUES ({marks(list(row))}) RETURNING id"
    number = await tx.number(query, *row.values())
    await tx.insert("outbox_people", [(number, n, p.id, p.name, p.username) for n, p in enumerate(letter.people)])


async def waiting(sql: Sql, shards: Shards) -> list[Waiting]:
    """Returns the letters that these shards have to send, oldest first."""
    rows = await sql.run(f"SELECT key, channel_id, delay FROM outbox WHERE {served_by(shards)} ORDER BY id")
    return [Waiting(*row) for row in rows]


async def by_key(sql: Sql, key: str) -> Letter | None:
    query = "SELECT * FROM outbox LEFT JOIN outbox_people ON letter_id = id WHERE key = ? ORDER BY position"
    if not (rows := await sql.run(query, key)):
        return None
    row, kind = rows[0], cast(type[Letter], getattr(letters, rows[0]["kind"]))
    people = tuple(Player(p["user_id"], p["name"], username=p["username"]) for p in rows if p["letter_id"])
    return codec.build(kind, json.loads(row["body"]), place=codec.place_from(row), people=people, key=key)


async def delete(sql: Sql, key: str) -> None:
    await sql.run("DELETE FROM outbox WHERE key = ?", key)
