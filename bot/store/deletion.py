"""Deleting a person: their rows, what was kept only for them, and any champion's role.

Each deletion is listed for a while, so that a restore can apply it again.
"""

import json
from collections.abc import Awaitable, Callable
from hashlib import sha256

from bot.model.letters import TakeRole
from bot.model.place import Place, shard_key_of
from bot.model.records import scoring
from bot.model.records.daily import day_of
from bot.store import daily, honours, ledger, meta, outbox, personal, seasons
from bot.store.meta import Key
from bot.store.sqlite.database import Sql, Transaction

Withdraw = Callable[[Transaction, int], Awaitable[None]]
"""Takes a person off the open invitations."""

IN_DM = "guild_id IS NULL AND shard_key = 0"
"""The condition for a DM. A server without the bot has no `guild_id` either, but it has a shard key."""
IN_LIST = "IN (SELECT value FROM json_each(?))"
"""A test for membership in a list of any length, which is given as JSON."""


async def delete_person(tx: Transaction, user_id: int, now: float, withdraw: Withdraw) -> bool:
    """Delete somebody who is in no live game or tournament. Returns False if nothing was stored, so no scrub is due."""
    if not await personal.is_stored(tx, user_id):
        return False
    games, channels = await _games_of(tx, user_id), await _dm_channels_of(tx, user_id)
    await withdraw(tx, user_id)
    for guild_id, role_id in await seasons.roles_of(tx, user_id):
        # A role has no channel. With the server's id in its place, a letter that waits holds up no other server's.
        place = Place(guild_id, guild_id, shard_key=shard_key_of(guild_id))
        await outbox.insert(tx, TakeRole(place, user_id, role_id), delay=0)
    await ledger.leave_trace(tx, user_id, scoring.start_of_day(now), scoring.trace_of(user_id, now))
    await honours.leave_crowns_to_nobody(tx, user_id)
    await daily.leave_trace(tx, day_of(now), user_id, user_hash(user_id))
    await personal.erase(tx, user_id)
    await _drop_if_nobody_is_left(tx, games)
    await _forget_dm_channels(tx, channels)
    return True


def user_hash(user_id: int) -> int:
    """A hash that finds a person in a backup that has their id. It gives nobody the id, but a guess can be checked."""
    return int.from_bytes(sha256(f"deleted:{user_id}".encode()).digest()[:8]) >> 1


async def note(tx: Sql, user_id: int, now: float) -> None:
    """List a deletion, for a restore to apply again."""
    await tx.insert("deletions", [(user_hash(user_id), await next_time(tx, now))], verb="REPLACE")


async def next_time(sql: Sql, now: float) -> int:
    """The time to list a deletion or a privacy choice under. It is later than any other's, whatever the clock says."""
    at = max(int(now), await meta.get(sql, Key.LISTED_AT) + 1)
    await meta.put(sql, Key.LISTED_AT, at)
    return at


async def forget(tx: Sql, until: int) -> None:
    """Stop listing the deletions and privacy choices up to that time."""
    await meta.raise_to(tx, Key.DELETIONS_FORGOTTEN, until)
    await tx.run("UPDATE users SET chosen_at = NULL WHERE chosen_at <= ?", until)
    if await tx.run("DELETE FROM deletions WHERE at <= ? RETURNING at", until):
        await meta.increment(tx, Key.ERASURES)


async def _games_of(sql: Sql, user_id: int) -> list[int]:
    query = "SELECT game_id FROM seats WHERE user_id = ?1 UNION SELECT game_id FROM predictions WHERE user_id = ?1"
    return [game_id for (game_id,) in await sql.run(query, user_id)]


async def _dm_channels_of(sql: Sql, user_id: int) -> list[int]:
    sources = (
        "seats CROSS JOIN games ON id = game_id",
        "predictions CROSS JOIN games ON id = game_id",
        "guests CROSS JOIN invitations ON id = invitation_id",
    )
    query = " UNION ".join(f"SELECT channel_id FROM {each} WHERE user_id = ?1 AND {IN_DM}" for each in sources)
    return [channel_id for (channel_id,) in await sql.run(query, user_id) if channel_id]


async def _drop_if_nobody_is_left(tx: Sql, game_ids: list[int]) -> None:
    """Delete each of these games that has nobody left in it.

    Somebody who predicted a game counts, as their stats and badges refer to it. So does a deleted champion.
    """
    dropped = await tx.run(
        f"DELETE FROM games WHERE id {IN_LIST}"
        " AND NOT EXISTS (SELECT 1 FROM seats WHERE game_id = games.id AND +user_id)"
        " AND NOT EXISTS (SELECT 1 FROM results WHERE game_id = games.id AND +former)"
        " AND NOT EXISTS (SELECT 1 FROM predictions WHERE game_id = games.id) RETURNING id",
        json.dumps(game_ids),
    )
    await tx.run(f"DELETE FROM posts WHERE id {IN_LIST}", json.dumps([game_id for (game_id,) in dropped]))


async def _forget_dm_channels(tx: Sql, channel_ids: list[int]) -> None:
    """Erase the ids of these DMs, which identify their people. Only a live game or open invitation keeps the id."""
    if not channel_ids:
        return
    there, channels = f"{IN_DM} AND channel_id {IN_LIST}", json.dumps(channel_ids)
    games = await tx.run(f"UPDATE games SET channel_id = 0 WHERE {there} AND state != 'live' RETURNING id", channels)
    invitations = await tx.run(f"DELETE FROM invitations WHERE {there} AND NOT open RETURNING id", channels)
    await tx.run(f"DELETE FROM posts WHERE id {IN_LIST}", json.dumps([row["id"] for row in games + invitations]))
    await tx.run(
        f"DELETE FROM outbox WHERE {there} AND channel_id NOT IN (SELECT channel_id FROM invitations WHERE open)",
        channels,
    )
