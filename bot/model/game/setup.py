"""How a game is to be played: its rules and timer, and the modes that name the usual ones."""

from dataclasses import dataclass, replace
from enum import StrEnum
from typing import Any

from bot.engine import MAX_PLAYERS, Rules
from bot.model.errors import Refusal

MAX_MINUTES = 120
TAPS_PER_MINUTE = 11.3
"""A guess at how fast people flip by hand: a battle about every five seconds."""
GOALS = ("wars", "rounds", "minutes")
"""The options that say how a game ends. A mode is a choice of these."""


class GameKind(StrEnum):
    WAR = "war"
    TACTICS = "tactics"


MOST_SEATS = {GameKind.WAR: MAX_PLAYERS, GameKind.TACTICS: 2}


@dataclass(frozen=True, slots=True)
class Setup:
    rules: Rules
    minutes: int
    """The length of the timer, or 0 for none."""
    game: GameKind = GameKind.WAR
    """Which game is played. `rules` and `minutes` are War's options, which tactics ignores."""

    def __post_init__(self) -> None:
        if self.rules.players > MOST_SEATS[self.game]:
            raise Refusal("tactics-for-two")

    @property
    def mode(self) -> "Mode | None":
        """The mode that has the same game and the same `GOALS` options as this setup, if any."""
        return next((mode for mode in Mode if MODES[mode]._goal == self._goal), None)

    @property
    def _goal(self) -> tuple[object, ...]:
        return self.game, self.rules.wars, self.rules.rounds, self.minutes

    def with_mode(self, mode: "Mode") -> "Setup":
        """Returns this setup with that mode's game and `GOALS` options. The other rules are kept."""
        goal = MODES[mode]
        return Setup(replace(self.rules, wars=goal.rules.wars, rounds=goal.rules.rounds), goal.minutes, goal.game)

    def for_seats(self, players: int) -> "Setup":
        return replace(self, rules=replace(self.rules, players=players))

    @property
    def usual_taps(self) -> int:
        """Roughly how many times each player flips in a middling game by hand: whichever of its goals comes first."""
        rules = self.rules
        for_all_cards = 100 if rules.addition else 220 * (3 / rules.cards_down) ** 0.8
        taps = min(
            for_all_cards,
            rules.rounds,
            24 * rules.wars - 12 if rules.wars else for_all_cards,
            self.minutes * TAPS_PER_MINUTE or for_all_cards,
        )
        return round(taps) if taps < 20 else round(taps / 10) * 10


class Mode(StrEnum):
    CLASSIC = "classic"
    QUICK = "quick"
    BLITZ = "blitz"
    MARATHON = "marathon"
    TACTICS = "tactics"


MODES = {
    Mode.CLASSIC: Setup(Rules(), minutes=15),
    Mode.QUICK: Setup(Rules(wars=3), minutes=15),
    Mode.BLITZ: Setup(Rules(rounds=15), minutes=0),
    Mode.MARATHON: Setup(Rules(), minutes=0),
    Mode.TACTICS: Setup(Rules(), minutes=0, game=GameKind.TACTICS),
}


def setup_for(mode: Mode, **options: Any) -> Setup:
    """A mode, overridden by these options."""
    minutes = options.pop("minutes", MODES[mode].minutes)
    return Setup(replace(MODES[mode].rules, **options), minutes, MODES[mode].game)
