"""Cards, and the shuffle that anyone can repeat from a seed."""

from collections.abc import Iterable
from hashlib import sha256

Card = str
"""A rank and a suit, such as `10H`, or a joker: `X1` or `X2`."""

RANKS = ("2", "3", "4", "5", "6", "7", "8", "9", "10", "J", "Q", "K", "A")
SUITS = ("S", "H", "D", "C")
JOKERS = ("X1", "X2")
ACE, JOKER = 14, 15

VALUES = {rank + suit: value for value, rank in enumerate(RANKS, 2) for suit in SUITS} | dict.fromkeys(JOKERS, JOKER)


def score(cards: Iterable[Card]) -> int:
    """What face-up cards are worth together."""
    return sum(map(VALUES.__getitem__, cards))


def deck(jokers: bool = False) -> tuple[Card, ...]:
    return tuple(card for card in VALUES if jokers or card not in JOKERS)


def shuffle(cards: Iterable[Card], seed: str, label: str) -> tuple[Card, ...]:
    """Order cards by the SHA-256 of `SEED:LABEL:CARD`, top card first."""
    prefix = f"{seed}:{label}:"
    return tuple(sorted(cards, key=lambda card: sha256((prefix + card).encode()).digest()))


def parse_hand(text: str) -> tuple[Card, ...]:
    """Read cards such as `AD 10c X1`, separated by spaces or commas."""
    cards = tuple(text.replace(",", " ").upper().split())
    for card in cards:
        if card not in VALUES:
            raise ValueError(f"{card!r} is not a card: write a rank and a suit, such as AD or 10H, or X1 or X2")
    return cards


def fingerprint(seed: str) -> str:
    """The published commitment to a secret, or to the secret in a `SECRET:ID` seed."""
    secret = seed.partition(":")[0]
    return sha256(secret.encode()).hexdigest()[:32]
