"""Whether each shard's connection is alive, which decides whether its games' clocks run."""

import math

import discord

from bot.model.place import shard_key_of
from bot.runtime.clock import Clock
from bot.runtime.play_time import PlayTime

SILENT_SECONDS = 50.0
"""The silence after which a shard counts as down. Discord acknowledges a heartbeat about every 41 seconds, and
discord.py takes up to 100 to give up on a dead socket."""


class GatewayHealth:
    def __init__(self, client: discord.AutoShardedClient, clock: Clock, time: PlayTime) -> None:
        self._client, self._clock, self._time = client, clock, time
        self._connected: set[int] = set()
        self._silent: set[int] = set()
        self._latency: dict[int, float] = {}
        self._heard_at: dict[int, tuple[float, float]] = {}
        """Each shard's last sign of life, by the machine's clock and the steady one. The latter can miss a sleep."""

    def connected(self, shard_id: int, connected: bool) -> None:
        (self._connected.add if connected else self._connected.discard)(shard_id)
        self._silent.discard(shard_id)
        self._heard_at.pop(shard_id, None)
        self._time.hear_shard(shard_id, self._count, connected)

    def heard_from(self, guild_id: int | None) -> None:
        """Note that an interaction has arrived, which proves that its shard is alive."""
        if (shard_id := shard_key_of(guild_id) % self._count) in self._silent:
            self._heard(shard_id)

    async def check(self) -> None:
        """Notice a socket that has gone quiet without closing. A changed latency is the only public sign of life."""
        for shard_id, latency in self._client.latencies:
            if shard_id not in self._connected:
                continue
            if self._latency.setdefault(shard_id, latency) != latency and math.isfinite(latency):
                self._heard(shard_id)
            elif shard_id in self._heard_at and self._quiet_for(shard_id) > SILENT_SECONDS:
                self._silent.add(shard_id)
                self._time.hear_shard(shard_id, self._count, False)
            self._latency[shard_id] = latency

    @property
    def _count(self) -> int:
        return self._client.shard_count or 1

    def _heard(self, shard_id: int) -> None:
        self._heard_at[shard_id] = self._clock.machine_time(), self._clock.steady()
        if shard_id in self._silent:
            self._silent.discard(shard_id)
            self._time.hear_shard(shard_id, self._count, True)

    def _quiet_for(self, shard_id: int) -> float:
        wall, steady = self._heard_at[shard_id]
        return max(self._clock.machine_time() - wall, self._clock.steady() - steady)
