"""What a server's moderators can set."""

from dataclasses import dataclass
from enum import StrEnum

from bot.model.setup import Mode


class Threads(StrEnum):
    NEVER = "never"
    BUSY = "busy"
    ALWAYS = "always"


@dataclass(frozen=True, slots=True)
class GuildSettings:
    mode: Mode = Mode.CLASSIC
    pictures: bool = True
    threads: Threads = Threads.BUSY
    daily_cap: int = 10
    language: str | None = None
    season: int = 1
