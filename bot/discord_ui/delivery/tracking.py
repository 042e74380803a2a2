"""Keeping a `TrackedMessage` true as its state changes, and as requests begin and end. These are pure functions."""

from bot.discord_ui.delivery.messages import (
    Edit,
    Failed,
    Limited,
    Post,
    PostedMessage,
    Request,
    Result,
    Retire,
    Sent,
    TrackedMessage,
)
from bot.runtime.alarms import Backoff
from bot.sessions.presenter import MessageSubject

TRIES_TO_RETIRE = 3
"""After this many failures an old message is left as it is. The first click on its buttons still removes them."""


def changed(tracked: TrackedMessage, shown: MessageSubject) -> TrackedMessage:
    if shown.version <= tracked.shown.version:
        return tracked
    # A final board gets one more try after a refusal, as permissions may have come back.
    return tracked._replace(shown=shown, refused=tracked.refused and not shown.over)


def begun(tracked: TrackedMessage, request: Request) -> TrackedMessage:
    if isinstance(request, Post):
        return tracked._replace(posting=tracked.posting + 1)
    if (message := tracked.find(request.message_id)) is None:
        return tracked
    # Discord may apply overlapping edits in any order, so only the oldest of them is certain.
    if isinstance(request, Edit):
        shows = message.shows if message.edits else request.version
        message = message._replace(shows=shows, milestone=tracked.milestone if request.buttons else None)
    return tracked.updating(message._replace(edits=message.edits + 1))


def after(tracked: TrackedMessage, request: Request, result: Result, now: float) -> TrackedMessage:
    """Record how a request went. After a failure, the next one is delayed, made another way, or given up."""
    if isinstance(result, Sent) and not isinstance(request, Retire):
        tracked = tracked._replace(backoff=Backoff(), picture_refused=tracked.picture_refused or result.picture_refused)
    if isinstance(request, Post):
        return _after_post(tracked._replace(posting=tracked.posting - 1), request, result, now)
    if (message := tracked.find(request.message_id)) is None:
        return tracked
    message = message._replace(edits=max(0, message.edits - 1))
    has_other_way = request.token and tracked.bot_can_write
    if isinstance(request, Retire) and request.delete and result is Failed.REFUSED and not has_other_way:
        # The message cannot be deleted, so it is shrunk, as one that pinged would be.
        return tracked.updating(message._replace(pinged=True))
    if request.token and (result is Failed.REFUSED or (isinstance(result, Limited) and has_other_way)):
        # The interaction's token has expired early or is rate-limited, and the bot's own token may still work.
        token = None if message.token == request.token else message.token
        return tracked.updating(message._replace(shows=0, token=token))
    if isinstance(request, Edit):
        return _after_edit(tracked, message, request, result, now)
    if (backoff := _wait_after(result, message.backoff, now)) and backoff.failures < TRIES_TO_RETIRE:
        return tracked.updating(message._replace(backoff=backoff))
    return tracked.updating(message._replace(shows=0)) if tracked.is_current(message) else tracked.without(message)


def outdated(tracked: TrackedMessage) -> TrackedMessage:
    """Mark the current message for repainting although its state has not changed, as when a countdown has moved."""
    return tracked._replace(current=tracked.current._replace(shows=0)) if tracked.current else tracked


def _after_post(tracked: TrackedMessage, post: Post, result: Result, now: float) -> TrackedMessage:
    if not isinstance(result, Sent):
        return tracked if post.answer else _hold_off(tracked, result, now)
    if result.private:
        return tracked
    tracked = tracked._replace(repost=tracked.repost if post.repost is None else None)
    if tracked.find(result.message_id):
        # Somebody clicked on the message before Discord had told us that it was posted.
        return tracked
    shows = 0 if result.outdated else post.version
    return tracked.adopting(
        PostedMessage(
            result.message_id, result.token, shows, milestone=post.milestone, pinged=result.pinged, typed=post.typed
        )
    )


def _after_edit(
    tracked: TrackedMessage, message: PostedMessage, edit: Edit, result: Result, now: float
) -> TrackedMessage:
    if isinstance(result, Sent):
        return tracked.updating(message._replace(token=result.token or message.token))
    # A failed edit may still have been applied, even after a later one, so what the message shows is unknown.
    tracked = tracked.updating(message := message._replace(shows=0))
    if not tracked.is_current(message):
        return tracked
    if result in (Failed.GONE, Failed.ARCHIVED):
        to_retire = (message._replace(milestone=None),) if result is Failed.ARCHIVED else ()
        return tracked._replace(
            current=None, superseded=tracked.superseded + to_retire, lost=(*tracked.lost, message.id)
        )
    return tracked if edit.answer else _hold_off(tracked, result, now)


def _hold_off(tracked: TrackedMessage, failure: Failed | Limited, now: float) -> TrackedMessage:
    backoff = _wait_after(failure, tracked.backoff, now)
    return tracked._replace(backoff=backoff) if backoff else tracked._replace(refused=True)


def _wait_after(result: Result, backoff: Backoff, now: float) -> Backoff | None:
    """Returns the wait before a retry, or None if a retry is pointless.

    A rate limit does not count as a failure, as repeated failures make the message go without its picture.
    """
    if isinstance(result, Limited):
        return backoff._replace(until=now + result.seconds)
    return backoff.longer(now) if result is Failed.FOR_NOW else None
