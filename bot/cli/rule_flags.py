"""The flags that `simulate` and `replay` share: one for each option of the rules."""

import inspect
from collections.abc import Callable
from typing import Annotated, Any

import typer

from bot import engine
from bot.engine import Option, Rules


def with_rule_flags(command: Callable[..., None]) -> Callable[..., None]:
    """Give a command a flag for each option. They arrive in its `**flags`, for `rules_from`."""
    own = [p for p in inspect.signature(command).parameters.values() if p.kind is not p.VAR_KEYWORD]
    # Typer reads a command's flags off its signature.
    command.__dict__["__signature__"] = inspect.Signature([*own, *map(_flag, engine.OPTIONS)])
    return command


def rules_from(flags: dict[str, Any]) -> Rules:
    """A flag that was not given is None, or False for a switch."""
    given: dict[str, Any] = {}
    for option in engine.OPTIONS:
        value = flags[option.name]
        if value is not None and value is not False:
            given[option.name] = not option.default if option.kind is bool else value
    return Rules(**given)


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
