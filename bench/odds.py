"""Whether the live odds are honest: python -m bench.odds

`python -m bench.odds fit` fits their weights again. Only that needs numpy. docs/odds.md explains both.
"""

from __future__ import annotations

import argparse
import random
import secrets
import sys
import time
from array import array
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator
from dataclasses import replace
from pathlib import Path
from typing import TYPE_CHECKING, Any, NamedTuple

from bot import engine
from bot.engine import Ending, Game, Rules, Script, chances, formula
from tests.engine.calibration import (
    LONGEST_TIMER,
    TOLERANCE,
    Sample,
    Tally,
    log_uniform,
    positions,
    samples,
    usual_length,
)

if TYPE_CHECKING:
    import numpy
    from numpy.typing import NDArray

    Floats = NDArray[numpy.float64]

MODES = {"classic": Rules(), "quick": Rules(wars=3), "blitz": Rules(rounds=15)}
"""A marathon has classic's rules and no timer. Every case is checked both with a timer and without."""
VARIANTS: list[dict[str, Any]] = [
    {"jokers": True},
    {"addition": True},
    {"peace": True},
    {"down": 1},
    {"down": 5},
    {"winnings": "bottom"},
    {"winnings": "mixed"},
    {"short": "last-card"},
    {"fighters": "everyone"},
    {"wars": 5},
    {"rounds": 3},
    {"rounds": 100},
]
DRAWN_CASES = 12
GAMES_AT_A_TIME, MOST_GAMES = 2000, 20_000

FIT_GAMES = 130_000
TRAITS = tuple(formula.traits(Rules(), 2, 0))
FEATURES = 12
"""The most that any softmax has. Shorter rows are padded."""
SHRINK, SMOOTH = 1.0, 2.0
"""Penalties on a weight and on its step from one horizon to the next, which settle what rare rules leave open."""
BATCH = 1000
WEIGHTS_FILE = Path(formula.__file__).with_name("weights.py")


def any_rules(chance: random.Random) -> Rules:
    """Each option is at its default about half of the time. Low limits, which change a game most, are favoured."""
    options = {option.name: chance.choice(option.values) for option in engine.OPTIONS}
    options["down"] = chance.choice([None, options["down"]])
    options["wars"] = chance.choice([None, log_uniform(chance, engine.MAX_WARS)])
    options["rounds"] = chance.choice([engine.MAX_ROUNDS, engine.MAX_ROUNDS, log_uniform(chance, LONGEST_TIMER)])
    return Rules(**options)


class Case(NamedTuple):
    name: str
    rules: Callable[[random.Random], Rules]
    forfeit: bool = False


def cases(seed: str) -> Iterator[Case]:
    def fixed(name: str, *choices: Rules, forfeit: bool = False) -> Case:
        return Case(name, lambda chance: chance.choice(choices), forfeit)

    for mode, rules in MODES.items():
        for players in (2, 3, 4):
            yield fixed(f"{mode}, {players} seats", replace(rules, players=players))
    crowded = [replace(rules, players=players) for rules in MODES.values() for players in (3, 4)]
    yield fixed("modes, after a forfeit", *crowded, forfeit=True)
    for options in VARIANTS:
        seatings = [Rules(players, **options) for players in (2, 3, 4)]
        if with_odds := list(filter(engine.has_odds, seatings)):
            yield fixed(f"variant: {describe(seatings[0])}", *with_odds)
    yield Case("any rules", rules_with_odds)
    chance = random.Random(seed)
    for _ in range(DRAWN_CASES):
        rules = rules_with_odds(chance)
        yield fixed(f"drawn: {describe(rules)}", rules)


def rules_with_odds(chance: random.Random) -> Rules:
    while not engine.has_odds(rules := any_rules(chance)):
        pass
    return rules


def describe(rules: Rules) -> str:
    chosen = (option for option in engine.OPTIONS if option.of(rules) != option.default)
    return " ".join(o.name if o.kind is bool else f"{o.name}={o.of(rules)}" for o in chosen) or "classic"


def measure(case: Case, seed: str, margin: float) -> Tally:
    """Play on until every tenth passes by `margin` standard errors, or one misses by three, or to `MOST_GAMES`."""
    tally, chance = Tally(), random.Random(f"{seed}/{case.name}")
    while tally.games < MOST_GAMES:
        for _ in range(GAMES_AT_A_TIME):
            rules = case.rules(chance)
            share = min(0.5, 10 / usual_length(rules))
            tally.add_game(f"{seed}/{case.name}/{tally.games}", rules, share, case.forfeit)
        margins = [(abs(b.gap) - TOLERANCE, b.error) for b in tally.tenths.values() if not b.thin]
        if all(over < -margin * noise for over, noise in margins) or any(over > 3 * noise for over, noise in margins):
            break
    return tally


def report(case: Case, tally: Tally) -> bool:
    """Print a case's worst tenth, and say whether it passed."""
    (kind, tenth), worst = max(tally.tenths.items(), key=lambda b: (b[1].missed, not b[1].thin, abs(b[1].gap)))
    tail, thin = tally.long_odds, sum(each.thin for each in tally.tenths.values())
    print(
        f"{'MISS' if worst.missed else 'ok  '} {case.name}: {tally.games:,} games\n"
        f"     worst {100 * worst.gap:+.1f} ± {100 * worst.error:.1f} points at {10 * tenth}-{10 * tenth + 10}%, {kind}"
        f" ({worst.chances:,} chances in {worst.games:,} games); {thin} of {len(tally.tenths)} tenths thin"
    )
    if tail.games:
        print(f"     under 5%: stated {tail.stated / tail.chances:.1%}, real {tail.won / tail.chances:.1%}")
    sys.stdout.flush()
    return not worst.missed


def report_cost() -> None:
    def mean_seconds(call: Callable[[Any], object], inputs: list[Any]) -> float:
        began = time.process_time()
        for each in inputs:
            call(each)
        return (time.process_time() - began) / len(inputs)

    for rules in (Rules(), Rules(wars=3), Rules(players=4), Rules(players=4, wars=3)):
        scripts = [Script(f"cost/{number}", rules) for number in range(40)]
        between: list[Game] = [g for s in scripts for g in positions(s.seed, rules, None)[:-1] if not g.depth]
        flipped = [engine.flip(game, game.fighters[0])[0] for game in between]
        print(
            f"Cost, {describe(rules)}: {1e6 * mean_seconds(engine.odds, between):.0f} µs between rounds,"
            f" {1e6 * mean_seconds(engine.odds, flipped):.0f} µs in mid-round,"
            f" {1e3 * mean_seconds(engine.recap, scripts):.1f} ms a recap"
        )


def samples_to_fit() -> Iterator[Sample]:
    """Positions between rounds: a third of the games in the modes, and the rest under any rules."""
    chance = random.Random("fit")
    for number in range(FIT_GAMES):
        rules = any_rules(chance)
        if number % 3 == 0:
            rules = replace(chance.choice(list(MODES.values())), players=rules.players)
        forfeit = rules.players > 2 and chance.random() < 0.1
        # One loop gives thousands of positions with one result, which would skew the weights for every other rule.
        if chances.can_loop(rules):
            continue
        for sample in samples(f"fit/{number}", rules, min(0.3, 7 / usual_length(rules)), forfeit):
            if not sample.game.depth and sample.outcome.winner is not None:
                yield sample._replace(game=sample.game._replace(story=()))


class Batch(NamedTuple):
    """Positions on the same step of the horizons, with the same number of outcomes. The true outcome is first."""

    step: int
    amounts: Floats
    """By position: how much each table counts, at the near horizon and then at the far one."""
    features: Floats
    """By position, outcome and feature."""


def batches(samples: Iterable[Sample]) -> dict[str, list[Batch]]:
    import numpy as np

    rows: dict[tuple[str, int, int], array[float]] = defaultdict(lambda: array("d"))
    for game, rounds_left, outcome in samples:
        assert outcome.winner is not None
        situation = chances.situation(game, rounds_left)
        traits = formula.traits(game.rules, len(situation.hands), formula.fewest_wars_needed(situation))
        by_wars, winner = outcome.ending is Ending.WARS, game.in_game.index(outcome.winner)
        truths = (
            {"wars": winner, "ending": 0} if by_wars else {"cards": winner, "cards before wars": winner, "ending": 1}
        )
        for name, horizon, features in formula.terms(situation):
            if name in truths:
                step, along = formula.place(horizon)
                row = rows[name, step, len(features)]
                row.extend([along, *traits.values()])
                for each in (*features[truths[name] :], *features[: truths[name]]):
                    row.extend([*each, *[0.0] * (FEATURES - len(each))])
    found = defaultdict(list)
    for (name, step, outcomes), row in sorted(rows.items()):
        table = np.array(row).reshape(-1, 1 + len(TRAITS) + outcomes * FEATURES)
        for part in np.array_split(table, 1 + len(table) // BATCH):
            along_, amounts, flat = np.split(part, [1, 1 + len(TRAITS)], axis=1)
            both = np.hstack([(1 - along_) * amounts, along_ * amounts])
            found[name].append(Batch(step, both, flat.reshape(-1, outcomes, FEATURES)))
    return found


def predictions(data: list[Batch], weights: Floats) -> Iterator[tuple[Batch, slice, Floats]]:
    """Each batch, the weights that it uses, and the log of the chance that they give each outcome."""
    import numpy as np

    size = len(TRAITS) * FEATURES
    for batch in data:
        used = slice(batch.step * size, (batch.step + 2) * size)
        scores = np.einsum("pof,pf->po", batch.features, batch.amounts @ weights[used].reshape(-1, FEATURES))
        yield batch, used, scores - np.logaddexp.reduce(scores, axis=1, keepdims=True)


def solve(data: list[Batch]) -> Floats:
    """Newton's method. The weights are by horizon, trait and feature."""
    import numpy as np

    horizons, size = np.eye(len(formula.HORIZONS)), len(TRAITS) * FEATURES
    steps = np.diff(horizons, axis=0)
    penalty = np.kron(SHRINK * horizons + SMOOTH * steps.T @ steps, np.eye(size))
    # The base table has data in plenty, and needs large weights.
    is_base = np.tile(np.arange(size) < FEATURES, len(horizons))
    penalty[is_base] /= 50

    def loss(weights: Floats) -> float:
        return float(weights @ penalty @ weights / 2 - sum(logs[:, 0].sum() for *_, logs in predictions(data, weights)))

    weights = np.zeros(len(penalty))
    while True:
        slope, curve = penalty @ weights, penalty.copy()
        for batch, used, logs in predictions(data, weights):
            chance = np.exp(logs)[:, :, None]
            centred = batch.features - (chance * batch.features).sum(axis=1, keepdims=True)
            slope[used] -= (batch.amounts.T @ centred[:, 0]).ravel()
            spread = (chance * centred).transpose(0, 2, 1) @ centred
            pairs = batch.amounts[:, :, None] * batch.amounts[:, None, :]
            block = np.tensordot(pairs, spread, axes=(0, 0)).transpose(0, 2, 1, 3)
            curve[used, used] += block.reshape(2 * size, 2 * size)
        move, before = np.linalg.solve(curve, slope), loss(weights)
        if move @ slope < 10:
            print(f"  loss {before / sum(len(batch.amounts) for batch in data):.5f} a position", flush=True)
            return weights.reshape(len(horizons), len(TRAITS), FEATURES)
        while loss(weights - move) > before:
            move /= 2
        weights = weights - move


def fit(samples: Iterable[Sample]) -> None:
    lines = [
        '"""The weights of `formula.py`. Written by `python -m bench.odds fit`: do not edit.',
        "",
        "By softmax and by trait, a row for each of `HORIZONS` and a column for each feature.",
        '"""',
        "",
        "WEIGHTS: dict[str, dict[str, tuple[tuple[float, ...], ...]]] = {",
    ]
    for name, data in batches(samples).items():
        print(f"{name}: {sum(len(batch.amounts) for batch in data):,} positions", flush=True)
        weights = solve(data)
        # Padding keeps a weight of exactly 0.
        weights = weights[:, :, weights.any(axis=(0, 1))].round(3) + 0.0
        lines.append(f'    "{name}": {{')
        for number, trait in enumerate(TRAITS):
            rows = [f"            {tuple(row)}," for row in weights[:, number].tolist()]
            lines += [f'        "{trait}": (', *rows, "        ),"]
        lines.append("    },")
    WEIGHTS_FILE.write_text("\n".join([*lines, "}", ""]), "utf-8")


def main() -> int:
    parser = argparse.ArgumentParser(prog="python -m bench.odds", description="Check or fit the live odds.")
    parser.add_argument("action", nargs="?", choices=["check", "fit"], default="check")
    parser.add_argument("--seed", default=secrets.token_hex(4), help="repeat an earlier check; fresh by default")
    parser.add_argument("--only", default="", help="check only the cases with this in their name")
    parser.add_argument("--margin", type=float, default=1, help="standard errors to pass by; 0 is quicker")
    arguments = parser.parse_args()
    if arguments.action == "fit":
        fit(samples_to_fit())
        return 0
    if not (chosen := [case for case in cases(arguments.seed) if arguments.only in case.name]):
        parser.error(f"no case has {arguments.only!r} in its name")
    print(f"Seed: {arguments.seed}")
    report_cost()
    passed = [report(case, measure(case, f"check/{arguments.seed}", arguments.margin)) for case in chosen]
    print(f"{sum(passed)} of {len(passed)} cases are within {100 * TOLERANCE:.0f} points")
    return 0 if all(passed) else 1


if __name__ == "__main__":
    sys.exit(main())
