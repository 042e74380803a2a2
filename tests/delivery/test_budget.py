"""Rationing the requests that no interaction asked for."""

import pytest

from bot.discord_ui.delivery.budget import Budget, bot_window, token_window
from tests.clocks import ManualTime


@pytest.fixture
def time():
    return ManualTime()


async def test_a_channel_gets_four_turns_in_five_seconds_and_urgent_messages_go_first(time):
    turns = []
    budget = Budget(time, time.alarms, bot_window(1.0), lambda key, _: turns.append(key))
    for key in range(6):
        budget.wait(key, channel_id=1, urgent=key == 5)
    budget.wait(6, channel_id=2, urgent=False)

    await time.advance(4.9)
    assert turns == [5, 0, 1, 2, 6]
    await time.advance(0.2)
    assert turns[5:] == [3, 4]


async def test_a_process_with_half_the_shards_has_half_the_budget(time):
    turns = []
    budget = Budget(time, time.alarms, bot_window(0.5), lambda key, _: turns.append(key))
    for key in range(1000):
        budget.wait(key, channel_id=key, urgent=False)

    await time.advance(9.5)

    assert len(turns) == 120


async def test_500_edits_by_token_go_within_two_seconds_and_only_a_few_at_a_time(time):
    turns = []
    budget = Budget(time, time.alarms, token_window(), lambda key, _: turns.append(key))
    for key in range(500):
        budget.wait(key, channel_id=key, urgent=False)

    await time.advance(0.01)
    assert len(turns) == 16
    await time.advance(1.99)
    assert turns == list(range(500))
