"""Which boards leave memory."""

from dataclasses import replace
from types import SimpleNamespace

import pytest

from bot.discord_ui.delivery import tracked_messages
from bot.discord_ui.delivery.messages import TrackedMessage
from bot.discord_ui.delivery.tracked_messages import TrackedMessages
from tests.delivery.test_tracking import BEHIND, LEVEL, LIVE, TOKEN


@pytest.fixture
def memory(monkeypatch):
    """With room for two quiet boards."""
    monkeypatch.setattr(tracked_messages, "MOST_QUIET", 2)
    ids = SimpleNamespace(remember=lambda *_: None, message_of=lambda _: None)
    rested = []
    return TrackedMessages(ids, rested.append), rested


def board(number):
    return replace(LIVE, id=number)


def test_the_board_that_has_been_quiet_for_longest_rests_and_wakes_with_its_token(memory):
    tracked, rested = memory
    message = LEVEL._replace(token=TOKEN)
    for number in (1, 2, 1, 3):
        tracked.put(TrackedMessage(board(number), message))

    assert rested == [2] and [bool(tracked.get(number)) for number in (1, 2, 3)] == [True, False, True]
    assert tracked.track(board(2)).current == message


def test_a_board_that_people_are_waiting_to_see_never_rests(memory):
    tracked, rested = memory
    tracked.put(TrackedMessage(board(1), clicked := BEHIND._replace(token=TOKEN)))
    tracked.put(TrackedMessage(board(2), BEHIND._replace(token=None)))
    for number in range(3, 7):
        tracked.put(TrackedMessage(board(number), LEVEL))

    assert rested == [2, 3, 4] and tracked.get(1).current == clicked
