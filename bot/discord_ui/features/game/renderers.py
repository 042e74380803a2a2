"""The frames and words that each kind of game brings."""

from collections.abc import Callable
from typing import Any, NamedTuple

from bot.discord_ui.features.game.live import HowToPlay
from bot.discord_ui.features.tactics import frames as tactics
from bot.discord_ui.features.war import board, replay, result, rules
from bot.discord_ui.frame import Frame
from bot.discord_ui.localizer import Localizer
from bot.model.game.board import Board, Replay
from bot.model.game.setup import GameKind, Setup


class GameRenderer(NamedTuple):
    live: Callable[[Localizer, Any], Frame]
    final: Callable[[Localizer, Any], Frame]
    """`live` and `final` take this game's own subclass of `Board`."""
    replay: Callable[[Localizer, Replay], Frame]
    rules_line: Callable[[Localizer, Setup], str]
    length_line: Callable[[Localizer, Setup], str]
    how_to_play: Callable[[Localizer, Setup], HowToPlay]
    flip_hint: str | None = None
    """The key of the hint that `/war flip` gives, if this game is not played by flipping."""


RENDERERS = {
    GameKind.WAR: GameRenderer(
        board.board_frame,
        result.result_frame,
        replay.replay_frame,
        rules.rules_line,
        rules.length_line,
        rules.how_to_play,
    ),
    GameKind.TACTICS: GameRenderer(
        tactics.board_frame,
        tactics.result_frame,
        tactics.replay_frame,
        lambda say, _: say("tactics-goal"),
        lambda say, _: say("tactics-length"),
        tactics.how_to_play,
        "tactics-no-flip",
    ),
}


def game_frame(say: Localizer, shown: Board) -> Frame:
    renderer = RENDERERS[shown.setup.game]
    return renderer.final(say, shown) if shown.over else renderer.live(say, shown)


def replay_frame(say: Localizer, shown: Replay) -> Frame:
    return RENDERERS[shown.board.setup.game].replay(say, shown)


def rules_line(say: Localizer, setup: Setup) -> str:
    return RENDERERS[setup.game].rules_line(say, setup)
