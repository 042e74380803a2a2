"""What a player can do at a table. Each game takes the moves that it knows, and refuses the rest."""

from typing import NamedTuple

from bot.engine.tactics import Pick

DOUBLE_TAP_SECONDS = 0.7
"""A pick this soon after somebody's last is the second half of a double tap, which has landed on the next round."""


class Flip(NamedTuple):
    seen: int | None = None
    """The battle that the player's button was drawn for, or None for a typed command."""


class Skip(NamedTuple):
    seen: int


class ToggleAuto(NamedTuple):
    seen_on_auto: frozenset[int]


class Choose(NamedTuple):
    round: int
    """The round that the player's button was drawn for."""
    pick: Pick


class GiveUp(NamedTuple):
    pass


Move = Flip | Skip | ToggleAuto | Choose | GiveUp
