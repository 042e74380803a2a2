"""Which rounds of a bracket are shown, and where. A phone has room for four columns of eight ties, and no more."""

from collections.abc import Sequence
from math import ceil
from typing import NamedTuple

from bot.art.pen import Point
from bot.art.sprite import WIDTH
from bot.art.ties import Tie, is_bye

Rounds = Sequence[Sequence[Tie]]

_COLUMNS, _ROWS = 4, 8
_TREE_ROUNDS = 3
_MARGIN, _HEADING, _PITCH = 22, 46, 94
_SHORTEST_TREE = 3 * _PITCH


class Slot(NamedTuple):
    """A tie, its middle, and the line that its winner follows."""

    tie: Tie
    x: int
    y: int
    onward: Sequence[Point] = ()


class Heading(NamedTuple):
    round: int
    x: int
    y: int
    width: int


class Layout(NamedTuple):
    slots: list[Slot]
    headings: list[Heading]
    tie_width: int
    height: int


def lay_out(rounds: Rounds, top: int) -> Layout:
    """From the earliest round still undecided, but never fewer than the last three. All of it is below `top`."""
    early = rounds[:-_TREE_ROUNDS]
    first = next((n for n, ties in enumerate(early) if any(tie.winner is None for tie in ties)), len(early))
    if len(rounds[first]) <= _ROWS:
        return _tree(rounds, range(first, min(first + _TREE_ROUNDS, len(rounds))), top + _MARGIN, sides=1)
    if len(rounds[first]) <= 2 * _ROWS:
        return _tree(rounds, range(first, first + 2), top + _MARGIN, sides=2)
    return _grid(rounds, top + _MARGIN)


def _columns(count: int) -> tuple[list[int], int, int]:
    """Their middles, their width, and how far from a middle the lines between them turn."""
    gap = 16 if count == _COLUMNS else 26
    pitch = (WIDTH - 2 * _MARGIN - 8 + gap) // count
    return [round(WIDTH / 2 + (n - (count - 1) / 2) * pitch) for n in range(count)], pitch - gap, pitch // 2


def _tree(rounds: Rounds, shown: range, top: int, sides: int) -> Layout:
    """With two sides, the lower half of the draw runs in from the right."""
    middles, width, reach = _columns(len(shown) * sides)
    body = max(_SHORTEST_TREE, len(rounds[shown[0]]) // sides * _PITCH)
    slots, headings = [], []
    for side, (xs, turn) in enumerate([(middles, reach), (middles[::-1], -reach)][:sides]):
        for x, round_ in zip(xs, shown, strict=False):
            headings.append(Heading(round_, x, top + _HEADING // 2, width))
            count = len(rounds[round_]) // sides
            for row, tie in enumerate(rounds[round_][side * count : (side + 1) * count]):
                y = top + _HEADING + round(body * (row + 0.5) / count)
                joint = top + _HEADING + round(body * (row | 1) / count)
                onward = [(x, y), (x + turn, y), (x + turn, joint), (x + 2 * turn, joint)]
                slots.append(Slot(tie, x, y, onward if round_ != shown[-1] else ()))
    return Layout(slots, headings, width, top + _HEADING + body + _MARGIN)


def _grid(rounds: Rounds, top: int) -> Layout:
    """The largest round, as a list. If half of it is byes, the next round takes their room and shows those names."""
    middles, width, _ = _columns(_COLUMNS)
    played = [tie for tie in rounds[0] if not is_bye(tie)]
    lists = [played, rounds[1]] if len(played) <= len(rounds[1]) else [rounds[0]]
    slots, headings = [], []
    for round_, ties in enumerate(lists):
        headings.append(Heading(round_, WIDTH // 2, top + _HEADING // 2, WIDTH // 2))
        top += _HEADING
        for n, tie in enumerate(ties):
            row, column = divmod(n, _COLUMNS)
            x, y = middles[column], top + row * _PITCH + _PITCH // 2
            if ties is played:
                # Without the byes neighbours need not meet, so nothing joins them, and a short row is centred.
                spare = max(0, (row + 1) * _COLUMNS - len(ties))
                slots.append(Slot(tie, x + spare * (middles[1] - middles[0]) // 2, y))
            else:
                slots.append(Slot(tie, x, y, [(x, y), ((x + middles[column ^ 1]) / 2, y)]))
        top += ceil(len(ties) / _COLUMNS) * _PITCH
    return Layout(slots, headings, width, top + _MARGIN)
