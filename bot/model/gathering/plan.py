"""When a host wants a tournament to start, how often, and whom to call to it."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.asker import Asker
from bot.model.errors import Refusal
from bot.model.gathering.start_time import BARE_HOUR, Start, read_start
from bot.model.settings import GuildSettings


class Repeat(StrEnum):
    ONCE = "once"
    WEEKLY = "weekly"


class PingChoice(NamedTuple):
    """A role, and who may mention it in this channel."""

    id: int
    is_everyone: bool
    by_asker: bool
    by_bot: bool


class Plan(NamedTuple):
    starts: str | None = None
    weekly: bool = False
    ping: PingChoice | None = None
    language: str = "en"
    """The host's own language, in which they may name the day."""

    def start(self, asker: Asker, settings: GuildSettings, now: float) -> Start | None:
        """Returns the start, or None if the host is to press Start. A weekly start always has a local time."""
        if self.weekly:
            asker.managed_guild()
        if self.starts is None:
            if self.weekly or self.ping:
                raise Refusal("needs-starts")
            return None
        starts = self.starts.strip().casefold().removeprefix("every ") if self.weekly else self.starts
        start = read_start(starts, now, settings.zone, (settings.language or asker.language, self.language))
        # Alone, `20h` is a delay. For a weekly night it more likely means eight o'clock.
        if self.weekly and (start.local is None or BARE_HOUR.fullmatch(starts)):
            raise Refusal("repeat-needs-zone")
        return start

    def role_id(self) -> int | None:
        """Returns the role to mention. A host may not ping through the bot a role that they could not ping alone."""
        if self.ping is None:
            return None
        if self.ping.is_everyone or not self.ping.by_asker:
            raise Refusal("ping-not-yours")
        if not self.ping.by_bot:
            raise Refusal("ping-not-mine")
        return self.ping.id
