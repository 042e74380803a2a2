"""A game of tactics as a `Table`: its secret picks, and who is waited for."""

from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from bot.engine import Outcome, Rules, tactics
from bot.engine.tactics import Duel, Pick, Way
from bot.model.errors import Refusal
from bot.model.game.board import NO_NOTES, Notes, State
from bot.model.game.moves import Choose, Flip, GiveUp, Move
from bot.model.game.table import NO_SHOW_SECONDS, Table
from bot.model.game.tactics.board import TacticsBoard

PICK_SECONDS = 45.0
MISSES_TO_BE_AWAY = 2
ROUND_SECONDS = 3.0
"""How long a round is shown when nobody is waited for: the last one, or any whose people are all away."""


class Picker(NamedTuple):
    pick: Pick | None = None
    misses: int = 0
    """How many picks have been drawn for it since its player last acted."""
    has_seen: bool = True


@dataclass(frozen=True, slots=True)
class TacticsPosition:
    picks: str
    forfeits: tuple[int, ...]

    @property
    def steps(self) -> int:
        return len(self.picks.split())

    def rebuilt(self, seed: str, rules: Rules) -> Duel:
        game = tactics.rebuild(seed, self.picks)
        return tactics.forfeit(game, self.forfeits[0]) if self.forfeits else game


@dataclass(frozen=True, slots=True, kw_only=True)
class TacticsTable(Table):
    game: Duel
    seats: tuple[Picker, ...] = field(repr=False)
    round_began_at: float = 0.0
    drawn_for: tuple[int, ...] = ()

    @classmethod
    def deal(cls, seed: str, *, has_seen: bool, **fields: Any) -> Self:
        seats = tuple(Picker(has_seen=has_seen or player.bot) for player in fields["players"])
        return cls(game=tactics.deal(seed), seats=seats, **fields)

    @property
    def seed(self) -> str:
        return self.game.seed

    @property
    def position(self) -> TacticsPosition:
        view = self.game.view
        return TacticsPosition(tactics.written_picks(view.rounds), () if view.forfeited is None else (view.forfeited,))

    @property
    def outcome(self) -> Outcome | None:
        """It is known as soon as one card each is left, so that no forfeit or stop can then change it."""
        view = self.game.view
        return self._settled().outcome if len(view.picks) == 1 else view.outcome

    @property
    def is_over(self) -> bool:
        return self.game.view.outcome is not None or self.state is State.STOPPED

    @property
    def no_shows(self) -> list[int]:
        return [seat for seat, picker in enumerate(self.seats) if not picker.has_seen]

    @property
    def due(self) -> float:
        if self.is_counting_down:
            return 0.0
        if self.no_shows:
            return NO_SHOW_SECONDS
        return self.round_began_at + (PICK_SECONDS if self._awaited else ROUND_SECONDS)

    def advance(self, now: float) -> "TacticsTable":
        table = replace(self, now=max(self.now, now))
        if not table.has_come(table.due):
            return table
        return replace(table, state=State.STOPPED) if table.no_shows else table._settled()

    def play(self, seat: int, move: Move) -> "TacticsTable":
        if isinstance(move, GiveUp):
            return replace(self, game=tactics.forfeit(self.game, seat))
        if self.is_counting_down:
            raise Refusal("counting-down")
        match move:
            case Choose(number, pick) if number == len(self.game.view.rounds) + 1:
                return self._acted(seat)._picked(seat, pick)
            case Choose() | Flip():
                # A button from an earlier round, or `/war flip`, only shows that its player is here.
                return self._acted(seat)
        raise Refusal("stale-button")

    def board(self, notes: Notes = NO_NOTES) -> TacticsBoard:
        view, awaited = self.game.view, tuple(self._awaited)
        deadline = self.origin + self.due if awaited and not self.is_counting_down else None
        return TacticsBoard(
            **self.board_fields(),
            notes=notes,
            steps=len(view.rounds),
            in_game=tuple(seat for seat in range(len(self.seats)) if seat != view.forfeited),
            forfeited=frozenset(() if view.forfeited is None else [view.forfeited]),
            awaited=awaited,
            ends_at=self.called_off_at if self.no_shows else deadline,
            view=view,
            picked=tuple(seat not in self._to_pick for seat in range(len(self.seats))),
            away=tuple(seat for seat in self._to_pick if seat not in awaited),
            drawn_for=self.drawn_for,
        )

    @property
    def _to_pick(self) -> list[int]:
        """A last card plays itself. A bot's pick follows from the seed and the view, so it is as good as made."""
        has_choice = len(self.game.view.picks) > 1
        return [n for n, picker in enumerate(self.seats) if has_choice and not (picker.pick or self.players[n].bot)]

    @property
    def _awaited(self) -> list[int]:
        return [seat for seat in self._to_pick if self.seats[seat].misses < MISSES_TO_BE_AWAY]

    def _with(self, seat: int, picker: Picker) -> "TacticsTable":
        return replace(self, seats=(*self.seats[:seat], picker, *self.seats[seat + 1 :]))

    def _acted(self, seat: int) -> "TacticsTable":
        table = self._with(seat, Picker(self.seats[seat].pick))
        return replace(table, round_began_at=self.now) if self.no_shows == [seat] else table

    def _picked(self, seat: int, pick: Pick) -> "TacticsTable":
        if self.seats[seat].pick:
            raise Refusal("already-picked")
        if pick not in self.game.view.picks:
            raise Refusal("no-such-card")
        table = self._with(seat, Picker(pick))
        return table if table._awaited else table._settled()

    def _settled(self) -> "TacticsTable":
        """Play the round, with a pick at random for anybody who has not made one."""
        missed = self._to_pick
        picks = [
            picker.pick or tactics.choose(Way.HOUSE if player.bot else Way.RANDOM, self.game.view, self.seed, seat)
            for seat, (picker, player) in enumerate(zip(self.seats, self.players, strict=True))
        ]
        seats = tuple(Picker(misses=picker.misses + (seat in missed)) for seat, picker in enumerate(self.seats))
        game = tactics.play(self.game, picks)
        return replace(self, game=game, seats=seats, round_began_at=self.now, drawn_for=tuple(missed))
