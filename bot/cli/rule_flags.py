"""The flags that `simulate` and `replay` share: one for each option of the rules."""

from typing import Annotated, Any

import typer

from bot import engine
from bot.engine import MAX_PLAYERS, MAX_ROUNDS, MAX_WARS, Rules


def _flag(*names: str, help: str, **limits: Any) -> Any:
    return typer.Option(*names, help=help, rich_help_panel="Rules", show_default=False, **limits)


Players = Annotated[int | None, _flag(min=2, max=MAX_PLAYERS, help="Seats. Default: 2.")]
Jokers = Annotated[bool, _flag("--jokers", help="Two jokers, which beat aces.")]
Addition = Annotated[bool, _flag("--addition", help="Turn up two cards and add them.")]
Winnings = Annotated[engine.Winnings | None, _flag(help="Where won cards go. Default: shuffle.")]
Short = Annotated[engine.Short | None, _flag(help="A seat too short for a war. Default: lose.")]
Fighters = Annotated[engine.Fighters | None, _flag(help="Who fights a war. Default: tied.")]
Wars = Annotated[int | None, _flag(min=1, max=MAX_WARS, help="The first to win this many wars wins.")]
Rounds = Annotated[int | None, _flag(min=1, max=MAX_ROUNDS, help="Most cards after this round wins. Default: 5000.")]


def rules_from(flags: dict[str, Any]) -> Rules:
    """The rules that a command's parsed flags ask for."""
    return Rules(**{name: flags[name] for name in Rules.__dataclass_fields__ if flags[name] is not None})


def checked_seed(seed: str) -> str:
    if not seed.isprintable():
        raise typer.BadParameter("a seed must be printable text")
    return seed
