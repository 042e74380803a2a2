"""Stored games. Piles are never stored: they are rebuilt from the seed."""

import json
from sqlite3 import IntegrityError, Row

from bot import engine
from bot.engine import Forfeit, Moment, Script
from bot.store import codec
from bot.store.database import Sql, StoreError
from bot.store.models import Jump, Pace, Player, Remark, Seat, Setup, Shards, State, Table


class ChannelTaken(Exception):
    """The channel has a live game already."""


async def insert(tx: Sql, table: Table, wake: float | None) -> None:
    script, place = table.game.script, table.place
    fixed = (table.id, place.channel_id, place.guild_id, codec.look_of(place), script.seed)
    setup = (codec.dumps(Setup(script.rules, table.minutes)), engine.RULES_VERSION)
    moving = (table.state, table.version, _progress(table), table.origin, wake, table.origin)
    try:
        await tx.insert("games", [fixed + setup + moving])
    except IntegrityError as error:
        raise ChannelTaken from error
    players = (seat.player for seat in table.seats)
    await tx.insert("seats", [(table.id, n, player.id, player.name, player.bot) for n, player in enumerate(players)])


async def save(sql: Sql, table: Table, wake: float | None) -> None:
    """Store the version after the one on disk. This one statement is all that a flip writes."""
    saved = await sql.run(
        "UPDATE games SET version = ?1, progress = ?2, wake = ?3, saved_at = ?4"
        " WHERE id = ?5 AND version = ?1 - 1 AND state = 'live' RETURNING id",
        *(table.version, _progress(table), wake, table.origin + table.now, table.id),
    )
    if not saved:
        raise StoreError(f"game {table.id} was changed by another process")


async def close(tx: Sql, table: Table) -> None:
    await save(tx, table, None)
    await tx.run("UPDATE games SET state = ? WHERE id = ?", table.state, table.id)


async def live_in(sql: Sql, channel_id: int) -> Table | None:
    return await _table(sql, await sql.one("SELECT * FROM games WHERE channel_id = ? AND state = 'live'", channel_id))


async def live_channel_of(sql: Sql, user_id: int, guild_id: int) -> int | None:
    """Where someone's latest live game in a server is."""
    query = "SELECT channel_id FROM seats CROSS JOIN games ON id = game_id WHERE user_id = ? AND guild_id = ?"
    row = await sql.one(f"{query} AND state = 'live' ORDER BY game_id DESC LIMIT 1", user_id, guild_id)
    return row["channel_id"] if row else None


async def by_id(sql: Sql, game_id: int) -> Table | None:
    return await _table(sql, await sql.one("SELECT * FROM games WHERE id = ?", game_id))


async def verdict(sql: Sql, game_id: int) -> tuple[State, int | None]:
    """A game's state and winning seat, without replaying it."""
    winner = "SELECT seat FROM results WHERE game_id = ?1 AND verdict = 'win'"
    [(state, seat)] = await sql.run(f"SELECT state, ({winner}) FROM games WHERE id = ?1", game_id)
    return State(state), seat


async def deadlines(sql: Sql, shards: Shards) -> list[tuple[int, float]]:
    """Each live game's channel, and when it next needs attention."""
    rows = await sql.run(f"SELECT channel_id, origin + wake FROM games WHERE state = 'live' AND {shards.sql()}")
    return [(channel_id, due) for channel_id, due in rows]


def _progress(table: Table) -> str:
    game = table.game
    return codec.dumps(
        {
            "battles": game.battles,
            "flipped": sorted(game.flipped),
            "forfeits": game.script.forfeits,
            "time_up": game.script.time_up,
            "seats": [(seat.pace, seat.waited, seat.flipped_for_at) for seat in table.seats],
            "clocks": (table.now, table.moved_at, table.first_flip_at),
            "cards_down": table.cards_down,
            "jump": table.jump,
            "hurried": table.hurried,
            "remarks": table.remarks,
        }
    )


async def _table(sql: Sql, row: Row | None) -> Table | None:
    if row is None:
        return None
    progress, setup = json.loads(row["progress"]), codec.setup_from(json.loads(row["setup"]))
    forfeits = tuple(Forfeit(seat, Moment(*at)) for seat, at in progress["forfeits"])
    script = Script(row["seed"], setup.rules, forfeits, progress["time_up"] and Moment(*progress["time_up"]))
    people = await sql.run("SELECT user_id, name, bot FROM seats WHERE game_id = ? ORDER BY seat", row["id"])
    now, moved_at, first_flip_at = progress["clocks"]
    return Table(
        id=row["id"],
        version=row["version"],
        place=codec.place_from(row),
        minutes=setup.minutes,
        seats=tuple(
            Seat(Player(user_id, name, bool(bot)), Pace(pace), *times)
            for (user_id, name, bot), (pace, *times) in zip(people, progress["seats"], strict=True)
        ),
        game=engine.rebuild(script, progress["battles"])._replace(flipped=frozenset(progress["flipped"])),
        origin=row["origin"],
        state=State(row["state"]),
        now=now,
        moved_at=moved_at,
        first_flip_at=first_flip_at,
        cards_down=progress["cards_down"],
        jump=progress["jump"] and Jump(progress["jump"]["rounds"], tuple(progress["jump"]["gains"])),
        hurried=tuple(progress["hurried"]),
        remarks=tuple(Remark(**remark) for remark in progress["remarks"]),
    )
