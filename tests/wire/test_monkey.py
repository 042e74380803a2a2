from random import Random

from tests.wire.monkey import run_monkey


async def test_a_monkey_leaves_nothing_unanswered_stuck_or_miscounted(wire):
    await wire.launch()

    tally = await run_monkey(wire, Random(5), spells=2, actions=120)

    assert tally["games"] >= 3 and tally["interactions"] >= 240
