"""Stored games. Piles are never stored: they are rebuilt from the seed."""

import json
from collections.abc import Sequence
from functools import partial
from itertools import groupby
from sqlite3 import IntegrityError, Row
from typing import NamedTuple

from bot import engine
from bot.model.errors import Refusal, StoreError, UnreadableGame
from bot.model.game.board import State
from bot.model.game.kinds import POSITIONS, TABLES
from bot.model.game.setup import Setup
from bot.model.game.table import Table
from bot.model.place import Place, Shards
from bot.model.player import Player
from bot.model.records.results import Remark
from bot.store import codec
from bot.store.replaying import off_the_loop_if_long
from bot.store.sqlite.database import Sql, marks, served_by

COLUMNS = ("id", "version", "state", "origin")
STORED_APART = (*COLUMNS, "place", "setup", "players", "game")
"""Every other field of a `Table` goes in the `progress` column, beside those of its `Position`."""


class ChannelTaken(Exception):
    """The channel has a live game already."""


class ChangedElsewhere(StoreError):
    def __init__(self, game_id: int) -> None:
        super().__init__(f"game {game_id} was changed by another process")


class Summary(NamedTuple):
    channel_id: int
    guild_id: int | None
    state: State
    players: tuple[Player, ...]


async def insert(tx: Sql, table: Table, wake: float | None, host_id: int | None = None) -> None:
    row = {name: getattr(table, name) for name in COLUMNS} | codec.place_columns(table.place)
    row |= {
        "seed": table.seed,
        "setup": codec.dumps(table.setup),
        "rules_version": engine.RULES_VERSION,
        "progress": _progress(table),
        "wake": wake,
        "saved_at": table.origin + table.now,
    }
    try:
        await tx.insert_row("games", row)
    except IntegrityError as error:
        raise ChannelTaken from error
    host = table.seat_of(host_id) if host_id else None
    await tx.insert("seats", [(table.id, n, p.id, p.name, p.bot, n == host) for n, p in enumerate(table.players)])


async def save(sql: Sql, table: Table, wake: float | None) -> None:
    if not await save_all(sql, [(table, wake)]):
        raise ChangedElsewhere(table.id)


async def save_all(sql: Sql, moves: Sequence[tuple[Table, float | None]]) -> set[int]:
    """Store each table whose version follows the one on disk, and return their ids. This is all that a flip writes."""
    rows = [(table.id, table.version, _progress(table), wake, table.origin + table.now) for table, wake in moves]
    saved = await sql.run(
        "UPDATE games SET version = column2, progress = column3, wake = column4, saved_at = column5"
        f" FROM (VALUES {', '.join(f'({marks(row)})' for row in rows)})"
        " WHERE id = column1 AND version = column2 - 1 AND +state = 'live' RETURNING id",
        *(value for row in rows for value in row),
    )
    return {row["id"] for row in saved}


async def close(tx: Sql, game_id: int, state: State, remarks: tuple[Remark, ...] = ()) -> None:
    await tx.run("UPDATE games SET state = ?, remarks = ? WHERE id = ?", state, codec.dumps(remarks), game_id)
    await tx.run("UPDATE seats SET hosting = 0 WHERE game_id = ?", game_id)


async def hand_over(sql: Sql, table: Table) -> None:
    """Note the shard that now serves a game, and where its clock stands in that process's time."""
    query = "UPDATE games SET shard_key = ?, origin = ?, saved_at = ? WHERE id = ?"
    await sql.run(query, table.place.shard_key, table.origin, table.origin + table.now, table.id)


async def rename(sql: Sql, game_id: int, player: Player) -> None:
    await sql.run("UPDATE seats SET name = ? WHERE game_id = ? AND user_id = ?", player.name, game_id, player.id)


async def hosted_by(sql: Sql, user_id: int | None) -> int:
    """How many live games this person has started."""
    return await sql.number("SELECT count(*) FROM seats WHERE user_id = ? AND hosting", user_id)


async def set_rematch(tx: Sql, game_id: int, rematch_id: int) -> None:
    await tx.run("UPDATE games SET rematch = ? WHERE id = ?", rematch_id, game_id)


async def live_rematch(sql: Sql, game_id: int) -> Place | None:
    """Where a game's rematch is being played, if it is."""
    query = "SELECT * FROM games WHERE id = (SELECT rematch FROM games WHERE id = ?) AND state = 'live'"
    row = await sql.one(query, game_id)
    return _plain_place(row) if row else None


async def live_in(sql: Sql, channel_id: int) -> Table | None:
    return await _table(sql, await sql.one("SELECT * FROM games WHERE channel_id = ? AND state = 'live'", channel_id))


async def by_id(sql: Sql, game_id: int) -> Table | None:
    return await _table(sql, await sql.one("SELECT * FROM games WHERE id = ?", game_id))


async def last_over_in(sql: Sql, channel_id: int, since: float) -> Table | None:
    """The channel's latest game, if it is over and its last move was no longer ago than `since`."""
    latest = "SELECT max(id) FROM games WHERE channel_id = ?"
    query = f"SELECT * FROM games WHERE id = ({latest}) AND state != 'live' AND saved_at >= ?"
    return await _table(sql, await sql.one(query, channel_id, since))


async def live_channels_of(sql: Sql, user_id: int, guild_id: int | None) -> list[int]:
    """Where someone's live games in a server are, latest first."""
    query = "SELECT channel_id FROM seats CROSS JOIN games ON id = game_id WHERE user_id = ? AND guild_id = ?"
    rows = await sql.run(f"{query} AND state = 'live' ORDER BY game_id DESC", user_id, guild_id)
    return [row["channel_id"] for row in rows]


async def players_in(sql: Sql, channel_id: int) -> tuple[Player, ...]:
    """Returns the players of the channel's live game, without replaying it."""
    rows = await sql.run("SELECT id FROM games WHERE channel_id = ? AND state = 'live'", channel_id)
    return next(iter((await players_of(sql, [row["id"] for row in rows])).values()), ())


async def summary(sql: Sql, game_id: int) -> Summary | None:
    """Where and by whom a game was played, without the cost of replaying it."""
    row = await sql.one("SELECT channel_id, guild_id, state FROM games WHERE id = ?", game_id)
    players = await players_of(sql, [game_id])
    return Summary(row["channel_id"], row["guild_id"], State(row["state"]), players.get(game_id, ())) if row else None


async def verdict(sql: Sql, game_id: int) -> tuple[State, int | None, bool]:
    """A game's state, its winning seat, and whether anyone forfeited, without replaying it."""
    winner = "SELECT seat FROM results WHERE game_id = ?1 AND verdict = 'win'"
    forfeits = "iif(state = 'finished', json_array_length(progress, '$.forfeits'), 0)"
    [(state, seat, quits)] = await sql.run(f"SELECT state, ({winner}), {forfeits} FROM games WHERE id = ?1", game_id)
    return State(state), seat, bool(quits)


async def live_in_guild(sql: Sql, guild_id: int) -> dict[int, int]:
    """Returns the channel of each of a server's live games, by the game's id, newest first."""
    query = (
        "SELECT id, channel_id FROM games INDEXED BY one_live_game_per_channel WHERE state = 'live' AND guild_id = ?"
    )
    return {row["id"]: row["channel_id"] for row in await sql.run(f"{query} ORDER BY id DESC", guild_id)}


async def deadlines(sql: Sql, shards: Shards) -> list[tuple[Place, float]]:
    """Each live game's place, and when it next needs attention."""
    columns = "channel_id, guild_id, shard_key, origin + wake AS due"
    rows = await sql.run(f"SELECT {columns} FROM games WHERE state = 'live' AND {served_by(shards)}")
    return [(_plain_place(row), row["due"]) for row in rows]


async def players_of(sql: Sql, game_ids: Sequence[int]) -> dict[int, tuple[Player, ...]]:
    rows = await sql.run(
        "SELECT seats.*, coalesce(username, '') AS username FROM seats LEFT JOIN users ON users.id = user_id"
        f" WHERE game_id IN ({marks(game_ids)}) ORDER BY game_id, seat",
        *game_ids,
    )
    return {
        game_id: tuple(Player(seat["user_id"], seat["name"], bool(seat["bot"]), seat["username"]) for seat in seats)
        for game_id, seats in groupby(rows, key=lambda row: row["game_id"])
    }


def _plain_place(row: Row) -> Place:
    """A place from the plain columns, which can be read even if the game's JSON is damaged."""
    return Place(row["channel_id"], row["guild_id"], shard_key=row["shard_key"])


def _progress(table: Table) -> str:
    return codec.dumps(codec.fields_of(table.position) | codec.fields_of(table, without=STORED_APART))


async def _table(sql: Sql, row: Row | None) -> Table | None:
    if row is None:
        return None
    if row["rules_version"] != engine.RULES_VERSION:
        cause = f"it has rules version {row['rules_version']}, and this warbot plays {engine.RULES_VERSION}"
        raise UnreadableGame(row["id"], f"{cause}. Upgrade warbot to play it on")
    players = await players_of(sql, [row["id"]])
    try:
        progress, setup = json.loads(row["progress"]), codec.build(Setup, json.loads(row["setup"]))
        position = codec.build(POSITIONS[setup.game], progress)
        table = codec.build(
            TABLES[setup.game],
            dict(row) | progress,
            place=codec.place_from(row),
            setup=setup,
            players=players[row["id"]],
            game=await off_the_loop_if_long(position.steps, partial(position.rebuilt, row["seed"], setup.rules)),
        )
        if not len(table.players) == len(progress["seats"]) == setup.rules.players:
            raise ValueError("it has the wrong number of seats")
    except (ValueError, TypeError, LookupError, Refusal) as error:
        raise UnreadableGame(row["id"], f"its row is damaged ({error!r})") from error
    return table
