"""A person's control over what is stored about them."""

import asyncio
from collections.abc import Awaitable, Callable

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.player import PrivacyChoices
from bot.model.records import scoring
from bot.store import export, ledger, people, personal
from bot.store.sqlite.database import Database, Transaction


class Privacy:
    def __init__(
        self, db: Database, now: Callable[[], float], withdraw: Callable[[Transaction, int], Awaitable[None]]
    ) -> None:
        """`withdraw` takes a person off the open invitations."""
        self._db, self._now, self._withdraw = db, now, withdraw

    async def choices(self, asker: Asker) -> PrivacyChoices:
        return await people.choices(self._db, asker.user_id)

    async def choose(self, asker: Asker, **changes: bool) -> PrivacyChoices:
        return await people.choose(self._db, asker.player, **changes)

    async def export(self, asker: Asker, largest_file: int) -> tuple[str, bytes]:
        """A file's name and content."""
        return await asyncio.to_thread(export.export, self._db.path, asker.user_id, largest_file)

    async def erase(self, asker: Asker) -> None:
        """Remove a person's id and names. Their games stay, with an empty seat, to keep opponents' records whole."""
        async with self._db.transaction() as tx:
            if await people.is_playing(tx, asker.user_id):
                raise Refusal("still-playing")
            await self._withdraw(tx, asker.user_id)
            now = self._now()
            await ledger.leave_trace(tx, asker.user_id, scoring.start_of_day(now), scoring.trace_of(asker.user_id, now))
            await personal.erase(tx, asker.user_id)
