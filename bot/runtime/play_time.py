"""The time that games and invitations run on. It passes only while the bot can hear and answer their players.

It starts at the wall clock's reading and never consults it again. So an outage, a suspended machine or a clock that
is set can neither decide a game nor freeze one.
"""

from collections.abc import Callable, Hashable
from dataclasses import dataclass
from functools import partial

from bot.model.place import Place, Shards, shard_key_of
from bot.model.timing import EARLY
from bot.runtime.alarms import Alarms, Job
from bot.runtime.clock import Clock
from bot.runtime.events import Events

READ_EVERY_SECONDS = 5.0
"""The heartbeat reads this clock this often. So a much longer gap between readings means that the machine slept."""
LONGEST_GAP_SECONDS = READ_EVERY_SECONDS + 3


@dataclass(frozen=True, slots=True)
class TimeLost:
    """Play time has fallen behind the wall clock, so the countdowns that players see are wrong."""


class Stopwatch:
    """Follows another clock, except while it is stopped."""

    def __init__(self, source: Callable[[], float]) -> None:
        self._source = source
        self._lost = 0.0
        self._stopped_at: float | None = None

    @property
    def running(self) -> bool:
        return self._stopped_at is None

    def read(self) -> float:
        return self._source() - self._lost if self._stopped_at is None else self._stopped_at

    def run(self, running: bool) -> float:
        """Start or stop the stopwatch. Returns how long it had stood still if this restarts it, and otherwise 0."""
        lost = self._lost
        if not running:
            self._stopped_at = self.read()
        elif self._stopped_at is not None:
            self._lost, self._stopped_at = self._source() - self._stopped_at, None
        return self._lost - lost


class PlayTime:
    """Stopwatches at three levels: the process, each shard and each server. Stopping one stops those below it."""

    def __init__(
        self, clock: Clock, alarms: Alarms, events: Events, shards: Shards, held_up: Callable[[], float] = lambda: 0.0
    ) -> None:
        """`held_up` gives the seconds so far for which the database has kept moves waiting."""
        self._held_up = held_up
        self._clock, self._alarms, self._events, self._our_shards = clock, alarms, events, shards
        self._start = self._last_read = self._offset = 0.0
        self._process = Stopwatch(self._awake)
        self._can_save = self._can_answer = True
        self._shard_count = 1
        self._shards: dict[int, Stopwatch] = {}
        self._servers: dict[int, Stopwatch] = {}
        """The stopwatches of only those servers that have had an outage of their own."""
        self._paused: dict[Hashable, tuple[Place, float, Job]] = {}
        """Alarms that fell due while their place's time stood still."""

    @property
    def hears_every_shard(self) -> bool:
        """Whether all of our shards are connected and the bot can answer. While it cannot, it ignores what it hears."""
        ours = self._shard_count if self._our_shards.is_all else len(self._our_shards.ids)
        return self._can_answer and sum(shard.running for shard in self._shards.values()) >= ours

    def begin(self) -> float:
        """Start from the wall clock's reading, and return it."""
        self._start, self._last_read = self._clock.now(), self._clock.steady() - self._held_up()
        return self._start

    def now(self, place: Place) -> float:
        stopwatch = self._servers.get(place.guild_id or 0) or self._shards.get(place.shard_key % self._shard_count)
        return stopwatch.read() if stopwatch else self._start

    def lag(self, place: Place) -> float:
        """What to add to a time on this clock, to show it to people."""
        return self._clock.now() - self.now(place)

    def earliest(self) -> float:
        """The reading of the slowest stopwatch."""
        self._awake()
        return min((each.read() for each in (*self._shards.values(), *self._servers.values())), default=self._start)

    def hear_shard(self, shard_id: int, shard_count: int, heard: bool) -> None:
        self._shard_count = shard_count
        if shard_id not in self._shards:
            # Until its first connection, a shard's time stands at the start.
            self._shards[shard_id] = Stopwatch(partial(self._since, self._process.read()))
        self._run(self._shards[shard_id], heard)

    def hear_server(self, guild_id: int, heard: bool) -> None:
        shard = self._shards.get(shard_key_of(guild_id) % self._shard_count)
        if shard and not heard:
            self._servers.setdefault(guild_id, Stopwatch(shard.read))
        if guild_id in self._servers:
            self._run(self._servers[guild_id], heard)

    def set_can_save(self, working: bool) -> None:
        """Note whether the database takes writes. While it does not, no player can move, so play time stops."""
        self._can_save = working
        self._run_process()

    def set_can_answer(self, working: bool) -> None:
        """Note whether Discord takes this machine's requests. While it does not, no player can move, so time stops."""
        self._can_answer = working
        self._run_process()

    def set_alarm(self, key: Hashable, place: Place, at: float, job: Job) -> None:
        """Run `job` once this place's time has reached `at`, and is running."""
        self._paused.pop(key, None)
        self._alarms.after(key, at - self.now(place), partial(self._ring, key, place, at, job))

    def cancel_alarm(self, key: Hashable) -> None:
        self._paused.pop(key, None)
        self._alarms.cancel(key)

    async def _ring(self, key: Hashable, place: Place, at: float, job: Job) -> None:
        if self._alarms.is_set(key):
            # The alarm was set again between ringing and running, and the newer one counts.
            return
        if not self._is_running(place):
            self._paused[key] = place, at, job
        elif self.now(place) < at - EARLY:
            self.set_alarm(key, place, at, job)
        else:
            await job()

    def _is_running(self, place: Place) -> bool:
        shard, server = self._shards.get(place.shard_key % self._shard_count), self._servers.get(place.guild_id or 0)
        return self._process.running and shard is not None and shard.running and (server is None or server.running)

    def _run_process(self) -> None:
        if (running := self._can_save and self._can_answer) != self._process.running:
            self._run(self._process, running)

    def _run(self, stopwatch: Stopwatch, running: bool) -> None:
        if stopwatch.run(running) > LONGEST_GAP_SECONDS:
            self._events.publish_soon(TimeLost())
        for key, (place, at, job) in list(self._paused.items()):
            if self._is_running(place):
                self.set_alarm(key, place, at, job)

    def _since(self, connected_at: float) -> float:
        return self._start + self._process.read() - connected_at

    def _awake(self) -> float:
        """Steady time, less any spell in which this process did not run, or was held up."""
        steady = self._clock.steady() - self._held_up()
        if (gap := steady - self._last_read) > LONGEST_GAP_SECONDS:
            self._offset -= gap
        self._last_read = steady
        return steady + self._offset
