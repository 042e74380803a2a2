"""Work that runs in the background: after a delay, repeatedly, or from a queue."""

import asyncio
import logging
from collections import OrderedDict
from collections.abc import Awaitable, Callable, Coroutine, Hashable
from functools import partial
from typing import Any, NamedTuple

from bot.model.errors import StoreError
from bot.runtime.clock import Clock, Timer

log = logging.getLogger(__name__)

RETRY_SECONDS = 5.0
LONGEST_BACKOFF_SECONDS = 60.0

Job = Callable[[], Awaitable[object]]


class Backoff(NamedTuple):
    """The wait before trying again, which doubles with each failure."""

    failures: int = 0
    until: float = 0.0

    def longer(self, now: float) -> "Backoff":
        return Backoff(self.failures + 1, now + min(2.0 ** min(self.failures + 1, 10), LONGEST_BACKOFF_SECONDS))


class Alarms:
    """Runs jobs in the background, now or after a time. A timed job that fails is run again, so nothing stays stuck."""

    def __init__(self, clock: Clock) -> None:
        self._clock = clock
        self._timers: dict[Hashable, Timer] = {}
        self._tasks: set[asyncio.Task[Any]] = set()
        self.closed = False

    def after(self, key: Hashable, seconds: float, job: Job) -> None:
        """Run `job` after `seconds`, in place of whatever was set under `key`."""

        def ring() -> None:
            del self._timers[key]
            self.spawn(self.attempt(key, job))

        self.cancel(key)
        if not self.closed:
            self._timers[key] = self._clock.call_later(max(0.0, seconds), ring)

    def run_soon(self, key: Hashable, job: Job) -> None:
        self.after(key, 0, job)

    def every(self, seconds: float, job: Job, *, first: float = 0.0) -> None:
        """Run `job` after `first` seconds, and then `seconds` after each run ends, whether or not that failed."""

        async def never_done() -> bool:
            await job()
            return False

        self._repeat(job, seconds, never_done, first)

    def until_done(self, seconds: float, job: Callable[[], Awaitable[bool]], *, first: float = 0.0) -> None:
        """Repeat `job` as `every` does, until it returns True."""
        self._repeat(job, seconds, job, first)

    def is_first_within(self, seconds: float, key: Hashable) -> bool:
        """Returns False if it has returned True for `key` in the last `seconds`, and `key` was not cancelled since."""
        if is_first := not self.is_set(key):
            self._timers[key] = self._clock.call_later(seconds, partial(self._timers.pop, key))
        return is_first

    def is_set(self, key: Hashable) -> bool:
        return key in self._timers

    def cancel(self, key: Hashable) -> None:
        if timer := self._timers.pop(key, None):
            timer.cancel()

    def spawn(self, work: Coroutine[Any, Any, None]) -> None:
        if self.closed:
            work.close()
            return
        task = asyncio.create_task(work)
        self._tasks.add(task)
        task.add_done_callback(self._finished)

    def include_current_task(self) -> None:
        """Have `close` wait for the calling task too, though it was not started here."""
        if task := asyncio.current_task():
            self._tasks.add(task)
            task.add_done_callback(self._tasks.discard)

    async def close(self, grace: float = 1.0) -> None:
        """Stop the timers, give running jobs a moment, and cancel what is left."""
        self.closed = True
        for key in list(self._timers):
            self.cancel(key)
        if self._tasks:
            _, late = await asyncio.wait(self._tasks, timeout=grace)
            for task in late:
                task.cancel()
            await asyncio.gather(*late, return_exceptions=True)

    async def attempt(self, key: Hashable, job: Job) -> None:
        """Run `job` now. If it fails, it is set again under `key`."""
        try:
            await job()
        except Exception as error:
            report_failure(f"Timed work {key}", error)
            if not self.is_set(key):
                self.after(key, RETRY_SECONDS, job)

    def _repeat(self, key: Job, seconds: float, job: Callable[[], Awaitable[bool]], first: float) -> None:
        async def run() -> None:
            try:
                if await job():
                    return
            except Exception as error:
                report_failure(f"Timed work {getattr(key, '__qualname__', key)}", error)
            self.after(key, seconds, run)

        self.after(key, first, run)

    def _finished(self, task: asyncio.Task[None]) -> None:
        self._tasks.discard(task)
        if not task.cancelled() and (error := task.exception()):
            report_failure("Background work", error)


class JobQueue:
    """Runs jobs in order, a few at once. Thousands can wait here, for a fraction of the memory of a task each."""

    def __init__(self, alarms: Alarms, at_once: int) -> None:
        self._alarms, self._free_workers = alarms, at_once
        self._waiting: OrderedDict[Hashable, Job] = OrderedDict()

    def add(self, key: Hashable, job: Job) -> None:
        """If a job is already waiting under `key`, this one replaces it, and keeps its place in the queue."""
        self._waiting[key] = job
        if self._free_workers:
            self._free_workers -= 1
            self._alarms.spawn(self._work())

    async def _work(self) -> None:
        while self._waiting and not self._alarms.closed:
            await self._alarms.attempt(*self._waiting.popitem(last=False))
        self._free_workers += 1


def report_failure(what: str, error: BaseException) -> None:
    if isinstance(error, StoreError):
        log.warning("%s could not use the database: %s", what, error)
    else:
        log.error("%s failed", what, exc_info=error)
