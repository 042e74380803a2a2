"""What is held about a person: names and choices, and the export and deletion of everything."""

from collections.abc import Iterable
from typing import Any, NamedTuple

from bot.store import invitations, ledger
from bot.store.database import Database, Sql
from bot.store.models import Player


class Choices(NamedTuple):
    refuses_challenges: bool = False
    hidden: bool = False
    """From the global leaderboard."""


async def remember(tx: Sql, guild_id: int | None, players: Iterable[Player]) -> None:
    """Store names as they are now, as Discord will not tell us later."""
    for player in players:
        if player.id and player.username:
            query = "INSERT INTO users (id, username) VALUES (?1, ?2) ON CONFLICT DO UPDATE SET username = ?2"
            await tx.run(query, player.id, player.username)
        if player.id and guild_id:
            await tx.insert("members", [(guild_id, player.id, player.name)], verb="REPLACE")


async def choices(sql: Sql, user_id: int | None) -> Choices:
    row = await sql.one("SELECT refuses_challenges, hidden FROM users WHERE id = ?", user_id)
    return Choices(*map(bool, row)) if row else Choices()


async def choose(db: Database, player: Player, **changes: bool) -> Choices:
    async with db.transaction() as tx:
        before = await choices(tx, player.id)
        after = before._replace(**changes)
        await tx.insert("users", [(player.id, player.username, *after)], verb="REPLACE")
        if after.hidden != before.hidden:
            await ledger.recount(tx, [player.id])
    return after


async def is_playing(sql: Sql, user_id: int) -> bool:
    return bool(
        await sql.one(
            "SELECT 1 FROM seats JOIN games ON id = game_id WHERE user_id = ?1 AND state = 'live' UNION ALL "
            "SELECT 1 FROM entrants JOIN tournaments ON id = tournament_id WHERE user_id = ?1 AND state = 'live'",
            user_id,
        )
    )


async def erase(tx: Sql, user_id: int) -> None:
    """Remove a person's id and names. Their games stay, with an empty seat, so that opponents' records are whole."""
    for invitation in await invitations.naming(tx, user_id):
        await invitations.delete(tx, invitation.id)
    await tx.run("DELETE FROM snubs WHERE ?1 IN (sender_id, target_id)", user_id)
    await tx.run("UPDATE results SET user_id = NULL WHERE user_id = ?", user_id)
    for table in ("seats", "entrants"):
        await tx.run(f"UPDATE {table} SET user_id = NULL, name = '' WHERE user_id = ?", user_id)
    for table in ("tallies", "members"):
        await tx.run(f"DELETE FROM {table} WHERE user_id = ?", user_id)
    await tx.run("DELETE FROM users WHERE id = ?", user_id)


async def scrub_log(db: Database) -> None:
    """Empty the write-ahead log, where deleted rows would otherwise linger."""
    await db.run("PRAGMA wal_checkpoint(TRUNCATE)")


async def export(sql: Sql, user_id: int) -> dict[str, Any]:
    """All that is held about a person, and nothing about anyone else. Ids are text, as JSON numbers lose digits."""
    server = "CAST(guild_id AS TEXT) AS server_id"
    queries = {
        "account": "SELECT username, refuses_challenges, hidden FROM users WHERE id = ?",
        "nicknames": f"SELECT {server}, name FROM members WHERE user_id = ?",
        "games": (
            f"SELECT id AS game, {server}, CAST(channel_id AS TEXT) AS channel_id, seat + 1 AS seat, name, state,"
            " CASE state WHEN 'finished' THEN seed END AS seed FROM seats JOIN games ON id = game_id WHERE user_id = ?"
        ),
        "results": (
            f"SELECT game_id AS game, {server}, datetime(ended_at, 'unixepoch') AS ended_utc, season, players, rounds,"
            " verdict, wars, biggest_pot, comeback, ranked, ranked_globally, voided FROM results WHERE user_id = ?"
        ),
        "tournaments": (
            f"SELECT id AS tournament, {server}, name, state, champion IS position AS champion"
            " FROM entrants JOIN tournaments ON id = tournament_id WHERE user_id = ?"
        ),
        "unaccepted_challenges": (
            "SELECT datetime(at, 'unixepoch') AS at_utc, sender_id = ?1 AS sent FROM snubs"
            " WHERE ?1 IN (sender_id, target_id)"
        ),
    }
    data: dict[str, Any] = {"user_id": str(user_id)}
    for name, query in queries.items():
        data[name] = [dict(row) for row in await sql.run(query, user_id)]
    data["invitations"] = [{"id": i.id, "kind": i.kind} for i in await invitations.naming(sql, user_id)]
    return data
