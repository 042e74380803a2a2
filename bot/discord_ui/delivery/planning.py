"""What to send next for a `TrackedMessage`. These are pure functions of it and the time, and `sync` acts on them."""

from dataclasses import replace

from bot.discord_ui.delivery.messages import Done, Edit, Post, PostedMessage, Request, Retire, TrackedMessage, Wait
from bot.model.game.board import Board
from bot.model.gathering.invitation import Closed, Invitation

MOST_REPOSTS = 3
"""How often a deleted board is posted again between clicks. After that, the deletions are taken as deliberate."""


def next_action(tracked: TrackedMessage, now: float) -> Request | Wait | Done:
    """What to do when there is no interaction to answer with."""
    current, version = tracked.current, tracked.shown.version
    # An old message is retired only once it has a successor, and no edit is under way that would restore its buttons.
    retirable = [old for old in tracked.superseded if current and not old.edits and tracked.can_edit(old, now)]
    for old in retirable:
        if old.backoff.until <= now:
            if old.milestone:
                return Retire(old.id, old.live_token(now), keep=old.milestone.board)
            return Retire(old.id, old.live_token(now), delete=not old.pinged, shrink=old.pinged)
    later = [old.backoff.until for old in retirable]
    if not tracked.posting and not (current and current.edits) and _is_behind(tracked, now):
        if tracked.backoff.until <= now:
            wants_new = tracked.repost is not None or tracked.must_keep_current
            if current and not (wants_new and tracked.bot_can_write):
                return Edit(current.id, version, current.live_token(now))
            return _post(tracked, answer=False)
        later.append(tracked.backoff.until)
    under_way = tracked.posting or any(message.edits for message in tracked.messages)
    return Done() if tracked.shown.over and not under_way and not later else Wait(min(later, default=None))


def plan_answer(
    tracked: TrackedMessage, clicked: int | None, can_attach: bool, now: float
) -> tuple[TrackedMessage, Post | Edit]:
    """How to answer an interaction: in the message that was `clicked`, or else in a new one."""
    current, version = tracked.current, tracked.shown.version
    # A player has just acted here, so forget earlier refusals and deletions, and try everything again.
    tracked = tracked._replace(refused=False, can_attach=can_attach, lost=() if current else tracked.lost[-1:])
    if clicked and not current:
        # An earlier process posted the clicked message and died before saving its id, so the ping has been sent.
        tracked = tracked._replace(repost=None)
    if clicked is None:
        is_under_way = isinstance(tracked.shown, Board) and tracked.shown.steps > 0
        return tracked, replace(_post(tracked, answer=True), typed=is_under_way)
    wants_new = (tracked.repost is not None and not tracked.posting) or (
        tracked.must_keep_current and current and clicked == current.id
    )
    # Answering with a new message would leave the old one its buttons, unless the old one can be edited another way.
    if wants_new and tracked.can_edit(current, now):
        return tracked, _post(tracked, answer=True)
    if current and clicked < current.id and not tracked.can_edit(current, now):
        # The newer message can no longer be edited, so the clicked one becomes the board again.
        tracked, current = tracked._replace(current=None), None
    if current is None or clicked != current.id:
        tracked = tracked.adopting(tracked.find(clicked) or PostedMessage(clicked))
    is_current = current is None or clicked >= current.id
    return tracked, Edit(clicked, version, answer=True, buttons=is_current)


def may_rest(tracked: TrackedMessage) -> bool:
    """Whether all but the `current` message can be dropped from memory, with no loss, until the state next changes."""
    shown, current = tracked.shown, tracked.current
    if not isinstance(shown, Board) or shown.over or not current or current.edits:
        return False
    # An unshown board may be skipped if a newer one is coming by itself, or if nobody has clicked since the start.
    is_needed = current.shows < shown.version and shown.awaited and current.token
    return tracked == TrackedMessage(shown, current) and not is_needed


def _post(tracked: TrackedMessage, *, answer: bool) -> Post:
    return Post(tracked.shown.version, answer, tracked.milestone, repost=None if tracked.posting else tracked.repost)


def _is_behind(tracked: TrackedMessage, now: float) -> bool:
    """Whether the channel lacks the newest state or a ping, and there is a way to give it that."""
    if tracked.current:
        is_outdated = tracked.current.shows < tracked.shown.version and tracked.can_edit(tracked.current, now)
        return is_outdated or (tracked.repost is not None and tracked.bot_can_write)
    # A deleted invitation is not posted again, as it is easy to send anew. The exceptions are a weekly sign-up, and a
    # scheduled one that has changed since it was posted, as when somebody has joined.
    shown = tracked.shown
    is_worth_posting = (
        not isinstance(shown, Invitation) or (shown.schedule is not None and shown.version > 1) or shown.is_weekly
    )
    is_old_news = isinstance(shown, Invitation) and shown.closed is Closed.MISSED
    return tracked.bot_can_write and not is_old_news and is_worth_posting and len(tracked.lost) <= MOST_REPOSTS
