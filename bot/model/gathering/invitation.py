"""People gathering for a game or a tournament, now or at an announced time."""

from dataclasses import dataclass
from enum import StrEnum

from bot.model.game.setup import Setup
from bot.model.place import Place
from bot.model.player import Player

CHECK_IN_SECONDS = 600.0
LATE_SECONDS = 120.0
"""If an outage delays a start by more than this, check-in opens again, as the entrants may have given up."""
MISSED_SECONDS = 3600.0
"""A weekly night that an outage has put back by more than this is not held."""
MOST_ANNOUNCED = 5
"""The most tournaments that one person may have announced in one channel."""

FEWEST_ENTRANTS, MOST_ENTRANTS = 3, 64


@dataclass(frozen=True, slots=True)
class Schedule:
    starts_at: float
    """The start, by the wall clock. Once check-in is open, the invitation's `expires_at` has it in play time too."""
    threaded: bool
    """Whether matches may have threads. It is noted ahead, as the start has no click to carry the bot's permissions."""
    checking_in: bool = False
    deal_id: int = 0
    """The id of the latest check-in's interaction, which goes into the seed in place of a click on Start."""
    held_up: bool = False
    """Whether the start is due, but has to wait for the channel's last tournament to end."""
    role_id: int | None = None
    """A role to mention when check-in opens."""
    weekly: bool = False
    """Whether this is a night of a `Series`."""
    title_night: int | None = None
    """The id of the tournament whose champion holds the series' title."""


class Kind(StrEnum):
    CHALLENGE = "challenge"
    OPEN = "open"
    TOURNAMENT = "tournament"


LIFETIME_SECONDS = 30 * 60.0
"""Long enough for a friend who is not at their keyboard."""


class Closed(StrEnum):
    DECLINED = "declined"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    REPLACED = "replaced"
    TOO_FEW = "too-few"
    """Too few checked in."""
    MISSED = "missed"
    """The bot was down at the time of a weekly night."""
    MOVED = "moved"
    """The invitation's game began in a thread."""


@dataclass(frozen=True, slots=True)
class Invitation:
    """An offer to play. It is all public: the secret behind `fingerprint` stays in the database until play starts."""

    id: int
    version: int
    kind: Kind
    place: Place
    setup: Setup
    fingerprint: str
    players: tuple[Player, ...]
    """The host and the guests, in seat order."""
    capacity: int
    expires_at: float
    pending: tuple[int, ...] = ()
    """The challenged people who have not answered, or the entrants who have not checked in."""
    declined: tuple[Player, ...] = ()
    rematch_of: int | None = None
    closed: Closed | None = None
    thread_id: int | None = None
    host_seat: int = 0
    """The host's seat. It may not be the first in a rematch, where everyone keeps their seat."""
    over_cap: int | None = None
    """The server's daily cap, if these people have reached it, and so would play unranked."""
    host_plays: bool = True
    final: Setup | None = None
    """The rules of a tournament's final, if they are not those of its other matches."""
    schedule: Schedule | None = None
    """The schedule of a tournament that is announced ahead, and starts by itself."""
    most_seats: int | None = None
    """How many seats an open table is to have, whenever its mode allows that many."""
    mode_changes: int = 0
    """How often the mode has changed. Accept and Join carry the count, so they agree only to the rules shown."""
    holder: Player | None = None
    """The holder of a weekly night's title: the champion of the last night that gave one."""

    @property
    def host(self) -> Player:
        return self.players[self.host_seat]

    @property
    def guests(self) -> tuple[Player, ...]:
        return self.players[: self.host_seat] + self.players[self.host_seat + 1 :]

    @property
    def bots(self) -> int:
        return sum(player.bot for player in self.players)

    @property
    def awaits_host(self) -> bool:
        """Whether a challenge has all its answers and one was a Decline, so the host decides if the rest play."""
        return bool(self.declined) and not self.pending and not self.over

    @property
    def can_change_mode(self) -> bool:
        """The mode can change until a guest has agreed to the rules as they are. A tournament's never can."""
        return self.kind is not Kind.TOURNAMENT and all(each.bot or each == self.host for each in self.present)

    @property
    def entrants(self) -> tuple[Player, ...]:
        return self.players if self.host_plays else self.guests

    @property
    def starts_at(self) -> float | None:
        return self.schedule.starts_at if self.schedule else None

    @property
    def checking_in(self) -> bool:
        return self.schedule is not None and self.schedule.checking_in

    @property
    def is_weekly(self) -> bool:
        return self.schedule is not None and self.schedule.weekly

    @property
    def is_imminent(self) -> bool:
        """Whether play may start at any moment. An announced tournament is not imminent until its check-in opens."""
        return self.schedule is None or self.schedule.checking_in

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.entrants if player.id not in self.pending)

    @property
    def fewest(self) -> int:
        """How many must be present before play can start."""
        return FEWEST_ENTRANTS if self.kind is Kind.TOURNAMENT else 2

    @property
    def can_start(self) -> bool:
        return len(self.present) >= self.fewest

    @property
    def full(self) -> bool:
        """Whether every seat is taken, so that play starts now. An announced tournament waits for its time instead."""
        return len(self.present) == self.capacity and not self.schedule

    @property
    def over(self) -> bool:
        return self.closed is not None

    @property
    def has_countdown(self) -> bool:
        return not self.over

    def is_missed(self, now: float) -> bool:
        return self.is_weekly and now > (self.starts_at or 0) + MISSED_SECONDS

    def includes(self, user_id: int | None) -> bool:
        return any(player.id == user_id for player in self.players)

    def has_declined(self, user_id: int | None) -> bool:
        return any(player.id == user_id for player in self.declined)

    def has_entered(self, user_id: int | None) -> bool:
        """Whether this person is to play. Unlike `includes`, this is false for a host who is not playing."""
        return any(player.id == user_id for player in self.entrants)

    def replaces(self, older: "Invitation") -> bool:
        """Whether this closes `older`. In a channel, a host has one invitation, and one unscheduled sign-up."""
        if self.schedule or older.schedule:
            return False
        return older.host.id == self.host.id and (older.kind is Kind.TOURNAMENT) == (self.kind is Kind.TOURNAMENT)

    def repeats(self, older: "Invitation") -> bool:
        """Whether `older` already offers what this would: the same rules, and in a challenge the same people."""
        if self.kind is not older.kind or older.schedule or self.final != older.final:
            return False
        if self.kind is not Kind.CHALLENGE:
            return self.setup == older.setup
        invited = {each.id for each in (*older.players, *older.declined)}
        return self.setup.for_seats(2) == older.setup.for_seats(2) and {each.id for each in self.players} == invited
