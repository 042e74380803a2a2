"""The records that the store keeps. All are immutable."""

from dataclasses import dataclass, field
from enum import StrEnum

from bot.engine import Game, Rules


@dataclass(frozen=True, slots=True)
class Player:
    """`id` is None for a bot seat, and for someone who deleted their data, whose `name` is empty too."""

    id: int | None
    name: str
    bot: bool = False
    username: str = field(default="", compare=False)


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
class Setup:
    rules: Rules
    minutes: int
    """0 is no timer."""


@dataclass(frozen=True, slots=True)
class Shards:
    """The share of Discord that one process serves."""

    count: int = 1
    ids: tuple[int, ...] = (0,)

    def sql(self, guild_column: str = "guild_id") -> str:
        return f"(coalesce({guild_column}, 0) >> 22) % {self.count} IN ({', '.join(map(str, self.ids))})"


class Mode(StrEnum):
    CLASSIC = "classic"
    QUICK = "quick"
    BLITZ = "blitz"
    MARATHON = "marathon"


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


class Kind(StrEnum):
    CHALLENGE = "challenge"
    OPEN = "open"
    TOURNAMENT = "tournament"


class Closed(StrEnum):
    DECLINED = "declined"
    CANCELLED = "cancelled"
    EXPIRED = "expired"
    REPLACED = "replaced"
    MOVED = "moved"


@dataclass(frozen=True, slots=True)
class Invitation:
    """People gathering for a game or a tournament. Its secret stays in the database until play starts."""

    id: int
    version: int
    kind: Kind
    place: Place
    setup: Setup
    fingerprint: str
    players: tuple[Player, ...]
    """In seat order, the host first."""
    capacity: int
    expires_at: float
    pending: tuple[int, ...] = ()
    """The challenged people who have not answered."""
    declined: tuple[Player, ...] = ()
    rematch_of: int | None = None
    closed: Closed | None = None
    thread_id: int | None = None

    @property
    def host(self) -> Player:
        return self.players[0]

    @property
    def present(self) -> tuple[Player, ...]:
        return tuple(player for player in self.players if player.id not in self.pending)

    @property
    def full(self) -> bool:
        return len(self.present) == self.capacity

    @property
    def over(self) -> bool:
        return self.closed is not None

    def includes(self, user_id: int | None) -> bool:
        return any(player.id == user_id for player in self.players)


class State(StrEnum):
    LIVE = "live"
    FINISHED = "finished"
    STOPPED = "stopped"


class Pace(StrEnum):
    MANUAL = "manual"
    SKIPPING = "skipping"
    AUTO = "auto"
    AWAY = "away"
    """Auto, because the player went quiet."""


@dataclass(frozen=True, slots=True)
class Seat:
    player: Player
    pace: Pace = Pace.MANUAL
    waited: float = 0.0
    """Seconds that the table has waited for it since its player last acted."""
    flipped_for_at: float | None = None


@dataclass(frozen=True, slots=True)
class Jump:
    """Rounds that were played without being shown, and each seat's gain over them."""

    rounds: int
    gains: tuple[int, ...]


@dataclass(frozen=True, slots=True)
class Remark:
    """What a result meant for the records: a `streak`, a personal best, or that the game was `unranked`."""

    kind: str
    seat: int = 0
    value: int = 0


@dataclass(frozen=True, slots=True)
class Table:
    """A game and the people at it. Times other than `origin` are on the table's own clock, which skips downtime."""

    id: int
    version: int
    place: Place
    minutes: int
    seats: tuple[Seat, ...]
    game: Game
    origin: float
    state: State = State.LIVE
    now: float = 0.0
    moved_at: float = 0.0
    first_flip_at: float | None = None
    cards_down: bool = False
    jump: Jump | None = None
    hurried: tuple[int, ...] = ()
    """Seats whose cards were turned for them in the last battle, because they kept the others waiting."""
    remarks: tuple[Remark, ...] = ()

    def seat_of(self, user_id: int | None) -> int | None:
        return next((n for n, seat in enumerate(self.seats) if seat.player.id == user_id), None)


@dataclass(frozen=True, slots=True)
class Match:
    """A tournament match that has begun. `winner` is a position in the draw."""

    number: int
    attempt: int
    game_id: int
    channel_id: int
    winner: int | None = None


@dataclass(frozen=True, slots=True)
class Tournament:
    id: int
    version: int
    place: Place
    setup: Setup
    seed: str = field(repr=False)
    entrants: tuple[Player, ...]
    """In the order drawn."""
    threaded: bool
    matches: tuple[Match, ...] = ()
    state: State = State.LIVE
    champion: int | None = None
