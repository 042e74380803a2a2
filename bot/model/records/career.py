"""One person's record: their totals, rivals and past games."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.game.predictions import PredictionRecord
from bot.model.game.setup import GameKind
from bot.model.player import Player
from bot.model.records.badges import Badge
from bot.model.records.daily import DailyRecord
from bot.model.records.results import Result, Tally, Verdict


class Extent(StrEnum):
    SERVER = "server"
    EVERYWHERE = "everywhere"
    SHARED = "shared"
    """Only the games played with the person who asked."""


class GameFilter(NamedTuple):
    """Which of a person's games to look at: those in one server or anywhere, against one person or anyone."""

    user_id: int
    guild_id: int | None = None
    against: int | None = None
    only: GameKind | None = None

    @property
    def extent(self) -> Extent:
        return Extent.SERVER if self.guild_id else Extent.SHARED if self.against else Extent.EVERYWHERE


class Rivalry(NamedTuple):
    """The games that two people both sat in. In those that neither won, they drew or a third player won."""

    player: Player
    games: int
    wins: int
    losses: int


class PastGame(NamedTuple):
    result: Result
    players: tuple[Player, ...]


class History(NamedTuple):
    player: Player
    games: list[PastGame]
    page: int
    has_more: bool


class HeadToHead(NamedTuple):
    """Two people's totals over the games that they both sat in, and the first one's latest verdicts."""

    mine: Tally
    theirs: Tally
    form: list[Verdict]


class Career(NamedTuple):
    games: GameFilter
    tally: Tally
    form: list[Verdict]
    """The latest verdicts, oldest first."""
    rank: int | None
    is_excluded: bool
    rival: Rivalry | None
    everywhere: Tally | None
    """The totals over all servers and DMs, given only to somebody who asks in a server about themselves."""
    titles: int = 0
    crowns: int = 0
    predictions: PredictionRecord = PredictionRecord()
    daily: DailyRecord = DailyRecord()
    badges: tuple[Badge, ...] | None = None
    """The badges, or None if they are not the asker's to see, or the record is of one kind of game."""


class Usage(NamedTuple):
    """How much a server played in a week."""

    games: int
    players: int
