"""A knockout, secrets included: its draw, its matches and their seeds. Players are shown its `Bracket`."""

import hmac
from collections.abc import Iterable
from dataclasses import dataclass, field
from hashlib import sha256

from bot.model.game.board import State
from bot.model.game.setup import Setup
from bot.model.place import Place
from bot.model.player import Player


@dataclass(frozen=True, slots=True)
class Match:
    """A match that has begun. `winner` is a position in the draw."""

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
    """The entrants, in the order drawn."""
    threaded: bool
    matches: tuple[Match, ...] = ()
    state: State = State.LIVE
    champion: int | None = None
    final: Setup | None = None
    withdrawn: tuple[int, ...] = ()
    """The positions in the draw of the entrants who withdrew, in the order that they left."""
    held_up: bool = False
    """Whether the tournament can deal no match until some other game frees its channel."""
    host_played: bool = True

    @property
    def threads(self) -> list[int]:
        used = dict.fromkeys(match.channel_id for match in self.matches)
        return [channel_id for channel_id in used if channel_id != self.place.channel_id]

    @property
    def undecided(self) -> list[Match]:
        return [match for match in self.matches if match.winner is None]

    def uses(self, channel_id: int) -> bool:
        return channel_id == self.place.channel_id or channel_id in self.threads


def draw(players: Iterable[Player], seed: str) -> tuple[Player, ...]:
    """Order entrants as a deck is shuffled: by the SHA-256 of `SEED:draw:USER_ID`."""
    return tuple(sorted(players, key=lambda player: sha256(f"{seed}:draw:{player.id}".encode()).digest()))


def match_seed(tournament_seed: str, number: int, attempt: int) -> str:
    """A seed that says nothing about the tournament's secret, and so nothing about any other match."""
    secret, _, start_id = tournament_seed.partition(":")
    return f"{hmac.digest(secret.encode(), f'{number}.{attempt}'.encode(), sha256).hex()[:32]}:{start_id}"
