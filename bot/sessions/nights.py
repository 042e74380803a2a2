"""Weekly game nights. There is one rule: when a series has no night open or in play, it announces its next."""

from dataclasses import replace
from functools import partial
from typing import NamedTuple

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.game.board import State
from bot.model.gathering import seating
from bot.model.gathering.invitation import MOST_ENTRANTS, Closed, Invitation, Kind, Schedule
from bot.model.gathering.series import MOST_EMPTY_NIGHTS, NOBODY, Series
from bot.model.letters import NightsStopped
from bot.model.settings import Threads
from bot.runtime.process import Runtime
from bot.sessions.lobby import Lobby, NotOpen
from bot.sessions.presenter import GatheringOver, Presenter
from bot.store import guilds, honours, invitations, series, tournaments
from bot.store.sqlite.database import Sql, Transaction

NIGHT_CHECK_SECONDS = 60.0
REPAINT_SECONDS = 3600.0
"""How often a sign-up is repainted. Only an edit tells the bot that its message was deleted and must be reposted."""
PAUSE_SECONDS = 5.0
"""The pause from the end of a night until the next is announced, so that the champion's post comes first."""


class NextNight(NamedTuple):
    series_id: int
    channel_id: int
    at: float


class Nights:
    def __init__(self, runtime: Runtime, presenter: Presenter, lobby: Lobby) -> None:
        self._db, self._clock, self._alarms, self._outbox = runtime.db, runtime.clock, runtime.alarms, runtime.outbox
        self._shards, self._presenter, self._lobby = runtime.shards, presenter, lobby

    async def begin(self, asker: Asker, planned: Series, *, playing: bool) -> Invitation:
        """Start a series, whose ids are still to be given. Its founder is an ordinary entrant of the first night."""
        async with self._db.transaction() as tx:
            if await series.in_channel(tx, asker.channel_id):
                raise Refusal("series-here")
            sign_up = await self._announce(tx, planned, planned.night_at)
            joined = seating.check_in(sign_up, asker.player, asker.interaction_id) if playing else sign_up
            return await self._lobby.save(tx, sign_up, joined)

    async def join(self, asker: Asker, series_id: int) -> Invitation:
        """Enter the asker in the series' next night, from a button on the post about its last night."""
        await self._announce_next_if_due(asker.channel_id)
        async with self._db.transaction() as tx:
            found = await series.in_channel(tx, asker.channel_id)
            if found is None or found.id != series_id:
                raise Refusal("series-over")
            try:
                sign_up = await self._lobby.still_open(tx, found.night_id)
            except NotOpen:
                raise Refusal("night-under-way") from None
            return await self._lobby.save(tx, sign_up, seating.check_in(sign_up, asker.player, asker.interaction_id))

    async def stop(self, channel_id: int) -> None:
        """Stop a channel's series for good. A night that is being played goes on until it has a champion."""
        async with self._db.transaction() as tx:
            if found := await series.in_channel(tx, channel_id):
                await series.delete(tx, channel_id)
                if (sign_up := await invitations.by_id(tx, found.night_id)) and not sign_up.over:
                    await self._lobby.save(tx, sign_up, seating.call_off(sign_up))

    async def next_in(self, channel_id: int) -> NextNight | None:
        found = await series.in_channel(self._db.reader, channel_id)
        return await self._next_of(found) if found else None

    async def in_server(self, asker: Asker) -> list[NextNight]:
        """Returns the next night of each of the server's series, soonest first. Only a moderator may ask."""
        found = [await self._next_of(each) for each in await series.in_guild(self._db.reader, asker.managed_guild())]
        return sorted(found, key=lambda night: night.at)

    async def gathering_over(self, event: GatheringOver) -> None:
        self._alarms.after(event, PAUSE_SECONDS, partial(self._announce_next_if_due, event.channel_id))

    async def check_all(self) -> None:
        """Check every series, to catch a night that ended with no event: by a crash, a restore or a deleted channel."""
        for each in await series.served(self._db.reader, self._shards):
            if not await self._presenter.is_usable(each.place.channel_id):
                await self.stop(each.place.channel_id)
            elif not await _is_on(self._db.reader, each):
                await self._announce_next_if_due(each.place.channel_id)
            elif self._alarms.is_first_within(REPAINT_SECONDS, ("night", each.id)):
                await self._lobby.repaint(each.night_id)

    async def _next_of(self, found: Series) -> NextNight:
        sign_up = await invitations.by_id(self._db.reader, found.night_id)
        at = sign_up.starts_at if sign_up and not sign_up.over else None
        return NextNight(found.id, found.place.channel_id, at or found.next_night(self._clock.now()))

    async def _announce_next_if_due(self, channel_id: int) -> None:
        async with self._db.transaction() as tx:
            found = await series.in_channel(tx, channel_id)
            if found is None or await _is_on(tx, found):
                return
            if await tournaments.by_id(tx, found.night_id):
                found = found.after_play(gave_title=await honours.gives_title(tx, found.night_id))
            elif (sign_up := await invitations.by_id(tx, found.night_id)) and sign_up.closed is Closed.TOO_FEW:
                found = replace(found, empty_nights=found.empty_nights + 1)
            if found.empty_nights < MOST_EMPTY_NIGHTS:
                await self._announce(tx, found, found.next_night(self._clock.now()))
            else:
                await series.delete(tx, channel_id)
                await self._outbox.put(tx, NightsStopped(found.place))

    async def _announce(self, tx: Transaction, found: Series, at: float) -> Invitation:
        settings = await guilds.settings(tx, found.place.guild_id)
        place = replace(found.place, language=settings.language or found.place.language, pictures=settings.pictures)
        threaded = found.can_thread and settings.threads is not Threads.NEVER
        schedule = Schedule(at, threaded, role_id=found.role_id, weekly=True, title_night=found.title_night)
        draft = self._lobby.draft(Kind.TOURNAMENT, place, found.setup, NOBODY, [NOBODY], MOST_ENTRANTS)
        holder = await honours.holder(tx, found.title_night)
        sign_up = await self._lobby.store(
            tx, replace(draft, host_plays=False, final=found.final, schedule=schedule, holder=holder)
        )
        await series.save(tx, replace(found, id=found.id or sign_up.id, night_id=sign_up.id, night_at=at))
        return sign_up


async def _is_on(sql: Sql, found: Series) -> bool:
    """Whether the series' latest night is open or in play."""
    if sign_up := await invitations.by_id(sql, found.night_id):
        return not sign_up.over
    tournament = await tournaments.by_id(sql, found.night_id)
    return tournament is not None and tournament.state is State.LIVE
