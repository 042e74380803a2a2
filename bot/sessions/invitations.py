"""What people do with invitations, and when and where play then starts.

Each method returns what the invitation's message should now show.
"""

from collections.abc import Callable, Sequence
from contextlib import suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.model import seating
from bot.model.asker import Asker
from bot.model.board import Board
from bot.model.errors import Refusal
from bot.model.invitation import MOST_ENTRANTS, Closed, Invitation, Kind
from bot.model.player import Player
from bot.model.settings import Threads
from bot.model.setup import Mode, Setup, setup_for
from bot.sessions.games import Games
from bot.sessions.lobby import Lobby, NotOpen
from bot.sessions.lookup import find
from bot.sessions.presenter import Presenter, Shown
from bot.sessions.tournaments import Tournaments
from bot.store import guilds, invitations
from bot.store.database import Database, Transaction, next_id
from bot.store.games import ChannelTaken

Answer = Callable[[Invitation, Player], Invitation]


class Invitations:
    def __init__(
        self, db: Database, presenter: Presenter, lobby: Lobby, games: Games, tournaments: Tournaments
    ) -> None:
        self._db, self._presenter, self._lobby = db, presenter, lobby
        self._games, self._tournaments = games, tournaments
        self._starting: set[int] = set()

    async def challenge(self, asker: Asker, opponents: Sequence[Player], **options: Any) -> Shown:
        players = seating.for_challenge(asker, opponents)
        setup = await self._setup(asker, players=len(players), **options)
        return await self._send(asker, Kind.CHALLENGE, setup, players, len(players))

    async def open_table(self, asker: Asker, seats: int, **options: Any) -> Shown:
        setup = await self._setup(asker, players=seats, **options)
        return await self._send(asker, Kind.OPEN, setup, [asker.player], seats)

    async def open_tournament(self, asker: Asker, **options: Any) -> Shown:
        if asker.guild_id is None:
            raise Refusal("needs-server")
        if not asker.can_post:
            raise Refusal("cannot-post")
        self._tournaments.check_none_in(asker.channel_id)
        return await self._send(asker, Kind.TOURNAMENT, setup_for(Mode.BLITZ, **options), [asker.player], MOST_ENTRANTS)

    async def rematch(self, asker: Asker, game_id: int) -> Shown:
        game = await self._find(asker, game_id)
        if not isinstance(game, Board) or not game.over:
            raise Refusal("stale-button")
        players = seating.for_rematch(asker, game)
        return await self._send(asker, Kind.CHALLENGE, game.setup, players, len(players), rematch_of=game_id)

    async def accept(self, asker: Asker, invitation_id: int) -> Shown:
        return await self._start_if_full(asker, await self._answer(asker, invitation_id, seating.accept))

    async def join(self, asker: Asker, invitation_id: int) -> Shown:
        return await self._start_if_full(asker, await self._answer(asker, invitation_id, seating.join))

    async def add_bot(self, asker: Asker, invitation_id: int, name: str) -> Shown:
        seat_bot = partial(seating.add_bot, name=name)
        return await self._start_if_full(asker, await self._answer(asker, invitation_id, seat_bot))

    async def begin(self, asker: Asker, invitation_id: int) -> Shown:
        shown = await self._answer(asker, invitation_id, seating.ask_to_start)
        return await self._start(asker, shown) if isinstance(shown, Invitation) and not shown.over else shown

    async def decline(self, asker: Asker, invitation_id: int) -> Shown:
        return await self._answer(asker, invitation_id, seating.decline)

    async def leave(self, asker: Asker, invitation_id: int) -> Shown:
        return await self._answer(asker, invitation_id, seating.leave)

    async def cancel(self, asker: Asker, invitation_id: int) -> Shown:
        return await self._answer(asker, invitation_id, seating.cancel)

    async def _setup(self, asker: Asker, **options: Any) -> Setup:
        return setup_for((await guilds.settings(self._db, asker.guild_id)).mode, **options)

    async def _send(
        self,
        asker: Asker,
        kind: Kind,
        setup: Setup,
        players: Sequence[Player],
        seats: int,
        rematch_of: int | None = None,
    ) -> Shown:
        """Send an invitation, unless it is plain already that there is nowhere to play."""
        if not asker.replies_are_public:
            raise Refusal("replies-private")
        settings = await guilds.settings(self._db, asker.guild_id)
        await self._games.stop_if_unreadable(asker.channel_id)
        needs_channel = kind is not Kind.TOURNAMENT and asker.threads(settings) is Threads.NEVER
        if needs_channel and (game := await self._games.live(asker.channel_id)):
            raise Refusal("busy", game=game)
        invitation = await self._lobby.send(kind, asker.place(settings), setup, players, seats, rematch_of)
        return await self._start_if_full(asker, invitation)

    async def _answer(self, asker: Asker, invitation_id: int, answer: Answer) -> Shown:
        def change(invitation: Invitation) -> Invitation:
            if invitation.place.channel_id != asker.channel_id:
                raise Refusal("stale-button")
            return answer(invitation, asker.player)

        try:
            return await self._lobby.change(invitation_id, change)
        except NotOpen:
            return await self._what_became_of(asker, invitation_id)

    async def _what_became_of(self, asker: Asker, invitation_id: int) -> Shown:
        shown = await self._find(asker, invitation_id)
        began = not isinstance(shown, Invitation) or shown.closed is Closed.MOVED
        if began and not shown.includes(asker.user_id):
            raise Refusal("too-late")
        return shown

    async def _find(self, asker: Asker, shown_id: int) -> Shown:
        shown = await find(self._db, shown_id)
        if shown is None or shown.place.channel_id != asker.channel_id:
            raise Refusal("stale-button")
        return shown

    async def _start_if_full(self, asker: Asker, shown: Shown) -> Shown:
        if isinstance(shown, Invitation) and shown.full and not shown.over:
            return await self._start(asker, shown)
        return shown

    async def _start(self, asker: Asker, invitation: Invitation) -> Shown:
        if invitation.id in self._starting:
            return invitation
        self._starting.add(invitation.id)
        try:
            return await self._find_room(asker, invitation)
        except NotOpen:
            return await self._what_became_of(asker, invitation.id)
        finally:
            self._starting.discard(invitation.id)

    async def _find_room(self, asker: Asker, invitation: Invitation) -> Shown:
        threads = asker.threads(await guilds.settings(self._db, asker.guild_id))
        if invitation.kind is Kind.TOURNAMENT:
            return await self._start_here(asker, invitation.id, threads)
        if threads is Threads.ALWAYS and (moved := await self._start_in_thread(asker, invitation)):
            return moved
        with suppress(ChannelTaken):
            return await self._start_here(asker, invitation.id, threads)
        if threads is Threads.BUSY and (moved := await self._start_in_thread(asker, invitation)):
            return moved
        raise Refusal("busy", game=await self._games.live(asker.channel_id))

    async def _start_here(self, asker: Asker, invitation_id: int, threads: Threads) -> Shown:
        """The game or tournament takes over the invitation's id, and so its message."""
        async with self._db.transaction() as tx:
            invitation, seed = await self._take(tx, asker, invitation_id)
            await invitations.delete(tx, invitation_id)
            if invitation.kind is Kind.TOURNAMENT:
                return await self._tournaments.begin(tx, invitation, seed, threaded=threads is not Threads.NEVER)
            place, setup, players = invitation.place, invitation.setup, invitation.present
            return await self._games.deal(
                tx, invitation_id, place, setup, players, seed, version=invitation.version + 1
            )

    async def _start_in_thread(self, asker: Asker, invitation: Invitation) -> Invitation | None:
        """The game gets a message of its own, and the invitation's points to it. None if there can be no thread."""
        thread_id = await self._presenter.open_thread(invitation.place, invitation.present)
        if thread_id is None:
            return None
        async with self._db.transaction() as tx:
            invitation, seed = await self._take(tx, asker, invitation.id)
            place = replace(invitation.place, channel_id=thread_id)
            await self._games.deal(tx, await next_id(tx), place, invitation.setup, invitation.present, seed)
            return await self._lobby.save(tx, invitation, replace(invitation, closed=Closed.MOVED, thread_id=thread_id))

    async def _take(self, tx: Transaction, asker: Asker, invitation_id: int) -> tuple[Invitation, str]:
        """In the transaction that starts play: the invitation as it now stands, and the seed."""
        invitation = await self._lobby.still_open(tx, invitation_id)
        seating.check_enough(invitation)
        return invitation, f"{await invitations.take_secret(tx, invitation_id)}:{asker.interaction_id}"
