"""Play time on two shards, one of which goes quiet."""

from types import SimpleNamespace

import pytest

from bot.discord_ui.gateway_health import GatewayHealth
from bot.model.place import Place, Shards
from bot.runtime.events import Events
from bot.runtime.play_time import PlayTime
from tests.clocks import ManualTime

FIRST, SECOND = (Place(1, (shard + 2) << 22, shard_key=shard + 2) for shard in (0, 1))


class Process:
    def __init__(self):
        self.clock = ManualTime()
        self.time = PlayTime(self.clock, self.clock.alarms, Events(self.clock.alarms), Shards())
        self.start = self.time.begin()
        self.client = SimpleNamespace(shard_ids=None, shard_count=2, latencies=[(0, float("inf")), (1, float("inf"))])
        self.health = GatewayHealth(self.client, self.clock, self.time)

    async def run(self, seconds, acknowledged=(0, 1)):
        """Beat every five seconds. Returns the time played so far on each shard."""
        for _ in range(seconds // 5):
            await self.health.check()
            self.clock.jump(5)
            self.time.earliest()
            self.client.latencies = [
                (n, self.clock.elapsed if n in acknowledged else was) for n, was in self.client.latencies
            ]
        return [self.time.now(place) - self.start for place in (FIRST, SECOND)]


@pytest.fixture
async def process():
    process = Process()
    assert await process.run(20) == [0, 0]
    for shard in (0, 1):
        process.health.connected(shard, True)
    assert await process.run(10) == [10, 10]
    return process


async def test_a_shards_outage_stops_its_own_time_only(process):
    process.health.connected(1, False)
    assert await process.run(180) == [190, 10] and not process.time.hears_every_shard

    process.health.connected(1, True)
    assert await process.run(5) == [195, 15] and process.time.hears_every_shard


async def test_a_socket_that_goes_quiet_without_closing_costs_under_a_minute(process):
    assert await process.run(300, acknowledged=[0]) == [310, 65]

    process.health.heard_from(SECOND.guild_id)
    assert await process.run(5) == [315, 70]


async def test_after_a_sleep_that_the_steady_clock_missed_time_waits_for_a_sign_of_life(process):
    await process.run(5, acknowledged=[])
    process.clock.wall += 120

    assert await process.run(30, acknowledged=[]) == [15, 15]
    assert await process.run(10) == [20, 20]


async def test_time_stands_still_until_the_bot_can_both_answer_and_save(process):
    process.time.set_can_answer(False)
    process.time.set_can_save(True)
    assert await process.run(3600) == [10, 10] and not process.time.hears_every_shard

    process.time.set_can_save(False)
    process.time.set_can_answer(True)
    assert await process.run(60) == [10, 10]

    process.time.set_can_save(True)
    assert await process.run(5) == [15, 15] and process.time.hears_every_shard
