"""A person's control over what is stored about them."""

import asyncio
from collections.abc import Callable

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.player import PrivacyChoices
from bot.model.records.career import GameFilter
from bot.store import deletion, export, honours, people
from bot.store.sqlite.database import Database
from bot.store.sqlite.logkeeper import Logkeeper


class Privacy:
    def __init__(self, db: Database, now: Callable[[], float], withdraw: deletion.Withdraw) -> None:
        self._db, self._now, self._withdraw = db, now, withdraw
        self._logkeeper = Logkeeper(db)

    async def choices(self, asker: Asker) -> PrivacyChoices:
        return await people.choices(self._db, asker.user_id)

    async def choose(self, asker: Asker, **changes: bool) -> PrivacyChoices:
        chosen = await people.choose(self._db, asker.player, self._now(), **changes)
        await self._logkeeper.write()
        return chosen

    async def export(self, asker: Asker, largest_file: int) -> tuple[str, bytes]:
        """Returns the name and content of a file with all that is stored about the asker."""
        deeds = await honours.deeds(self._db.reader, asker.user_id)
        crowns = await honours.crowns_of(self._db.reader, GameFilter(asker.user_id))
        held = {
            "badges": [{"badge": badge} for badge in deeds.badges],
            "crowns": [{"server_id": str(scope), "season": int(period.split()[-1])} for scope, period in crowns],
        }
        return await asyncio.to_thread(export.export, self._db.path, asker.user_id, held, largest_file)

    async def erase(self, asker: Asker) -> None:
        """Remove a person's id and names. A game that others were in stays, with an empty seat, for their records."""
        async with self._db.transaction() as tx:
            if await people.is_playing(tx, asker.user_id):
                raise Refusal("still-playing")
            await deletion.delete_person(tx, asker.user_id, self._now(), self._withdraw)
            await deletion.note(tx, asker.user_id, self._now())
        # The deletion is logged before the person is told, so that it holds even if the database is then lost.
        await self._logkeeper.write()
