"""The commands that name no game, and so mean whatever is going on in their channel."""

from collections.abc import Callable
from contextlib import suppress
from typing import NamedTuple

from bot.model.asker import Asker
from bot.model.errors import Refusal, UnreadableGame
from bot.model.game.board import Board
from bot.model.game.moves import Flip
from bot.model.game.setup import Setup
from bot.model.gathering.activity import MOST_LISTED, Listing
from bot.model.gathering.bracket import Bracket, Champion, Pairing, bracket_of, champion_of
from bot.model.gathering.invitation import Invitation, Kind
from bot.model.letters import Crowning, RoundOver
from bot.runtime.process import Runtime
from bot.sessions.at_hand import AtHand, Part, at_hand, sign_ups_in
from bot.sessions.games import Games
from bot.sessions.presenter import MessageSubject
from bot.sessions.tournaments import Tournaments
from bot.store import games, guilds, invitations, people, tournaments

CAN_BE_GIVEN_UP = (Part.PLAYING, Part.ENTERED, Part.INVITED, Part.SIGNED_UP)
REPOSTED_BY_STATUS = (Part.PLAYING, Part.INVITED, Part.WATCHING, Part.ENTERED, Part.FOLLOWING)
"""What `/war status` posts again at the foot of the channel. It takes the first of these that it finds."""

CanSee = Callable[[int], bool | None]
"""Whether the asker can see a channel. None if Discord keeps that from the bot."""


class WhatsOn(NamedTuple):
    here: list[MessageSubject]
    """Things in this channel, of which one is to be posted again at its foot."""
    listings: list[Listing]
    """Sign-ups, open tables and live games to link to."""
    own: AtHand | None = None
    """What the asker is in, if that cannot be posted again in this channel."""


class Channels:
    def __init__(self, runtime: Runtime, live_games: Games, tournaments: Tournaments) -> None:
        self._db, self._clock, self._games, self._tournaments = runtime.db, runtime.clock, live_games, tournaments

    async def flip(self, asker: Asker) -> Board | AtHand:
        """Flip for the asker and return the board. If they have no game here, return what to show them instead."""
        try:
            return await self._games.play(asker.channel_id, asker.user_id, Flip())
        except Refusal as refusal:
            if refusal.reason not in ("no-game", "not-your-game", "already-out"):
                raise
        return _first(await self._at_hand(asker))

    async def consider_forfeit(self, asker: Asker) -> MessageSubject | AtHand:
        """What the asker would give up: their game here, or their place in a tournament or on a sign-up."""
        found = await self._at_hand(asker)
        if found.keys() & {Part.ELSEWHERE, Part.INVITED}:
            found.pop(Part.SIGNED_UP, None)
        for part, shown, _ in (found[part] for part in CAN_BE_GIVEN_UP if part in found):
            if part is Part.PLAYING:
                return await self._games.consider_forfeit(asker.channel_id, asker.user_id)
            if isinstance(shown, Bracket) or (isinstance(shown, Invitation) and shown.kind is Kind.TOURNAMENT):
                return shown
        return _first(found)

    async def status(self, asker: Asker, can_see: CanSee) -> WhatsOn:
        """What is under way here, or else this channel's sign-ups or last result, and what is on elsewhere."""
        found = await self._at_hand(asker)
        for shown in (found[part].shown for part in REPOSTED_BY_STATUS if part in found):
            if shown.place.channel_id == asker.channel_id:
                return WhatsOn([shown], [], None if Part.PLAYING in found else found.get(Part.ELSEWHERE))
        sign_ups = await sign_ups_in(self._db, asker.channel_id)
        shows_result = Part.RESULT in found and not any(each.is_imminent for each in sign_ups)
        here: list[MessageSubject] = [found[Part.RESULT].shown] if shows_result else [*sign_ups]
        own = found.get(Part.ELSEWHERE) or found.get(Part.ENTERED)
        if not any(on := WhatsOn(here, await self._listings(asker, can_see), own)):
            return on._replace(own=_first(found))
        return on

    async def bracket(self, asker: Asker) -> Bracket | WhatsOn:
        """Returns this channel's or thread's live bracket, or else its sign-ups, or else its last bracket."""
        for tournament in self._tournaments.using(asker.channel_id):
            return bracket_of(tournament)
        if sign_ups := await sign_ups_in(self._db, asker.channel_id):
            return WhatsOn([*sign_ups], [Listing.of(sign_up) for sign_up in sign_ups[:MOST_LISTED]])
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
        """Whether the channel has a live game, even one that cannot be read."""
        try:
            return await self._games.live(channel_id) is not None
        except UnreadableGame:
            return True

    async def rules_at_hand(self, asker: Asker) -> tuple[Setup, MessageSubject | None]:
        """The rules of what is being played or offered here, and that thing; or else the server's usual rules."""
        if playing := await self._games.live(asker.channel_id) or self._tournaments.held_in(asker.channel_id):
            return playing.setup, playing
        if offered := await invitations.open_in(self._db, asker.channel_id):
            return offered[-1].setup, offered[-1]
        return (await guilds.settings(self._db, asker.guild_id)).setup(), None

    async def note_name(self, asker: Asker) -> None:
        """Store the asker's name if it has changed. Discord tells the bot a new name only when its owner acts."""
        if await people.is_renamed(self._db.reader, asker.guild_id, asker.player):
            async with self._db.transaction() as tx:
                await people.rename(tx, asker.guild_id, asker.player)
            with suppress(UnreadableGame):
                await self._games.rename(asker.channel_id, asker.player)

    async def _at_hand(self, asker: Asker) -> dict[Part, AtHand]:
        found = at_hand(asker, self._db.reader, self._games, self._tournaments, self._clock.now())
        return {each.part: each async for each in found}

    async def _listings(self, asker: Asker, can_see: CanSee) -> list[Listing]:
        """Returns the server's invitations that can still be joined, and then its newest games."""
        if asker.guild_id is None:
            return []
        sql = self._db.reader
        joinable = [
            Listing.of(each)
            for each in await invitations.open_in_guild(sql, asker.guild_id)
            if each.kind is not Kind.CHALLENGE and can_see(each.place.channel_id)
        ]
        live = await games.live_in_guild(sql, asker.guild_id)
        shown = [game for game, channel_id in live.items() if can_see(channel_id) is not False][:MOST_LISTED]
        # A channel that is hidden from the bot may be hidden from the asker too, so its players are not named.
        players = await games.players_of(sql, [game for game in shown if can_see(live[game])])
        return [*joinable, *(Listing(game, live[game], players.get(game, ())) for game in shown)][:MOST_LISTED]


def _first(found: dict[Part, AtHand]) -> AtHand:
    if not found:
        raise Refusal("no-game")
    return next(iter(found.values()))
