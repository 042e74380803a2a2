"""Rationing the requests that no interaction asked for."""

import pytest

from bot.discord_ui.delivery.budget import Budget
from tests.clocks import ManualTime


@pytest.fixture
def time():
    return ManualTime()


async def test_a_channel_gets_four_turns_in_five_seconds_and_urgent_messages_go_first(time):
    turns = []
    budget = Budget(time, time, 1.0, turns.append)
    for key in range(6):
        budget.wait(key, channel_id=1, urgent=key == 5)
    budget.wait(6, channel_id=2, urgent=False)

    await time.advance(4.9)
    assert turns == [5, 0, 1, 2, 6]
    await time.advance(0.2)
    assert turns[5:] == [3, 4]


async def test_a_process_with_half_the_shards_has_half_the_budget(time):
    turns = []
    budget = Budget(time, time, 0.5, turns.append)
    for key in range(1000):
        budget.wait(key, channel_id=key, urgent=False)

    await time.advance(9.5)

    assert len(turns) == 120
