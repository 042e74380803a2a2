"""Picking up the sessions where the last process left them."""

import logging
from contextlib import suppress

from bot.model.errors import UnreadableGame
from bot.model.game.board import Board
from bot.model.gathering.invitation import Invitation
from bot.runtime.process import Runtime
from bot.sessions.games import Games
from bot.sessions.lobby import Lobby
from bot.sessions.message_ids import MessageIds
from bot.sessions.presenter import MessageSubject, Presenter, Repost, find
from bot.sessions.tournaments import Tournaments
from bot.store import message_ids

log = logging.getLogger(__name__)

DOUBTFUL_SECONDS = 30.0
"""A game saved this close to a crash may not have been shown."""


class Recovery:
    def __init__(
        self,
        runtime: Runtime,
        presenter: Presenter,
        ids: MessageIds,
        lobby: Lobby,
        games: Games,
        tournaments: Tournaments,
    ) -> None:
        self._db, self._alarms, self._shards, self._presenter = runtime.db, runtime.alarms, runtime.shards, presenter
        self._clock = runtime.clock
        self._message_ids, self._lobby, self._games, self._tournaments = ids, lobby, games, tournaments

    async def resume(self, stopped_at: float) -> None:
        """Set every alarm again, and repaint whatever may have been saved but not shown."""
        await self._message_ids.load(self._shards)
        await self._lobby.resume()
        await self._tournaments.resume()
        log.info("Resumed %d live games", await self._games.resume())
        possibly_stale = await message_ids.possibly_stale(self._db, self._shards, stopped_at - DOUBTFUL_SECONDS)
        self._alarms.spawn(self._show_again(possibly_stale))

    async def _show_again(self, shown_ids: list[int]) -> None:
        for shown_id in shown_ids:
            # Writes are held off, or a click could end a game while it is being read, and it would be shown as live.
            async with self._db.exclusive() as sql:
                shown = None
                with suppress(UnreadableGame):
                    shown = await find(sql, shown_id)
                if shown is None:
                    self._message_ids.forget(shown_id)
                elif isinstance(shown, Invitation) and not shown.over and shown.is_missed(self._clock.now()):
                    # The sign-up is about to be closed as missed, and must not be posted again or ping anybody first.
                    continue
                elif not shown.over or self._message_ids.message_of(shown_id):
                    # Anything over that has no message is skipped: it ended, and was shown, after this list was made.
                    self._presenter.show(shown, repost=self._missed_repost(shown))

    def _missed_repost(self, shown: MessageSubject) -> Repost | None:
        """Returns a repost that pings the people waited for, if the last process could have died before it did so."""
        if isinstance(shown, Invitation):
            is_unanswered = shown.checking_in and shown.pending and not shown.present and not shown.over
            return Repost(shown.pending) if is_unanswered else None
        match = self._tournaments.match_of(shown.id)
        if isinstance(shown, Board) and match and match.attempt == 1 and not self._message_ids.message_of(shown.id):
            return Repost.pinging(shown.players)
        return None
