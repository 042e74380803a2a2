"""Sets the odds beside what then happened. `bench/odds.py` does so at length, and the tests briefly."""

import math
import random
from collections import defaultdict
from collections.abc import Iterator
from dataclasses import dataclass, field
from typing import NamedTuple

from bot import engine
from bot.engine import Game, Outcome, Rules

LONGEST_TIMER = 1000
TOLERANCE = 0.05
LONG_ODDS = 0.05
THIN = 200
"""A tenth that fewer games than this reach is too noisy to hold to the tolerance as it stands."""


class Sample(NamedTuple):
    """A position, the rounds that a timer leaves it, and how it then ended."""

    game: Game
    rounds_left: int | None
    outcome: Outcome


def log_uniform(chance: random.Random, most: int) -> int:
    return int((most + 1) ** chance.random())


def positions(seed: str, rules: Rules, forfeit_at: int | None) -> list[Game]:
    """A game before each battle, and at its end. With a forfeit, only from then on, as no odds can foresee one."""
    game = engine.deal(seed, rules)
    if forfeit_at is not None:
        while game.battles < forfeit_at and not game.outcome:
            game, _ = engine.step(game)
        if not game.outcome and game.in_game:
            game, _ = engine.forfeit(game, random.Random(seed).choice(game.in_game))
    played = [game]
    while not game.outcome:
        game, _ = engine.step(game)
        played.append(game)
    return played


def samples(seed: str, rules: Rules, share: float, forfeit: bool = False) -> Iterator[Sample]:
    """`share` of a game's positions, each as it is and under a timer.

    A fixed number from each game would favour short games, and so tell the odds something about the future.
    """
    chance = random.Random(f"samples/{seed}")
    *played, last = positions(seed, rules, log_uniform(chance, 60) - 1 if forfeit else None)
    assert last.outcome
    after_round = {game.rounds: game for game in played if not game.depth}
    for game in played:
        if chance.random() < share:
            yield Sample(game, None, last.outcome)
            rounds_left = log_uniform(chance, min(LONGEST_TIMER, rules.rounds))
            end = after_round.get(game.rounds + rounds_left)
            outcome = engine.play_out(engine.time_up(end)[0]).outcome if end else last.outcome
            assert outcome
            yield Sample(game, rounds_left, outcome)


def usual_length(rules: Rules) -> int:
    """Roughly, in rounds."""
    return min(rules.rounds, 25 * (rules.wars or 10))


@dataclass
class Bin:
    """Stated chances in one range, and how many came true."""

    games: int = 0
    chances: int = 0
    stated: float = 0.0
    won: int = 0
    # Sums over games, from which `error` follows.
    gap_squared: float = 0.0
    gap_by_size: float = 0.0
    size_squared: int = 0

    def add_game(self, results: list[tuple[float, bool]]) -> None:
        size, stated, won = len(results), sum(chance for chance, _ in results), sum(won for _, won in results)
        self.games += 1
        self.chances += size
        self.stated += stated
        self.won += won
        self.gap_squared += (won - stated) ** 2
        self.gap_by_size += (won - stated) * size
        self.size_squared += size**2

    @property
    def gap(self) -> float:
        """The real chance less the stated one."""
        return (self.won - self.stated) / self.chances

    @property
    def error(self) -> float:
        """The standard error of `gap`. It counts games and not positions, as those of one game share its result."""
        spread = self.gap_squared - 2 * self.gap * self.gap_by_size + self.gap**2 * self.size_squared
        return math.sqrt(max(0.0, spread)) / self.chances

    @property
    def thin(self) -> bool:
        return self.games < THIN

    @property
    def missed(self) -> bool:
        """A thin bin is allowed two standard errors more, at the largest that so few games can have."""
        return abs(self.gap) > TOLERANCE + self.thin / math.sqrt(self.games)


@dataclass
class Tally:
    tenths: dict[tuple[str, int], Bin] = field(default_factory=lambda: defaultdict(Bin))
    """By kind of position, and tenth of the range."""
    long_odds: Bin = field(default_factory=Bin)
    """Chances under `LONG_ODDS`, between rounds and by the rules' own limit, as a recap judges them."""
    games: int = 0

    def add_game(self, seed: str, rules: Rules, share: float, forfeit: bool = False) -> None:
        chance = random.Random(f"flips/{seed}")
        results, long_odds = defaultdict(list), []
        for game, rounds_left, outcome in samples(seed, rules, share, forfeit):
            if chance.random() < (0.5 if game.depth else 0.25):
                for seat in chance.sample(game.fighters, chance.randrange(1, len(game.fighters))):
                    game, _ = engine.flip(game, seat)
            kind, odds = kind_of(game, rounds_left), engine.odds(game, rounds_left)
            # A seat that is out is a sure thing, which would only flatter the lowest tenth.
            for seat in game.in_game:
                result = odds[seat], seat == outcome.winner
                results[kind, min(9, int(10 * odds[seat]))].append(result)
                if kind == "between rounds" and odds[seat] < LONG_ODDS:
                    long_odds.append(result)
        for key, found in results.items():
            self.tenths[key].add_game(found)
        if long_odds:
            self.long_odds.add_game(long_odds)
        self.games += 1


def kind_of(game: Game, rounds_left: int | None) -> str:
    """Kinds are judged apart, so that too much confidence in one cannot hide too little in another."""
    if rounds_left is None:
        return "in mid-round" if game.moment.battle else "between rounds"
    return "timer 1-5" if rounds_left <= 5 else "timer 6-50" if rounds_left <= 50 else "timer 51+"
