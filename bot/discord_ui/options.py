"""The slash options that several commands share. The rule options are made from the engine's own list."""

from enum import StrEnum
from inspect import Parameter
from typing import Any

from discord.app_commands import Range

from bot import engine
from bot.model.game.setup import MAX_MINUTES, GameKind, Mode


class RecordsMode(StrEnum):
    """Which games a record covers, as commands and button ids spell it."""

    ALL = "all"
    TACTICS = "tactics"

    @classmethod
    def of(cls, only: GameKind | None) -> "RecordsMode":
        return cls(only or cls.ALL)

    @property
    def only(self) -> GameKind | None:
        return None if self is RecordsMode.ALL else GameKind(self)


class LeaderboardMode(StrEnum):
    ALL = "all"
    TACTICS = "tactics"
    DAILY = "daily"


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
