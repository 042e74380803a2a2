"""Fitting the weights of `expert` and of the review again: python -m bench.tactics_fit

The games are seeded and the sums are exact, so every run writes the same file. docs/tactics.md has the method.
"""

from collections import defaultdict
from collections.abc import Iterator, Sequence
from fractions import Fraction
from itertools import cycle, islice
from operator import mul
from pathlib import Path
from random import Random

from bot.engine.tactics import Way, choose, deal, expert, play
from bot.engine.tactics.expert import Weights
from bot.engine.tactics.mixes import by_card, safest_mix
from bot.engine.tactics.players import mix_of
from bot.engine.tactics.position import Numbers, Position, position_of, without

GAMES, RANDOM_PICKS, FEWEST_DRAWS = 4000, 0.2, 6
HABITS = Way.RANDOM, Way.HIGH, Way.MATCH, Way.HOUSE
"""The review must value the hands that poor players are left with, so the positions come from their games too."""
WEIGHTS_FILE = Path(expert.__file__).with_name("weights.py")


def after(position: Position, card: int, other: int) -> Position:
    """The position once both cards are spent, and before the draw. It has a pot only after a war."""
    mine, theirs = without(position.mine, card), without(position.theirs, other)
    return position._replace(mine=mine, theirs=theirs, pot=position.pot * (card == other))


def draws(spent: Position, chance: Random, fewest: int) -> Iterator[Position]:
    """Some ways in which the next round may begin. Each card of a pile is drawn equally often, which lessens noise."""
    mine, theirs, my_pile, their_pile, pot, prizes = spent
    size = len(my_pile) or len(prizes)
    shuffled = (cycle(chance.sample(pile, len(pile)) or [None]) for pile in (my_pile, their_pile, prizes))
    for card, other, prize in islice(zip(*shuffled, strict=True), fewest + -fewest % size):
        if card is None:
            yield Position(mine, theirs, (), (), pot + prize, without(prizes, prize))
        else:
            hands = tuple(sorted((*mine, card))), tuple(sorted((*theirs, other)))
            piles = without(my_pile, card), without(their_pile, other)
            yield Position(*hands, *piles, pot + prize, without(prizes, prize))


def positions_to_fit(games: int) -> dict[int, list[Position]]:
    """By the number of prizes to come: positions in which each seat has spent any one card, and the pot is left."""
    chance, found = Random("fit"), defaultdict(list)
    for number in range(games):
        game = deal(f"fit/{number}", all_rounds=True)
        habits = chance.choices(HABITS, k=2)
        while (position := position_of(game.view, 0)).my_pile:
            spent = after(position, chance.choice(position.mine), chance.choice(position.theirs))
            found[len(position.prizes_to_come)].append(spent._replace(pot=position.pot))
            ways = (Way.RANDOM if chance.random() < RANDOM_PICKS else habit for habit in habits)
            game = play(game, [choose(way, game.view, game.seed, seat) for seat, way in enumerate(ways)])
    return found


def value(position: Position, rival: Way, weights: Weights) -> int:
    """The lead that the best pick can expect against the rival's mix, from this round to the last."""
    theirs = position.swapped()
    # The mix of `expert` comes from the very weights that are being fitted, and not from the file.
    mix = safest_mix(expert.payoffs(theirs, weights)) if rival is Way.EXPERT else mix_of(rival, theirs)
    mix = by_card(mix, len(position.theirs))
    return max(expert.leads(position, mix, weights)) // sum(mix)


def least_squares(rows: Sequence[Numbers], targets: Sequence[int]) -> Numbers:
    """The best weights that are not negative: a measure whose weight would be is left out, and the rest fitted again.

    With no negative weight, keeping a higher card is never valued as worse. The review's reasons rely on that.
    """
    columns = list(zip(*rows, strict=True))
    used = [number for number, column in enumerate(columns) if any(column)]
    while True:
        sides = [*(columns[number] for number in used), targets]
        equations = [[Fraction(sum(map(mul, columns[number], side))) for side in sides] for number in used]
        weights = dict(zip(used, solve(equations), strict=True))
        if min(weights.values()) >= 0:
            return tuple(round(weights.get(number, 0)) for number in range(len(columns)))
        used.remove(min(used, key=weights.__getitem__))


def solve(equations: list[list[Fraction]]) -> list[Fraction]:
    """Gauss-Jordan elimination. Each equation is its coefficients and then its right-hand side."""
    for number in range(len(equations)):
        pivot = [each / equations[number][number] for each in equations[number]]
        equations = [[a - row[number] * b for a, b in zip(row, pivot, strict=True)] for row in equations]
        equations[number] = pivot
    return [row[-1] for row in equations]


def fit(rival: Way, games: int) -> Weights:
    """From the last round back, since a round's positions are scored with the weights of the round after it."""
    chance, weights = Random("draws"), {}
    for to_come, positions in sorted(positions_to_fit(games).items()):
        prize_rows, pot_rows, leads, pot_leads = [], [], [], []
        for spent in positions:
            mine, theirs, my_pile, their_pile, pot, prizes = spent
            hands = expert.kept(mine, their_pile), expert.kept(theirs, my_pile)
            found = expert.measures(*hands, expert.pile_edge(my_pile, their_pile))
            if rival is Way.EXPERT:
                found = found[: expert.EVEN_MEASURES]
            begun = list(draws(spent, chance, FEWEST_DRAWS))
            lead = sum(value(each._replace(pot=each.pot - pot), rival, weights) for each in begun) // len(begun)
            prize_rows.append(tuple(sum(prizes) * each for each in found))
            leads.append(lead)
            pot_rows.append(tuple(pot * each for each in found))
            pot_leads.append(sum(value(each, rival, weights) for each in begun) // len(begun) - lead)
        weights[to_come] = least_squares(prize_rows, leads), least_squares(pot_rows, pot_leads)
    return weights


def main() -> None:
    lines = [
        '"""The weights of `expert.py`. Written by `python -m bench.tactics_fit`: do not edit."""',
        "",
        "from bot.engine.tactics.expert import Weights",
    ]
    for rival in (Way.EXPERT, Way.HOUSE):
        lines += ["", f"AGAINST_{rival.name}: Weights = {{"]
        for to_come, (for_prizes, for_pot) in fit(rival, GAMES).items():
            lines += [f"    {to_come}: (", f"        {for_prizes},", f"        {for_pot},", "    ),"]
        lines.append("}")
    WEIGHTS_FILE.write_text("\n".join([*lines, ""]), "utf-8")


if __name__ == "__main__":
    main()
