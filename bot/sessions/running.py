"""The sessions put together, and how they pick up where the last process left off."""

import logging
from collections.abc import Callable
from contextlib import suppress

from bot.model.errors import StoreError, UnreadableGame
from bot.model.place import Shards
from bot.sessions.channels import Channels
from bot.sessions.clock import Alarms, Clock
from bot.sessions.games import Games
from bot.sessions.invitations import Invitations
from bot.sessions.lobby import Lobby
from bot.sessions.lookup import find
from bot.sessions.maintenance import Maintenance
from bot.sessions.posts import Posts
from bot.sessions.presenter import Presenter
from bot.sessions.tournaments import Tournaments
from bot.store import posts, uptime
from bot.store.database import Database

log = logging.getLogger(__name__)

DOUBTFUL_SECONDS = 30.0
"""A game saved this close to a crash may not have been shown."""


class Sessions:
    def __init__(
        self,
        db: Database,
        clock: Clock,
        alarms: Alarms,
        shards: Shards,
        presenter: Presenter,
        message_ids: Posts,
        connected: Callable[[], bool],
    ) -> None:
        self._db, self._clock, self._alarms, self._shards = db, clock, alarms, shards
        self._presenter, self._posts = presenter, message_ids
        self.lobby = Lobby(db, clock, alarms, presenter)
        self.games = Games(db, clock, alarms, presenter)
        self.tournaments = Tournaments(db, alarms, presenter, self.games)
        self.invitations = Invitations(db, presenter, self.lobby, self.games, self.tournaments)
        self.channels = Channels(db, self.lobby, self.games, self.tournaments)
        self.maintenance = Maintenance(db, clock, alarms, shards, connected)
        self._resumed = False

    async def resume(self) -> None:
        """Take up everything that was live, with every clock as it stood then."""
        db, shards = self._db, self._shards
        last_alive = await uptime.last_alive(db, shards)
        await uptime.give_back(db, shards, last_alive, self._clock.now())
        self._resumed = True
        await self.maintenance.beat()
        await self._posts.load(shards)
        await self.lobby.resume(shards)
        await self.tournaments.resume(shards)
        log.info("Resumed %d live games", await self.games.resume(shards))
        self._alarms.spawn(self._show_again(await posts.in_doubt(db, shards, last_alive - DOUBTFUL_SECONDS)))

    async def wind_down(self) -> None:
        """Let the work in hand finish, and note the time, so that the next start can give back the rest."""
        await self._alarms.close()
        await self._posts.flush()
        if self._resumed:
            with suppress(StoreError):
                await self.maintenance.sign_off()

    async def _show_again(self, shown_ids: list[int]) -> None:
        for shown_id in shown_ids:
            # Held still, or a click could end a game while it is being read, and it would be shown as live again.
            async with self._db.still() as sql:
                with suppress(UnreadableGame):
                    if shown := await find(sql, shown_id):
                        match = self.tournaments.match_of(shown_id)
                        self._presenter.show(shown, ping=match is not None and match.attempt == 1)
                    else:
                        self._posts.forget(shown_id)
