"""Events, by which one part of the bot tells another without holding it. `bot.app` lists who hears what."""

from collections import defaultdict
from collections.abc import Awaitable, Callable, Hashable
from dataclasses import dataclass
from functools import partial
from typing import Any, TypeVar

from bot.runtime.alarms import Alarms

News = TypeVar("News", bound=Hashable)


@dataclass(frozen=True, slots=True)
class Starting:
    """The bot has logged in. It connects to the gateway once this has been handled."""


@dataclass(frozen=True, slots=True)
class Ready:
    """Discord has told this process of all its servers. That can happen again, after a long outage."""


@dataclass(frozen=True, slots=True)
class HasCommands:
    """Discord has the app's commands. Without them nobody can play, however well the rest runs."""


@dataclass(frozen=True, slots=True)
class GatewayChanged:
    """A shard has connected or disconnected."""


@dataclass(frozen=True, slots=True)
class ShuttingDown:
    """The process has been asked to stop, and takes no more interactions."""


class Events:
    def __init__(self, alarms: Alarms) -> None:
        self._alarms = alarms
        self._handlers: dict[type, list[Callable[[Any], Awaitable[object]]]] = defaultdict(list)

    def subscribe(self, kind: type[News], handler: Callable[[News], Awaitable[object]]) -> None:
        self._handlers[kind].append(handler)

    async def publish(self, event: Hashable) -> None:
        """Run the event's handlers, in the order that they subscribed. A handler's error reaches the caller."""
        for handler in self._handlers[type(event)]:
            await handler(event)

    def publish_soon(self, event: Hashable) -> None:
        """Publish in the background, and again later if a handler fails."""
        self._alarms.run_soon(event, partial(self.publish, event))
