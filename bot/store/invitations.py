"""Stored invitations, and the recent challenges that went unanswered."""

import json
from sqlite3 import Row

from bot.store import codec
from bot.store.database import Sql
from bot.store.models import Closed, Invitation, Kind, Place, Player, Shards


async def insert(tx: Sql, invitation: Invitation, secret: str, now: float) -> None:
    place, body = invitation.place, codec.dumps(invitation)
    row = (invitation.id, place.channel_id, place.guild_id, secret, True, invitation.expires_at, now, body)
    await tx.insert("invitations", [row])
    await tx.insert("snubs", [(invitation.host.id, target, invitation.id, now) for target in invitation.pending])


async def save(tx: Sql, invitation: Invitation, now: float) -> None:
    await tx.run(
        "UPDATE invitations SET open = ?, saved_at = ?, body = ? WHERE id = ?",
        *(not invitation.over, now, codec.dumps(invitation), invitation.id),
    )


async def take_secret(tx: Sql, invitation_id: int) -> str:
    """The secret, which is gone from the invitation once play has it."""
    [(secret,)] = await tx.run("SELECT secret FROM invitations WHERE id = ?", invitation_id)
    await tx.run("UPDATE invitations SET secret = '' WHERE id = ?", invitation_id)
    return str(secret)


async def delete(tx: Sql, invitation_id: int) -> None:
    await tx.run("DELETE FROM invitations WHERE id = ?", invitation_id)


async def by_id(sql: Sql, invitation_id: int) -> Invitation | None:
    row = await sql.one("SELECT body, expires_at FROM invitations WHERE id = ?", invitation_id)
    return _invitation(row) if row else None


async def open_in(sql: Sql, channel_id: int) -> list[Invitation]:
    rows = await sql.run("SELECT body, expires_at FROM invitations WHERE channel_id = ? AND open", channel_id)
    return [_invitation(row) for row in rows]


async def naming(sql: Sql, user_id: int) -> list[Invitation]:
    rows = await sql.run("SELECT body, expires_at FROM invitations WHERE instr(body, ?)", f'{{"id":{user_id},"name"')
    return [_invitation(row) for row in rows]


async def deadlines(sql: Sql, shards: Shards) -> list[tuple[int, float]]:
    rows = await sql.run(f"SELECT id, expires_at FROM invitations WHERE open AND {shards.sql()}")
    return [(invitation_id, due) for invitation_id, due in rows]


async def snubs_since(sql: Sql, sender_id: int | None, target_id: int | None, since: float) -> int:
    query = "SELECT count(*) FROM snubs WHERE sender_id = ? AND target_id = ? AND at > ?"
    return await sql.number(query, sender_id, target_id, since)


async def forget_snub(tx: Sql, invitation: Invitation, target_id: int | None) -> None:
    query = "DELETE FROM snubs WHERE sender_id = ? AND target_id = ? AND invitation_id = ?"
    await tx.run(query, invitation.host.id, target_id, invitation.id)


async def prune(sql: Sql, before: float) -> None:
    await sql.run("DELETE FROM invitations WHERE NOT open AND saved_at < ?", before)
    await sql.run("DELETE FROM snubs WHERE at < ?", before)


def _invitation(row: Row) -> Invitation:
    body = json.loads(row["body"])
    parsed = {
        "kind": Kind(body["kind"]),
        "place": Place(**body["place"]),
        "setup": codec.setup_from(body["setup"]),
        "players": tuple(Player(**player) for player in body["players"]),
        "declined": tuple(Player(**player) for player in body["declined"]),
        "pending": tuple(body["pending"]),
        "closed": body["closed"] and Closed(body["closed"]),
        "expires_at": row["expires_at"],
    }
    return Invitation(**(body | parsed))
