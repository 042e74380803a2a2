"""The parts of a live board, and of its help, that are the same in every game."""

from collections.abc import Iterator
from typing import NamedTuple

from discord import ButtonStyle

from bot.discord_ui.frame import Button, Colour
from bot.discord_ui.localizer import Localizer, timestamp
from bot.model.game.board import Board, Stage

WAR_COLOURS = (Colour.FELT, Colour.WAR, Colour.DOUBLE_WAR, Colour.DEEPER_WAR)


class HowToPlay(NamedTuple):
    title: str
    intro: str
    rules: str
    pace: str


def war_colour(depth: int) -> Colour:
    return WAR_COLOURS[min(depth, len(WAR_COLOURS) - 1)]


def stage_name(say: Localizer, stage: Stage | None) -> str | None:
    return say("stage", matches=stage.matches, players=2 * stage.matches) if stage else None


def last_buttons(say: Localizer, board: Board) -> Iterator[Button]:
    """Only four buttons fit across a phone. In a server everyone has `/war forfeit`, so Predict replaces Forfeit."""
    if not board.place.guild_id:
        yield Button(say("button-forfeit"), ("forfeit", board.id), ButtonStyle.danger, bool(board.outcome))
    if not board.place.is_bots_dm:
        yield Button(say("button-predict"), ("predict", board.id), disabled=not board.takes_predictions)


def call_off_warning(say: Localizer, board: Board) -> str | None:
    """Say when the game will be called off, once somebody has shown up and is waiting for the others."""
    if board.ends_at and 0 < len(board.no_shows) < sum(not player.bot for player in board.players):
        return say("status-called-off", when=timestamp(board.ends_at))
    return None
