"""The flags that `simulate` and `replay` share: the mode, and one for each option of the rules."""

import inspect
from collections.abc import Callable
from dataclasses import replace
from typing import Annotated, Any

import typer

from bot import engine
from bot.engine import Option, Rules
from bot.model.game.setup import MODES, Mode

ModeFlag = Annotated[Mode, typer.Option("--mode", case_sensitive=False, help="Rule flags override a mode of War.")]
JsonFlag = Annotated[bool, typer.Option("--json", help="Print JSON.")]


def with_rule_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command a flag for each option. They arrive in its `**flags`, for `rules_from`."""
    own = [p for p in inspect.signature(command).parameters.values() if p.kind is not p.VAR_KEYWORD]
    # Typer reads a command's flags off its signature.
    command.__dict__["__signature__"] = inspect.Signature([*own, *map(_flag, engine.OPTIONS)])
    return command


def rules_from(mode: Mode, flags: dict[str, Any]) -> Rules:
    """The rules of a mode of War, overridden by the flags."""
    given: dict[str, Any] = {}
    for option in engine.OPTIONS:
        if _is_given(value := flags[option.name]):
            given[option.name] = not option.default if option.kind is bool else value
    return replace(MODES[mode].rules, **given)


def check_flags_suit(mode: Mode, flags: dict[str, Any], *, war: dict[str, Any], tactics: dict[str, Any]) -> None:
    """Refuse a flag of the other game. `war` and `tactics` hold the values of a command's own flags for each."""
    if mode is Mode.TACTICS:
        others = war | {option.flag: flags[option.name] for option in engine.OPTIONS}
        problem = "is for War, and does not go with --mode tactics"
    else:
        others, problem = tactics, "needs --mode tactics"
    for flag, value in others.items():
        if _is_given(value):
            raise typer.BadParameter(f"{flag} {problem}")


def _is_given(value: object) -> bool:
    """A flag that was not given is None, or False for a switch."""
    return value is not None and value is not False


def _flag(option: Option) -> inspect.Parameter:
    is_switch = option.kind is bool
    described = (
        option.summary if is_switch or option.default is None else f"{option.summary} Default: {option.default}."
    )
    flag = typer.Option(
        option.flag, help=described, min=option.least, max=option.most, rich_help_panel="Rules", show_default=False
    )
    annotation: Any = Annotated[bool if is_switch else option.kind | None, flag]
    return inspect.Parameter(
        option.name, inspect.Parameter.KEYWORD_ONLY, default=False if is_switch else None, annotation=annotation
    )


def checked_seed(seed: str) -> str:
    if not seed.isprintable():
        raise typer.BadParameter("a seed must be printable text")
    return seed
