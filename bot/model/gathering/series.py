"""A channel's weekly game night, which belongs to the server. Each night is a sign-up, and then a tournament."""

from dataclasses import dataclass, replace

from bot.model.game.setup import Setup
from bot.model.gathering.start_time import LocalTime
from bot.model.place import Place
from bot.model.player import Player

NOBODY = Player(None, "", bot=True)
"""The host of a night's sign-up, so that no person's leaving or deletion can call it off."""
MOST_EMPTY_NIGHTS = 3


@dataclass(frozen=True, slots=True)
class Series:
    id: int
    """The series has the id of its first night."""
    place: Place
    setup: Setup
    final: Setup | None
    time: LocalTime
    can_thread: bool
    """Whether the bot could make threads in the channel when the series began."""
    role_id: int | None
    night_id: int
    """The id of the latest night's sign-up, and so of its tournament."""
    night_at: float
    empty_nights: int = 0
    """How many nights in a row have had too few players."""
    title_night: int | None = None
    """The id of the latest tournament that gave a title. Its champion is the series' title holder."""

    def next_night(self, now: float) -> float:
        """Returns the time of the first night that is after both the latest night and `now`."""
        return self.time.next_after(max(now, self.night_at))

    def after_play(self, *, gave_title: bool) -> "Series":
        return replace(self, empty_nights=0, title_night=self.night_id if gave_title else self.title_night)
