"""Playing many games, to see how a set of rules behaves."""

import json
import secrets
from collections import Counter
from collections.abc import Callable
from dataclasses import asdict
from functools import partial
from typing import Annotated, Any

import typer
from rich.console import Console
from rich.progress import track
from rich.table import Table
from rich.text import Text

from bot import engine
from bot.cli.rule_flags import JsonFlag, ModeFlag, check_flags_suit, checked_seed, rules_from, with_rule_flags
from bot.engine import Game, Outcome, tactics
from bot.engine.tactics import Way
from bot.model.game.setup import Mode

MOST_GAMES = 10**9
MOST_BARS, BAR_WIDTH = 15, 40

Played = tuple[Outcome, int, int]
"""A game's outcome, and how many rounds and wars it had."""


@with_rule_flags
def simulate(
    mode: ModeFlag = Mode.CLASSIC,
    games: Annotated[int, typer.Option(min=1, max=MOST_GAMES, help="How many games to play.")] = 1000,
    seed: Annotated[str | None, typer.Option(help="Game i, from 1, has the seed SEED/i. Default: random.")] = None,
    hand: Annotated[
        list[str] | None, typer.Option(help='A stacked hand, top card first, such as "AD KC QC". Once for each seat.')
    ] = None,
    seats: Annotated[
        str | None,
        typer.Option(
            metavar="WAY,WAY",
            help=f"How each seat plays: {', '.join(Way)}. Default: house,house.",
            rich_help_panel="Tactics",
        ),
    ] = None,
    as_json: JsonFlag = False,
    **flags: Any,
) -> None:
    """Play many games, and print wins by seat and how long the games ran."""
    check_flags_suit(mode, flags, war={"--hand": hand or None}, tactics={"--seats": seats})
    seed = secrets.token_hex(4) if seed is None else checked_seed(seed)
    if mode is Mode.TACTICS:
        ways = (Way.HOUSE, Way.HOUSE) if seats is None else _ways(seats)
        summary, lengths = _play(partial(_tactics, ways), seed, len(ways), games)
        summary["seats"] = ways
    else:
        try:
            rules = rules_from(mode, flags | {"players": flags["players"] or (len(hand) if hand else None)})
            hands = [engine.parse_hand(cards) for cards in hand or ()]
            begin: Callable[[str], Game] = (
                partial(engine.stack, hands, rules) if hands else partial(engine.deal, rules=rules)
            )
            begin(seed)
        except ValueError as error:
            raise typer.BadParameter(f"{error}. Give one hand for each seat.", param_hint="--hand") from None
        summary, lengths = _play(partial(_war, begin), seed, rules.players, games)
        summary["rules"] = asdict(rules)
    if as_json:
        typer.echo(json.dumps(summary))
    else:
        _print(summary, lengths)


def _ways(seats: str) -> tuple[Way, ...]:
    names = seats.lower().replace(",", " ").split()
    if len(names) != 2 or not set(names) <= set(Way):
        raise typer.BadParameter(f"give two ways, such as house,match, from {', '.join(Way)}", param_hint="--seats")
    return tuple(map(Way, names))


def _war(begin: Callable[[str], Game], seed: str) -> Played:
    end = engine.play_out(begin(seed))
    assert end.outcome
    return end.outcome, end.rounds, end.wars


def _tactics(ways: tuple[Way, ...], seed: str) -> Played:
    end = tactics.play_out(tactics.deal(seed), ways).view
    assert end.outcome
    return end.outcome, len(end.rounds), end.wars


def _play(play_one: Callable[[str], Played], seed: str, seats: int, games: int) -> tuple[dict[str, Any], Counter[int]]:
    winners: Counter[int | None] = Counter()
    endings: Counter[str] = Counter()
    lengths: Counter[int] = Counter()
    all_wars, terminal = 0, Console(stderr=True)
    for number in track(
        range(1, games + 1), "Playing", console=terminal, transient=True, disable=not terminal.is_terminal
    ):
        outcome, rounds, wars = play_one(f"{seed}/{number}")
        winners[outcome.winner] += 1
        endings[outcome.ending] += 1
        lengths[rounds] += 1
        all_wars += wars
    summary = {
        "games": games,
        "wins": [winners[seat] for seat in range(seats)],
        "draws": winners[None],
        "rounds": sum(length * count for length, count in lengths.items()),
        "wars": all_wars,
        "endings": dict(sorted(endings.items())),
        "seed": seed,
    }
    return summary, lengths


def _print(summary: dict[str, Any], lengths: Counter[int]) -> None:
    games, console = summary["games"], Console(highlight=False, markup=False)
    ordered, block = sorted(lengths.elements()), "#" if console.options.ascii_only else "█"
    console.print(f"Games: {games:,}, seeded {summary['seed']}/1 onwards")
    console.print(
        f"Rounds a game: mean {summary['rounds'] / games:.1f}, median {ordered[games // 2]}, longest {ordered[-1]}"
    )
    console.print(f"Wars a game: {summary['wars'] / games:.1f}\n")
    ways = {seat: f" ({way})" for seat, way in enumerate(summary.get("seats", ()), 1)}
    wins = {f"Seat {seat}{ways.get(seat, '')}": count for seat, count in enumerate(summary["wins"], 1)}
    console.print(_bars("Wins", wins | {"Draws": summary["draws"]}, games, block))
    console.print()
    console.print(_bars("Rounds", _histogram(ordered), games, block))


def _histogram(ordered: list[int]) -> dict[str, int]:
    """Count the games in round-numbered bins. The last is open, so that one freak game does not flatten the rest."""
    usual_longest = ordered[len(ordered) * 99 // 100]
    width = next(width for width in (1, 2, 5, 10, 25, 50, 100, 250, 500) if usual_longest <= width * MOST_BARS)
    last = (usual_longest - 1) // width
    bins = Counter(min((length - 1) // width, last + 1) for length in ordered)
    labels = {n: f"{n * width + 1}-{(n + 1) * width}" if width > 1 else str(n + 1) for n in range(min(bins), last + 1)}
    longer = {f"{(last + 1) * width + 1}+": bins[last + 1]} if bins[last + 1] else {}
    return {label: bins[n] for n, label in labels.items()} | longer


def _bars(title: str, counts: dict[str, int], games: int, block: str) -> Table:
    table = Table(box=None, pad_edge=False)
    for heading in (title, "Games", "Share"):
        table.add_column(heading, justify="right", min_width=9 if heading is title else None)
    table.add_column()
    for label, count in counts.items():
        bar = Text(block * round(BAR_WIDTH * count / max(counts.values())), style="green")
        table.add_row(label, f"{count:,}", f"{count / games:.1%}", bar)
    return table
