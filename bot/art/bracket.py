"""The picture of a knockout bracket."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise
from math import ceil
from typing import NamedTuple

from PIL import Image

from bot.art.kit.backgrounds import RAIL, bracket_background
from bot.art.kit.emblems import Stamp, cup, stamp, swords, tag
from bot.art.kit.names import name_sprite, seat_name, tallest_that_fits
from bot.art.kit.palette import ASH, GOLD, INK, PAPER, RED, SLATE, STEEL, index
from bot.art.kit.pen import Pen, Point
from bot.art.kit.png import Sheet
from bot.art.kit.ribbon import RIBBON_BOTTOM, draw_winner
from bot.art.kit.sprite import WIDTH, Sprite
from bot.art.kit.text import Label

_BYTE_BUDGET = 60_000
_MOST_ROUNDS = 6
_CUP, _HALF_LINE, _HEADING_TEXT = 92, 2, 20

_MAX_COLUMNS, _MAX_ROWS = 4, 8
"""The most columns and rows of ties that are legible on a phone."""
_TREE_ROUNDS = 3
_MARGIN, _HEADING_ROW, _PITCH = 22, 46, 94
_SHORTEST_TREE = 3 * _PITCH

_TIE_HEIGHT = 80
_NAME_ROW, _PADDING, _GLOW = 38, 9, 5
_NAME_HEIGHTS = range(20, 23, 2)


class Tie(NamedTuple):
    """One match between two entrants."""

    names: tuple[str | None, str | None]
    """`None` stands for a side that is not known yet, or for the empty side of a bye."""
    winner: int | None = None
    """An index into `names`."""
    live: bool = False
    withdrawn: tuple[int, ...] = ()
    """The indexes of those who left the tournament at this match."""


Rounds = Sequence[Sequence[Tie]]


class Slot(NamedTuple):
    """A tie, the point at its middle, and the corners of the line from it towards the next round."""

    tie: Tie
    x: int
    y: int
    onward: Sequence[Point] = ()


class Heading(NamedTuple):
    """Where the name of a round goes."""

    round: int
    x: int
    y: int
    width: int


class BracketLayout(NamedTuple):
    slots: list[Slot]
    headings: list[Heading]
    tie_width: int
    height: int


def draw_bracket(rounds: Sequence[Sequence[Tie]], headings: Sequence[Label]) -> bytes:
    """A PNG of the rounds being played and those next. `rounds` is the whole tree, final last, with a heading each."""
    sizes = [len(ties) for ties in reversed(rounds)]
    if not 0 < len(rounds) <= _MOST_ROUNDS or sizes != [2**n for n in range(len(headings))]:
        raise ValueError("a bracket halves from at most 32 ties to one, and has a heading for each round")
    rounds = _with_shown_names(rounds)
    final = rounds[-1][0]
    winner = _winner_of(final)
    layout = _lay_out(rounds, top=RIBBON_BOTTOM - RAIL if winner else 0)
    sheet = Sheet(bracket_background(layout.height))
    if winner:
        draw_winner(sheet.picture, winner, RED)
    for round_, x, y, width in layout.headings:
        room = width - 16
        text = name_sprite(headings[round_].shown(_HEADING_TEXT, room), _HEADING_TEXT, room, STEEL, inverse=True)
        tag(width, 34, STEEL).bearing(text).paste_centred(sheet.picture, x, y)
    # Decided ties are drawn last, so that where two lines merge, the gold one is on top.
    for slot in sorted(layout.slots, key=lambda slot: slot.tie.winner is not None):
        _draw_onward(sheet.picture, slot)
    for tie, x, y, _ in layout.slots:
        _draw_tie(sheet.picture, tie, x, y, layout.tie_width)
        if tie is final:
            cup(_CUP).paste_centred(sheet.picture, x, y - (_TIE_HEIGHT + _CUP) / 2)
    return sheet.png(_BYTE_BUDGET)


def _with_shown_names(rounds: Rounds) -> Rounds:
    """Replace each name that cannot be drawn with the entrant's number in the draw, the same in every round."""
    entrants = list(dict.fromkeys(name for ties in rounds for tie in ties for name in tie.names if name is not None))
    shown: dict[str | None, str] = {name: seat_name(entrants, n) for n, name in enumerate(entrants)}
    return [[tie._replace(names=(shown.get(tie.names[0]), shown.get(tie.names[1]))) for tie in ties] for ties in rounds]


def _draw_onward(picture: Image.Image, slot: Slot) -> None:
    colour = index(ASH if slot.tie.winner is None else GOLD)
    for start, end in pairwise(slot.onward):
        (left, right), (top, bottom) = (sorted(map(round, axis)) for axis in zip(start, end, strict=True))
        picture.paste(colour, (left - _HALF_LINE, top - _HALF_LINE, right + _HALF_LINE, bottom + _HALF_LINE))


def _lay_out(rounds: Rounds, top: int) -> BracketLayout:
    """Choose the rounds to show, and place them below `top`.

    The first one shown is the earliest that is undecided, except that the last three are never dropped.
    """
    early = rounds[:-_TREE_ROUNDS]
    first = next((n for n, ties in enumerate(early) if any(tie.winner is None for tie in ties)), len(early))
    if len(rounds[first]) <= _MAX_ROWS:
        return _tree(rounds, range(first, min(first + _TREE_ROUNDS, len(rounds))), top + _MARGIN, sides=1)
    if len(rounds[first]) <= 2 * _MAX_ROWS:
        return _tree(rounds, range(first, first + 2), top + _MARGIN, sides=2)
    return _grid(rounds, top + _MARGIN)


def _columns(count: int) -> tuple[list[int], int, int]:
    """The columns' middles, their width, and the distance from a middle to the centre of the gap beside it."""
    gap = 16 if count == _MAX_COLUMNS else 26
    pitch = (WIDTH - 2 * _MARGIN - 8 + gap) // count
    return [round(WIDTH / 2 + (n - (count - 1) / 2) * pitch) for n in range(count)], pitch - gap, pitch // 2


def _tree(rounds: Rounds, shown: range, top: int, sides: int) -> BracketLayout:
    """Lay out a column for each round shown. With two `sides`, the second half of the draw runs right to left."""
    middles, width, reach = _columns(len(shown) * sides)
    body = max(_SHORTEST_TREE, len(rounds[shown[0]]) // sides * _PITCH)
    slots, headings = [], []
    for side, (xs, turn) in enumerate([(middles, reach), (middles[::-1], -reach)][:sides]):
        for x, round_ in zip(xs, shown, strict=False):
            headings.append(Heading(round_, x, top + _HEADING_ROW // 2, width))
            count = len(rounds[round_]) // sides
            for row, tie in enumerate(rounds[round_][side * count : (side + 1) * count]):
                y = top + _HEADING_ROW + round(body * (row + 0.5) / count)
                joint = top + _HEADING_ROW + round(body * (row | 1) / count)
                onward = [(x, y), (x + turn, y), (x + turn, joint), (x + 2 * turn, joint)]
                slots.append(Slot(tie, x, y, onward if round_ != shown[-1] else ()))
    return BracketLayout(slots, headings, width, top + _HEADING_ROW + body + _MARGIN)


def _grid(rounds: Rounds, top: int) -> BracketLayout:
    """Lay out in rows a first round that is too large for a tree.

    If at least half of it is byes, they are left out, and the second round is listed too so that their names show.
    """
    middles, width, _ = _columns(_MAX_COLUMNS)
    played = [tie for tie in rounds[0] if not _is_bye(tie)]
    lists = [played, rounds[1]] if len(played) <= len(rounds[1]) else [rounds[0]]
    slots, headings = [], []
    for round_, ties in enumerate(lists):
        headings.append(Heading(round_, WIDTH // 2, top + _HEADING_ROW // 2, WIDTH // 2))
        top += _HEADING_ROW
        for n, tie in enumerate(ties):
            row, column = divmod(n, _MAX_COLUMNS)
            x, y = middles[column], top + row * _PITCH + _PITCH // 2
            if ties is played:
                # With the byes left out, neighbours' winners may not play each other, so no line joins them.
                spare = max(0, (row + 1) * _MAX_COLUMNS - len(ties))
                slots.append(Slot(tie, x + spare * (middles[1] - middles[0]) // 2, y))
            else:
                slots.append(Slot(tie, x, y, [(x, y), ((x + middles[column ^ 1]) / 2, y)]))
        top += ceil(len(ties) / _MAX_COLUMNS) * _PITCH
    return BracketLayout(slots, headings, width, top + _MARGIN)


def _is_bye(tie: Tie) -> bool:
    return tie.winner is not None and None in tie.names


def _winner_of(tie: Tie) -> str | None:
    return None if tie.winner is None else tie.names[tie.winner]


def _draw_tie(picture: Image.Image, tie: Tie, x: int, y: int, width: int) -> None:
    """Draw two names on a plate centred on a point. A bye is one plain name, so that it does not look like a win."""
    room = width - 2 * _PADDING
    height = min(tallest_that_fits(name or "", _NAME_HEIGHTS, room) for name in tie.names)
    if _is_bye(tie):
        name = name_sprite(_winner_of(tie) or "", height, room, PAPER)
        tag(width, _NAME_ROW, INK).bearing(name).paste_centred(picture, x, y)
        return
    _plate(width, live=tie.live).paste_centred(picture, x, y)
    for side, text in enumerate(tie.names):
        if text is None:
            continue
        middle, won = y + (side - 0.5) * _NAME_ROW, side == tie.winner
        colour = GOLD if won else PAPER if tie.winner is None and side not in tie.withdrawn else ASH
        if won or tie.live:
            tag(width - 4, _NAME_ROW, colour).paste_centred(picture, x, middle)
        name = name_sprite(text, height, room, colour, inverse=won or tie.live)
        name.paste_centred(picture, x, middle)
        if side in tie.withdrawn:
            left, top = round(x - name.width / 2), round(middle)
            picture.paste(index(RED), (left - 4, top - 1, left + name.width + 4, top + 2))
            stamp(Stamp.FORFEITED, 34).paste_centred(picture, x + width / 2 - 6, middle)
    if tie.live:
        swords(28).paste_centred(picture, x - width / 2 - 2, y)


@cache
def _plate(width: int, *, live: bool) -> Sprite:
    right, bottom = width + _GLOW, _TIE_HEIGHT + _GLOW
    pen = Pen(right + _GLOW, bottom + _GLOW, oversample=2)
    if live:
        pen.slab((0, 0, right + _GLOW, bottom + _GLOW), 15, RED)
    pen.slab((_GLOW, _GLOW, right, bottom), 10, RED if live else INK)
    middle = _GLOW + _TIE_HEIGHT / 2
    pen.slab((_GLOW + _PADDING, middle - 1, right - _PADDING, middle + 1), 0, SLATE)
    return Sprite.from_art(pen.finish())
