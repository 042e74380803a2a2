"""Which message shows what, saved in the background so that no answer waits for it."""

from contextlib import suppress
from functools import partial

from bot.model.errors import StoreError
from bot.model.place import Place, Shards
from bot.runtime.alarms import Alarms
from bot.sessions.presenter import MessageSubject
from bot.store import message_ids
from bot.store.sqlite.database import Database


class MessageIds:
    def __init__(self, db: Database, alarms: Alarms) -> None:
        self._db, self._alarms = db, alarms
        self._messages: dict[int, int] = {}
        self._unsaved: dict[int, Place | None] = {}
        """The ids whose row is out of date, each with its place unless it is to be forgotten."""

    async def load(self, shards: Shards) -> None:
        self._messages = await message_ids.messages(self._db, shards)

    def message_of(self, shown_id: int) -> int | None:
        return self._messages.get(shown_id)

    def remember(self, shown: MessageSubject, message_id: int) -> None:
        if self._messages.get(shown.id) != message_id:
            self._messages[shown.id] = message_id
            self._save_soon(shown.id, shown.place)

    def forget(self, shown_id: int) -> None:
        if self._messages.pop(shown_id, None):
            self._save_soon(shown_id, None)

    async def flush(self) -> None:
        """Save what is left, at shutdown, when the alarms that would have saved it have stopped."""
        with suppress(StoreError):
            for shown_id in list(self._unsaved):
                await self._save(shown_id)

    def _save_soon(self, shown_id: int, place: Place | None) -> None:
        self._unsaved[shown_id] = place
        self._alarms.run_soon(("post", shown_id), partial(self._save, shown_id))

    async def _save(self, shown_id: int) -> None:
        if shown_id not in self._unsaved:
            return
        message_id, place = self.message_of(shown_id), self._unsaved[shown_id]
        if message_id and place:
            await message_ids.remember(self._db, shown_id, place, message_id)
        else:
            await message_ids.forget(self._db, shown_id)
        if self.message_of(shown_id) == message_id:
            self._unsaved.pop(shown_id, None)
