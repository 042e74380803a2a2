"""Every `TrackedMessage`, in bounded memory."""

from collections.abc import Callable

from cachetools import LRUCache

from bot.discord_ui.delivery import planning, tracking
from bot.discord_ui.delivery.messages import PostedMessage, TrackedMessage
from bot.sessions.message_ids import MessageIds
from bot.sessions.presenter import MessageSubject

MOST_QUIET = 2_500
"""The most boards kept for games with nothing left to send. A board is large, and a game can be quiet for minutes."""


class _Quiet(LRUCache[int, TrackedMessage]):
    def __init__(self, on_evict: Callable[[int, TrackedMessage], None]) -> None:
        super().__init__(MOST_QUIET)
        self._on_evict = on_evict

    def popitem(self) -> tuple[int, TrackedMessage]:
        self._on_evict(*(evicted := super().popitem()))
        return evicted


class TrackedMessages:
    """Holds each tracked message as busy, quiet (`planning.may_rest` allows it) or resting.

    When too many are quiet, the least recently used one rests: its board is dropped, and only its message's id and
    token are kept, until its game next changes.
    """

    def __init__(self, message_ids: MessageIds, on_rest: Callable[[int], None]) -> None:
        self._message_ids, self._on_rest = message_ids, on_rest
        self._busy: dict[int, TrackedMessage] = {}
        self._quiet = _Quiet(self._rest)
        self._resting: dict[int, PostedMessage | None] = {}

    def get(self, shown_id: int) -> TrackedMessage | None:
        return self._busy.get(shown_id) or self._quiet.get(shown_id)

    def awake(self) -> list[TrackedMessage]:
        return [*self._busy.values(), *self._quiet.values()]

    def track(self, shown: MessageSubject) -> TrackedMessage:
        """Returns the subject's `TrackedMessage`, with `shown` unless a newer state is known. Only `put` stores it."""
        if tracked := self.get(shown.id):
            return tracking.changed(tracked, shown)
        from_last_run = self._message_ids.message_of(shown.id)
        message = self._resting.get(shown.id) or (PostedMessage(from_last_run) if from_last_run else None)
        return TrackedMessage(shown, message)

    def put(self, tracked: TrackedMessage) -> None:
        shown = tracked.shown
        for where in (self._busy, self._quiet, self._resting):
            where.pop(shown.id, None)
        (self._quiet if planning.may_rest(tracked) else self._busy)[shown.id] = tracked
        if tracked.current and not shown.over:
            self._message_ids.remember(shown, tracked.current.id)

    def forget(self, shown_id: int) -> None:
        """Stop tracking a subject that is over. Such a subject is always busy, never quiet."""
        del self._busy[shown_id]
        self._message_ids.forget(shown_id)

    def _rest(self, shown_id: int, tracked: TrackedMessage) -> None:
        self._resting[shown_id] = tracked.current
        self._on_rest(shown_id)
