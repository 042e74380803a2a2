"""`/war-admin end`. A moderator can stop other people's play, and can only give up their own."""

from contextlib import suppress

from bot.model.asker import Asker
from bot.model.errors import Refusal, UnreadableGame
from bot.model.game.moves import GiveUp
from bot.model.gathering import seating
from bot.model.gathering.activity import Activity, Stoppable
from bot.model.gathering.bracket import bracket_of
from bot.sessions.games import Games
from bot.sessions.lobby import Lobby, NotOpen
from bot.sessions.nights import Nights
from bot.sessions.tournaments import Tournaments
from bot.store import invitations
from bot.store.sqlite.database import Database


class Stopping:
    def __init__(self, db: Database, lobby: Lobby, games: Games, tournaments: Tournaments, nights: Nights) -> None:
        self._nights = nights
        self._db, self._lobby, self._games, self._tournaments = db, lobby, games, tournaments

    async def choices(self, asker: Asker) -> list[Stoppable]:
        """Returns what can be stopped here: the channel's game, tournament, invitations and weekly series.

        A match stops only with its tournament."""
        asker.managed_guild()
        game, is_lost = await self._game(asker)
        found = [game] if game and not (is_lost or self._tournaments.match_of(game.id)) else []
        for each in self._tournaments.using(asker.channel_id):
            is_own = bracket_of(each).position_of(asker.user_id) is not None
            found.append(Stoppable(Activity.TOURNAMENT, each.id, each.entrants, is_own))
        found += [Stoppable.of(each) for each in await invitations.open_in(self._db, asker.channel_id)]
        if night := await self._nights.next_in(asker.channel_id):
            found.append(Stoppable(Activity.SERIES, night.series_id))
        if is_lost and not found:
            raise Refusal("own-game-lost")
        return found

    async def stop(self, asker: Asker, kind: Activity, number: int) -> tuple[Stoppable, bool]:
        """Returns what was chosen, and whether it was stopped. If not, the moderator has only given it up."""
        # The `kind` must match too. A game keeps its invitation's number, and a late Confirm must not stop it.
        for chosen in await self.choices(asker):
            if (chosen.kind, chosen.id) != (kind, number):
                continue
            if chosen.is_own and kind is Activity.GAME:
                board = await self._games.play(asker.channel_id, asker.user_id, GiveUp(), number)
                if not board.has_forfeited(asker.user_id):
                    raise Refusal("game-over")
                return chosen, False
            if (is_stopped := await self._stop(asker, chosen)) or chosen.is_own:
                return chosen, is_stopped
        raise Refusal("stale-button")

    async def _stop(self, asker: Asker, chosen: Stoppable) -> bool:
        if chosen.kind is Activity.GAME:
            return await self._games.stop(asker.channel_id, chosen.id)
        if chosen.kind is Activity.TOURNAMENT:
            return await self._tournaments.stop(chosen.id, asker.user_id if chosen.is_own else None)
        if chosen.kind is Activity.SERIES:
            await self._nights.stop(asker.channel_id)
            return True
        with suppress(NotOpen):
            await self._lobby.change(chosen.id, seating.call_off)
            return True
        return False

    async def _game(self, asker: Asker) -> tuple[Stoppable | None, bool]:
        """The channel's game, and whether it is one that goes on without the asker, who has lost it."""
        try:
            board = await self._games.live(asker.channel_id)
        except UnreadableGame as error:
            return Stoppable(Activity.GAME, error.game_id), False
        if board is None:
            return None, False
        is_own = board.includes(asker.user_id)
        is_lost = is_own and not (board.outcome or board.is_playing(asker.user_id))
        return Stoppable(Activity.GAME, board.id, board.players, is_own), is_lost
