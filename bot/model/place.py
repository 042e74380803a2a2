"""Where things are played."""

from dataclasses import dataclass, replace


@dataclass(frozen=True, slots=True)
class Place:
    """A channel, and how things are shown there. `guild_id` is None outside the servers that have the bot."""

    channel_id: int
    guild_id: int | None
    language: str = "en"
    pictures: bool = True
    reachable: bool = True
    """Whether the bot can write there unasked. Under a user install it can only answer."""
    shard_key: int = 0
    """This number, modulo the count of shards, is the shard that gets the place's clicks and runs its timers."""

    @property
    def is_bots_dm(self) -> bool:
        """Whether it is one person's DM with the bot, where nobody else can watch."""
        return self.guild_id is None and self.reachable


@dataclass(frozen=True, slots=True)
class Shards:
    """The share of Discord that one process serves."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    @property
    def is_all(self) -> bool:
        return len(self.ids) == self.count

    def serves(self, place: Place) -> bool:
        return place.shard_key % self.count in self.ids

    def claim(self, place: Place) -> Place:
        """Returns a place that an interaction has just come from, with a shard key that this process serves.

        Discord does not say whether clicks in a server without the bot come by that server's shard or by shard 0.
        """
        return place if place.guild_id or self.serves(place) else replace(place, shard_key=self.ids[0])


def shard_key_of(guild_id: int | None) -> int:
    """Returns a server's shard key, by Discord's formula. DMs belong to shard 0."""
    return (guild_id or 0) >> 22
