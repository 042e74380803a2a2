"""The ways in which the current round can end, as far as anyone watching can tell."""

from collections.abc import Iterator
from itertools import combinations
from math import prod
from typing import NamedTuple

from bot.engine.battle import able_to_fight, next_play
from bot.engine.events import Flipped
from bot.engine.game import Game, Pile
from bot.engine.knowledge import Knowledge, Worth, dealt_rounds_left, rank_of
from bot.engine.rules import Fighters

Chances = dict[int, float]


class RoundEnd(NamedTuple):
    chance: float
    hands: list[Worth]
    wars_won: list[int]


class _Result(NamedTuple):
    """`winner` takes the pot after a best score of `score`: at once, or in a war to which seats were `called`."""

    chance: float
    winner: int
    score: int
    called: tuple[int, ...]


def round_ends(game: Game) -> list[RoundEnd]:
    """Returns up to two endings for each seat: it takes the pot in the next battle, or in a war that this starts."""
    outlook = _Outlook(game)
    totals: dict[tuple[int, bool], float] = {}
    likeliest: dict[tuple[int, bool], _Result] = {}
    # Only the likeliest result of each kind is followed, as each one costs a run of the formula.
    for result in sorted(outlook.results()):
        kind = result.winner, bool(result.called)
        totals[kind] = totals.get(kind, 0.0) + result.chance
        likeliest[kind] = result
    return [outlook.end(result._replace(chance=totals[kind])) for kind, result in likeliest.items()]


class _Outlook:
    """Each seat's cards in two parts: those face up, and the rest, which may be in its hand or face down."""

    def __init__(self, game: Game) -> None:
        self.game, self.rules = game, game.rules
        showing = [next_play(game, seat) for seat in game.fighters if seat in game.flipped]
        plays = [play for event in game.story_so_far if isinstance(event, Flipped) for play in event.plays] + showing
        self.knowledge = Knowledge(game, tuple(card for play in plays for card in play.up))
        self.hidden: list[Pile] = []
        self.face_up: list[Worth] = []
        for seat in range(self.rules.players):
            up = tuple(card for play in plays if play.seat == seat for card in play.up)
            self.hidden.append(tuple(c for c in game.draw[seat] + game.won[seat] + game.laid[seat] if c not in up))
            self.face_up.append(self.knowledge.worth(up))
        self.hidden_worth = list(map(self.knowledge.worth, self.hidden))
        self.held = list(game.card_counts)
        """How many cards each seat will hold once the next battle's cards are laid."""
        self.to_turn_up: dict[int, tuple[int, Chances]] = {}
        """How many cards each fighter that has not flipped will turn up, and the chance of each rank."""
        self.scores = {play.seat: {int(self.knowledge.worth(play.up).rank): 1.0} for play in showing}
        dealt = dealt_rounds_left(game) > 0
        for seat in game.fighters:
            if seat not in game.flipped:
                count = min(self.rules.cards_up, self.held[seat])
                ranks = self.knowledge.rank_chances(self.hidden[seat], dealt)
                self.to_turn_up[seat] = count, ranks
                self.scores[seat] = ranks if count == 1 else _sum_of_two(ranks)
            if self.held[seat] < self.rules.cards_up:
                self.scores[seat] = {score + self.rank_of_nothing: p for score, p in self.scores[seat].items()}
            self.held[seat] = max(0, self.held[seat] - self.rules.cards_up - self.rules.cards_down * bool(game.depth))

    @property
    def rank_of_nothing(self) -> int:
        """What a last card's missing partner adds under addition: the rank that a value of 0 would have."""
        return rank_of(0, self.rules.peace)

    def results(self) -> Iterator[_Result]:
        fighters, scores = self.game.fighters, self.scores
        below = {seat: _chances_below(scores[seat], set().union(*scores.values())) for seat in fighters}
        for size in range(1, len(fighters) + 1):
            for leaders in combinations(fighters, size):
                rows = [scores[seat] if seat in leaders else below[seat] for seat in fighters]
                by_score = {s: prod([row.get(s, 0.0) for row in rows]) for s in scores[leaders[0]]}
                if chance := sum(by_score.values()):
                    score = round(sum(s * p for s, p in by_score.items()) / chance)
                    yield from self.after_battle(chance, leaders, score)

    def after_battle(self, chance: float, leaders: tuple[int, ...], score: int) -> list[_Result]:
        if len(leaders) == 1:
            return [_Result(chance, leaders[0], score, ())]
        called = self.game.fighters if self.rules.fighters is Fighters.EVERYONE else leaders
        able = able_to_fight({seat: self.held[seat] for seat in called}, self.rules)
        return [_Result(chance / len(able), seat, score, called) for seat in able]

    def end(self, result: _Result) -> RoundEnd:
        hands, pot = [], self.knowledge.worth(self.game.centre)
        for seat, hidden in enumerate(self.hidden_worth):
            kept = self.held[seat]
            if seat in result.called:
                kept = max(0, kept - self.rules.cards_down - self.rules.cards_up)
            lost = hidden
            if kept:
                beaten = self.beaten_cards(seat, result.score)
                lost = beaten.plus(hidden.typical(hidden.cards - kept - beaten.cards))
            hands.append(hidden.minus(lost))
            pot = pot.plus(lost).plus(self.face_up[seat])
        hands[result.winner] = hands[result.winner].plus(pot)
        wars_won = list(self.game.wars_won)
        wars_won[result.winner] += bool(self.game.depth or result.called)
        return RoundEnd(result.chance, hands, wars_won)

    def beaten_cards(self, seat: int, score: int) -> Worth:
        """What a seat has yet to turn up, given that it does not beat `score`: a 5 never captures an ace."""
        count, ranks = self.to_turn_up.get(seat, (0, {}))
        possible = {rank: chance for rank, chance in ranks.items() if rank <= score}
        if not possible:
            return Worth()
        scale = count / sum(possible.values())
        rank = sum(rank * chance for rank, chance in possible.items())
        strength = sum(2**rank * chance for rank, chance in possible.items())
        return Worth(count, scale * rank, scale * strength)


def _sum_of_two(ranks: Chances) -> Chances:
    sums: Chances = {}
    for first, chance in ranks.items():
        for second, other_chance in ranks.items():
            sums[first + second] = sums.get(first + second, 0.0) + chance * other_chance
    return sums


def _chances_below(chances: Chances, scores: set[int]) -> Chances:
    below, total = {}, 0.0
    for score in sorted(scores):
        below[score] = total
        total += chances.get(score, 0.0)
    return below
