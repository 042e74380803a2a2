"""Checking one game from its seed."""

import json
from collections.abc import Iterator
from typing import Annotated, Any

import typer

from bot import engine
from bot.cli import tactics_replay
from bot.cli.rule_flags import JsonFlag, ModeFlag, check_flags_suit, checked_seed, rules_from, with_rule_flags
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
from bot.model.game.setup import Mode

ENDINGS = {
    Ending.DRAW: "no seat holds a card",
    Ending.LAST_STANDING: "one seat holds cards",
    Ending.WARS: "the wars are won",
    Ending.COUNT: "most cards at the limit",
    Ending.FORFEIT: "a forfeit leaves one seat",
}

Replayed = tuple[Outcome, dict[str, Any], Iterator[str]]
"""A game's outcome, its totals for the JSON, and the lines that tell it."""


@with_rule_flags
def replay(
    seed: Annotated[str, typer.Argument(help="The seed, from the game's Replay.")],
    mode: ModeFlag = Mode.CLASSIC,
    forfeit: Annotated[
        list[str] | None,
        typer.Option(
            metavar="SEAT@WHEN",
            help="2@31: seat 2 forfeits after round 31. 2@32.1: during round 32's first battle; 2@32.2: in its war.",
        ),
    ] = None,
    time_up: Annotated[str | None, typer.Option(metavar="WHEN", help="When the timer ran out: 31, or 32.1.")] = None,
    picks: Annotated[
        str | None, typer.Option(help='Each round, seat 1 first, such as "HL MM LH".', rich_help_panel="Tactics")
    ] = None,
    all_rounds: Annotated[
        bool,
        typer.Option(
            "--all-rounds",
            help="Play all 13 rounds, as the daily deal does, and rank seat 1's score.",
            rich_help_panel="Tactics",
        ),
    ] = False,
    as_json: JsonFlag = False,
    **flags: Any,
) -> None:
    """Print a seed's fingerprint, and its game round by round. `/war replay` shows the exact command for a game."""
    check_flags_suit(mode, flags, war={"--time-up": time_up}, tactics={"--picks": picks, "--all-rounds": all_rounds})
    seed = checked_seed(seed)
    try:
        forfeits = tuple(sorted(map(_forfeit, forfeit or ()), key=lambda given: given.at))
        if mode is Mode.TACTICS:
            outcome, totals, lines = _tactics(seed, picks or "", forfeits, all_rounds)
        else:
            expiry = None if time_up is None else Moment.parse(time_up)
            outcome, totals, lines = _war(Script(seed, rules_from(mode, flags), forfeits, expiry))
    except ValueError as error:
        raise typer.BadParameter(str(error)) from None
    winner = None if outcome.winner is None else outcome.winner + 1
    if as_json:
        typer.echo(json.dumps({"winner": winner, **totals}))
    else:
        result = f"Seat {winner} wins" if winner else "Draw"
        typer.echo("\n".join([f"Fingerprint: {engine.fingerprint(seed)}", *lines, result]))


def _war(script: Script) -> Replayed:
    steps = list(engine.replay(script))
    end, _ = steps[-1]
    _check_all_happened(script, end)
    assert end.outcome
    return end.outcome, {"rounds": end.rounds, "wars": end.wars, "cards": end.card_counts}, _transcript(steps)


def _tactics(seed: str, picks: str, forfeits: tuple[Forfeit, ...], all_rounds: bool) -> Replayed:
    games = tactics_replay.positions(seed, picks, forfeits, all_rounds=all_rounds)
    end = games[-1].view
    assert end.outcome
    standing = tactics_replay.standing_of(games[-1]) if all_rounds else None
    totals = {"rounds": len(end.rounds), "wars": end.wars, "points": end.points}
    return end.outcome, totals | (standing._asdict() if standing else {}), tactics_replay.transcript(games, standing)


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
