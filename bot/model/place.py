"""Where things are played."""

from dataclasses import dataclass


@dataclass(frozen=True, slots=True)
class Place:
    """A channel, and how things are shown there. `guild_id` is None outside the servers that have the bot."""

    channel_id: int
    guild_id: int | None
    language: str = "en"
    pictures: bool = True
    reachable: bool = True
    """The bot can write there unasked. Under a user install it can only answer."""


@dataclass(frozen=True, slots=True)
class Shards:
    """The share of Discord that one process serves."""

    count: int = 1
    ids: tuple[int, ...] = (0,)
