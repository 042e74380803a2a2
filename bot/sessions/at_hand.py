"""The one answer to "what is on for me here?", for the commands that name no game."""

from collections.abc import AsyncIterator
from contextlib import suppress
from enum import Enum, auto
from typing import NamedTuple

from bot.model.asker import Asker
from bot.model.errors import UnreadableGame
from bot.model.game.board import Board
from bot.model.gathering.bracket import bracket_of, next_opponents
from bot.model.gathering.invitation import Invitation, Kind
from bot.model.player import Player
from bot.sessions.games import Games
from bot.sessions.presenter import MessageSubject
from bot.sessions.tournaments import Tournaments
from bot.store import boards, games, invitations
from bot.store.sqlite.database import Sql

RESULT_SECONDS = 3600.0
"""For this long after a game ends, a command in its channel that names no game still means that one."""


class Part(Enum):
    """How the asker is involved in a game, a tournament or an invitation. The most pressing comes first."""

    PLAYING = auto()
    """The asker is still in this channel's game."""
    ELSEWHERE = auto()
    """The asker is still in a game in another of the server's channels."""
    ENTERED = auto()
    """The asker is still in the tournament here."""
    INVITED = auto()
    """The asker is on an invitation here that may start at any moment."""
    WATCHING = auto()
    """This channel has a game that the asker is not in, or is out of."""
    FOLLOWING = auto()
    """This channel has a tournament that the asker is not in, or is out of."""
    RESULT = auto()
    """This channel's last game has just ended."""
    SIGNED_UP = auto()
    """The asker is on a sign-up here that is announced for later."""


class AtHand(NamedTuple):
    part: Part
    shown: MessageSubject
    rivals: tuple[Player, ...] = ()
    """An entrant's next opponent, or all who could yet be."""


async def at_hand(asker: Asker, sql: Sql, live: Games, tournaments: Tournaments, now: float) -> AsyncIterator[AtHand]:
    """Yield what the asker is involved in: at most one thing for each `Part`, in the order of `Part`."""
    user_id, game = asker.user_id, await live.live(asker.channel_id)
    # A decided game is live while it shows its last war. Its loser then counts as playing, as its winner does.
    is_playing = game is not None and game.includes(user_id) and (game.is_playing(user_id) or bool(game.outcome))
    tournament = next(iter(tournaments.using(asker.channel_id)), None)
    bracket = bracket_of(tournament) if tournament else None
    is_entered = bracket is not None and bracket.position_of(user_id) is not None
    offers = [each for each in await invitations.open_in(sql, asker.channel_id) if each.has_entered(user_id)]

    if game and is_playing:
        yield AtHand(Part.PLAYING, game)
    if elsewhere := await _own_game_elsewhere(asker, sql, live):
        yield AtHand(Part.ELSEWHERE, elsewhere)
    if tournament and bracket and is_entered:
        yield AtHand(Part.ENTERED, bracket, next_opponents(tournament, user_id))
    if imminent := [each for each in offers if each.is_imminent]:
        yield AtHand(Part.INVITED, imminent[-1])
    if game and not is_playing:
        yield AtHand(Part.WATCHING, game)
    if bracket and not is_entered:
        yield AtHand(Part.FOLLOWING, bracket)
    if not game and (last := await _last_result(sql, asker.channel_id, now)):
        yield AtHand(Part.RESULT, last)
    if later := [each for each in offers if not each.is_imminent]:
        yield AtHand(Part.SIGNED_UP, min(later, key=lambda each: each.starts_at or 0))


async def sign_ups_in(sql: Sql, channel_id: int) -> list[Invitation]:
    """Returns a channel's open sign-ups, soonest first."""
    found = (each for each in await invitations.open_in(sql, channel_id) if each.kind is Kind.TOURNAMENT)
    return sorted(found, key=lambda sign_up: sign_up.starts_at or 0)


async def _own_game_elsewhere(asker: Asker, sql: Sql, live: Games) -> Board | None:
    for channel_id in await games.live_channels_of(sql, asker.user_id, asker.guild_id):
        with suppress(UnreadableGame):
            game = await live.live(channel_id) if channel_id != asker.channel_id else None
            if game and game.is_playing(asker.user_id):
                return game
    return None


async def _last_result(sql: Sql, channel_id: int, now: float) -> Board | None:
    with suppress(UnreadableGame):
        if table := await games.last_over_in(sql, channel_id, since=now - RESULT_SECONDS):
            return await boards.board(sql, table)
    return None
