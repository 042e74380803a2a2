"""A moderator's stop to something in their channel."""

from contextlib import suppress

from bot.model.asker import Asker
from bot.model.errors import Refusal, UnreadableGame
from bot.model.gathering import seating
from bot.model.gathering.activity import Activity, Stoppable
from bot.model.gathering.bracket import live_match_of
from bot.model.gathering.tournament import Tournament
from bot.sessions.games import Games
from bot.sessions.lobby import Lobby, NotOpen
from bot.sessions.tournaments import Tournaments
from bot.store import invitations
from bot.store.sqlite.database import Database


class Stopping:
    def __init__(self, db: Database, lobby: Lobby, games: Games, tournaments: Tournaments) -> None:
        self._db, self._lobby, self._games, self._tournaments = db, lobby, games, tournaments

    async def choices(self, asker: Asker) -> list[Stoppable]:
        """The channel's game, its tournament and its invitations. A match stops only with its tournament."""
        asker.managed_guild()
        game = await self._game(asker.channel_id, asker.user_id)
        found = [game] if game and not self._tournaments.match_of(game.id) else []
        found += [await self._tournament(each, asker.user_id) for each in self._tournaments.using(asker.channel_id)]
        return found + [Stoppable.of(each) for each in await invitations.open_in(self._db, asker.channel_id)]

    async def stop(self, asker: Asker, kind: Activity, number: int) -> Stoppable:
        """The `kind` must match too. A game keeps its invitation's number, and a late Confirm must not stop it."""
        for chosen in await self.choices(asker):
            if (chosen.kind, chosen.id) == (kind, number) and await self._stop(asker, chosen):
                return chosen
        raise Refusal("stale-button")

    async def _stop(self, asker: Asker, chosen: Stoppable) -> bool:
        if chosen.kind is Activity.GAME:
            return await self._games.stop(asker.channel_id, chosen.id, by=asker.user_id)
        if chosen.kind is Activity.TOURNAMENT:
            return await self._tournaments.stop(chosen.id, by=asker.user_id)
        with suppress(NotOpen):
            await self._lobby.change(chosen.id, seating.call_off)
            return True
        return False

    async def _game(self, channel_id: int, user_id: int) -> Stoppable | None:
        try:
            board = await self._games.live(channel_id)
        except UnreadableGame as error:
            return Stoppable(Activity.GAME, error.game_id)
        return Stoppable(Activity.GAME, board.id, board.players, board.is_behind(user_id)) if board else None

    async def _tournament(self, tournament: Tournament, user_id: int) -> Stoppable:
        is_behind = False
        if (match := live_match_of(tournament, user_id)) and (game := await self._game(match.channel_id, user_id)):
            is_behind = game.id == match.game_id and game.costs_a_loss
        return Stoppable(Activity.TOURNAMENT, tournament.id, tournament.entrants, is_behind)
