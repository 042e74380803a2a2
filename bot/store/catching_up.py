"""Bringing a restored database level with its logbook."""

import json
import time
from dataclasses import replace
from typing import NamedTuple

from bot.model.game.board import State
from bot.model.gathering import seating
from bot.model.player import Player
from bot.store import deletion, games, invitations, meta, personal
from bot.store.deletion import IN_LIST
from bot.store.meta import Key
from bot.store.sqlite.database import Sql, Transaction
from bot.store.sqlite.logbook import OVER, QUERY, Logbook, Progress


class CaughtUp(NamedTuple):
    deleted: int
    ended: int
    next_id: int

    def __str__(self) -> str:
        return (
            f"Deletions applied again: {self.deleted}. Games, tournaments and invitations that will not resume: "
            f"{self.ended}. Game numbers go on from {self.next_id}."
        )


async def catch_up(tx: Transaction, known: Logbook, skip: int, unlisted: set[int]) -> CaughtUp:
    """`skip` is how many more ids may have been used than `known` says, and `unlisted` is more people to delete."""
    own = Logbook.from_row((await tx.run(QUERY))[0])
    known = known.merged(own)
    ended = own.play.overtaken_by(known.play)
    await _stop(tx, ended)
    await _leave_messages(tx, ended, known.play)
    await _drop_sent(tx, own.letters.overtaken_by(known.letters), known.letters.last)
    # A deletion that this database has was applied before the copy was made. Whatever is there now came after it.
    missed = {mark: at for mark, at in known.deletions.items() if at > own.deletions.get(mark, 0)}
    deleted = await _delete_again(tx, missed, unlisted)
    await meta.put(tx, Key.DELETIONS_FORGOTTEN, known.forgotten)
    await tx.run("DELETE FROM deletions WHERE at <= ?", known.forgotten)
    await meta.put(tx, Key.IDENTITY, known.identity)
    await meta.put(tx, Key.LAST_ID, last_id := known.play.last + skip)
    await tx.run("DELETE FROM meta WHERE key = ?", Key.IS_COPY)
    return CaughtUp(deleted, len(ended), last_id + 1)


async def _stop(tx: Sql, ids: list[int]) -> None:
    """With no result, as their seeds may have been shown. A tournament's seed gives away its live matches' too."""
    stopped = await tx.run(
        f"UPDATE tournaments SET state = 'stopped', version = version + 1 WHERE state = 'live' AND id {IN_LIST}"
        " RETURNING matches",
        json.dumps(ids),
    )
    matches = [match["game_id"] for row in stopped for match in json.loads(row["matches"])]
    for (game_id,) in await tx.run(
        f"SELECT id FROM games WHERE state = 'live' AND id {IN_LIST}", json.dumps(ids + matches)
    ):
        await games.close(tx, game_id, State.STOPPED)
    await tx.run(f"DELETE FROM invitations WHERE id {IN_LIST}", json.dumps(ids))


async def _leave_messages(tx: Sql, ended: list[int], known: Progress) -> None:
    """A message that shows how something really ended must not be repainted to say that it was stopped."""
    await tx.run(f"DELETE FROM posts WHERE id {IN_LIST}", json.dumps([n for n in ended if known.stage_of(n) == OVER]))


async def _drop_sent(tx: Sql, letter_ids: list[int], last: int) -> None:
    # Passing a role again does no harm, and notes who has it. Otherwise it would never be taken back.
    await tx.run(f"DELETE FROM outbox WHERE kind != 'PassRole' AND id {IN_LIST}", json.dumps(letter_ids))
    await tx.run("DELETE FROM sqlite_sequence WHERE name = 'outbox'")
    await tx.insert("sqlite_sequence", [("outbox", last)])


async def _delete_again(tx: Transaction, missed: dict[int, int], unlisted: set[int]) -> int:
    """Nobody can delete their data while they play, so their live games are among those that have been stopped."""
    everyone = await personal.everyone(tx) if missed else []
    found = dict.fromkeys(unlisted, int(time.time()))
    found |= {user_id: missed[mark] for user_id in everyone if (mark := deletion.fingerprint(user_id)) in missed}
    for user_id, at in found.items():
        await deletion.delete_person(tx, user_id, at, _withdraw)
    for mark, at in missed.items():
        await tx.insert("deletions", [(mark, at)], verb="REPLACE")
    return len(found)


async def _withdraw(tx: Sql, user_id: int) -> None:
    """The bot repaints every invitation when it starts."""
    for before in await invitations.open_naming(tx, user_id):
        after = replace(seating.withdraw(before, Player(user_id, "")), version=before.version + 1)
        await invitations.save(tx, after, await tx.number("SELECT saved_at FROM invitations WHERE id = ?", after.id))
