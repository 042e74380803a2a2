"""Running knockouts. Matches are ordinary games: when one ends, its tournament reads the result and deals the next."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.model.errors import Refusal
from bot.model.game.board import State
from bot.model.game.moves import GiveUp
from bot.model.gathering import bracket
from bot.model.gathering.bracket import Bracket, Pairing, bracket_of
from bot.model.gathering.invitation import Invitation
from bot.model.gathering.tournament import Match, Tournament, draw, match_seed
from bot.model.letters import ArchiveThread, Crowning, RoundOver
from bot.runtime.process import Runtime
from bot.sessions.games import GameEnded, Games
from bot.sessions.presenter import GatheringOver, NoThread, Presenter, Repost
from bot.sessions.scorekeeper import Scorekeeper
from bot.store import games, people, tournaments
from bot.store.sqlite.database import Transaction, next_id

THREAD_RETRY_SECONDS = 15.0
THREADS_BEFORE_REPOST = 6
"""Discord tells the channel of each new thread, and this many push the bracket off a phone's screen."""
COUNTDOWN_SECONDS = 20.0
"""The countdown before a final, which gives watchers time to predict it."""
ARCHIVE_SECONDS = 30.0
"""The delay from a tournament's end until its threads are archived, so that their last boards can be edited."""


class _TournamentOver(Exception):
    """The tournament ended while a match was being arranged."""


class Tournaments:
    def __init__(self, runtime: Runtime, presenter: Presenter, scorekeeper: Scorekeeper, live_games: Games) -> None:
        self._db, self._alarms, self._shards, self._outbox = runtime.db, runtime.alarms, runtime.shards, runtime.outbox
        self._presenter, self._scorekeeper, self._games = presenter, scorekeeper, live_games
        self._events = runtime.events
        self._live: dict[int, Tournament] = {}
        self._advancing: dict[int, bool] = {}
        """The tournaments being advanced, and whether more has happened meanwhile."""

    async def resume(self) -> None:
        for tournament in await tournaments.live(self._db, self._shards):
            self._live[tournament.id] = tournament
            self._advance_soon(tournament.id)

    async def game_ended(self, event: GameEnded) -> None:
        """Advance the tournaments that use the channel. The game was a match, or held a channel that a match needs."""
        for tournament in self.using(event.channel_id):
            self._advance_soon(tournament.id)

    async def begin(self, tx: Transaction, sign_up: Invitation, seed: str, *, threaded: bool) -> Bracket:
        """Make the draw, in the transaction that closes the sign-up."""
        place, entrants = sign_up.place, draw(sign_up.present, seed)
        self.check_none_in(place.channel_id)
        tournament = Tournament(sign_up.id, sign_up.version + 1, place, sign_up.setup, seed, entrants, threaded)
        tournament = replace(tournament, final=sign_up.final, host_played=sign_up.host_plays)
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

    async def stop(self, tournament_id: int, leaver_id: int | None = None) -> bool:
        """Stop a tournament and its matches. Returns False if it is over, or `leaver_id`'s withdrawal decides it."""
        try:
            await self._catch_up(tournament_id)
            return await self._stop(tournament_id, leaver_id)
        except _TournamentOver:
            return False

    async def withdraw(self, tournament_id: int, user_id: int) -> None:
        try:
            await self._catch_up(tournament_id)
            await self._change(tournament_id, partial(bracket.without, user_id=user_id))
        except _TournamentOver:
            raise Refusal("not-entered") from None
        self._advance_soon(tournament_id)

    async def _catch_up(self, tournament_id: int) -> None:
        """Enter every match that is decided, so that no stop or withdrawal can undo a result that people have seen."""
        await self._forfeit_for_the_withdrawn(self._running(tournament_id))
        for match in self._running(tournament_id).undecided:
            await self._games.conclude(match.channel_id)
        await self._collect_results(tournament_id)

    async def _stop(self, tournament_id: int, leaver_id: int | None = None) -> bool:
        tournament = await self._change(tournament_id, partial(bracket.stopped, leaver_id=leaver_id))
        await self._forfeit_for_the_withdrawn(tournament)
        if tournament.state is not State.STOPPED:
            self._advance_soon(tournament_id)
            return False
        for match in tournament.undecided:
            await self._games.stop(match.channel_id, match.game_id)
        return True

    def _advance_soon(self, tournament_id: int) -> None:
        self._alarms.run_soon(("tournament", tournament_id), partial(self._advance, tournament_id))

    async def _advance(self, tournament_id: int) -> None:
        """Bring a tournament up to date from what is stored. Safe to repeat, which is how it survives a crash."""
        already_running = tournament_id in self._advancing
        self._advancing[tournament_id] = True
        if already_running:
            return
        try:
            while self._advancing[tournament_id]:
                self._advancing[tournament_id] = False
                await self._deal_all(tournament_id, await self._collect_results(tournament_id))
                await self._forfeit_for_the_withdrawn(self._running(tournament_id))
        except _TournamentOver:
            pass
        finally:
            del self._advancing[tournament_id]

    async def _collect_results(self, tournament_id: int) -> list[Pairing]:
        """Enter finished matches in the bracket, and return the pairings that are due a deal."""
        decided, quitters, drawn = [], [], set()
        for pairing in bracket.current_round(self._running(tournament_id)):
            if pairing.match is None:
                continue
            state, seat, by_forfeit = await games.verdict(self._db, pairing.match.game_id)
            if state is State.STOPPED:
                await self._stop(tournament_id)
                return []
            if seat is not None:
                decided.append(replace(pairing.match, winner=pairing.sides[seat]))
                quitters += [
                    side for n, side in enumerate(pairing.sides) if by_forfeit and n != seat and side is not None
                ]
            elif state is State.FINISHED:
                drawn.add(pairing.number)
        if decided:
            await self._change(tournament_id, partial(bracket.with_matches, matches=decided, forfeited=quitters))
        pairings = bracket.current_round(self._running(tournament_id))
        return [pairing for pairing in pairings if pairing.match is None or pairing.number in drawn]

    async def _deal_all(self, tournament_id: int, due: list[Pairing]) -> None:
        """Deal as many matches as there are free channels for. The rest are tried again when a game ends."""
        waiting = sorted(due, key=lambda pairing: pairing.match is None)
        threads_before = len(self._running(tournament_id).threads)
        while waiting and await self._deal_somewhere(tournament_id, waiting[0]):
            del waiting[0]
        tournament = self._running(tournament_id)
        final = bracket.rounds(tournament)[-1][0].match
        has_final_moved = due and final and final.channel_id != tournament.place.channel_id
        if has_final_moved or len(tournament.threads) - threads_before >= THREADS_BEFORE_REPOST:
            self._presenter.show(bracket_of(tournament), repost=Repost())
        if not waiting:
            return
        # Discord may allow a new thread before any game ends and frees a channel.
        if tournament.threaded and not self._alarms.is_set(key := ("tournament", tournament_id)):
            self._alarms.after(key, THREAD_RETRY_SECONDS, partial(self._advance, tournament_id))
        is_playing = any(match not in (pairing.match for pairing in waiting) for match in tournament.undecided)
        if not is_playing and not tournament.held_up:
            tournament = await self._change(tournament_id, partial(replace, held_up=True))
            in_the_way = await games.players_in(self._db, tournament.place.channel_id)
            self._presenter.show(bracket_of(tournament), repost=Repost.pinging(in_the_way))

    async def _deal_somewhere(self, tournament_id: int, pairing: Pairing) -> bool:
        """A final prefers the tournament's own channel, where the watchers are. Any other match prefers a thread."""
        tournament = self._running(tournament_id)
        in_channel = partial(self._deal, tournament_id, pairing, tournament.place.channel_id)
        if bracket.stage_of(tournament, pairing).matches == 1:
            return await in_channel() or await self._deal_in_thread(tournament, pairing)
        return await self._deal_in_thread(tournament, pairing) or await in_channel()

    async def _deal_in_thread(self, tournament: Tournament, pairing: Pairing) -> bool:
        for thread_id in bracket.free_threads(tournament, pairing):
            if await self._presenter.is_usable(thread_id) and await self._deal(tournament.id, pairing, thread_id):
                return True
        return tournament.threaded and await self._deal_in_new_thread(tournament, pairing)

    async def _deal_in_new_thread(self, tournament: Tournament, pairing: Pairing) -> bool:
        try:
            thread_id = await self._presenter.open_match_thread(tournament.place, len(tournament.threads) + 1)
        except NoThread as failure:
            if not failure.for_now:
                await self._change(tournament.id, partial(replace, threaded=False))
            return False
        try:
            return await self._deal(tournament.id, pairing, thread_id)
        finally:
            if tournament.id not in self._live or thread_id not in self._live[tournament.id].threads:
                self._presenter.close_thread(thread_id)

    async def _deal(self, tournament_id: int, pairing: Pairing, channel_id: int) -> bool:
        """Deal a pairing's match in this channel. Returns False if the channel is taken."""
        attempt = pairing.match.attempt + 1 if pairing.match else 1
        try:
            async with self._db.transaction() as tx:
                tournament = self._running(tournament_id)
                if pairing not in bracket.current_round(tournament):
                    # One of the pairing's sides has withdrawn meanwhile.
                    return True
                stage = bracket.stage_of(tournament, pairing)
                is_final, match = stage.matches == 1, Match(pairing.number, attempt, await next_id(tx), channel_id)
                await self._save(tx, bracket.with_matches(tournament, [match]))
                players = tuple(tournament.entrants[side] for side in pairing.sides if side is not None)
                await self._games.deal(
                    tx,
                    match.game_id,
                    replace(tournament.place, channel_id=channel_id),
                    (tournament.final if is_final else None) or tournament.setup,
                    players,
                    match_seed(tournament.seed, pairing.number, attempt),
                    repost=Repost.pinging(players) if attempt == 1 else None,
                    stage=stage,
                    countdown=COUNTDOWN_SECONDS if is_final and attempt == 1 else 0.0,
                )
        except games.ChannelTaken:
            return False
        return True

    async def _forfeit_for_the_withdrawn(self, tournament: Tournament) -> None:
        for _, sides, match, _ in bracket.current_round(tournament):
            gone = [tournament.entrants[position].id for position in tournament.withdrawn if position in sides]
            if match and gone and gone[0]:
                with suppress(Refusal):
                    await self._games.play(match.channel_id, gone[0], GiveUp(), match.game_id)

    def _running(self, tournament_id: int) -> Tournament:
        if tournament_id not in self._live:
            raise _TournamentOver
        return self._live[tournament_id]

    async def _change(self, tournament_id: int, how: Callable[[Tournament], Tournament]) -> Tournament:
        async with self._db.transaction() as tx:
            return await self._save(tx, how(self._running(tournament_id)))

    async def _save(self, tx: Transaction, tournament: Tournament) -> Tournament:
        tournament = replace(tournament, version=tournament.version + 1)
        await tournaments.save(tx, tournament)
        tx.after_commit(partial(self._committed, tournament))
        # The final gets no `RoundOver`, as the champion's post reports it.
        finished = min(bracket.rounds_finished(tournament), len(bracket.rounds(tournament)) - 1)
        for round_ in range(bracket.rounds_finished(self._running(tournament.id)), finished):
            await self._outbox.put(tx, RoundOver(tournament.place, tournament.id, round_))
        if tournament.state is not State.LIVE:
            await self._end(tx, tournament)
        return tournament

    async def _end(self, tx: Transaction, tournament: Tournament) -> None:
        if tournament.champion is not None:
            titles = await self._scorekeeper.titles_with(tx, tournament)
            await self._outbox.put(tx, Crowning(tournament.place, tournament.id, titles == 1, titles > 0))
        for thread_id in tournament.threads:
            thread = replace(tournament.place, channel_id=thread_id)
            await self._outbox.put(tx, ArchiveThread(thread), delay=ARCHIVE_SECONDS)

    def _committed(self, tournament: Tournament) -> None:
        if tournament.state is State.LIVE:
            self._live[tournament.id] = tournament
        else:
            del self._live[tournament.id]
            self._events.publish_soon(GatheringOver(tournament.place.channel_id))
        self._presenter.show(bracket_of(tournament))
