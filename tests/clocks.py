import asyncio
from dataclasses import dataclass

from bot.runtime.alarms import Alarms


@dataclass(eq=False)
class Timer:
    at: float
    callback: object
    cancelled: bool = False

    def cancel(self):
        self.cancelled = True


class ManualTime:
    """A `Clock` that is moved by hand, with real `Alarms` on it."""

    def __init__(self):
        self.wall, self.elapsed, self._timers = 1e9, 0.0, []
        self.alarms = Alarms(self)

    def now(self):
        return self.wall

    machine_time = now

    def steady(self):
        return self.elapsed

    def call_later(self, seconds, callback):
        self._timers.append(timer := Timer(self.elapsed + seconds, callback))
        return timer

    async def advance(self, seconds):
        """Each timer that falls due rings, and the work that it starts ends, before the next."""
        end = self.elapsed + seconds
        while due := [timer for timer in self._timers if timer.at <= end]:
            self._timers.remove(timer := min(due, key=lambda timer: timer.at))
            if not timer.cancelled:
                self.jump(timer.at - self.elapsed)
                timer.callback()
                while self.alarms._tasks:
                    await asyncio.wait(self.alarms._tasks)
        self.jump(end - self.elapsed)

    def jump(self, seconds):
        self.wall += seconds
        self.elapsed += seconds
