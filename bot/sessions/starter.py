"""Turning an invitation into play: in its own channel, or else in a thread."""

from contextlib import suppress
from dataclasses import replace
from functools import partial
from itertools import permutations

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.game.board import Board
from bot.model.gathering import seating
from bot.model.gathering.bracket import Bracket
from bot.model.gathering.invitation import LATE_SECONDS, Closed, Invitation, Kind
from bot.model.place import Place
from bot.model.settings import Threads
from bot.runtime.process import Runtime
from bot.sessions.games import Games
from bot.sessions.lobby import Lobby, ScheduleDue, check_can_host
from bot.sessions.presenter import MessageSubject, NoThread, Presenter, Repost
from bot.sessions.tournaments import Tournaments
from bot.store import games, guilds, invitations
from bot.store.sqlite.database import Transaction, next_id

HELD_UP_SECONDS = 20.0
"""The pause between tries to start an announced tournament, while its channel's last one is still going."""


class Starter:
    def __init__(
        self, runtime: Runtime, presenter: Presenter, lobby: Lobby, live: Games, tournaments: Tournaments
    ) -> None:
        self._db, self._clock, self._time = runtime.db, runtime.clock, runtime.time
        self._presenter, self._lobby, self._games, self._tournaments = presenter, lobby, live, tournaments

    async def start(self, asker: Asker, invitation: Invitation) -> MessageSubject:
        """Returns what the invitation's message should now show."""
        self._lobby.starting.add(invitation.id)
        try:
            threads = asker.threads(await guilds.settings(self._db, asker.guild_id))
            if invitation.kind is Kind.TOURNAMENT:
                return await self._tournament(
                    asker.interaction_id, invitation.id, threaded=threads is not Threads.NEVER
                )
            return await self._game(asker, invitation, threads)
        finally:
            self._lobby.starting.discard(invitation.id)

    async def keep_schedule(self, due: ScheduleDue) -> None:
        """Open an announced tournament's check-in, or start it with nobody there to press Start."""
        sign_up, schedule = due.sign_up, due.sign_up.schedule
        assert schedule
        play_time, now = self._time.now(sign_up.place), self._clock.now()
        if sign_up.is_missed(now):
            await self._lobby.change(sign_up.id, partial(replace, closed=Closed.MISSED))
            return
        if not sign_up.checking_in or now > schedule.starts_at + LATE_SECONDS:
            await self._lobby.change(sign_up.id, lambda it: seating.open_check_in(it, play_time, now))
            return
        try:
            await self._tournament(schedule.deal_id, sign_up.id, threaded=schedule.threaded)
        except Refusal as refusal:
            wait = partial(seating.hold_up, play_time=play_time, now=now, seconds=HELD_UP_SECONDS)
            await self._lobby.change(sign_up.id, wait if refusal.reason == "tournament-here" else seating.expire)

    async def _tournament(self, deal_id: int, invitation_id: int, *, threaded: bool) -> Bracket:
        async with self._db.transaction() as tx:
            sign_up, seed = await self._take_seed(tx, deal_id, invitation_id)
            await self._lobby.remove(tx, invitation_id)
            return await self._tournaments.begin(tx, sign_up, seed, threaded=threaded)

    async def _game(self, asker: Asker, invitation: Invitation, threads: Threads) -> Board | Invitation:
        # This is checked again when the game is dealt, but by then a thread might have been made for nothing.
        await check_can_host(self._db, invitation.host)
        # A tournament will want its channel for the final.
        if threads is Threads.ALWAYS or (threads is Threads.BUSY and self._tournaments.held_in(asker.channel_id)):
            with suppress(NoThread):
                return await self._in_thread(asker, invitation)
        with suppress(games.ChannelTaken):
            return await self._in_place(asker, invitation.id)
        if threads is Threads.BUSY:
            with suppress(NoThread):
                return await self._in_thread(asker, invitation)
        game = await self._games.live(asker.channel_id)
        raise Refusal("busy" if threads is Threads.NEVER else "busy-no-thread", game=game)

    async def _in_place(self, asker: Asker, invitation_id: int) -> Board:
        """The game takes over the invitation's id, and so its message."""
        async with self._db.transaction() as tx:
            invitation, seed = await self._take_seed(tx, asker.interaction_id, invitation_id)
            await self._lobby.remove(tx, invitation_id)
            return await self._deal(tx, invitation, invitation_id, invitation.place, seed)

    async def _in_thread(self, asker: Asker, invitation: Invitation) -> Invitation:
        """Start the game in a new thread. It gets a message of its own, and the invitation's message points to it."""
        thread_id = await self._presenter.open_thread(invitation.place, invitation.present)
        try:
            async with self._db.transaction() as tx:
                invitation, seed = await self._take_seed(tx, asker.interaction_id, invitation.id)
                await self._deal(
                    tx, invitation, await next_id(tx), replace(invitation.place, channel_id=thread_id), seed
                )
                moved = replace(invitation, closed=Closed.MOVED, thread_id=thread_id)
                return await self._lobby.save(tx, invitation, moved)
        except Exception:
            self._presenter.close_thread(thread_id)
            raise

    async def _take_seed(self, tx: Transaction, deal_id: int, invitation_id: int) -> tuple[Invitation, str]:
        """Take the invitation's secret. Returns the invitation as it stands, and the seed made from that secret."""
        invitation = await self._lobby.still_open(tx, invitation_id)
        seating.check_enough(invitation)
        return invitation, f"{await invitations.take_secret(tx, invitation_id)}:{deal_id}"

    async def _deal(self, tx: Transaction, invitation: Invitation, game_id: int, place: Place, seed: str) -> Board:
        players = invitation.present
        await check_can_host(tx, invitation.host)
        # People who sit down together are not pestering each other.
        for one, other in permutations([player for player in players if player.id], 2):
            await invitations.clear_unaccepted(tx, one.id, other.id)
        if invitation.rematch_of:
            await games.set_rematch(tx, invitation.rematch_of, game_id)
        # Nobody is in a new thread yet, so there they all need a ping to find it.
        looking = self._lobby.looking_at(invitation) if place == invitation.place else ()
        elsewhere = [player for player in players if player.id and player.id not in looking]
        return await self._games.deal(
            tx,
            game_id,
            place,
            invitation.setup,
            players,
            seed,
            version=invitation.version + 1,
            host_id=invitation.host.id,
            repost=Repost.pinging(elsewhere) if elsewhere else None,
            looking=looking,
        )
