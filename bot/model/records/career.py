"""One person's record: their totals, rivals and past games."""

from enum import StrEnum
from typing import NamedTuple

from bot.model.game.predictions import PredictionRecord
from bot.model.player import Player
from bot.model.records.badges import Badge
from bot.model.records.results import Result, Tally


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
    stopped: bool = False
    """By a moderator who was behind. Their loss is its only result, and it has no replay."""


class Career(NamedTuple):
    tally: Tally
    extent: Extent
    rank: int | None
    rival: Rivalry | None
    titles: int
    everywhere: Tally | None
    """For someone who asks in a server about themselves: their totals in all servers and DMs."""
    crowns: int
    predictions: PredictionRecord
    badges: frozenset[Badge] | None
    """None where they are not the asker's to see."""
