"""Stored invitations, and the recent challenges that were not accepted."""

import json
from dataclasses import replace
from sqlite3 import Row

from bot.model.gathering.invitation import Invitation
from bot.model.place import Shards
from bot.model.player import Player
from bot.store import codec, honours
from bot.store.sqlite.database import Sql, served_by

STORED_APART = ("id", "expires_at", "players", "pending", "declined", "holder")
"""Every other field of an `Invitation` goes in the `body` column. People are rows of `guests`, and never JSON."""


async def insert(tx: Sql, invitation: Invitation, secret: str, now: float, sent_at: float) -> None:
    """`now` is play time, and `sent_at` is by the wall clock."""
    row = {name: getattr(invitation.place, name) for name in codec.PLACE_COLUMNS}
    row |= {"id": invitation.id, "secret": secret, "open": True, "expires_at": invitation.expires_at}
    await tx.insert_row("invitations", row | {"saved_at": now, "body": _body(invitation)})
    await _insert_guests(tx, invitation)
    await tx.insert(
        "unaccepted", [(invitation.host.id, target, invitation.id, sent_at) for target in invitation.pending]
    )


async def save(tx: Sql, invitation: Invitation, now: float) -> None:
    await tx.run(
        "UPDATE invitations SET open = ?, expires_at = ?, saved_at = ?, body = ? WHERE id = ?",
        *(not invitation.over, invitation.expires_at, now, _body(invitation), invitation.id),
    )
    await tx.run("DELETE FROM guests WHERE invitation_id = ?", invitation.id)
    await _insert_guests(tx, invitation)


async def take_secret(tx: Sql, invitation_id: int) -> str:
    """Return the secret and erase it here, as it now belongs to a game or a tournament."""
    [(secret,)] = await tx.run("SELECT secret FROM invitations WHERE id = ?", invitation_id)
    await tx.run("UPDATE invitations SET secret = '' WHERE id = ?", invitation_id)
    return str(secret)


async def delete(tx: Sql, invitation_id: int) -> None:
    await tx.run("DELETE FROM invitations WHERE id = ?", invitation_id)


async def by_id(sql: Sql, invitation_id: int) -> Invitation | None:
    return next(iter(await _select(sql, "id = ?", invitation_id)), None)


async def open_in(sql: Sql, channel_id: int) -> list[Invitation]:
    """Returns a channel's open invitations, oldest first."""
    return await _select(sql, "channel_id = ? AND open", channel_id)


async def open_in_guild(sql: Sql, guild_id: int) -> list[Invitation]:
    return await _select(sql, "guild_id = ? AND open", guild_id)


async def open_naming(sql: Sql, user_id: int) -> list[Invitation]:
    """Returns the open invitations that a person is on, and any weekly night whose title they may hold."""
    as_guest = "id IN (SELECT invitation_id FROM guests WHERE user_id = ?1)"
    as_holder = (
        "json_extract(body, '$.schedule.title_night') IN (SELECT tournament_id FROM entrants WHERE user_id = ?1)"
    )
    return await _select(sql, f"open AND ({as_guest} OR {as_holder})", user_id)


async def all_open(sql: Sql, shards: Shards) -> list[Invitation]:
    return await _select(sql, f"open AND {served_by(shards)}")


async def unaccepted_since(sql: Sql, sender_id: int | None, target_id: int | None, since: float, until: float) -> int:
    query = "SELECT count(*) FROM unaccepted WHERE sender_id = ? AND target_id = ? AND at > ? AND at <= ?"
    return await sql.number(query, sender_id, target_id, since, until)


async def clear_unaccepted(tx: Sql, sender_id: int | None, target_id: int | None) -> None:
    await tx.run("DELETE FROM unaccepted WHERE sender_id = ? AND target_id = ?", sender_id, target_id)


async def prune(sql: Sql, before: float, expired_before: float) -> None:
    kept_until = "iif(json_extract(body, '$.closed') = 'expired', ?, ?)"
    await sql.run(f"DELETE FROM invitations WHERE NOT open AND saved_at < {kept_until}", expired_before, before)
    await sql.run("DELETE FROM unaccepted WHERE at < ?", before)


def _body(invitation: Invitation) -> str:
    return codec.dumps(codec.fields_of(invitation, without=STORED_APART))


async def _insert_guests(tx: Sql, invitation: Invitation) -> None:
    answers = [(player, "pending" if player.id in invitation.pending else "in") for player in invitation.players]
    answers += [(player, "declined") for player in invitation.declined]
    rows = [(invitation.id, n, p.id, p.name, p.username, p.bot, answer) for n, (p, answer) in enumerate(answers)]
    await tx.insert("guests", rows)


async def _select(sql: Sql, where: str, *values: object) -> list[Invitation]:
    # This is one statement, so that no commit can come between an invitation and its guests.
    query = f"SELECT * FROM invitations JOIN guests ON invitation_id = id WHERE {where} ORDER BY id, position"
    by_invitation: dict[int, list[Row]] = {}
    for row in await sql.run(query, *values):
        by_invitation.setdefault(row["id"], []).append(row)
    return [await _with_holder(sql, _invitation(rows)) for rows in by_invitation.values()]


async def _with_holder(sql: Sql, invitation: Invitation) -> Invitation:
    title_night = invitation.schedule.title_night if invitation.schedule else None
    return replace(invitation, holder=await honours.holder(sql, title_night)) if title_night else invitation


def _invitation(rows: list[Row]) -> Invitation:
    guests = [(Player(row["user_id"], row["name"], bool(row["bot"]), row["username"]), row["answer"]) for row in rows]
    return codec.build(
        Invitation,
        dict(rows[0]) | json.loads(rows[0]["body"]),
        players=tuple(player for player, answer in guests if answer != "declined"),
        pending=tuple(player.id for player, answer in guests if answer == "pending"),
        declined=tuple(player for player, answer in guests if answer == "declined"),
    )
