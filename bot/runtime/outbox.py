"""The one way to tell Discord about a commit: a `Letter`, stored in the same transaction and sent afterwards.

Sending a letter is publishing it as an event. Its row is deleted once its handler returns, so a letter outlives any
outage or restart, and a handler must be safe to repeat.
"""

from functools import partial
from math import inf

from bot.model.letters import Letter
from bot.model.place import Shards
from bot.runtime.alarms import Alarms, Backoff, JobQueue, report_failure
from bot.runtime.clock import Clock
from bot.runtime.events import Events
from bot.store import outbox
from bot.store.sqlite.database import Database, Transaction

OUTBOX_SECONDS = 5.0
"""Between looks for letters that are due another try, or that another process has left for this one."""


class NotNow(Exception):
    """From a letter's handler: it could not be sent, but a later try may work."""


class Outbox:
    def __init__(self, db: Database, clock: Clock, alarms: Alarms, events: Events, shards: Shards) -> None:
        self._db, self._clock, self._alarms, self._events, self._shards = db, clock, alarms, events, shards
        self._worker = JobQueue(alarms, at_once=1)
        self._backoffs: dict[str, Backoff] = {}
        """By the letter's key. A restart forgets these, and so tries everything again at once."""

    async def put(self, tx: Transaction, letter: Letter, *, delay: float = 0.0) -> None:
        """Send it once `tx` has committed, and `delay` seconds have passed. A restart begins the delay again."""
        await outbox.insert(tx, letter, delay)
        tx.after_commit(self._wake)

    async def look(self) -> None:
        self._wake()

    def _wake(self) -> None:
        self._worker.add("outbox", self._send_those_due)

    async def _send_those_due(self) -> None:
        """A channel's letters go in the order written, so one that has to wait holds up that channel's later ones."""
        waiting, now = await outbox.waiting(self._db.reader, self._shards), self._clock.steady()
        self._backoffs = {key: self._backoffs.get(key) or Backoff(until=now + delay) for key, _, delay in waiting}
        held_up = set()
        for key, channel_id, _ in waiting:
            if channel_id in held_up or self._backoffs[key].until > now or not await self._send(key):
                held_up.add(channel_id)

    async def _send(self, key: str) -> bool:
        if self._alarms.closed:
            return False
        try:
            # Read at the last moment, so that it does not name somebody who has just deleted their data.
            if letter := await outbox.by_key(self._db.reader, key):
                await self._events.publish(letter)
        except Exception as error:
            if not isinstance(error, NotNow):
                report_failure(f"Sending letter {key}", error)
            self._backoffs[key] = self._backoffs[key].longer(self._clock.steady())
            return False
        # If the database is locked or full, only the deletion is tried again, and not the sending.
        self._backoffs[key] = Backoff(until=inf)
        await self._alarms.attempt(key, partial(outbox.delete, self._db, key))
        return True
