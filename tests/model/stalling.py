"""Default games between people with habits, on the real pace. The tests play a few, and `bench/stalling.py` many."""

import random
from collections.abc import Callable
from dataclasses import dataclass

from bot import engine
from bot.model.game.war import pace
from bot.model.game.war.state import Pace
from bot.model.game.war.table import WarTable
from tests.model.tables import PEOPLE, seated

PLAYERS = PEOPLE[:2]
NEVER = float("inf")
SLOWEST = pace.IDLE_SECONDS - 2
"""The longest that a seat can put off its flip and still not be put on Auto."""


@dataclass
class Person:
    """`habit` gives the seconds that they take over a flip, or None to go on Auto."""

    seat: int
    habit: Callable[[WarTable, "Person"], float | None]
    luck: random.Random
    battle: int = -1
    acts_at: float = 0.0
    delay: float | None = None

    def look(self, table: WarTable) -> None:
        """Make up their mind, once for each battle."""
        if self.battle != table.game.battles and (self.battle < 0 or table.seats[self.seat].has_seen):
            self.battle, self.delay = table.game.battles, self.habit(table, self)
            is_on_auto = table.seats[self.seat].pace is Pace.AUTO
            if self.delay is None:
                self.acts_at = NEVER if is_on_auto else table.now + self.reaction()
            elif is_on_auto:
                self.acts_at = table.now + self.luck.uniform(0.5, 1.5)
            else:
                self.acts_at = table.now + min(self.delay, SLOWEST - table.seats[self.seat].waited)
                self.acts_at = NEVER if self.delay == NEVER else self.acts_at
        if self.acts_at == NEVER and self.delay not in (None, NEVER) and self.seat in pace.hurriers(table):
            self.acts_at = table.now + self.reaction()

    def act(self, table: WarTable) -> WarTable:
        self.acts_at = NEVER
        if self.delay is None:
            return pace.toggle_auto(table, self.seat, frozenset())
        if table.seats[self.seat].pace is Pace.AUTO:
            self.battle = -1
            return pace.toggle_auto(table, self.seat, frozenset({self.seat}))
        return pace.flip(table, self.seat, table.game.battles)

    def reaction(self) -> float:
        return self.luck.uniform(1.0, 3.0)

    def leads(self, table: WarTable) -> bool:
        counts = table.game.card_counts
        return counts[self.seat] > counts[1 - self.seat]


def by_hand(_: WarTable, person: Person) -> float:
    return person.reaction()


def on_auto(*_: object) -> None:
    return None


def away(table: WarTable, person: Person) -> float:
    return NEVER if table.seats[person.seat].has_seen else person.reaction()


def stalls(table: WarTable, person: Person) -> float | None:
    """On Auto when behind, and as slow as the table allows when ahead."""
    return SLOWEST if person.leads(table) else None


def stalls_late(table: WarTable, person: Person) -> float:
    """By hand, and slow only when ahead in the last three minutes."""
    return SLOWEST if person.leads(table) and table.now > table.setup.minutes * 60 - 180 else person.reaction()


def hurries_when_behind(table: WarTable, person: Person) -> float | None:
    """On Auto when behind, and at an ordinary pace when ahead."""
    return person.reaction() if person.leads(table) else None


RIVALS = {"on Auto": on_auto, "away": away, "by hand": by_hand}
TACTICS = {"Auto behind, slow ahead": stalls, "Auto behind": hurries_when_behind, "slow at the end": stalls_late}


def play(deal: int, *habits: Callable[[WarTable, Person], float | None]) -> WarTable:
    game = engine.deal(f"{deal:032x}:1", engine.Rules())
    table = seated(game, PLAYERS, 15, has_seen=False)
    people = [Person(seat, habit, random.Random(2 * deal + seat)) for seat, habit in enumerate(habits)]
    while not table.game.outcome:
        for person in people:
            person.look(table)
        first = min(people, key=lambda person: person.acts_at)
        if (due := pace.due(table)) <= first.acts_at:
            table = pace.advance(table, due)
        elif not (table := pace.advance(table, first.acts_at)).game.outcome:
            table = first.act(table)
    return table


def wins(deals: int, *habits: Callable[[WarTable, Person], float | None]) -> list[bool]:
    return [(outcome := play(deal, *habits).game.outcome) is not None and outcome.winner == 0 for deal in range(deals)]
