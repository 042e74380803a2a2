"""What to do next about a message, decided without Discord."""

from dataclasses import replace

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from bot.discord_ui.delivery import planning, tracking
from bot.discord_ui.delivery.messages import (
    GAME_OVER,
    Done,
    Edit,
    Failed,
    Limited,
    Milestone,
    Post,
    PostedMessage,
    Retire,
    Sent,
    Token,
    TrackedMessage,
    Wait,
)
from bot.discord_ui.delivery.planning import next_action
from bot.model.game.board import State
from bot.model.game.war import pace
from bot.model.gathering.invitation import Kind
from bot.runtime.alarms import Backoff
from bot.sessions.presenter import Repost
from tests.effort import examples
from tests.model.tables import AMBER, PLACE, dealt, invitation, stacked

NOW = 100.0
TOKEN, EXPIRED = Token("webhook", NOW + 1), Token("webhook", NOW)
LIVE = replace(dealt().board(), version=5)
OVER = replace(LIVE, state=State.STOPPED)
OUT_OF_REACH = replace(PLACE, reachable=False)
LEVEL, BEHIND, OLD = PostedMessage(20, shows=5), PostedMessage(20, shows=4), PostedMessage(10, milestone=Milestone(3))
PASSING = OLD._replace(milestone=None, pinged=False)

CASES = {
    "level": (TrackedMessage(LIVE, LEVEL), Wait()),
    "level and over": (TrackedMessage(OVER, LEVEL), Done()),
    "behind": (TrackedMessage(LIVE, BEHIND), Edit(20, 5)),
    "behind, with a token": (TrackedMessage(LIVE, BEHIND._replace(token=TOKEN)), Edit(20, 5, TOKEN)),
    "behind, with an expired token": (TrackedMessage(LIVE, BEHIND._replace(token=EXPIRED)), Edit(20, 5)),
    "behind, and being edited": (TrackedMessage(OVER, BEHIND._replace(edits=1)), Wait()),
    "behind, and being replaced": (TrackedMessage(OVER, BEHIND, posting=1), Wait()),
    "behind, after a failure": (TrackedMessage(OVER, BEHIND, backoff=Backoff(1, NOW + 2)), Wait(NOW + 2)),
    "behind, and refused": (TrackedMessage(LIVE, BEHIND, refused=True), Wait()),
    "refused, but with a token": (TrackedMessage(LIVE, OLD._replace(token=TOKEN), refused=True), Edit(10, 5, TOKEN)),
    "over, and out of reach": (TrackedMessage(replace(OVER, place=OUT_OF_REACH), BEHIND), Done()),
    "no message": (TrackedMessage(LIVE), Post(5)),
    "no message, and out of reach": (TrackedMessage(replace(LIVE, place=OUT_OF_REACH)), Wait()),
    "deleted three times": (TrackedMessage(LIVE, lost=(1, 2, 3)), Post(5)),
    "deleted four times": (TrackedMessage(LIVE, lost=(1, 2, 3, 4)), Wait()),
    "an invitation with no message": (TrackedMessage(invitation(Kind.OPEN, AMBER)), Wait()),
    "superseded": (TrackedMessage(OVER, LEVEL, (OLD,)), Retire(10, None)),
    "superseded, and not worth keeping": (TrackedMessage(OVER, LEVEL, (PASSING,)), Retire(10, None, delete=True)),
    "superseded, and it pinged": (TrackedMessage(OVER, LEVEL, (PostedMessage(10),)), Retire(10, None, shrink=True)),
    "behind a war's ending that was typed": (
        TrackedMessage(LIVE, BEHIND._replace(milestone=Milestone(3), typed=True)),
        Post(5),
    ),
    "behind one that was clicked": (TrackedMessage(LIVE, BEHIND._replace(milestone=Milestone(3))), Edit(20, 5)),
    "superseded, and being edited": (TrackedMessage(OVER, LEVEL, (OLD._replace(edits=1),)), Wait()),
    "superseded, with no successor yet": (TrackedMessage(LIVE, None, (OLD,)), Post(5)),
}


@pytest.mark.parametrize(("tracked", "action"), CASES.values(), ids=CASES)
def test_the_next_action(tracked, action):
    assert next_action(tracked, NOW) == action


def with_token(tracked):
    return tracked._replace(current=tracked.current and tracked.current._replace(token=TOKEN))


def test_a_board_rests_only_with_nothing_to_do_or_remember_but_a_frame_that_nobody_needs():
    assert [name for name, (tracked, _) in CASES.items() if planning.may_rest(with_token(tracked))] == ["level"]
    assert planning.may_rest(TrackedMessage(LIVE, BEHIND))
    on_auto = replace(LIVE, awaited=())
    assert planning.may_rest(with_token(TrackedMessage(on_auto, BEHIND)))
    assert not planning.may_rest(TrackedMessage(on_auto, BEHIND._replace(edits=1)))
    assert not planning.may_rest(TrackedMessage(on_auto, LEVEL, refused=True))


def through(tracked, *results, now=NOW):
    """Take the next action for each result. Returns the actions, and the one that would follow."""
    actions = []
    for result in results:
        while isinstance(action := next_action(tracked, now), Wait):
            now = action.until
        actions.append(action)
        tracked = tracking.after(tracking.begun(tracked, action), action, result, now)
    return [*actions, next_action(tracked, now)]


@pytest.mark.parametrize(
    ("tracked", "results", "actions"),
    [
        (TrackedMessage(OVER, BEHIND), [Sent(20)], [Edit(20, 5), Done()]),
        (TrackedMessage(OVER, BEHIND), [Failed.GONE, Sent(30)], [Edit(20, 5), Post(5, milestone=GAME_OVER), Done()]),
        (
            TrackedMessage(OVER, BEHIND),
            [Failed.ARCHIVED, Sent(30)],
            [Edit(20, 5), Post(5, milestone=GAME_OVER), Retire(20, None, shrink=True)],
        ),
        (TrackedMessage(OVER, BEHIND), [Failed.FOR_NOW] * 2, [Edit(20, 5), Edit(20, 5), Wait(NOW + 2 + 4)]),
        (TrackedMessage(OVER, BEHIND), [Failed.REFUSED], [Edit(20, 5), Done()]),
        (TrackedMessage(OVER, BEHIND._replace(token=TOKEN)), [Failed.REFUSED], [Edit(20, 5, TOKEN), Edit(20, 5)]),
        (TrackedMessage(OVER), [Sent(30, outdated=True)], [Post(5, milestone=GAME_OVER), Edit(30, 5)]),
        (TrackedMessage(OVER, LEVEL, (OLD,)), [Failed.FOR_NOW] * 3, [*[Retire(10, None)] * 3, Done()]),
        (TrackedMessage(OVER, LEVEL, (OLD,)), [Failed.GONE], [Retire(10, None), Done()]),
        (
            TrackedMessage(OVER, LEVEL, (PASSING,)),
            [Failed.REFUSED],
            [Retire(10, None, True), Retire(10, None, shrink=True)],
        ),
        (TrackedMessage(OVER, BEHIND._replace(token=TOKEN)), [Limited(145)], [Edit(20, 5, TOKEN), Edit(20, 5)]),
        (TrackedMessage(OVER, BEHIND), [Limited(145)], [Edit(20, 5), Wait(NOW + 145)]),
        (TrackedMessage(OVER, LEVEL, (OLD,)), [Limited(4)] * 4, [*[Retire(10, None)] * 4, Wait(NOW + 16)]),
    ],
    ids=[
        "sent",
        "gone",
        "archived",
        "backing off",
        "refused",
        "token refused",
        "old post",
        "stubborn",
        "old one gone",
        "cannot be deleted",
        "token limited",
        "limited",
        "old one limited",
    ],
)
def test_what_follows_each_result(tracked, results, actions):
    assert through(tracked, *results) == actions


@pytest.mark.parametrize(
    ("tracked", "clicked", "answer", "current"),
    [
        (TrackedMessage(LIVE, BEHIND), None, Post(5, answer=True), 20),
        (TrackedMessage(LIVE, BEHIND), 20, Edit(20, 5, answer=True), 20),
        (TrackedMessage(LIVE, BEHIND), 10, Edit(10, 5, answer=True, buttons=False), 20),
        (TrackedMessage(LIVE, BEHIND), 30, Edit(30, 5, answer=True), 30),
        (TrackedMessage(LIVE), 10, Edit(10, 5, answer=True), 10),
        (TrackedMessage(replace(LIVE, place=OUT_OF_REACH), BEHIND), 10, Edit(10, 5, answer=True), 10),
    ],
    ids=["typed", "the current", "an older", "a newer", "the only one", "an older, when the current is out of reach"],
)
def test_answering_an_interaction(tracked, clicked, answer, current):
    tracked, request = planning.plan_answer(tracked, clicked, True, NOW)

    assert (request, tracked.current.id) == (answer, current)


def test_a_refusal_is_forgiven_by_a_click_and_by_the_result_but_not_by_a_move():
    refused = TrackedMessage(LIVE, BEHIND, refused=True)

    assert tracking.changed(refused, replace(LIVE, version=6)).refused
    assert not tracking.changed(refused, replace(OVER, version=6)).refused
    assert not planning.plan_answer(refused, 20, True, NOW)[0].refused


def superseded(shown, by):
    """What becomes of a message that showed one board, once a typed command has posted another."""
    tracked = TrackedMessage(shown)
    for number, board in enumerate((shown, replace(by, version=6)), 1):
        tracked, post = planning.plan_answer(tracking.changed(tracked, board), None, True, NOW)
        tracked = tracking.after(tracking.begun(tracked, post), post, Sent(number), NOW)
    return next_action(tracked, NOW)


def test_only_a_board_that_shows_how_a_war_ended_outlives_its_successor():
    table, boards = stacked("8 2 3 4 K 9", "8 5 6 7 9 2 J"), []
    for seat in (0, 1, 0, 1, 0):
        boards.append(replace((table := pace.flip(table, seat)).board(), version=5))
    first_card, tie, _, result, next_round = boards

    assert [superseded(board, by=next_round).delete for board in (first_card, tie, result)] == [True, True, False]
    assert superseded(result, by=result).delete


def test_players_are_called_by_one_new_message_even_in_answer_to_a_click():
    tracked, post = planning.plan_answer(TrackedMessage(LIVE, BEHIND, repost=Repost((1,))), 20, True, NOW)
    assert post == Post(5, answer=True, repost=Repost((1,)))

    tracked = tracking.begun(tracked, post)
    assert planning.plan_answer(tracked, 20, True, NOW)[1] == Edit(20, 5, answer=True)
    assert next_action(tracking.after(tracked, post, Failed.FOR_NOW, NOW), NOW) == Post(5, repost=Repost((1,)))
    assert not tracking.after(tracked, post, Sent(30), NOW).repost


def test_an_answer_that_discord_made_private_takes_nothing_over():
    tracked, post = planning.plan_answer(TrackedMessage(LIVE, BEHIND), None, True, NOW)

    tracked = tracking.after(tracking.begun(tracked, post), post, Sent(30, private=True), NOW)

    assert next_action(tracked, NOW) == Edit(20, 5)


def test_nothing_is_done_with_while_an_answer_in_an_older_message_is_under_way():
    tracked, edit = planning.plan_answer(TrackedMessage(OVER, LEVEL), 10, True, NOW)

    assert next_action(tracking.begun(tracked, edit), NOW) == Wait()


def test_an_older_state_never_replaces_a_newer():
    assert tracking.changed(TrackedMessage(OVER), replace(LIVE, version=4)).shown is OVER


def test_the_picture_is_left_out_after_two_failures_until_a_request_gets_through():
    tracked, edit, pictures = TrackedMessage(LIVE, BEHIND), Edit(20, 5), []
    for result in (Failed.FOR_NOW, Failed.FOR_NOW, Sent(20), Sent(20, picture_refused=True), Sent(20)):
        tracked = tracking.after(tracking.begun(tracked, edit), edit, result, NOW)
        pictures.append(tracked.picture)

    assert pictures == [True, False, True, False, False]


def test_rate_limits_do_not_cost_the_picture():
    tracked, edit = TrackedMessage(LIVE, BEHIND), Edit(20, 5)
    for _ in range(3):
        tracked = tracking.after(tracking.begun(tracked, edit), edit, Limited(4), NOW)

    assert tracked.picture


class Channel:
    """Discord, applying requests and confirming them in whatever order it is told to."""

    def __init__(self):
        self.tracked, self.now = TrackedMessage(LIVE, PostedMessage(1, shows=5)), NOW
        self.messages = {1: (5, True)}
        self.sent, self.applied = [], []

    def begin(self, request):
        self.tracked = tracking.begun(self.tracked, request)
        self.sent.append(request)

    def move(self, how):
        self.tracked = tracking.changed(self.tracked, replace(LIVE, version=self.tracked.shown.version + 1))
        if how != "timed":
            with_buttons = [number for number, (_, buttons) in self.messages.items() if buttons]
            clicked = with_buttons[how % len(with_buttons)] if how != "typed" else None
            self.tracked, request = planning.plan_answer(self.tracked, clicked, True, self.now)
            self.begin(request)

    def drive(self):
        while not isinstance(action := next_action(self.tracked, self.now), Wait):
            self.begin(action)
        self.now = action.until or self.now
        return action

    def apply(self, pick):
        request = self.sent.pop(pick % len(self.sent))
        number = max(self.messages) + 1 if isinstance(request, Post) else request.message_id
        if isinstance(request, Retire):
            self.messages[number] = (self.messages[number][0], False)
        else:
            self.messages[number] = (request.version, isinstance(request, Post) or request.buttons)
        self.applied.append((request, number))

    def confirm(self, pick, lost=False):
        request, number = self.applied.pop(pick % len(self.applied))
        result = Failed.FOR_NOW if lost and isinstance(request, Edit) else Sent(number)
        self.tracked = tracking.after(self.tracked, request, result, self.now)


picks = st.integers(0, 5)
steps = st.one_of(
    st.tuples(st.just("move"), st.sampled_from(["timed", "typed"]) | picks),
    st.tuples(st.just("apply"), picks),
    st.tuples(st.just("confirm"), picks, st.booleans()),
    st.tuples(st.just("drive")),
)


@settings(derandomize=True, deadline=None, database=None, max_examples=examples(400))
@given(st.lists(steps, min_size=8, max_size=40))
def test_in_any_order_the_newest_message_ends_level_and_alone_has_buttons(script):
    channel = Channel()
    for name, *arguments in script:
        if {"apply": channel.sent, "confirm": channel.applied}.get(name, True):
            getattr(channel, name)(*arguments)
    while channel.drive() != Wait() or channel.sent or channel.applied:
        while channel.sent:
            channel.apply(-1)
        while channel.applied:
            channel.confirm(0)

    *older, newest = channel.messages.values()
    assert newest == (channel.tracked.shown.version, True)
    assert not any(buttons for _, buttons in older)
