"""Where the app is installed: the servers that add and remove it, and how long their data is then kept."""

import logging
from collections import deque
from collections.abc import Awaitable, Callable, Collection
from functools import partial

from bot.model.letters import Greeting
from bot.model.records.daily import day_of
from bot.model.records.scoring import start_of_day
from bot.model.timing import DAY
from bot.runtime.process import Runtime
from bot.store import daily, future_dates, guilds, invitations, ledger, meta, removal
from bot.store.meta import Key

log = logging.getLogger(__name__)

TIDY_SECONDS = 3600.0
PAUSE_SECONDS = 0.03
"""The pause between the steps of a large deletion. A process that waits for the write lock tries about this often."""
REMOVED_SERVER_SECONDS = 30 * DAY
JUST_JOINED_SECONDS = 180.0
"""The bot greets a server only this soon after joining it.

discord.py calls any server new that is not marked as back from an outage, so the date of joining decides.
"""


class Installs:
    """News from the gateway is saved by an alarm, which tries again if the database is locked or full."""

    def __init__(self, runtime: Runtime) -> None:
        self._db, self._clock, self._alarms = runtime.db, runtime.clock, runtime.alarms
        self._shards, self._outbox = runtime.shards, runtime.outbox
        self._to_delete: deque[Callable[[], Awaitable[bool]]] = deque()

    async def set_command_guild(self, guild_id: int | None) -> None:
        await meta.put(self._db, Key.COMMAND_GUILD, guild_id or 0)

    async def command_guild(self) -> int | None:
        return await meta.get(self._db, Key.COMMAND_GUILD) or None

    async def note_application(self, application_id: int) -> int | None:
        """Returns the application that used this database last, if that was another one."""
        if (before := await meta.get(self._db, Key.APPLICATION)) == application_id:
            return None
        await meta.put(self._db, Key.APPLICATION, application_id)
        return before or None

    def removed_from(self, guild_id: int) -> None:
        self._mark(guild_id, removed_at=self._clock.now())

    def added_to(self, guild_id: int) -> None:
        self._mark(guild_id, removed_at=None)

    def greet(self, guild_id: int, channel_id: int, joined_at: float) -> None:
        if self._clock.now() - joined_at <= JUST_JOINED_SECONDS:
            self._alarms.run_soon(("greeting", guild_id), partial(self._greet_once, guild_id, channel_id, joined_at))

    async def catch_up(self, servers: Callable[[], Collection[int]]) -> None:
        """Note the removals and returns that happened while the bot was away. Only then is it safe to tidy."""
        known, present = await guilds.known(self._db, self._shards), servers()
        for guild_id, removed_at in known.items():
            if (guild_id in present) != (removed_at is None):
                await guilds.mark_removed(self._db, guild_id, None if guild_id in present else self._clock.now())

    async def tidy(self) -> None:
        """Delete data that has expired. Whatever could be large goes a little at a time, in the background."""
        db, now = self._db, self._clock.now()
        async with db.transaction() as tx:
            await future_dates.bring_back(tx, now)
        # An expired invitation is kept for longer, so that whoever finds it in the morning can send it again.
        await invitations.prune(db, before=now - TIDY_SECONDS, expired_before=now - DAY)
        await ledger.forget_traces(db, before=start_of_day(now))
        await daily.forget_traces(db, day_of(now))
        if self._to_delete:
            return
        past = await removal.past_periods(db.reader, self._shards, now)
        for guild_id, removed_at in (await guilds.known(db, self._shards)).items():
            if removed_at is not None and now - removed_at >= REMOVED_SERVER_SECONDS:
                log.info("Dropping the data of a server that removed the bot 30 days ago")
                self._to_delete.append(partial(removal.drop_server, db, guild_id))
        self._to_delete += [partial(removal.drop_period, db, key) for key in past]
        self._alarms.until_done(PAUSE_SECONDS, self._delete_some)

    async def _delete_some(self) -> bool:
        if self._to_delete:
            # The step is taken off first, so that one which fails waits for the next tidy, and is not retried at once.
            step = self._to_delete.popleft()
            if not await step():
                self._to_delete.appendleft(step)
        return not self._to_delete

    def _mark(self, guild_id: int, removed_at: float | None) -> None:
        self._alarms.run_soon(("server", guild_id), partial(guilds.mark_removed, self._db, guild_id, removed_at))

    async def _greet_once(self, guild_id: int, channel_id: int, joined_at: float) -> None:
        async with self._db.transaction() as tx:
            if await guilds.note_greeted(tx, guild_id, joined_at):
                # A server that adds the bot again may still have the language that its moderators chose.
                await self._outbox.put(tx, Greeting((await guilds.settings(tx, guild_id)).place(guild_id, channel_id)))
