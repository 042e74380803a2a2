"""The commands that name no game, and so mean whatever is going on in their channel."""

from collections.abc import AsyncIterator, Callable
from contextlib import asynccontextmanager, suppress
from typing import NamedTuple

from bot.model.asker import Asker
from bot.model.errors import Refusal, UnreadableGame
from bot.model.game.board import Board
from bot.model.game.moves import Flip
from bot.model.game.setup import Setup
from bot.model.gathering.activity import MOST_LISTED, Listing
from bot.model.gathering.bracket import Bracket, Champion, Pairing, bracket_of, champion_of, next_opponents
from bot.model.gathering.invitation import Invitation, Kind
from bot.model.letters import Crowning, RoundOver
from bot.model.place import Place
from bot.sessions.games import Games
from bot.sessions.shown import Shown
from bot.sessions.tournaments import Tournaments
from bot.store import games, guilds, invitations, people, tournaments
from bot.store.sqlite.database import Database


class WhatsOn(NamedTuple):
    """For a channel where nothing is being played."""

    sign_ups: list[Invitation]
    """This channel's."""
    listings: list[Listing]
    """Those again, and anything else that the asker might join or watch."""


class Channels:
    def __init__(self, db: Database, live_games: Games, tournaments: Tournaments) -> None:
        self._db, self._games, self._tournaments = db, live_games, tournaments

    async def flip(self, asker: Asker) -> Board:
        async with self._or_point_to_own_game(asker):
            return await self._games.play(asker.channel_id, asker.user_id, Flip())

    async def consider_forfeit(self, asker: Asker) -> Shown:
        """What the asker would give up: their game here, or else their place in a tournament or its sign-up."""
        async with self._or_point_to_own_game(asker):
            try:
                return await self._games.consider_forfeit(asker.channel_id, asker.user_id)
            except Refusal:
                if entered := await self._entered_by(asker):
                    return entered
                raise

    async def bracket(self, asker: Asker) -> Bracket | WhatsOn:
        """Of the tournament in this channel or thread, or else its sign-ups, or else the last one that it held."""
        for tournament in self._tournaments.using(asker.channel_id):
            return bracket_of(tournament)
        if sign_ups := await self._sign_ups(asker.channel_id):
            return WhatsOn(sign_ups, [Listing.of(sign_up) for sign_up in sign_ups[:MOST_LISTED]])
        if last := await tournaments.latest_in(self._db.reader, asker.channel_id):
            return bracket_of(last)
        raise Refusal("no-tournament")

    async def bracket_by_id(self, asker: Asker, tournament_id: int) -> Bracket:
        tournament = await tournaments.by_id(self._db.reader, tournament_id)
        if tournament is None or tournament.place.guild_id != asker.guild_id:
            raise Refusal("stale-button")
        return bracket_of(tournament)

    async def champion(self, letter: Crowning) -> Champion | None:
        tournament = await tournaments.by_id(self._db.reader, letter.tournament_id)
        return champion_of(tournament, letter.has_title, letter.earned_badge) if tournament else None

    async def round_of(self, letter: RoundOver) -> tuple[Bracket, list[Pairing]] | None:
        if tournament := await tournaments.by_id(self._db.reader, letter.tournament_id):
            found = bracket_of(tournament)
            return found, found.rounds[letter.round]
        return None

    async def has_game(self, channel_id: int) -> bool:
        """One that cannot be read counts too."""
        try:
            return await self._games.live(channel_id) is not None
        except UnreadableGame:
            return True

    async def status(self, asker: Asker, can_see: Callable[[int], bool]) -> Board | Bracket | WhatsOn:
        """This channel's game or tournament, or else its sign-ups and what is on wherever the asker `can_see`."""
        async with self._or_point_to_own_game(asker):
            if playing := await self._playing(asker.channel_id):
                return playing
            if any(found := WhatsOn(await self._sign_ups(asker.channel_id), await self._listings(asker, can_see))):
                return found
            raise Refusal("no-game")

    async def rules_at_hand(self, asker: Asker) -> tuple[Setup, Shown | None]:
        """The rules of what is being played or offered here, and that thing; or else the server's usual rules."""
        if playing := await self._playing(asker.channel_id):
            return playing.setup, playing
        if offered := await invitations.open_in(self._db, asker.channel_id):
            return offered[-1].setup, offered[-1]
        return (await guilds.settings(self._db, asker.guild_id)).setup(), None

    async def note_name(self, asker: Asker) -> None:
        """Discord tells the bot of a new name only when its owner does something."""
        if await people.is_renamed(self._db, asker.guild_id, asker.player):
            async with self._db.transaction() as tx:
                await people.rename(tx, asker.guild_id, asker.player)
            with suppress(UnreadableGame):
                await self._games.rename(asker.channel_id, asker.player)

    async def _listings(self, asker: Asker, can_see: Callable[[int], bool]) -> list[Listing]:
        """The asker's own game first, then what can still be joined, then the newest games."""
        if asker.guild_id is None:
            return []
        sql = self._db.reader
        joinable = [
            Listing.of(each)
            for each in await invitations.open_in_guild(sql, asker.guild_id)
            if each.kind is not Kind.CHALLENGE and can_see(each.place.channel_id)
        ]
        live = await games.live_in_guild(sql, asker.guild_id)
        own = await games.live_channel_of(sql, asker.user_id, asker.guild_id)
        shown = sorted((game for game in live if can_see(live[game])), key=lambda game: live[game] != own)[:MOST_LISTED]
        players = await games.players_of(sql, shown)
        playing = [Listing(game, live[game], players[game]) for game in shown if game in players]
        return sorted([*joinable, *playing], key=lambda listing: listing.channel_id != own)[:MOST_LISTED]

    async def _entered_by(self, asker: Asker) -> Bracket | Invitation | None:
        for bracket in map(bracket_of, self._tournaments.using(asker.channel_id)):
            if bracket.position_of(asker.user_id) is not None:
                return bracket
        sign_ups = await self._sign_ups(asker.channel_id)
        return next((each for each in sign_ups if each.has_entered(asker.user_id)), None)

    async def _sign_ups(self, channel_id: int) -> list[Invitation]:
        found = (each for each in await invitations.open_in(self._db, channel_id) if each.kind is Kind.TOURNAMENT)
        return sorted(found, key=lambda sign_up: sign_up.starts_at or 0)

    async def _playing(self, channel_id: int) -> Board | Bracket | None:
        return await self._games.live(channel_id) or self._tournaments.held_in(channel_id)

    @asynccontextmanager
    async def _or_point_to_own_game(self, asker: Asker) -> AsyncIterator[None]:
        """Turn "no game here" into where their game is, or for an entrant between matches, whom they wait for."""
        try:
            yield
        except Refusal as refusal:
            if asker.guild_id is None or refusal.reason not in ("no-game", "not-your-game"):
                raise
            if channel_id := await games.live_channel_of(self._db, asker.user_id, asker.guild_id):
                raise Refusal("game-elsewhere", channel=Place(channel_id, asker.guild_id)) from None
            for tournament in self._tournaments.using(asker.channel_id):
                if rivals := next_opponents(tournament, asker.user_id):
                    raise Refusal("match-to-come" if len(rivals) == 1 else "rival-to-come", names=rivals) from None
            raise
