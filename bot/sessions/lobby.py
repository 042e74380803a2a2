"""Invitations, from being sent to being taken up or closed."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot import engine
from bot.sessions import guests
from bot.sessions.clock import Alarms, Clock
from bot.sessions.refusal import Refusal
from bot.store import guilds, invitations, people
from bot.store.database import Database, Sql, next_id
from bot.store.models import Closed, Invitation, Kind, Place, Player, Setup, Shards

LIFETIME = {Kind.CHALLENGE: 120.0, Kind.OPEN: 300.0, Kind.TOURNAMENT: 900.0}
SNUB_LIMIT, SNUB_SECONDS = 3, 600.0


class NotOpen(Exception):
    """The invitation has closed, or has become a game or a tournament."""


class AlreadyOffered(Exception):
    """There is an open invitation to this rematch."""

    def __init__(self, invitation_id: int) -> None:
        self.invitation_id = invitation_id


def new_secret() -> str:
    return secrets.token_hex(16)


class Lobby:
    def __init__(self, db: Database, clock: Clock, alarms: Alarms, announce: Callable[[Invitation], None]) -> None:
        self._db, self._clock, self._alarms, self._announce = db, clock, alarms, announce

    async def resume(self, shards: Shards) -> None:
        for invitation_id, due in await invitations.deadlines(self._db, shards):
            self._expire_at(invitation_id, due)

    async def invite(
        self, kind: Kind, place: Place, setup: Setup, players: Sequence[Player], capacity: int, rematch_of: int | None
    ) -> Invitation:
        """`players` is the host, then anyone challenged. It replaces the host's last invitation in that channel."""
        host, now, secret = players[0], self._clock.now(), new_secret()
        challenged = [player for player in players[1:] if not player.bot]
        async with self._db.transaction() as tx:
            others = await invitations.open_in(tx, place.channel_id)
            for other in others:
                if rematch_of and other.rematch_of == rematch_of and other.includes(host.id):
                    raise AlreadyOffered(other.id)
            await self._check_challenge(tx, host, challenged)
            replaced = [
                await self._save(tx, replace(old, closed=Closed.REPLACED))
                for old in others
                # A game on the side should not send a tournament's entrants home.
                if old.host.id == host.id and (old.kind is Kind.TOURNAMENT) == (kind is Kind.TOURNAMENT)
            ]
            invitation = Invitation(
                id=await next_id(tx),
                version=1,
                kind=kind,
                place=place,
                setup=setup,
                fingerprint=engine.fingerprint(secret),
                players=tuple(players),
                capacity=capacity,
                expires_at=now + LIFETIME[kind],
                pending=tuple(player.id for player in challenged if player.id),
                rematch_of=rematch_of,
            )
            await invitations.insert(tx, invitation, secret, now)
            await guilds.register(tx, place.guild_id)
        for changed in (*replaced, invitation):
            self.announce(changed)
        return invitation

    async def change(self, invitation_id: int, how: Callable[[Invitation], Invitation]) -> Invitation:
        async with self._db.transaction() as tx:
            before = await self._open(tx, invitation_id)
            after = how(before)
            if after == before:
                return before
            after = await self._save(tx, after)
            for user_id in before.pending:
                if user_id not in after.pending and after.includes(user_id):
                    await invitations.forget_snub(tx, after, user_id)
        self.announce(after)
        return after

    async def take(self, tx: Sql, invitation_id: int, deal_id: int) -> tuple[Invitation, str]:
        """In the transaction that starts play: the invitation as it stands, and the seed."""
        invitation = await self._open(tx, invitation_id)
        guests.check_enough(invitation)
        return invitation, f"{await invitations.take_secret(tx, invitation_id)}:{deal_id}"

    async def mark_moved(self, tx: Sql, invitation: Invitation, thread_id: int) -> Invitation:
        return await self._save(tx, replace(invitation, closed=Closed.MOVED, thread_id=thread_id))

    def announce(self, invitation: Invitation) -> None:
        if invitation.over:
            self._alarms.cancel(("invitation", invitation.id))
        else:
            self._expire_at(invitation.id, invitation.expires_at)
        self._announce(invitation)

    async def _check_challenge(self, tx: Sql, host: Player, challenged: list[Player]) -> None:
        for player in challenged:
            if player.id == host.id:
                raise Refusal("yourself")
            if sum(other.id == player.id for other in challenged) > 1:
                raise Refusal("named-twice", name=player)
            if (await people.choices(tx, player.id)).refuses_challenges:
                raise Refusal("no-challenges", name=player)
            # Unanswered ones count from the moment they are sent, or a flood could be sent before the first expired.
            if await invitations.snubs_since(tx, host.id, player.id, self._clock.now() - SNUB_SECONDS) >= SNUB_LIMIT:
                raise Refusal("pestering", name=player)

    async def _open(self, tx: Sql, invitation_id: int) -> Invitation:
        invitation = await invitations.by_id(tx, invitation_id)
        if invitation is None or invitation.over:
            raise NotOpen
        return invitation

    async def _save(self, tx: Sql, invitation: Invitation) -> Invitation:
        invitation = replace(invitation, version=invitation.version + 1)
        await invitations.save(tx, invitation, self._clock.now())
        return invitation

    def _expire_at(self, invitation_id: int, at: float) -> None:
        self._alarms.set(("invitation", invitation_id), at, partial(self._expire, invitation_id))

    async def _expire(self, invitation_id: int) -> None:
        with suppress(NotOpen):
            await self.change(invitation_id, lambda invitation: replace(invitation, closed=Closed.EXPIRED))
