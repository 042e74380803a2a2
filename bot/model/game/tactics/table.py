"""A game of tactics as a `Table`: its secret picks, and who is waited for."""

from collections.abc import Collection
from dataclasses import dataclass, field, replace
from typing import Any, NamedTuple, Self

from bot.engine import Outcome, Rules, tactics
from bot.engine.tactics import Duel, Pick, View, Way
from bot.model.errors import Refusal
from bot.model.game.board import NO_NOTES, Absence, Notes, State
from bot.model.game.moves import DOUBLE_TAP_SECONDS, Choose, Flip, GiveUp, Move
from bot.model.game.table import IDLE_ALONE_SECONDS, NO_SHOW_SECONDS, Table
from bot.model.game.tactics.board import TacticsBoard

PICK_SECONDS = 45.0
REMINDER_SECONDS = 30.0
MISSES_TO_BE_AWAY = 2
ROUND_SECONDS = 3.0
"""How long a round is shown when nobody is waited for: the last one, or any whose people are all away."""
FACE_DOWN = View(hands=((), ()), pot=())
"""What is shown while the game can still be called off."""


class Picker(NamedTuple):
    pick: Pick | None = None
    misses: int = 0
    """How many picks have been drawn at random for this seat since its player last acted."""
    has_seen: bool = True
    tapped_at: float | None = None
    """When the player last picked, or turned the cards up by being the last to show that they are here."""
    drawn_in: tuple[int, ...] = ()
    """The rounds in which this seat's pick was drawn at random."""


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

    @classmethod
    def deal(cls, seed: str, *, looking: Collection[int], **fields: Any) -> Self:
        """A player must see the cards to pick, so the seats in `looking` count as present, and need not say so."""
        is_match = fields.get("stage") is not None
        seats = tuple(Picker(has_seen=is_match or each.bot or n in looking) for n, each in enumerate(fields["players"]))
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
        """The outcome is known once each seat has one card left, so that no forfeit or stop can then change it."""
        view = self.game.view
        return self._with_round_played().outcome if len(view.picks) == 1 else view.outcome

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
        if self._silent:
            return self.round_began_at + (NO_SHOW_SECONDS if self.reminded else REMINDER_SECONDS)
        if not self._awaited:
            return self.round_began_at + ROUND_SECONDS
        return self.round_began_at + (IDLE_ALONE_SECONDS if self.has_one_person else PICK_SECONDS)

    def advance(self, now: float) -> "TacticsTable":
        table = replace(self, now=max(self.now, now))
        if not table.has_come(table.due):
            return table
        if table.no_shows:
            return replace(table, state=State.STOPPED)
        if table._silent and not table.reminded:
            return replace(table, reminded=table._silent)
        return table._with_round_played()

    def _after(self, seat: int, move: Move) -> "TacticsTable":
        if isinstance(move, GiveUp):
            return replace(self, game=tactics.forfeit(self.game, seat))
        if self.is_counting_down:
            raise Refusal("counting-down")
        match move:
            case Choose(number, pick) if number == len(self.game.view.rounds) + 1 and not self.no_shows:
                return self if self._is_double_tap(seat) else self._acted(seat)._picked(seat, pick)
            case Choose() | Flip():
                # "I'm here", `/war flip` or a button from an earlier round only shows that its player is present.
                return self._acted(seat)
        raise Refusal("stale-button")

    def board(self, notes: Notes = NO_NOTES) -> TacticsBoard:
        view, awaited = self.game.view, tuple(self._awaited)
        deadline = self.origin + self.due if awaited and not self.is_counting_down else None
        if self._silent:
            deadline = self.origin + self.round_began_at + NO_SHOW_SECONDS
        drawn_in = tuple(picker.drawn_in for picker in self.seats)
        return TacticsBoard(
            **self.board_fields(),
            notes=notes,
            steps=len(view.rounds),
            in_game=tuple(seat for seat in range(len(self.seats)) if seat != view.forfeited),
            forfeited=frozenset(() if view.forfeited is None else [view.forfeited]),
            awaited=awaited,
            ends_at=self.called_off_at if self.no_shows else deadline,
            absences=tuple(Absence(n, rounds[0], len(rounds)) for n, rounds in enumerate(drawn_in) if rounds),
            view=FACE_DOWN if self.no_shows and not self.is_over else view,
            picked=tuple(seat not in self._to_pick for seat in range(len(self.seats))),
            away=tuple(seat for seat in self._to_pick if seat not in awaited),
            drawn_in=drawn_in,
        )

    @property
    def _to_pick(self) -> list[int]:
        """The seats that still have to pick. A last card plays itself, and a bot's pick follows from seed and view."""
        has_choice = len(self.game.view.picks) > 1
        return [n for n, picker in enumerate(self.seats) if has_choice and not (picker.pick or self.players[n].bot)]

    @property
    def _awaited(self) -> list[int]:
        allowed = 1 if self.has_one_person else MISSES_TO_BE_AWAY
        return [seat for seat in self._to_pick if self.seats[seat].misses < allowed]

    @property
    def _silent(self) -> tuple[int, ...]:
        """The seats that were assumed to be present but have not acted, in the first round between two people.

        Their players could have seen the cards, so the game stands. But they get a ping, and as long as a no-show gets.
        """
        is_waited_for = not (self.game.view.rounds or self.stage or self.has_one_person)
        return tuple(seat for seat in self._awaited if seat in self.untouched) if is_waited_for else ()

    def _is_double_tap(self, seat: int) -> bool:
        last = self.seats[seat].tapped_at
        return last is not None and self.now - last < DOUBLE_TAP_SECONDS

    def _with(self, seat: int, **changes: Any) -> "TacticsTable":
        return replace(self, seats=(*self.seats[:seat], self.seats[seat]._replace(**changes), *self.seats[seat + 1 :]))

    def _acted(self, seat: int) -> "TacticsTable":
        table = self._with(seat, misses=0, has_seen=True)
        if self.reminded and self._silent == (seat,):
            return replace(table, round_began_at=self.now)
        if self.no_shows != [seat]:
            return table
        return replace(table._with(seat, tapped_at=self.now), round_began_at=self.now)

    def _picked(self, seat: int, pick: Pick) -> "TacticsTable":
        if self.seats[seat].pick:
            raise Refusal("already-picked")
        if pick not in self.game.view.picks:
            raise Refusal("no-such-card")
        table = self._with(seat, pick=pick, tapped_at=self.now)
        return table if table._awaited else table._with_round_played()

    def _with_round_played(self) -> "TacticsTable":
        """Play the round, with a pick at random for anybody who has not made one."""
        missed, number = self._to_pick, len(self.game.view.rounds) + 1
        picks = [
            picker.pick or tactics.choose(Way.EXPERT if player.bot else Way.RANDOM, self.game.view, self.seed, seat)
            for seat, (picker, player) in enumerate(zip(self.seats, self.players, strict=True))
        ]
        seats = [picker._replace(pick=None) for picker in self.seats]
        for seat in missed:
            seats[seat] = seats[seat]._replace(misses=seats[seat].misses + 1, drawn_in=(*seats[seat].drawn_in, number))
        return replace(self, game=tactics.play(self.game, picks), seats=tuple(seats), round_began_at=self.now)
