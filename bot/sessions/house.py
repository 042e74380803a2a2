"""The sessions put together, and the steps that cross from one to another."""

import logging
from collections.abc import Callable, Sequence
from contextlib import suppress
from functools import partial

from bot.sessions import guests
from bot.sessions.board import Board
from bot.sessions.clock import Alarms, Clock
from bot.sessions.lobby import AlreadyOffered, Lobby, NotOpen
from bot.sessions.refusal import Refusal
from bot.sessions.stage import Stage, Subject
from bot.sessions.tables import NewGame, Tables
from bot.sessions.tournaments import Tournaments, check_free
from bot.sessions.upkeep import Upkeep
from bot.store import guilds, invitations, people, posts, uptime
from bot.store.database import Database, Sql, next_id
from bot.store.games import ChannelTaken
from bot.store.models import Invitation, Kind, Place, Player, Setup, Shards, Threads

log = logging.getLogger(__name__)

DOUBTFUL_SECONDS = 30.0
"""A game saved this close to a crash may not have been shown."""


class House:
    def __init__(
        self, db: Database, clock: Clock, alarms: Alarms, shards: Shards, stage: Stage, connected: Callable[[], bool]
    ) -> None:
        self._db, self._clock, self._alarms, self._shards, self._stage = db, clock, alarms, shards, stage
        self.lobby = Lobby(db, clock, alarms, stage.changed)
        self.tables = Tables(db, clock, alarms, self._game_changed)
        self.tournaments = Tournaments(db, clock, alarms, self.lobby, self.tables, stage)
        self.upkeep = Upkeep(db, clock, alarms, shards, connected)
        self._starting: set[int] = set()

    async def resume(self) -> None:
        """Pick up where the last process left off, with every clock as it stood then."""
        last_alive = await uptime.last_alive(self._db, self._shards)
        await uptime.give_back(self._db, self._shards, last_alive, self._clock.now())
        await self.upkeep.beat()
        await self.lobby.resume(self._shards)
        await self.tournaments.resume(self._shards)
        log.info("Resumed %d live games", await self.tables.resume(self._shards))
        self._alarms.spawn(
            self._show_again(await posts.in_doubt(self._db, self._shards, last_alive - DOUBTFUL_SECONDS))
        )

    async def find(self, subject_id: int) -> Subject | None:
        return (
            await invitations.by_id(self._db, subject_id)
            or await self.tables.find(subject_id)
            or await self.tournaments.find(subject_id)
        )

    async def invite(
        self,
        kind: Kind,
        place: Place,
        setup: Setup,
        players: Sequence[Player],
        *,
        can_thread: bool,
        capacity: int | None = None,
        rematch_of: int | None = None,
    ) -> Invitation:
        """Send an invitation, unless it is plain already that there is nowhere to play."""
        if kind is Kind.TOURNAMENT:
            await check_free(self._db, place.channel_id)
        elif await self._threads(place, can_thread) is Threads.NEVER:
            await self._check_not_busy(place)
        try:
            return await self.lobby.invite(kind, place, setup, players, capacity or len(players), rematch_of)
        except AlreadyOffered as offered:
            # Asking for a rematch that somebody else has just asked for is accepting it.
            return await self.lobby.change(offered.invitation_id, partial(guests.accept, player=players[0]))

    async def start(self, invitation: Invitation, deal_id: int, *, can_thread: bool) -> Subject:
        """Begin play. Returns what the invitation's message should now show."""
        if invitation.id in self._starting:
            return invitation
        self._starting.add(invitation.id)
        try:
            place, threads = invitation.place, await self._threads(invitation.place, can_thread)
            if invitation.kind is Kind.TOURNAMENT:
                return await self.tournaments.start(invitation.id, deal_id, threaded=threads is not Threads.NEVER)
            if threads is Threads.ALWAYS and (moved := await self._start_in_thread(invitation, deal_id)):
                return moved
            with suppress(ChannelTaken):
                return await self.tables.start(place.channel_id, partial(self._in_place, invitation.id, deal_id))
            if threads is Threads.BUSY and (moved := await self._start_in_thread(invitation, deal_id)):
                return moved
            raise Refusal("busy", game=await self.tables.live(place.channel_id))
        finally:
            self._starting.discard(invitation.id)

    async def end(self, channel_id: int, admin_id: int) -> str:
        """Stop a channel's game, or else its tournament, or else its invitations. Returns which it was."""
        board = await self.tables.live(channel_id)
        if board and _is_losing(board, admin_id):
            raise Refusal("own-losing-game")
        if board and not self.tournaments.has_match(board.id) and await self.tables.stop(channel_id, board.id):
            return "game"
        if await self.tournaments.stop(channel_id):
            return "tournament"
        if not (waiting := await invitations.open_in(self._db, channel_id)):
            raise Refusal("nothing-to-end")
        for invitation in waiting:
            with suppress(NotOpen):
                await self.lobby.change(invitation.id, guests.call_off)
        return "invitations"

    async def erase(self, user_id: int) -> None:
        """Delete all that is held about a person."""
        await self._check_not_playing(self._db, user_id)
        for invitation in await invitations.naming(self._db, user_id):
            with suppress(NotOpen):
                await self.lobby.change(invitation.id, partial(guests.withdraw, player=Player(user_id, "")))
        async with self._db.transaction() as tx:
            await self._check_not_playing(tx, user_id)
            await people.erase(tx, user_id)
        await people.scrub_log(self._db)

    async def _check_not_playing(self, sql: Sql, user_id: int) -> None:
        if await people.is_playing(sql, user_id):
            raise Refusal("still-playing")

    async def _check_not_busy(self, place: Place) -> None:
        if board := await self.tables.live(place.channel_id):
            raise Refusal("busy", game=board)

    async def _threads(self, place: Place, can_thread: bool) -> Threads:
        return (await guilds.settings(self._db, place.guild_id)).threads if can_thread else Threads.NEVER

    async def _in_place(self, invitation_id: int, deal_id: int, tx: Sql) -> NewGame:
        invitation, seed = await self.lobby.take(tx, invitation_id, deal_id)
        await invitations.delete(tx, invitation.id)
        return NewGame(
            invitation.id, invitation.version + 1, invitation.place, invitation.setup, invitation.present, seed
        )

    async def _start_in_thread(self, invitation: Invitation, deal_id: int) -> Invitation | None:
        thread_id = await self._stage.open_thread(invitation.place, invitation.present)
        if thread_id is None:
            return None

        async def prepare(tx: Sql) -> NewGame:
            nonlocal invitation
            invitation, seed = await self.lobby.take(tx, invitation.id, deal_id)
            invitation = await self.lobby.mark_moved(tx, invitation, thread_id)
            return NewGame(await next_id(tx), 1, invitation.place, invitation.setup, invitation.present, seed)

        self._stage.introduce(await self.tables.start(thread_id, prepare), ping=False)
        self.lobby.announce(invitation)
        return invitation

    def _game_changed(self, board: Board) -> None:
        self._stage.changed(board)
        self.tournaments.game_changed(board)

    async def _show_again(self, subject_ids: list[int]) -> None:
        for subject_id in subject_ids:
            subject = await self.find(subject_id)
            if subject is None:
                await posts.forget(self._db, subject_id)
            elif isinstance(subject, Board) and not subject.over:
                self._stage.introduce(subject, ping=False)
            else:
                self._stage.changed(subject)


def _is_losing(board: Board, user_id: int) -> bool:
    """Whether stopping this game would spare this person a likely loss on the leaderboards."""
    if not board.includes(user_id) or any(player.bot for player in board.players):
        return False
    view, mine = board.view, board.seat_of(user_id)
    # Until the pot is won, cards on the table count for the seat that laid them.
    cards = [s.held + (0 if view.settled else sum(p.down + len(p.up) for p in s.plays)) for s in view.seats]
    scores = [(seat.wars_won if view.rules.wars else 0, held) for seat, held in zip(view.seats, cards, strict=True)]
    return not view.seats[mine].in_game or scores[mine] < max(scores)
