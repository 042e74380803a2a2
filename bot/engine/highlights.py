"""The shape of a finished game, and its highlights."""

from dataclasses import dataclass
from itertools import groupby, pairwise
from typing import NamedTuple

from bot.engine.cards import ACE, VALUES
from bot.engine.chances import has_odds, odds
from bot.engine.events import Event, Flipped, PotLeft, PotWon, WarDeclared
from bot.engine.game import Script
from bot.engine.replays import replay


class Round(NamedTuple):
    number: int
    winner: int | None
    pot: int
    depth: int
    """The round's deepest war: 0 for none, 1 for a war, 2 for a double war."""


@dataclass(frozen=True, slots=True)
class Recap:
    counts: tuple[tuple[int, ...], ...]
    """Every seat's cards at the deal, then after each round."""
    rounds: tuple[Round, ...]
    lowest_odds: tuple[float, ...] = ()
    """Each seat's lowest chance between rounds, the end included. Empty for rules that have no odds."""
    aces_taken: tuple[int, ...] = ()
    """How many aces each round's winner took from other seats."""

    @property
    def wars(self) -> tuple[Round, ...]:
        return tuple(round_ for round_ in self.rounds if round_.depth)

    def biggest_pot(self, seat: int | None = None) -> Round | None:
        """The biggest pot that anyone won, or that `seat` did."""
        won = (r for r in self.rounds if r.winner is not None and seat in (None, r.winner))
        return max(won, key=lambda round_: round_.pot, default=None)

    @property
    def deepest_war(self) -> Round | None:
        return max(self.wars, key=lambda round_: round_.depth, default=None)

    @property
    def longest_run(self) -> tuple[int, int] | None:
        """The seat that won most rounds in a row, and how many."""
        runs = groupby(round_.winner for round_ in self.rounds)
        lengths = ((seat, len(list(run))) for seat, run in runs if seat is not None)
        return max(lengths, key=lambda run: run[1], default=None)

    @property
    def lead_changes(self) -> int:
        leaders = [counts.index(max(counts)) for counts in self.counts if counts.count(max(counts)) == 1]
        return sum(before != after for before, after in pairwise(leaders))

    def lowest_point(self, seat: int) -> tuple[int, int] | None:
        """The fewest cards that a seat held and after which round, if it ever fell below its deal."""
        cards, number = min((counts[seat], number) for number, counts in enumerate(self.counts))
        return (cards, number) if number else None


def recap(script: Script) -> Recap:
    counts: list[tuple[int, ...]] = []
    rounds: list[Round] = []
    aces: list[int] = []
    chances: list[tuple[float, ...]] = []
    with_odds = has_odds(script.rules)
    for game, _ in replay(script):
        if with_odds and (game.outcome or not game.depth):
            chances.append(odds(game))
        if game.rounds < len(counts):
            continue
        counts.append(game.card_counts)
        depth = sum(isinstance(event, WarDeclared) for event in game.story)
        for event in game.story:
            if isinstance(event, PotWon | PotLeft):
                rounds.append(Round(game.rounds, event.seat if isinstance(event, PotWon) else None, event.size, depth))
                aces.append(_aces_taken(game.story, event) if isinstance(event, PotWon) else 0)
    return Recap(tuple(counts), tuple(rounds), tuple(map(min, zip(*chances, strict=True))), tuple(aces))


def _aces_taken(story: tuple[Event, ...], pot: PotWon) -> int:
    plays = (play for event in story if isinstance(event, Flipped) for play in event.plays)
    taken = (*(play.up for play in plays if play.seat != pot.seat), *(cards for _, cards in pot.captured))
    return sum(VALUES[card] == ACE for cards in taken for card in cards)
