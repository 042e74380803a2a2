"""What people do with invitations, and when play then starts.

Each method returns what the invitation's message should now show.
"""

from collections.abc import Callable, Iterator, Sequence
from contextlib import contextmanager, nullcontext, suppress
from dataclasses import replace
from functools import partial
from typing import Any

from bot.engine import MAX_PLAYERS
from bot.model.asker import Asker
from bot.model.errors import Refusal, UnreadableGame
from bot.model.game.board import Board
from bot.model.game.setup import MOST_SEATS, Mode, Setup
from bot.model.gathering import seating
from bot.model.gathering.bracket import Bracket
from bot.model.gathering.invitation import MOST_ENTRANTS, Closed, Invitation, Kind, Schedule
from bot.model.gathering.plan import Plan
from bot.model.gathering.series import Series
from bot.model.gathering.start_time import Start
from bot.model.player import Player
from bot.model.settings import Threads
from bot.runtime.process import Runtime
from bot.sessions.games import Games
from bot.sessions.lobby import Lobby, NotOpen
from bot.sessions.nights import Nights
from bot.sessions.presenter import MessageSubject, find
from bot.sessions.starter import Starter
from bot.sessions.tournaments import Tournaments
from bot.store import guilds, invitations

REPEAT_SECONDS = 4.0

Answer = Callable[[Invitation, Player], Invitation]


class Invitations:
    def __init__(
        self, runtime: Runtime, lobby: Lobby, starter: Starter, games: Games, tournaments: Tournaments, nights: Nights
    ) -> None:
        self._db, self._clock, self._alarms = runtime.db, runtime.clock, runtime.alarms
        self._lobby, self._starter, self._games, self._tournaments = lobby, starter, games, tournaments
        self._nights = nights

    async def challenge(self, asker: Asker, opponents: Sequence[seating.Opponent], **options: Any) -> MessageSubject:
        players = seating.for_challenge(asker, opponents)
        setup = await self._setup(asker, players=len(players), **options)
        return await self._send(asker, Kind.CHALLENGE, setup, players, len(players))

    async def open_table(self, asker: Asker, seats: int | None = None, **options: Any) -> MessageSubject:
        """Open a table that anyone may join. By default it has as many seats as its game allows."""
        setup = await self._setup(asker, **options)
        setup = setup.for_seats(seats or MOST_SEATS[setup.game])
        return await self._send(
            asker, Kind.OPEN, setup, [asker.player], setup.rules.players, most_seats=seats or MAX_PLAYERS
        )

    async def open_tournament(self, asker: Asker, plan: Plan, playing: bool, **options: Any) -> MessageSubject:
        _check_can_hold_tournament(asker)
        settings, schedule = await guilds.settings(self._db, asker.guild_id), None
        (setup, final), role_id = settings.for_tournament(**options), plan.role_id()
        if start := plan.start(asker, settings, self._clock.now()):
            schedule = Schedule(start.at, asker.threads(settings) is not Threads.NEVER, role_id=role_id)
        else:
            self._tournaments.check_none_in(asker.channel_id)
        if plan.weekly and start and start.local:
            first = Series(0, asker.place(settings), setup, final, start.local, asker.can_thread, role_id, 0, start.at)
            return await self._nights.begin(asker, first, playing=playing)
        details: dict[str, Any] = {"host_plays": playing, "final": final, "schedule": schedule}
        return await self._send(asker, Kind.TOURNAMENT, setup, [asker.player], MOST_ENTRANTS, **details)

    async def start_of(self, asker: Asker, plan: Plan) -> Start | None:
        """Returns the start that a plan would give, to suggest while the host types."""
        return plan.start(asker, await guilds.settings(self._db.reader, asker.guild_id), self._clock.now())

    async def checking_in(self, sign_up_id: int) -> Invitation | None:
        found = await invitations.by_id(self._db.reader, sign_up_id)
        return found if found and found.checking_in and not (found.over or found.is_missed(self._clock.now())) else None

    async def rematch(self, asker: Asker, game_id: int) -> MessageSubject | Player:
        """Challenge a game's players again. For a watcher, returns its winner instead, whom they may `take_on`."""
        game = await self._finished_game(asker, game_id)
        if not game.includes(asker.user_id):
            [winner] = (each for each in seating.against_winner(asker, game) if each.id != asker.user_id)
            return winner
        players = seating.for_rematch(asker, game.players)
        return await self._send(
            asker, Kind.CHALLENGE, game.setup, players, len(players), rematch_of=game_id, again=True
        )

    async def take_on(self, asker: Asker, game_id: int) -> MessageSubject:
        """A watcher's challenge to a game's winner, one against one."""
        game = await self._finished_game(asker, game_id)
        if game.includes(asker.user_id):
            raise Refusal("stale-button")
        duel = game.setup.for_seats(2)
        return await self._send(asker, Kind.CHALLENGE, duel, seating.against_winner(asker, game), 2, again=True)

    async def send_again(self, asker: Asker, invitation_id: int) -> MessageSubject:
        """Send an expired invitation again. A guest who has come too late can send it back to its host."""
        old = await invitations.by_id(self._db, invitation_id)
        if old is None or old.closed is not Closed.EXPIRED or old.place.channel_id != asker.channel_id:
            raise Refusal("invitation-forgotten")
        if old.kind is Kind.OPEN:
            return await self._send(
                asker, Kind.OPEN, old.setup, [asker.player], old.capacity, again=True, most_seats=old.most_seats
            )
        if not old.includes(asker.user_id):
            raise Refusal("not-invited")
        players = seating.for_rematch(asker, old.players)
        return await self._send(asker, Kind.CHALLENGE, old.setup, players, len(players), again=True)

    async def run_again(self, asker: Asker, tournament_id: int) -> MessageSubject:
        """Open a sign-up with the rules of a tournament that is over.

        The asker is entered, unless neither they nor its host played in that tournament.
        """
        old = await self._find(asker, tournament_id)
        if not isinstance(old, Bracket) or not old.over:
            raise Refusal("stale-button")
        _check_can_hold_tournament(asker)
        self._tournaments.check_none_in(asker.channel_id)
        details: dict[str, Any] = {"final": old.final, "host_plays": old.host_played or old.includes(asker.user_id)}
        return await self._send(asker, Kind.TOURNAMENT, old.setup, [asker.player], MOST_ENTRANTS, again=True, **details)

    async def accept(self, asker: Asker, invitation_id: int, mode_changes_seen: int) -> MessageSubject:
        return await self._agree(asker, invitation_id, mode_changes_seen, seating.accept)

    async def join(self, asker: Asker, invitation_id: int, mode_changes_seen: int) -> MessageSubject:
        check_in = partial(seating.check_in, interaction_id=asker.interaction_id)
        return await self._agree(asker, invitation_id, mode_changes_seen, check_in)

    async def add_bot(self, asker: Asker, invitation_id: int, name: str, seen: int | None) -> MessageSubject:
        seat_bot = partial(seating.add_bot, name=name, seen=seen)
        return await self._start_if_full(asker, await self._answer(asker, invitation_id, seat_bot))

    async def remove_bot(self, asker: Asker, invitation_id: int, seen: int) -> MessageSubject:
        return await self._answer(asker, invitation_id, partial(seating.remove_bot, seen=seen))

    async def change_mode(self, asker: Asker, invitation_id: int, mode: Mode) -> MessageSubject:
        change = partial(seating.change_mode, mode=mode)
        return await self._start_if_full(asker, await self._answer(asker, invitation_id, change))

    async def own_sign_up(self, asker: Asker, invitation_id: int) -> Invitation | None:
        """Returns the invitation, for a confirmation, if it is an open sign-up. Refuses all who may not run it."""
        found = await invitations.by_id(self._db, invitation_id)
        if found is None or found.over or found.kind is not Kind.TOURNAMENT:
            return None
        seating.check_host(found, asker.player, asker.manages_server)
        return found

    async def begin(self, asker: Asker, invitation_id: int) -> MessageSubject:
        shown = await self._answer(
            asker, invitation_id, partial(seating.ask_to_start, is_moderator=asker.manages_server)
        )
        return await self._start(asker, shown) if isinstance(shown, Invitation) and not shown.over else shown

    async def decline(self, asker: Asker, invitation_id: int) -> MessageSubject:
        return await self._answer(asker, invitation_id, seating.decline)

    async def leave(self, asker: Asker, invitation_id: int) -> MessageSubject:
        return await self._answer(asker, invitation_id, seating.leave)

    async def leave_sign_up(self, asker: Asker, sign_up_id: int) -> None:
        """Leave a sign-up. This never withdraws from the tournament that it has since become, as that can be a loss."""
        try:
            await self._lobby.change(sign_up_id, partial(seating.leave, player=asker.player))
        except NotOpen:
            has_begun = isinstance(await find(self._db, sign_up_id), Bracket)
            raise Refusal("tournament-begun" if has_begun else "stale-button") from None

    async def withdraw(self, asker: Asker, tournament_id: int) -> None:
        """Withdraw the asker from a sign-up, or from the tournament that it has become."""
        try:
            await self._lobby.change(tournament_id, partial(seating.leave, player=asker.player))
        except NotOpen:
            await self._tournaments.withdraw(tournament_id, asker.user_id)

    async def cancel(self, asker: Asker, invitation_id: int) -> MessageSubject:
        return await self._answer(asker, invitation_id, partial(seating.cancel, is_moderator=asker.manages_server))

    async def show_again(self, invitation_id: int) -> None:
        await self._lobby.show_again(invitation_id)

    async def _setup(self, asker: Asker, **options: Any) -> Setup:
        return (await guilds.settings(self._db, asker.guild_id)).setup(**options)

    async def _send(
        self,
        asker: Asker,
        kind: Kind,
        setup: Setup,
        players: Sequence[Player],
        seats: int,
        again: bool = False,
        **details: Any,
    ) -> MessageSubject:
        """Send an invitation, unless there is plainly nowhere to play. `details` are its other fields."""
        if not asker.replies_are_public:
            raise Refusal("replies-private")
        settings = await guilds.settings(self._db, asker.guild_id)
        if kind is not Kind.TOURNAMENT and asker.threads(settings) is Threads.NEVER:
            with suppress(UnreadableGame):
                if game := await self._games.live(asker.channel_id):
                    raise Refusal("busy", game=game)
        is_against_bots = kind is Kind.CHALLENGE and sum(not player.bot for player in players) == 1
        with self._only_once(asker, details.get("rematch_of")) if is_against_bots else nullcontext():
            draft = self._lobby.draft(kind, asker.place(settings), setup, asker.player, players, seats)
            invitation = await self._lobby.send(replace(draft, **details), again=again)
            self._lobby.note_looking(invitation.id, asker.user_id)
            if invitation.id in self._lobby.starting:
                raise Refusal("starting")
            return await self._start_if_full(asker, invitation)

    @contextmanager
    def _only_once(self, asker: Asker, rematch_of: int | None) -> Iterator[None]:
        """Refuse a command or click that came twice. A game against bots waits for no Accept, so two would start."""
        key = ("just started", asker.user_id, asker.channel_id, rematch_of)
        if not self._alarms.is_first_within(REPEAT_SECONDS, key):
            raise Refusal("starting")
        try:
            yield
        except Exception:
            self._alarms.cancel(key)
            raise

    async def _agree(self, asker: Asker, invitation_id: int, mode_changes_seen: int, answer: Answer) -> MessageSubject:
        def if_same_rules(invitation: Invitation, player: Player) -> Invitation:
            agreed = answer(invitation, player)
            seating.check_same_rules(invitation, mode_changes_seen)
            return agreed

        return await self._start_if_full(asker, await self._answer(asker, invitation_id, if_same_rules))

    async def _answer(self, asker: Asker, invitation_id: int, answer: Answer) -> MessageSubject:
        def change(invitation: Invitation) -> Invitation:
            if invitation.place.channel_id != asker.channel_id:
                raise Refusal("stale-button")
            return answer(invitation, asker.player)

        self._lobby.note_looking(invitation_id, asker.user_id)
        try:
            return await self._lobby.change(invitation_id, change)
        except NotOpen:
            return await self._what_became_of(asker, invitation_id)

    async def _what_became_of(self, asker: Asker, invitation_id: int) -> MessageSubject:
        shown = await self._find(asker, invitation_id)
        began = not isinstance(shown, Invitation) or shown.closed is Closed.MOVED
        if began and not shown.includes(asker.user_id):
            raise Refusal("too-late")
        return shown

    async def _find(self, asker: Asker, shown_id: int) -> MessageSubject:
        shown = await find(self._db, shown_id)
        if shown is None or shown.place.channel_id != asker.channel_id:
            raise Refusal("stale-button")
        return shown

    async def _finished_game(self, asker: Asker, game_id: int) -> Board:
        game = await self._find(asker, game_id)
        if not isinstance(game, Board) or not game.over:
            raise Refusal("stale-button")
        return game

    async def _start_if_full(self, asker: Asker, shown: MessageSubject) -> MessageSubject:
        if isinstance(shown, Invitation) and shown.full and not shown.over:
            return await self._start(asker, shown)
        return shown

    async def _start(self, asker: Asker, invitation: Invitation) -> MessageSubject:
        if invitation.id in self._lobby.starting:
            return invitation
        try:
            return await self._starter.start(asker, invitation)
        except NotOpen:
            return await self._what_became_of(asker, invitation.id)


def _check_can_hold_tournament(asker: Asker) -> None:
    if asker.guild_id is None:
        raise Refusal("needs-bot" if asker.botless_guild_id else "needs-server")
    if not asker.can_post:
        raise Refusal("cannot-post")
