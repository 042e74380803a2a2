"""The open invitations: storing each change, showing it, and expiring them."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot import engine
from bot.model import seating
from bot.model.errors import Refusal
from bot.model.invitation import LIFETIME, Closed, Invitation, Kind
from bot.model.place import Place, Shards
from bot.model.player import Player
from bot.model.setup import Setup
from bot.sessions.clock import Alarms, Clock
from bot.sessions.play_time import PlayTime
from bot.sessions.presenter import Presenter
from bot.sessions.results import eligibility_of
from bot.store import games, guilds, invitations, people
from bot.store.database import Database, Sql, Transaction, next_id

OTHERS_SECONDS = 5.0


class NotOpen(Exception):
    """The invitation has closed, or has become a game or a tournament."""


def new_secret() -> str:
    return secrets.token_hex(16)


async def check_can_host(sql: Sql, host: Player) -> None:
    if await games.hosted_by(sql, host.id) >= seating.MOST_HOSTED:
        raise Refusal("too-many-games", name=host, count=seating.MOST_HOSTED)


class Lobby:
    def __init__(
        self, db: Database, clock: Clock, alarms: Alarms, time: PlayTime, shards: Shards, presenter: Presenter
    ) -> None:
        self._db, self._clock, self._alarms, self._time = db, clock, alarms, time
        self._shards, self._presenter = shards, presenter
        self.starting: set[int] = set()
        """The invitations that are being found a place to play. These do not expire meanwhile."""

    async def resume(self) -> None:
        for invitation in await invitations.all_open(self._db, self._shards):
            self._expire_at(invitation, invitation.expires_at)
        if not self._shards.is_all:
            await self._show_changes_by_others()

    async def send(
        self,
        kind: Kind,
        place: Place,
        setup: Setup,
        host: Player,
        players: Sequence[Player],
        capacity: int,
        rematch_of: int | None,
    ) -> Invitation:
        """`players` is the host and anyone challenged, in seat order."""
        place = self._shards.claim(place)
        guests, now, secret = [each for each in players if each != host], self._time.now(place), new_secret()
        async with self._db.transaction() as tx:
            if rematch_of and (begun := await games.live_rematch(tx, rematch_of)):
                raise Refusal("rematch-begun", channel=begun)
            others = await invitations.open_in(tx, place.channel_id)
            for other in others:
                if rematch_of and other.rematch_of == rematch_of and other.includes(host.id):
                    # Asking for a rematch that somebody else has just asked for is accepting it.
                    return await self.save(tx, other, seating.accept(other, host))
            if kind is not Kind.TOURNAMENT:
                await check_can_host(tx, host)
            for guest in guests:
                await self._check_welcome(tx, host, guest)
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
                pending=tuple(guest.id for guest in guests if guest.id),
                rematch_of=rematch_of,
                host_seat=players.index(host),
            )
            invitation = await self._with_cap_warning(tx, invitation)
            for old in filter(invitation.replaces, others):
                if old.id in self.starting:
                    raise Refusal("starting")
                await self.save(tx, old, replace(old, closed=Closed.REPLACED))
            await invitations.insert(tx, invitation, secret, now, self._clock.now())
            await guilds.register(tx, place.guild_id)
            tx.after_commit(partial(self._committed, invitation))
        return invitation

    async def change(self, invitation_id: int, how: Callable[[Invitation], Invitation]) -> Invitation:
        async with self._db.transaction() as tx:
            before = await self.still_open(tx, invitation_id)
            return await self.save(tx, before, how(before))

    async def withdraw(self, tx: Transaction, user_id: int) -> None:
        """Take someone off every open invitation."""
        for invitation in await invitations.open_naming(tx, user_id):
            await self.save(tx, invitation, seating.withdraw(invitation, Player(user_id, "")))

    async def still_open(self, tx: Sql, invitation_id: int) -> Invitation:
        invitation = await invitations.by_id(tx, invitation_id)
        if invitation is None or invitation.over:
            raise NotOpen
        return invitation

    async def save(self, tx: Transaction, before: Invitation, after: Invitation) -> Invitation:
        if after == before:
            return before
        after = replace(await self._with_cap_warning(tx, after), version=before.version + 1)
        await invitations.save(tx, after, self._time.now(after.place))
        for user_id in before.pending:
            if user_id not in after.pending and after.includes(user_id):
                await invitations.forgive(tx, after.host.id, user_id)
        if self._shards.serves(after.place):
            tx.after_commit(partial(self._committed, after))
        else:
            await invitations.mark_unshown(tx, after.id, True)
        return after

    async def _with_cap_warning(self, tx: Sql, invitation: Invitation) -> Invitation:
        if invitation.kind is Kind.TOURNAMENT or invitation.over:
            return invitation
        place, cap = invitation.place, (await guilds.settings(tx, invitation.place.guild_id)).daily_cap
        eligibility = await eligibility_of(tx, place, invitation.players, cap, self._clock.now())
        return replace(invitation, over_cap=cap if eligibility.contested and not eligibility.ranked else None)

    async def _check_welcome(self, tx: Sql, host: Player, guest: Player) -> None:
        if (await people.choices(tx, guest.id)).refuses_challenges:
            raise Refusal("no-challenges", name=guest)
        # Unanswered ones count from the moment they are sent, or a flood could be sent before the first expired.
        now = self._clock.now()
        unaccepted = await invitations.unaccepted_since(tx, host.id, guest.id, now - seating.PESTER_SECONDS, now)
        if unaccepted >= seating.PESTER_LIMIT:
            raise Refusal("pestering", name=guest)

    async def _show_changes_by_others(self) -> None:
        """Another process changes our invitations when somebody on them deletes their data there."""
        self._alarms.after("others", OTHERS_SECONDS, self._show_changes_by_others)
        if await invitations.unshown(self._db.reader, self._shards):
            async with self._db.transaction() as tx:
                for invitation in await invitations.unshown(tx, self._shards):
                    await invitations.mark_unshown(tx, invitation.id, False)
                    tx.after_commit(partial(self._committed, invitation))

    def _committed(self, invitation: Invitation) -> None:
        if invitation.over:
            self._time.cancel_alarm(("invitation", invitation.id))
        else:
            self._expire_at(invitation, invitation.expires_at)
        self._presenter.show(invitation)

    def _expire_at(self, invitation: Invitation, at: float) -> None:
        self._time.set_alarm(("invitation", invitation.id), invitation.place, at, partial(self._expire, invitation))

    async def _expire(self, invitation: Invitation) -> None:
        if invitation.id in self.starting:
            self._expire_at(invitation, self._time.now(invitation.place) + 1)
            return
        with suppress(NotOpen):
            await self.change(invitation.id, seating.expire)
