"""A game of War as a `Table`. What it does is decided in `pace`."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Any, Self

from bot import engine
from bot.engine import Forfeit, Game, Moment, Outcome, Script
from bot.model.errors import Refusal
from bot.model.game.board import NO_NOTES, Notes
from bot.model.game.moves import Flip, GiveUp, Move, Skip, ToggleAuto
from bot.model.game.war import pace
from bot.model.game.war.board import WarBoard, board_of
from bot.model.game.war.state import Pace, Seat, WarState


@dataclass(frozen=True, slots=True)
class WarPosition:
    battles: int
    flipped: tuple[int, ...]
    forfeits: tuple[Forfeit, ...]
    time_up: Moment | None

    @property
    def steps(self) -> int:
        return self.battles

    def rebuilt(self, seed: str, rules: engine.Rules) -> Game:
        game = engine.rebuild(Script(seed, rules, self.forfeits, self.time_up), self.battles)
        if game.battles != self.battles or not set(self.flipped) <= set(game.fighters):
            raise ValueError("its seed does not lead to its position")
        return game._replace(flipped=frozenset(self.flipped))


@dataclass(frozen=True, slots=True, kw_only=True)
class WarTable(WarState):
    @classmethod
    def deal(cls, seed: str, *, looking: Collection[int], **fields: Any) -> Self:
        """`looking` is ignored, as a player can flip without seeing the cards. Each shows up by their first move."""
        is_match = fields.get("stage") is not None
        seats = tuple(Seat(Pace.AUTO) if player.bot else Seat(has_seen=is_match) for player in fields["players"])
        return cls(game=engine.deal(seed, fields["setup"].rules), seats=seats, **fields)

    @property
    def seed(self) -> str:
        return self.game.script.seed

    @property
    def position(self) -> WarPosition:
        game = self.game
        return WarPosition(game.battles, tuple(sorted(game.flipped)), game.script.forfeits, game.script.time_up)

    @property
    def outcome(self) -> Outcome | None:
        return self.game.outcome

    @property
    def no_shows(self) -> list[int]:
        unseen = [seat for seat, each in enumerate(self.seats) if not each.has_seen]
        return [seat for seat in unseen if seat in self.game.in_game]

    @property
    def due(self) -> float:
        return pace.due(self)

    @property
    def is_over(self) -> bool:
        return pace.is_over(self)

    def advance(self, now: float) -> "WarTable":
        return pace.advance(self, now)

    def _after(self, seat: int, move: Move) -> "WarTable":
        match move:
            case Flip(seen):
                return pace.flip(self, seat, seen)
            case Skip(seen):
                return pace.skip(self, seat, seen)
            case ToggleAuto(seen_on_auto):
                return pace.toggle_auto(self, seat, seen_on_auto)
            case GiveUp():
                return pace.forfeit(self, seat)
        raise Refusal("stale-button")

    def board(self, notes: Notes = NO_NOTES) -> WarBoard:
        return board_of(self, notes)
