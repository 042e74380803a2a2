"""Running knockouts. Matches are ordinary games, which know nothing of the bracket that watches them."""

from collections.abc import Callable
from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.sessions import bracket
from bot.sessions.board import Board
from bot.sessions.bracket import Bracket, Pairing, bracket_of
from bot.sessions.clock import Alarms, Clock
from bot.sessions.lobby import Lobby
from bot.sessions.refusal import Refusal
from bot.sessions.stage import Stage
from bot.sessions.tables import NewGame, Tables
from bot.store import games, invitations, people, tournaments
from bot.store.database import Database, Sql, next_id
from bot.store.models import Match, Shards, State, Tournament


class _Over(Exception):
    """The tournament ended while a match was being arranged."""


class Tournaments:
    def __init__(self, db: Database, clock: Clock, alarms: Alarms, lobby: Lobby, tables: Tables, stage: Stage) -> None:
        self._db, self._clock, self._alarms = db, clock, alarms
        self._lobby, self._tables, self._stage = lobby, tables, stage
        self._live: dict[int, Tournament] = {}
        self._advancing: dict[int, bool] = {}
        """The tournaments being advanced, and whether more has happened meanwhile."""

    async def resume(self, shards: Shards) -> None:
        for tournament in await tournaments.live(self._db, shards):
            self._live[tournament.id] = tournament
            for match in _undecided(tournament):
                if (board := await self._tables.find(match.game_id)) and not board.over:
                    self._stage.introduce(board, ping=match.attempt == 1)
            self._nudge(tournament.id)

    async def start(self, invitation_id: int, deal_id: int, threaded: bool) -> Bracket:
        async with self._db.transaction() as tx:
            invitation, seed = await self._lobby.take(tx, invitation_id, deal_id)
            place, entrants = invitation.place, bracket.draw(invitation.players, seed)
            await check_free(tx, place.channel_id)
            version = invitation.version + 1
            tournament = Tournament(invitation.id, version, place, invitation.setup, seed, entrants, threaded)
            await tournaments.insert(tx, tournament)
            await people.remember(tx, place.guild_id, entrants)
            await invitations.delete(tx, invitation.id)
        self._nudge(tournament.id)
        return self._announce(tournament)

    async def find(self, tournament_id: int) -> Bracket | None:
        tournament = await tournaments.by_id(self._db, tournament_id)
        return bracket_of(tournament) if tournament else None

    def held_in(self, channel_id: int) -> Bracket | None:
        return next((bracket_of(each) for each in self._live.values() if each.place.channel_id == channel_id), None)

    def has_match(self, game_id: int) -> bool:
        return any(match.game_id == game_id for each in self._live.values() for match in each.matches)

    async def stop(self, channel_id: int) -> bool:
        """Stop the tournament that is held in this channel, or is playing a match in it."""
        found = self._using(channel_id)
        for tournament_id in found:
            with suppress(_Over):
                await self._halt(tournament_id)
        return bool(found)

    def game_changed(self, board: Board) -> None:
        if board.over:
            for tournament_id in self._using(board.place.channel_id):
                self._nudge(tournament_id)

    def _using(self, channel_id: int) -> list[int]:
        return [
            tournament.id
            for tournament in self._live.values()
            if channel_id in (tournament.place.channel_id, *(match.channel_id for match in _undecided(tournament)))
        ]

    def _nudge(self, tournament_id: int) -> None:
        self._alarms.set(("tournament", tournament_id), self._clock.now(), partial(self._advance, tournament_id))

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
                    await self._begin(tournament_id, pairing)
        except _Over:
            pass
        finally:
            del self._advancing[tournament_id]

    async def _collect_results(self, tournament_id: int) -> list[Pairing]:
        """Enter finished matches in the bracket, and return the pairings that are due a deal."""
        tournament = self._running(tournament_id)
        pairings = {pairing.number: pairing for round_ in bracket.rounds(tournament) for pairing in round_}
        decided, drawn = {}, set()
        for match in _undecided(tournament):
            state, seat = await games.verdict(self._db, match.game_id)
            if state is State.STOPPED:
                await self._halt(tournament_id)
                return []
            if seat is not None:
                decided[match.number] = replace(match, winner=pairings[match.number].sides[seat])
            elif state is State.FINISHED:
                drawn.add(match.number)
        if decided:
            tournament = await self._change(tournament_id, partial(_with_matches, matches=decided))
        for round_ in bracket.rounds(tournament):
            if unplayed := [pairing for pairing in round_ if pairing.winner is None]:
                return [pairing for pairing in unplayed if pairing.match is None or pairing.number in drawn]
        return []

    async def _begin(self, tournament_id: int, pairing: Pairing) -> None:
        tournament = self._running(tournament_id)
        players = tuple(tournament.entrants[side] for side in pairing.sides if side is not None)
        attempt = pairing.match.attempt + 1 if pairing.match else 1
        channel_id = pairing.match.channel_id if pairing.match else tournament.place.channel_id
        if tournament.threaded and not pairing.match:
            if thread_id := await self._stage.open_thread(tournament.place, players):
                channel_id = thread_id
            else:
                await self._change(tournament_id, partial(replace, threaded=False))

        async def prepare(tx: Sql) -> NewGame:
            nonlocal tournament
            match = Match(pairing.number, attempt, await next_id(tx), channel_id)
            tournament = await self._save(tx, tournament_id, partial(_with_matches, matches={match.number: match}))
            seed = bracket.match_seed(tournament.seed, match.number, attempt)
            return NewGame(match.game_id, 1, tournament.place, tournament.setup, players, seed)

        # A busy channel is no failure: the end of the game in it nudges the tournament again.
        with suppress(games.ChannelTaken):
            board = await self._tables.start(channel_id, prepare)
            self._announce(tournament)
            self._stage.introduce(board, ping=attempt == 1)

    async def _halt(self, tournament_id: int) -> None:
        tournament = await self._change(tournament_id, partial(replace, state=State.STOPPED))
        for match in _undecided(tournament):
            await self._tables.stop(match.channel_id, match.game_id)

    def _running(self, tournament_id: int) -> Tournament:
        if tournament_id not in self._live:
            raise _Over
        return self._live[tournament_id]

    async def _change(self, tournament_id: int, how: Callable[[Tournament], Tournament]) -> Tournament:
        async with self._db.transaction() as tx:
            tournament = await self._save(tx, tournament_id, how)
        self._announce(tournament)
        return tournament

    async def _save(self, tx: Sql, tournament_id: int, how: Callable[[Tournament], Tournament]) -> Tournament:
        tournament = how(self._running(tournament_id))
        tournament = replace(tournament, version=tournament.version + 1)
        await tournaments.save(tx, tournament)
        return tournament

    def _announce(self, tournament: Tournament) -> Bracket:
        if tournament.state is State.LIVE:
            self._live[tournament.id] = tournament
        else:
            del self._live[tournament.id]
        self._stage.changed(shown := bracket_of(tournament))
        if shown.champion is not None:
            self._stage.introduce(bracket.crowning(shown), ping=False)
        return shown


async def check_free(sql: Sql, channel_id: int) -> None:
    if await tournaments.is_live_in(sql, channel_id):
        raise Refusal("tournament-here")


def _undecided(tournament: Tournament) -> list[Match]:
    return [match for match in tournament.matches if match.winner is None]


def _with_matches(tournament: Tournament, matches: dict[int, Match]) -> Tournament:
    merged = {match.number: match for match in tournament.matches} | matches
    tournament = replace(tournament, matches=tuple(merged.values()))
    champion = bracket.rounds(tournament)[-1][0].winner
    return tournament if champion is None else replace(tournament, state=State.FINISHED, champion=champion)
