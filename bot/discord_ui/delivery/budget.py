"""Pacing the posts and edits that the bot makes by itself, to stay within the rate limits."""

from collections import deque
from collections.abc import Callable
from itertools import chain
from math import inf

from cachetools import TTLCache

from bot.runtime.alarms import Alarms
from bot.runtime.clock import Clock

BOT_REQUESTS_PER_SECOND = 25
"""Half of Discord's global limit, shared by all of a bot's processes."""
TOKEN_REQUESTS, TOKEN_WINDOW_SECONDS = 16, 0.05
"""Discord does not count edits by an interaction's token. We pace them so that clicks still get CPU time."""
SLOW_SECONDS = 60.0
"""After a global 429, edits by token share the bot's requests for this long, in case Discord counts them after all."""
CHANNEL_REQUESTS, CHANNEL_SECONDS = 4, 5.0
"""Just under the 5 in 5 seconds that Discord is reported to allow in one channel."""


class Window:
    """A sliding window that allows at most `limit` events in any `seconds`."""

    def __init__(self, limit: int, seconds: float) -> None:
        self._times: deque[float] = deque(maxlen=limit)
        self._seconds = seconds

    @property
    def free_at(self) -> float:
        return self._times[0] + self._seconds if len(self._times) == self._times.maxlen else 0.0

    def spend(self, now: float) -> None:
        self._times.append(now)


def bot_window(share: float) -> Window:
    """This process's part of the bot's requests. `share` is its fraction of the shards."""
    limit = max(1, int(BOT_REQUESTS_PER_SECOND * share))
    return Window(limit, limit / (BOT_REQUESTS_PER_SECOND * share))


def token_window() -> Window:
    return Window(TOKEN_REQUESTS, TOKEN_WINDOW_SECONDS)


class Budget:
    """A queue of messages that wait for their turn to be sent or edited. Urgent ones go first.

    A message has one place in the queue, however often it changes. Its turn shows only the newest state.
    """

    def __init__(
        self, clock: Clock, alarms: Alarms, overall: Window, take_turn: Callable[[int, "Budget"], None]
    ) -> None:
        self._clock, self._alarms, self._overall, self._take_turn = clock, alarms, overall, take_turn
        self._channels = TTLCache[int, Window](inf, CHANNEL_SECONDS, clock.steady)
        """Each channel's recent requests, forgotten once they no longer count."""
        self._urgent: dict[int, int] = {}
        self._ordinary: dict[int, int] = {}
        """The channel of each waiting message, in the order that they came."""
        self._scheduled_for = inf

    def wait(self, key: int, channel_id: int, *, urgent: bool) -> None:
        if urgent:
            self._ordinary.pop(key, None)
        (self._urgent if urgent or key in self._urgent else self._ordinary)[key] = channel_id
        self._schedule_at(self._overall.free_at)

    def withdraw(self, key: int) -> None:
        self._urgent.pop(key, None)
        self._ordinary.pop(key, None)

    def _schedule_at(self, at: float) -> None:
        if at < self._scheduled_for:
            self._scheduled_for = at
            self._alarms.after(self, at - self._clock.steady(), self._hand_out_turns)

    async def _hand_out_turns(self) -> None:
        now, self._scheduled_for = self._clock.steady(), inf
        turns = []
        for key, channel_id in chain(self._urgent.items(), self._ordinary.items()):
            if self._overall.free_at > now:
                self._schedule_at(self._overall.free_at)
                break
            channel = self._channels.get(channel_id) or Window(CHANNEL_REQUESTS, CHANNEL_SECONDS)
            if channel.free_at > now:
                self._schedule_at(channel.free_at)
                continue
            channel.spend(now)
            self._channels[channel_id] = channel
            self._overall.spend(now)
            turns.append(key)
        for key in turns:
            self.withdraw(key)
            self._take_turn(key, self)
