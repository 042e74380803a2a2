"""One round of a finished game, and the command that plays the whole of it again."""

from typing import NamedTuple

from bot import engine
from bot.engine import Game, Moment, PublicView, Script
from bot.model.game.board import Board
from bot.model.records.results import Mark


class Replay(NamedTuple):
    board: Board
    """The final one."""
    view: PublicView
    round: int
    """0 is the deal."""
    last_round: int
    mark: Mark | None = None


class Recording(NamedTuple):
    """A finished game played through once, so that any round of it is at hand."""

    board: Board
    positions: list[Game]
    """The deal, then the end of each round before the last."""

    def at(self, number: int) -> Replay:
        """Round `number`, or the last if there were fewer. A forfeit in mid-war leaves that one unfinished."""
        view = self.board.view
        last = view.round if view.story and any(seat.plays for seat in view.seats) else 0
        shown = engine.public_view(self.positions[min(number, len(self.positions) - 1)]) if number < last else view
        return Replay(self.board, shown, min(number, last), last)


def record(board: Board) -> Recording:
    assert board.script
    positions: dict[int, Game] = {}
    for game, _ in engine.replay(board.script):
        next_round_begun = any(at > Moment(game.rounds) for _, at in game.script.forfeits)
        if not (game.depth or game.outcome or next_round_begun):
            positions[game.rounds] = game
    return Recording(board, list(positions.values()))


def check_command(script: Script) -> str:
    words = ["warbot", "replay", script.seed]
    for option in engine.OPTIONS:
        if (value := option.of(script.rules)) != option.default:
            words.append(option.flag if option.kind is bool else f"{option.flag} {value}")
    words += [f"--forfeit {seat + 1}@{at}" for seat, at in script.forfeits]
    return " ".join([*words, f"--time-up {script.time_up}"] if script.time_up else words)
