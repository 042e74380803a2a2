from random import Random

from tests.wire import stress


async def test_storms_leave_every_game_with_its_seeds_result(wire):
    wire.shorten_countdown()
    await wire.launch()
    rng = Random(4)
    assert (await stress.storm_of_flips(wire, rng, tables=4, waves=2))["games"] == 4
    assert (await stress.storm_of_seats(wire, rng, tables=3))["games"] == 6
    assert (await stress.storm_of_timers(wire, rng, tables=6))["games"] == 6
