"""Applying the logbook to a restored database, so that the restore undoes no deletion, privacy choice or ending."""

import secrets
from dataclasses import replace

from bot import engine
from bot.model.game.board import State
from bot.model.gathering import seating
from bot.model.gathering.invitation import Invitation
from bot.model.place import Shards
from bot.model.player import Player, PrivacyChoices
from bot.store import deletion, games, invitations, meta, people, personal
from bot.store.meta import Key
from bot.store.sqlite.database import Sql, Transaction
from bot.store.sqlite.logbook import Logbook


async def stop_play(tx: Sql) -> int:
    """Stop all play with no result, as any seed may have been shown. Returns how many games that stops.

    A scheduled invitation stays open, with a new secret.
    """
    for invitation in await invitations.all_open(tx, Shards()):
        if invitation.schedule:
            secret = secrets.token_hex(16)
            await tx.run("UPDATE invitations SET secret = ? WHERE id = ?", secret, invitation.id)
            await _save(tx, replace(invitation, fingerprint=engine.fingerprint(secret)))
        else:
            await invitations.delete(tx, invitation.id)
    await tx.run("UPDATE tournaments SET state = 'stopped', version = version + 1 WHERE state = 'live'")
    for (game_id,) in (live := await tx.run("SELECT id FROM games WHERE state = 'live'")):
        await games.close(tx, game_id, State.STOPPED)
    # A message that shows how something really ended must not be repainted to say that it was stopped.
    await tx.run("DELETE FROM posts WHERE id NOT IN (SELECT id FROM invitations WHERE open)")
    return len(live)


async def catch_up(tx: Transaction, own: Logbook, known: Logbook, *, was_in_use: bool) -> int:
    """Apply to the database what `known` has and its `own` logbook lacks. Returns how many people that deletes.

    `was_in_use` means that a release which ignores logbooks has run on the database, so what people did then stands.
    """
    missed = {user_hash: at for user_hash, at in known.deletions.items() if at > own.deletions.get(user_hash, 0)}
    deleted = 0
    for user_id in await personal.everyone(tx) if missed else ():
        at = missed.get(deletion.user_hash(user_id))
        if at and not (was_in_use and await people.has_played_since(tx, user_id, at)):
            deleted += await deletion.delete_person(tx, user_id, at, _withdraw)
    for user_hash, at in missed.items():
        await tx.insert("deletions", [(user_hash, at)], verb="REPLACE")
    for user_id, (at, *chosen) in known.choices.items():
        if known.choices[user_id] != own.choices.get(user_id):
            since = await people.choices(tx, user_id) if was_in_use else PrivacyChoices()
            await people.set_choices(tx, user_id, PrivacyChoices(*map(any, zip(chosen, since, strict=True))), at)
    await deletion.forget(tx, known.forgotten)
    await meta.raise_to(tx, Key.LISTED_AT, max(known.times))
    await meta.raise_to(tx, Key.LAST_ID, known.last_id)
    await tx.insert("meta", [*known.lasting.items(), (Key.HOME, known.home)], verb="REPLACE")
    await meta.delete(tx, Key.IS_COPY, Key.BOT_RAN_ON, Key.CARRIED_LOGBOOK)
    return deleted


async def _withdraw(tx: Sql, user_id: int) -> None:
    for invitation in await invitations.open_naming(tx, user_id):
        await _save(tx, seating.withdraw(invitation, Player(user_id, "")))


async def _save(tx: Sql, invitation: Invitation) -> None:
    """Save an invitation without showing it, as the bot repaints every invitation when it starts."""
    saved_at = await tx.number("SELECT saved_at FROM invitations WHERE id = ?", invitation.id)
    await invitations.save(tx, replace(invitation, version=invitation.version + 1), saved_at)
