"""The one way to tell Discord about a commit: a `Letter`, stored in the same transaction and sent afterwards.

Sending a letter is publishing it as an event. Its row is deleted once its handler returns, so a letter outlives any
outage or restart, and a handler must be safe to repeat.
"""

import asyncio
import logging
from collections import deque
from functools import partial

from bot.model.letters import Letter
from bot.model.place import Shards
from bot.runtime.alarms import Alarms, Backoff, JobQueue, report_failure
from bot.runtime.clock import Clock
from bot.runtime.events import Events
from bot.store import outbox
from bot.store.sqlite.database import Database, Transaction

log = logging.getLogger(__name__)

OUTBOX_SECONDS = 5.0
"""The time between polls for letters that are due another try, or that another process has left for this one."""
TRY_SECONDS = 30.0
"""A try that takes longer is cancelled, and counts as a failure."""
TRIES_PER_SECOND = 20
"""The limit for all of a bot's processes together. With 25 repaints, it is under Discord's global limit of 50."""


class NotNow(Exception):
    """A letter's handler raises this if the letter could not be sent, but a later try may work."""


class Outbox:
    """Sends the stored letters. Channels are served side by side, and each one's letters go singly, oldest first."""

    def __init__(self, db: Database, clock: Clock, alarms: Alarms, events: Events, shards: Shards) -> None:
        self._db, self._clock, self._alarms, self._events, self._shards = db, clock, alarms, events, shards
        self._reader = JobQueue(alarms, at_once=1)
        self._queues: dict[int, list[str]] = {}
        """The keys of each channel's letters, oldest first."""
        self._backoffs: dict[str, Backoff] = {}
        """Each letter's wait, by its key. A restart forgets the failures, and so waits only for a letter's `delay`."""
        self._sent: set[str] = set()
        """The letters whose rows may still be there, though they have been sent."""
        self._busy_channels: set[int] = set()
        self._starts = deque[float](maxlen=max(1, TRIES_PER_SECOND * len(shards.ids) // shards.count))
        """When the latest tries began."""

    async def put(self, tx: Transaction, letter: Letter, *, delay: float = 0.0) -> None:
        """Send `letter` once `tx` has committed and `delay` seconds have passed. A restart begins the delay again."""
        await outbox.insert(tx, letter, delay)
        tx.after_commit(self._wake)

    async def poll(self) -> None:
        self._wake()

    def _wake(self) -> None:
        self._reader.add("outbox", self._read)

    async def _read(self) -> None:
        waiting, now = await outbox.waiting(self._db.reader, self._shards), self._clock.steady()
        self._backoffs = {key: self._backoffs.get(key) or Backoff(until=now + delay) for key, _, delay in waiting}
        self._sent &= self._backoffs.keys()
        self._queues = {}
        for key, channel_id, _ in waiting:
            self._queues.setdefault(channel_id, []).append(key)
        await self._start_those_due()

    async def _start_those_due(self) -> None:
        now, due = self._clock.steady(), {}
        for channel_id, keys in self._queues.items():
            key = next((key for key in keys if key not in self._sent), None)
            if key and channel_id not in self._busy_channels and self._backoffs[key].until <= now:
                due[key] = channel_id
        # A letter that has failed gives way to those that have not.
        for key in sorted(due, key=self._backoffs.__getitem__):
            if len(self._starts) == self._starts.maxlen and (wait := self._starts[0] + 1 - now) > 0:
                self._alarms.after(self, wait, self._start_those_due)
                return
            self._starts.append(now)
            self._busy_channels.add(due[key])
            self._alarms.spawn(self._try(key, due[key]))

    async def _try(self, key: str, channel_id: int) -> None:
        try:
            await self._send_in_time(key)
        except Exception as error:
            if not isinstance(error, NotNow):
                report_failure(f"Sending letter {key}", error)
            self._backoffs[key] = self._backoffs.get(key, Backoff()).longer(self._clock.steady())
        else:
            self._sent.add(key)
            # If the database is locked or full, only the deletion is tried again, and not the sending.
            await self._alarms.attempt(key, partial(outbox.delete, self._db, key))
        self._busy_channels.discard(channel_id)
        self._alarms.run_soon(self, self._start_those_due)

    async def _send_in_time(self, key: str) -> None:
        # The deadline is set off by our clock, and not the event loop's, so that it follows a simulation's time too.
        deadline = asyncio.timeout(None)
        timer = self._clock.call_later(TRY_SECONDS, lambda: deadline.reschedule(0))
        try:
            async with deadline:
                # The letter is read at the last moment, so that it names nobody who has just deleted their data.
                if letter := await outbox.by_key(self._db.reader, key):
                    await self._events.publish(letter)
        except TimeoutError:
            log.warning("Letter %s had no answer in %.0f seconds, and will be tried again", key, TRY_SECONDS)
            raise NotNow from None
        finally:
            timer.cancel()
