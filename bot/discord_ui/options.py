"""The slash options that say how a game is played. Those of the rules follow from the engine's own list."""

from inspect import Parameter
from typing import Any

from discord.app_commands import Range

from bot import engine
from bot.model.game.setup import MAX_MINUTES, Mode


def _optional(name: str, kind: Any) -> Parameter:
    return Parameter(name, Parameter.KEYWORD_ONLY, default=None, annotation=kind | None)


def _rule_option(option: engine.Option) -> Parameter:
    number: Any = Range
    return _optional(option.name, number[int, option.least, option.most] if option.kind is int else option.kind)


RULE_OPTIONS = {
    option.name: _rule_option(option)
    for option in engine.OPTIONS
    # The seats follow from who is invited.
    if option.name != "players"
}
SETUP_OPTIONS = {
    "mode": _optional("mode", Mode),
    **RULE_OPTIONS,
    "minutes": _optional("minutes", Range[int, 0, MAX_MINUTES]),
}
