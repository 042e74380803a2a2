"""People, and the bots that fill seats."""

from dataclasses import dataclass, field
from typing import NamedTuple


@dataclass(frozen=True, slots=True)
class Player:
    """`id` is None for a bot seat, and for someone who deleted their data, whose `name` is empty too."""

    id: int | None
    name: str
    bot: bool = False
    username: str = field(default="", compare=False)


FORMER_PLAYER = Player(None, "")


class PrivacyChoices(NamedTuple):
    refuses_challenges: bool = False
    hidden: bool = False
    """From the global leaderboard."""
