"""The routine work of a running process: its heartbeat, and deleting data that has had its time."""

import logging
from collections.abc import Callable, Collection
from functools import partial

from bot.model.place import Shards
from bot.model.results import DAY
from bot.sessions.clock import Alarms, Clock
from bot.store import guilds, invitations, personal, uptime
from bot.store.database import Database

log = logging.getLogger(__name__)

BEAT_SECONDS = 5.0
TIDY_SECONDS = 3600.0
REMOVED_SERVER_SECONDS = 30 * DAY


class Maintenance:
    """News from the gateway is saved by an alarm, which tries again if the database is locked or full."""

    def __init__(
        self, db: Database, clock: Clock, alarms: Alarms, shards: Shards, connected: Callable[[], bool]
    ) -> None:
        self._db, self._clock, self._alarms, self._shards, self._connected = db, clock, alarms, shards, connected

    async def beat(self) -> None:
        self._alarms.set("beat", self._clock.now() + BEAT_SECONDS, self.beat)
        await uptime.beat(self._db, self._shards, self._clock.now(), self._connected())

    def beat_now(self) -> None:
        self._alarms.set_now("beat", self.beat)

    async def sign_off(self) -> None:
        await uptime.beat(self._db, self._shards, self._clock.now(), connected=False)

    async def command_guild(self) -> int | None:
        """The one server that the commands were last registered in, if they were not global."""
        return await guilds.command_guild(self._db)

    async def set_command_guild(self, guild_id: int | None) -> None:
        await guilds.set_command_guild(self._db, guild_id)

    def removed_from(self, guild_id: int) -> None:
        self._mark(guild_id, removed_at=self._clock.now())

    def added_to(self, guild_id: int) -> None:
        self._mark(guild_id, removed_at=None)

    def compare_servers(self, servers: Callable[[], Collection[int]]) -> None:
        """Catch up on removals and returns that happened while the bot was away. Only then is it safe to tidy."""
        self._alarms.set_now("tidy", partial(self._compare, servers))

    def _mark(self, guild_id: int, removed_at: float | None) -> None:
        save = partial(guilds.mark_removed, self._db, guild_id, removed_at)
        self._alarms.set_now(("server", guild_id), save)

    async def _compare(self, servers: Callable[[], Collection[int]]) -> None:
        known, present = await guilds.known(self._db, self._shards), servers()
        for guild_id, removed_at in known.items():
            if (guild_id in present) != (removed_at is None):
                await guilds.mark_removed(self._db, guild_id, None if guild_id in present else self._clock.now())
        self._alarms.set_now("tidy", self._tidy)

    async def _tidy(self) -> None:
        now = self._clock.now()
        await invitations.prune(self._db, before=now - TIDY_SECONDS)
        for guild_id, removed_at in (await guilds.known(self._db, self._shards)).items():
            if removed_at is not None and now - removed_at >= REMOVED_SERVER_SECONDS:
                await personal.drop_server(self._db, guild_id)
                await personal.scrub_log(self._db)
                log.info("Dropped the data of a server that removed the bot 30 days ago")
        self._alarms.set("tidy", now + TIDY_SECONDS, self._tidy)
