"""What follows a tournament: crowning its champion and archiving its threads. A restart takes up what is left."""

from contextlib import suppress
from dataclasses import replace
from functools import partial

from bot.model.badges import Award, Badge
from bot.model.bracket import bracket_of, rounds
from bot.model.errors import UnreadableGame
from bot.model.place import Shards
from bot.model.tournament import Tournament
from bot.sessions.clock import Alarms
from bot.sessions.games import Games
from bot.sessions.presenter import Presenter
from bot.store import badges, tournaments
from bot.store.database import Database, Transaction, next_id
from bot.store.tournaments import Ending

ARCHIVE_SECONDS = 30.0
"""After the end, by when the last boards have been edited. An archived thread takes no edits."""


class TournamentEndings:
    def __init__(self, db: Database, alarms: Alarms, presenter: Presenter, games: Games) -> None:
        self._db, self._alarms, self._presenter, self._games = db, alarms, presenter, games

    async def begin(self, tx: Transaction, tournament: Tournament) -> None:
        """In the transaction that ends it."""
        earned_badge = False
        if tournament.champion is not None:
            final = rounds(tournament)[-1][0].match
            game_id = final.game_id if final else None
            award = Award(Badge.TOURNAMENT, tournament.entrants[tournament.champion])
            earned_badge = bool(await badges.award(tx, [award], tournament.place.guild_id, game_id))
        ending = Ending(tournament.id, await next_id(tx), earned_badge)
        await tournaments.add_ending(tx, ending)
        tx.after_commit(partial(self._carry_out, tournament, ending))

    async def resume(self, shards: Shards) -> None:
        for ending in await tournaments.endings(self._db, shards):
            if tournament := await tournaments.by_id(self._db, ending.tournament_id):
                self._carry_out(tournament, ending)

    def _carry_out(self, tournament: Tournament, ending: Ending) -> None:
        if tournament.champion is not None:
            # By now the bracket is far up the channel, so the champion gets a message, and so an id, of its own.
            awards = (Award(Badge.TOURNAMENT, tournament.entrants[tournament.champion]),) if ending.earned_badge else ()
            self._presenter.show(replace(bracket_of(tournament), id=ending.crowning_id, awards=awards), ping=True)
        self._alarms.after(("ending", tournament.id), ARCHIVE_SECONDS, partial(self._put_away, tournament))

    async def _put_away(self, tournament: Tournament) -> None:
        for thread_id in tournament.threads:
            with suppress(UnreadableGame):
                if not await self._games.live(thread_id):
                    self._presenter.close_thread(thread_id)
        await tournaments.remove_ending(self._db, tournament.id)
