"""The open invitations: storing each change, showing it, and expiring them."""

import secrets
from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import dataclass, replace
from functools import partial
from math import inf

from cachetools import TTLCache

from bot import engine
from bot.model.errors import Refusal
from bot.model.game.setup import Setup
from bot.model.gathering import seating
from bot.model.gathering.invitation import CHECK_IN_SECONDS, LIFETIME_SECONDS, MOST_ANNOUNCED, Closed, Invitation, Kind
from bot.model.letters import CheckInCall, ShowInvitation
from bot.model.place import Place
from bot.model.player import Player
from bot.model.timing import EARLY
from bot.runtime.process import Runtime
from bot.sessions.presenter import GatheringOver, Presenter, Repost
from bot.sessions.scorekeeper import Scorekeeper
from bot.store import games, guilds, invitations, people
from bot.store.sqlite.database import Sql, Transaction, next_id

LONGEST_SLEEP_SECONDS = 60.0
ROLE_DELAY_SECONDS = 2.0
"""The delay from the opening of check-in until a role is mentioned, so that the sign-up is posted again first."""
LOOKING_SECONDS = 30.0
"""How long after acting on an invitation somebody is taken to be looking at it still."""


class NotOpen(Exception):
    """The invitation has closed, or has become a game or a tournament."""


@dataclass(frozen=True, slots=True)
class ScheduleDue:
    """It is time for an announced tournament's check-in, or for its start."""

    sign_up: Invitation


def new_secret() -> str:
    return secrets.token_hex(16)


async def check_can_host(sql: Sql, host: Player) -> None:
    if await games.hosted_by(sql, host.id) >= seating.MOST_HOSTED:
        raise Refusal("too-many-games", name=host, count=seating.MOST_HOSTED)


class Lobby:
    def __init__(self, runtime: Runtime, presenter: Presenter, scorekeeper: Scorekeeper) -> None:
        self._db, self._clock, self._time, self._shards = runtime.db, runtime.clock, runtime.time, runtime.shards
        self._events, self._outbox = runtime.events, runtime.outbox
        self._presenter, self._scorekeeper = presenter, scorekeeper
        self.starting: set[int] = set()
        """The invitations that are being found a place to play. These do not expire meanwhile."""
        self._looking = TTLCache[tuple[int, int], bool](inf, LOOKING_SECONDS, runtime.clock.steady)
        """Who has just acted on which invitation. A restart forgets this, which at worst causes a needless ping."""

    def note_looking(self, invitation_id: int, user_id: int) -> None:
        self._looking[invitation_id, user_id] = True

    def looking_at(self, invitation: Invitation) -> tuple[int, ...]:
        """Returns the ids of the people about to play who have just acted on the invitation."""
        return tuple(each.id for each in invitation.present if each.id and (invitation.id, each.id) in self._looking)

    async def resume(self) -> None:
        for invitation in await invitations.all_open(self._db, self._shards):
            self._wake_in(invitation, self._time_left(invitation))

    async def show_again(self, invitation_id: int) -> None:
        """Show an invitation that another process has changed, as it does when somebody deletes their data there."""
        async with self._db.exclusive() as sql:
            if invitation := await invitations.by_id(sql, invitation_id):
                self._committed(invitation)

    async def repaint(self, invitation_id: int) -> None:
        """Show an invitation again although it has not changed, unless it is about to be closed as missed."""
        async with self._db.exclusive() as sql:
            invitation = await invitations.by_id(sql, invitation_id)
            if invitation and not (invitation.over or invitation.is_missed(self._clock.now())):
                self._presenter.repaint(invitation)

    def draft(
        self, kind: Kind, place: Place, setup: Setup, host: Player, players: Sequence[Player], capacity: int
    ) -> Invitation:
        """Returns an invitation that is not yet stored. `players` is the host and anyone challenged, in seat order."""
        place = self._shards.claim(place)
        pending = tuple(player.id for player in players if player.id and player != host)
        expires_at, host_seat = self._time.now(place) + LIFETIME_SECONDS, players.index(host)
        return Invitation(
            0, 1, kind, place, setup, "", tuple(players), capacity, expires_at, pending, host_seat=host_seat
        )

    async def send(self, draft: Invitation, *, again: bool) -> Invitation:
        """Store and show an invitation, and close any that it replaces.

        `again` marks a button such as Rematch, which many may press. If the same is already on offer, they join that.
        """
        place, host, rematch_of, schedule = draft.place, draft.host, draft.rematch_of, draft.schedule
        async with self._db.transaction() as tx:
            if rematch_of and (begun := await games.live_rematch(tx, rematch_of)):
                raise Refusal("rematch-begun", channel=begun)
            others = await invitations.open_in(tx, place.channel_id)
            if again and (offered := next(filter(draft.repeats, others), None)):
                agree = seating.accept if draft.kind is Kind.CHALLENGE else seating.join
                return await self.save(tx, offered, agree(offered, host) if draft.host_plays else offered)
            if draft.kind is not Kind.TOURNAMENT:
                await check_can_host(tx, host)
            if (
                schedule
                and sum(bool(other.schedule) and other.host.id == host.id for other in others) >= MOST_ANNOUNCED
            ):
                raise Refusal("too-many-announced", count=MOST_ANNOUNCED)
            for guest in draft.guests:
                await self._check_welcome(tx, host, guest)
            for old in filter(draft.replaces, others):
                if old.id in self.starting:
                    raise Refusal("starting")
                await self.save(tx, old, replace(old, closed=Closed.REPLACED))
            return await self.store(tx, draft)

    async def store(self, tx: Transaction, draft: Invitation) -> Invitation:
        """Give a draft its id and its secret, store it, and show it once `tx` has committed."""
        now, secret = self._time.now(draft.place), new_secret()
        if (schedule := draft.schedule) and (left := schedule.starts_at - self._clock.now()) <= CHECK_IN_SECONDS:
            draft = replace(draft, schedule=replace(schedule, checking_in=True), expires_at=now + left)
        invitation = replace(draft, id=await next_id(tx), fingerprint=engine.fingerprint(secret))
        invitation = await self._with_cap_warning(tx, invitation)
        await invitations.insert(tx, invitation, secret, now, self._clock.now())
        await guilds.register(tx, draft.place.guild_id)
        if invitation.checking_in:
            await self._call_role(tx, invitation)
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

    async def remove(self, tx: Transaction, invitation_id: int) -> None:
        """Delete an invitation that has become a game or a tournament."""
        await invitations.delete(tx, invitation_id)
        tx.after_commit(partial(self._time.cancel_alarm, ("invitation", invitation_id)))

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
            if after.kind is Kind.CHALLENGE and user_id not in after.pending and after.includes(user_id):
                await invitations.clear_unaccepted(tx, after.host.id, user_id)
        if after.checking_in and not before.checking_in:
            await self._call_role(tx, after)
        if self._shards.serves(after.place):
            tx.after_commit(partial(self._committed, after, _repost_for(before, after)))
        else:
            await self._outbox.put(tx, ShowInvitation(after.place, after.id))
        return after

    async def _call_role(self, tx: Transaction, sign_up: Invitation) -> None:
        if sign_up.schedule and sign_up.schedule.role_id:
            await self._outbox.put(tx, CheckInCall(sign_up.place, sign_up.id), delay=ROLE_DELAY_SECONDS)

    async def _with_cap_warning(self, tx: Sql, invitation: Invitation) -> Invitation:
        if invitation.kind is Kind.TOURNAMENT or invitation.over:
            return invitation
        cap = await self._scorekeeper.cap_reached(tx, invitation.place, invitation.players, self._clock.now())
        return replace(invitation, over_cap=cap)

    async def _check_welcome(self, tx: Sql, host: Player, guest: Player) -> None:
        if (await people.choices(tx, guest.id)).refuses_challenges:
            raise Refusal("no-challenges", name=guest)
        # Unanswered challenges count from when they are sent, or a flood could be sent before the first expired.
        now = self._clock.now()
        unaccepted = await invitations.unaccepted_since(tx, host.id, guest.id, now - seating.PESTER_SECONDS, now)
        if unaccepted >= seating.PESTER_LIMIT:
            raise Refusal("pestering", name=guest)

    def _committed(self, invitation: Invitation, repost: Repost | None = None) -> None:
        if invitation.over:
            self._time.cancel_alarm(("invitation", invitation.id))
            if invitation.schedule:
                self._events.publish_soon(GatheringOver(invitation.place.channel_id))
        else:
            self._wake_in(invitation, self._time_left(invitation))
        self._presenter.show(invitation, repost=repost or _repost_if_called_off(invitation))

    def _time_left(self, invitation: Invitation) -> float:
        if invitation.is_missed(self._clock.now()):
            return 0.0
        if invitation.schedule and not invitation.checking_in:
            return invitation.schedule.starts_at - CHECK_IN_SECONDS - self._clock.now()
        return invitation.expires_at - self._time.now(invitation.place)

    def _wake_in(self, invitation: Invitation, seconds: float) -> None:
        # An announced start is on the wall clock, which play time can fall behind. So wake often, and look again.
        at = self._time.now(invitation.place) + min(seconds, LONGEST_SLEEP_SECONDS)
        self._time.set_alarm(("invitation", invitation.id), invitation.place, at, partial(self._wake, invitation))

    async def _wake(self, invitation: Invitation) -> None:
        if (left := self._time_left(invitation)) > EARLY or invitation.id in self.starting:
            self._wake_in(invitation, left if left > EARLY else 1)
            return
        with suppress(NotOpen):
            if invitation.schedule:
                await self._events.publish(ScheduleDue(invitation))
            else:
                await self.change(invitation.id, seating.expire)


def _repost_for(before: Invitation, after: Invitation) -> Repost | None:
    if after.awaits_host and len(after.declined) > len(before.declined):
        return Repost.pinging([after.host])
    has_new_start = after.schedule and not after.schedule.held_up and after.expires_at != before.expires_at
    # A sign-up gets a new start when check-in opens, or opens again after an outage.
    return Repost.pinging(after.entrants) if has_new_start else None


def _repost_if_called_off(invitation: Invitation) -> Repost | None:
    """Ping the entrants when an announced tournament is called off, as they have planned their evening around it."""
    is_news = invitation.schedule and invitation.closed not in (None, Closed.MISSED)
    return Repost.pinging(invitation.entrants) if is_news and invitation.entrants else None
