"""What players may know of a game of tactics. It says who has picked, and never what."""

from dataclasses import dataclass, replace
from itertools import accumulate

from bot.engine import tactics
from bot.engine.tactics import View
from bot.model.game.board import Board, Recording, SeatStats
from bot.model.records.badges import TRIPLE_WAR_DEPTH, Badge


@dataclass(frozen=True, slots=True, kw_only=True)
class TacticsBoard(Board):
    view: View
    picked: tuple[bool, ...]
    away: tuple[int, ...]
    """The seats that are not waited for, as their people have gone quiet."""
    drawn_in: tuple[tuple[int, ...], ...]
    """The rounds in which each seat's pick was drawn at random."""

    @property
    def rounds(self) -> int:
        return len(self.view.rounds)

    @property
    def takes_predictions(self) -> bool:
        return bool(self.no_shows) or (len(self.view.picks) > 1 and 2 * self.view.lead <= self.view.left)

    def has_played(self, seat: int) -> bool:
        return self.rounds > 0

    def was_ahead(self, winner: int) -> bool:
        return self.view.points[winner] > self.view.points[1 - winner]

    def seat_stats(self, seat: int) -> SeatStats:
        """Pots and comebacks are left out, as the records count those in War's cards."""
        depths = [len(each.pot) - 1 for each in self.view.rounds if each.winner == seat and len(each.pot) > 1]
        return SeatStats(len(depths), feats=(Badge.TRIPLE_WAR,) if max(depths, default=0) >= TRIPLE_WAR_DEPTH else ())

    def recording(self) -> Recording:
        assert self.seed
        games = accumulate((each.picks for each in self.view.rounds), tactics.play, initial=tactics.deal(self.seed))
        views = [game.view for game in games]
        wars = tuple(number for number, each in enumerate(self.view.rounds, 1) if each.winner is None)
        return Recording(self.rounds, lambda number: views[number] if number < self.rounds else self.view, wars)

    @property
    def game(self) -> tactics.Duel:
        """The whole game, secrets included. It is available only once the game is over, when its seed is public."""
        assert self.seed
        return replace(tactics.deal(self.seed), view=self.view)

    @property
    def check_command(self) -> str:
        command = f'warbot replay {self.seed} --mode tactics --picks "{tactics.written_picks(self.view.rounds)}"'
        return command + "".join(f" --forfeit {seat + 1}@{self.rounds}" for seat in self.forfeited)
