"""One round of a finished game, and the command that plays the whole of it again."""

from typing import NamedTuple

from bot import engine
from bot.engine import Moment, PublicView, Script
from bot.model.board import Board


class Replay(NamedTuple):
    board: Board
    """The final one."""
    view: PublicView
    round: int
    """0 is the deal."""
    last_round: int


def replay_of(board: Board, number: int) -> Replay:
    """Round `number`, or the last if there were fewer. A game forfeited in mid-war ends on that unfinished round."""
    assert board.script
    view = board.view
    last = view.round if view.story and any(seat.plays for seat in view.seats) else 0
    return Replay(board, _view_after(board.script, number) if number < last else view, min(number, last), last)


def check_command(script: Script) -> str:
    words = ["warbot", "replay", script.seed]
    for option in engine.OPTIONS:
        if (value := option.of(script.rules)) != option.default:
            words.append(option.flag if option.kind is bool else f"{option.flag} {value}")
    words += [f"--forfeit {seat + 1}@{at}" for seat, at in script.forfeits]
    return " ".join([*words, f"--time-up {script.time_up}"] if script.time_up else words)


def _view_after(script: Script, number: int) -> PublicView:
    for game, _ in engine.replay(script):
        next_round_begun = any(at > Moment(number) for _, at in game.script.forfeits)
        if game.rounds > number or game.outcome or next_round_begun:
            break
        if not game.depth:
            shown = game
    return engine.public_view(shown)
