"""The state of a game, and how one begins."""

from collections import Counter
from collections.abc import Sequence
from typing import NamedTuple

from bot.engine.cards import JOKERS, Card, deck, shuffle
from bot.engine.events import Event, Forfeited, Outcome
from bot.engine.rules import Rules

Pile = tuple[Card, ...]
"""Cards in order, top first."""


class Moment(NamedTuple):
    """A point in a game: `rounds` are finished, and `battle` of the next is under way (0 between rounds)."""

    rounds: int
    battle: int = 0

    def __str__(self) -> str:
        """`31` is after round 31; `32.1` is during round 32's first battle, and `32.2` during its war."""
        return f"{self.rounds + 1}.{self.battle}" if self.battle else str(self.rounds)

    @classmethod
    def parse(cls, text: str) -> "Moment":
        number, dot, battle = text.partition(".")
        if number.isdecimal() and not dot:
            return cls(int(number))
        if number.isdecimal() and battle.isdecimal() and int(number) and int(battle):
            return cls(int(number) - 1, int(battle))
        raise ValueError(f"{text!r} is not a moment: write 31 for after round 31, or 32.1 for during round 32")


class Forfeit(NamedTuple):
    seat: int
    at: Moment


class Script(NamedTuple):
    """Everything that decides a game."""

    seed: str
    rules: Rules = Rules()
    forfeits: tuple[Forfeit, ...] = ()
    time_up: Moment | None = None

    def __repr__(self) -> str:
        # A live game's seed must not reach a log by way of a traceback.
        return f"Script(<seed>, {self.rules}, {self.forfeits}, {self.time_up})"


class Game(NamedTuple):
    """A whole position, secrets included. Show players a `PublicView` of it, never this."""

    script: Script
    draw: tuple[Pile, ...]
    won: tuple[Pile, ...]
    centre: Pile
    laid: tuple[Pile, ...]
    """Each seat's cards in this round's pot, in the order laid."""
    fighters: tuple[int, ...]
    """The seats that fight the next battle."""
    wars_won: tuple[int, ...]
    rounds: int = 0
    battles: int = 0
    wars: int = 0
    depth: int = 0
    """The depth of the next battle: 0 opens a round, 1 is a war, 2 a double war."""
    story: tuple[Event, ...] = ()
    """The events of the round that lies on the table, finished or not."""
    outcome: Outcome | None = None
    flipped: frozenset[int] = frozenset()
    """The fighters whose part in the next battle is already showing."""
    seen: frozenset[Card] = frozenset()
    """The cards that finished rounds have shown, so that anyone watching knows which seat, or the centre, has them."""

    def __repr__(self) -> str:
        return f"<Game after {self.rounds} rounds, cards {self.card_counts}, {self.outcome}>"

    @property
    def rules(self) -> Rules:
        return self.script.rules

    @property
    def card_counts(self) -> tuple[int, ...]:
        return tuple([len(draw) + len(won) for draw, won in zip(self.draw, self.won, strict=True)])

    @property
    def forfeited(self) -> frozenset[int]:
        return frozenset(forfeit.seat for forfeit in self.script.forfeits)

    @property
    def in_game(self) -> tuple[int, ...]:
        """The seats that can still win."""
        holding = [seat for seat, draw in enumerate(self.draw) if draw or self.won[seat]]
        return tuple(sorted(set(holding) - self.forfeited) if self.script.forfeits else holding)

    @property
    def moment(self) -> Moment:
        return Moment(self.rounds, self.depth + 1 if self.depth or self.flipped else 0)

    @property
    def story_so_far(self) -> tuple[Event, ...]:
        """The events of the round that the next battle is part of. Before its first battle, those are only forfeits."""
        if self.depth:
            return self.story
        return tuple([Forfeited(seat) for seat, at in self.script.forfeits if at == Moment(self.rounds, 1)])

    @property
    def round_limit(self) -> int:
        """The last round to be played: the rules' limit, or the timer's once time is up."""
        rules, time_up = self.script.rules, self.script.time_up
        return min(rules.rounds, max(1, time_up.rounds + bool(time_up.battle))) if time_up else rules.rounds


def deal(seed: str, rules: Rules = Rules()) -> Game:  # noqa: B008 (Rules is immutable)
    cards = shuffle(deck(rules.jokers), seed, "deal")
    dealt = len(cards) - len(cards) % rules.players
    hands = tuple(cards[seat : dealt : rules.players] for seat in range(rules.players))
    return _begin(Script(seed, rules), hands, centre=cards[dealt:])


def stack(hands: Sequence[Sequence[Card]], rules: Rules, seed: str = "stacked") -> Game:
    """A game from chosen hands, top card first. The seed still decides any reshuffle."""
    if len(hands) != rules.players:
        raise ValueError(f"{rules.players} players need {rules.players} hands, not {len(hands)}")
    if not all(hands):
        raise ValueError("every hand needs at least one card")
    for card, copies in Counter(card for hand in hands for card in hand).items():
        if card not in deck(rules.jokers):
            raise ValueError(f"{card} needs the jokers option" if card in JOKERS else f"{card!r} is not a card")
        if copies > 1:
            raise ValueError(f"{card} is dealt {copies} times, and a deck has only one")
    return _begin(Script(seed, rules), tuple(tuple(hand) for hand in hands), centre=())


def _begin(script: Script, hands: tuple[Pile, ...], centre: Pile) -> Game:
    seats = len(hands)
    empty: tuple[Pile, ...] = ((),) * seats
    return Game(script, hands, empty, centre, laid=empty, fighters=tuple(range(seats)), wars_won=(0,) * seats)
