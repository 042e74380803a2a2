"""Checking one game from its seed."""

from collections.abc import Iterator
from typing import Annotated, Any

import typer

from bot import engine
from bot.cli.rule_flags import checked_seed, rules_from, with_rule_flags
from bot.engine import (
    Ending,
    Event,
    Flipped,
    Forfeit,
    Forfeited,
    Game,
    Moment,
    Outcome,
    PotLeft,
    PotWon,
    RanOut,
    Reshuffled,
    Script,
    TimeUp,
    TooShort,
    WarDeclared,
)

ENDINGS = {
    Ending.DRAW: "no seat holds a card",
    Ending.LAST_STANDING: "one seat holds cards",
    Ending.WARS: "the wars are won",
    Ending.COUNT: "most cards at the limit",
    Ending.FORFEIT: "a forfeit leaves one seat",
}


@with_rule_flags
def replay(
    seed: Annotated[str, typer.Argument(help="The seed on the final board.")],
    forfeit: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SEAT@WHEN",
            help="2@31: seat 2 forfeits after round 31. 2@32.1: during round 32's first battle; 2@32.2: in its war.",
        ),
    ] = None,
    time_up: Annotated[str | None, typer.Option(metavar="WHEN", help="When the timer ran out: 31, or 32.1.")] = None,
    **flags: Any,
) -> None:
    """Print a seed's fingerprint, and its game round by round. `/war replay` shows the exact command for a game."""
    try:
        forfeits = tuple(sorted(map(_forfeit, forfeit or ()), key=lambda given: given.at))
        expiry = None if time_up is None else Moment.parse(time_up)
        script = Script(checked_seed(seed), rules_from(flags), forfeits, expiry)
        steps = list(engine.replay(script))
        _check_all_happened(script, steps[-1][0])
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    typer.echo(f"Fingerprint: {engine.fingerprint(seed)}")
    typer.echo("\n".join(_transcript(steps)))


def _forfeit(text: str) -> Forfeit:
    seat, at, moment = text.partition("@")
    if not (at and seat.isdecimal()):
        raise ValueError(f"{text!r} is not a forfeit: write SEAT@WHEN, such as 2@31")
    return Forfeit(int(seat) - 1, Moment.parse(moment))


def _check_all_happened(script: Script, end: Game) -> None:
    missed = [at for _, at in script.forfeits[len(end.script.forfeits) :]]
    missed += [script.time_up] if script.time_up and not end.script.time_up else []
    if missed:
        raise ValueError(
            f"this game never reaches {missed[0]}: it ends in round {end.rounds}. Check the seed and rules"
        )


def _transcript(steps: list[engine.Step]) -> Iterator[str]:
    before = steps[0][0]
    for seat, pile in enumerate(before.draw, 1):
        yield f"Seat {seat} is dealt: {' '.join(pile)}"
    if before.centre:
        yield f"Centre: {' '.join(before.centre)}"
    for game, events in steps[1:]:
        told = [_tell(event) for event in events]
        counts = "" if game.depth else f" [{' '.join(map(str, game.card_counts))}]"
        fought = game.battles > before.battles
        lead = "  " if before.depth or not fought else f"Round {before.rounds + 1}: "
        yield f"{lead}{'; '.join(told)}{counts}"
        before = game
    outcome = before.outcome
    assert outcome
    yield f"Rounds: {before.rounds}. Wars: {before.wars}. Ending: {ENDINGS[outcome.ending]}."
    yield "Draw" if outcome.winner is None else f"Seat {outcome.winner + 1} wins"


def _tell(event: Event) -> str:
    match event:
        case Flipped(plays):
            return ", ".join(f"{seat + 1}: {f'({down} down) ' * bool(down)}{'+'.join(up)}" for seat, down, up in plays)
        case Reshuffled(seat, cards):
            return f"seat {seat + 1} reshuffles {cards}"
        case WarDeclared(depth):
            return "war" if depth == 1 else f"war x{depth}"
        case TooShort(seat, held):
            return f"seat {seat + 1} is too short, with {held}, and is out"
        case RanOut(seat):
            return f"seat {seat + 1} is out"
        case PotWon(seat, size):
            return f"seat {seat + 1} takes {size}"
        case PotLeft(size):
            return f"{size} stay in the centre"
        case Forfeited(seat):
            return f"seat {seat + 1} forfeits"
        case TimeUp():
            return "time is up"
        case Outcome():
            return "the end"
