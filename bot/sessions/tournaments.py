"""Running knockouts. Matches are ordinary games, which know nothing of the bracket that watches them."""

from collections.abc import Callable
from dataclasses import replace
from functools import partial

from bot.model import bracket
from bot.model.badges import Award, Badge
from bot.model.bracket import Bracket, Pairing, bracket_of
from bot.model.errors import Refusal, StoreError
from bot.model.invitation import Invitation
from bot.model.place import Shards
from bot.model.player import Player
from bot.model.table import State
from bot.model.tournament import Match, Tournament, draw, match_seed
from bot.sessions.clock import Alarms
from bot.sessions.games import Games
from bot.sessions.presenter import NoThread, Presenter
from bot.store import badges, games, people, tournaments
from bot.store.database import Database, Transaction, next_id

THREAD_RETRY_SECONDS = 15.0


class _Over(Exception):
    """The tournament ended while a match was being arranged."""


class Tournaments:
    def __init__(self, db: Database, alarms: Alarms, presenter: Presenter, live_games: Games) -> None:
        self._db, self._alarms, self._presenter, self._games = db, alarms, presenter, live_games
        self._live: dict[int, Tournament] = {}
        self._advancing: dict[int, bool] = {}
        """The tournaments being advanced, and whether more has happened meanwhile."""
        live_games.on_end = self._game_ended

    async def resume(self, shards: Shards) -> None:
        for tournament in await tournaments.live(self._db, shards):
            self._live[tournament.id] = tournament
            self._advance_soon(tournament.id)

    async def begin(self, tx: Transaction, sign_up: Invitation, seed: str, *, threaded: bool) -> Bracket:
        """Make the draw, in the transaction that closes the sign-up."""
        place, entrants = sign_up.place, draw(sign_up.players, seed)
        self.check_none_in(place.channel_id)
        tournament = Tournament(sign_up.id, sign_up.version + 1, place, sign_up.setup, seed, entrants, threaded)
        await tournaments.insert(tx, tournament)
        await people.remember(tx, place.guild_id, entrants)
        tx.after_commit(partial(self._committed, tournament))
        tx.after_commit(partial(self._advance_soon, tournament.id))
        return bracket_of(tournament)

    def held_in(self, channel_id: int) -> Bracket | None:
        return next((bracket_of(each) for each in self._live.values() if each.place.channel_id == channel_id), None)

    def check_none_in(self, channel_id: int) -> None:
        if self.held_in(channel_id):
            raise Refusal("tournament-here")

    def match_of(self, game_id: int) -> Match | None:
        return next((match for each in self._live.values() for match in each.matches if match.game_id == game_id), None)

    def using(self, channel_id: int) -> list[Tournament]:
        return [tournament for tournament in self._live.values() if tournament.uses(channel_id)]

    async def stop(self, tournament_id: int, by: int | None = None) -> bool:
        """Stop it and its matches. False if it is over already."""
        try:
            stopped = await self._change(tournament_id, partial(replace, state=State.STOPPED))
        except _Over:
            return False
        for match in stopped.undecided:
            await self._games.stop(match.channel_id, match.game_id, by)
        return True

    def _game_ended(self, channel_id: int) -> None:
        for tournament in self.using(channel_id):
            self._advance_soon(tournament.id)

    def _advance_soon(self, tournament_id: int) -> None:
        self._alarms.set_now(("tournament", tournament_id), partial(self._advance, tournament_id))

    async def _advance(self, tournament_id: int) -> None:
        """Bring a tournament up to date from what is stored. Safe to repeat, which is how it survives a crash."""
        already_running = tournament_id in self._advancing
        self._advancing[tournament_id] = True
        if already_running:
            return
        try:
            while self._advancing[tournament_id]:
                self._advancing[tournament_id] = False
                for pairing in await self._collect_results(tournament_id):
                    await self._deal(tournament_id, pairing)
        except _Over:
            pass
        finally:
            del self._advancing[tournament_id]

    async def _collect_results(self, tournament_id: int) -> list[Pairing]:
        """Enter finished matches in the bracket, and return the pairings that are due a deal."""
        decided, drawn = [], set()
        for pairing in bracket.current_round(self._running(tournament_id)):
            if pairing.match is None:
                continue
            state, seat = await games.verdict(self._db, pairing.match.game_id)
            if state is State.STOPPED:
                await self.stop(tournament_id)
                return []
            if seat is not None:
                decided.append(replace(pairing.match, winner=pairing.sides[seat]))
            elif state is State.FINISHED:
                drawn.add(pairing.number)
        if decided:
            await self._change(tournament_id, partial(bracket.with_matches, matches=decided))
        pairings = bracket.current_round(self._running(tournament_id))
        return [pairing for pairing in pairings if pairing.match is None or pairing.number in drawn]

    async def _deal(self, tournament_id: int, pairing: Pairing) -> None:
        tournament = self._running(tournament_id)
        players = tuple(tournament.entrants[side] for side in pairing.sides if side is not None)
        attempt = pairing.match.attempt + 1 if pairing.match else 1
        channel_id = pairing.match.channel_id if pairing.match else tournament.place.channel_id
        if tournament.threaded and not pairing.match:
            channel_id = await self._thread_or_channel(tournament, players)
        place = replace(tournament.place, channel_id=channel_id)
        seed = match_seed(tournament.seed, pairing.number, attempt)
        try:
            async with self._db.transaction() as tx:
                match = Match(pairing.number, attempt, await next_id(tx), channel_id)
                await self._save(tx, bracket.with_matches(self._running(tournament_id), [match]))
                await self._games.deal(tx, match.game_id, place, tournament.setup, players, seed, ping=attempt == 1)
        except games.ChannelTaken:
            # The end of the game in that channel advances the tournament again. A thread may be had sooner.
            if self._running(tournament_id).threaded and not self._alarms.is_set(key := ("tournament", tournament_id)):
                self._alarms.after(key, THREAD_RETRY_SECONDS, partial(self._advance, tournament_id))
        except (_Over, StoreError):
            if channel_id != tournament.place.channel_id and not pairing.match:
                self._presenter.close_thread(channel_id)
            raise

    async def _thread_or_channel(self, tournament: Tournament, players: tuple[Player, ...]) -> int:
        try:
            return await self._presenter.open_thread(tournament.place, players)
        except NoThread as failure:
            if not failure.for_now:
                await self._change(tournament.id, partial(replace, threaded=False))
            return tournament.place.channel_id

    def _running(self, tournament_id: int) -> Tournament:
        if tournament_id not in self._live:
            raise _Over
        return self._live[tournament_id]

    async def _change(self, tournament_id: int, how: Callable[[Tournament], Tournament]) -> Tournament:
        async with self._db.transaction() as tx:
            return await self._save(tx, how(self._running(tournament_id)))

    async def _save(self, tx: Transaction, tournament: Tournament) -> Tournament:
        tournament = replace(tournament, version=tournament.version + 1)
        await tournaments.save(tx, tournament)
        tx.after_commit(partial(self._committed, tournament))
        if tournament.champion is not None:
            # By now the bracket is far up the channel, so the final gets a message, and so an id, of its own.
            whole = bracket_of(tournament)
            award = Award(Badge.TOURNAMENT, tournament.entrants[tournament.champion])
            awards = await badges.award(tx, [award], tournament.place.guild_id, tournament.matches[-1].game_id)
            final = replace(whole, id=await next_id(tx), rounds=whole.rounds[-1:], awards=awards)
            tx.after_commit(partial(self._presenter.show, final))
        return tournament

    def _committed(self, tournament: Tournament) -> None:
        if tournament.state is State.LIVE:
            self._live[tournament.id] = tournament
        else:
            del self._live[tournament.id]
        self._presenter.show(bracket_of(tournament))
