"""The chart of a finished game: each seat's cards, round by round, with the wars marked."""

from collections.abc import Sequence
from itertools import count
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.art.emblems import swords
from bot.art.felt import chart_background
from bot.art.lettering import label
from bot.art.markers import marker
from bot.art.palette import PAPER, SEAT_COLOURS, SLATE, STEEL, WINE, index
from bot.art.pen import Point
from bot.art.png import Sheet
from bot.art.sprite import Sprite, paste_row, row_width
from bot.engine import Recap

_LEFT, _TOP, _RIGHT, _BOTTOM = 80, 92, 664, 314
_HEADING_Y = 38
_TEXT, _MARKER, _SWORDS = 20, 34, 26
_LINE_WIDTH, _OVERSAMPLE = 4, 2
_MAX_STRETCHES = 100
_MAX_STRIPES = 60


class _Axes(NamedTuple):
    rounds: int
    cards: int
    right: int

    def x(self, round_: int) -> float:
        return _LEFT + (self.right - _LEFT) * round_ / max(1, self.rounds)

    def y(self, cards: int) -> float:
        return _BOTTOM - (_BOTTOM - _TOP) * cards / self.cards


def draw_recap(recap: Recap, *, rounds_label: str, cards_label: str, war_label: str) -> bytes:
    """A PNG of the chart. The labels must be ASCII, as the embedded font has little else."""
    sheet = Sheet(chart_background())
    picture = sheet.picture
    seats = list(zip(*recap.counts, strict=True))
    lines = [[(round_, counts[round_]) for round_ in _rounds_to_plot(counts)] for counts in seats]
    axes, ends = _fit(recap, [line[-1] for line in lines])
    _draw_axes(picture, axes, rounds_label, cards_label)
    _draw_wars(picture, axes, [war.number for war in recap.wars], war_label)
    for seat, line in enumerate(lines):
        _draw_line(picture, [*((axes.x(round_), axes.y(cards)) for round_, cards in line), ends[seat]], seat)
    for seat, (x, y) in enumerate(ends):
        marker(seat, _MARKER).paste_centred(picture, x, y)
    return sheet.png()


def _fit(recap: Recap, last_points: list[tuple[int, int]]) -> tuple[_Axes, list[Point]]:
    """The widest axes that leave room for the markers, and where those go."""
    peak, dealt = max(map(max, recap.counts)), max(map(sum, recap.counts))
    cards = next((top for top in (20, 40) if peak <= top), dealt)
    for right in range(_RIGHT, _LEFT, -_MARKER):
        axes = _Axes(len(recap.counts) - 1, cards, right)
        ends = _side_by_side([(axes.x(round_), axes.y(held)) for round_, held in last_points])
        if max(x for x, _ in ends) <= _RIGHT:
            break
    return axes, ends


def _draw_axes(picture: Image.Image, axes: _Axes, rounds_label: str, cards_label: str) -> None:
    for cards in sorted({round(axes.cards * quarter / 4) for quarter in range(5)}):
        y, number = round(axes.y(cards)), label(str(cards), _TEXT, STEEL)
        picture.paste(index(SLATE if cards else STEEL), (_LEFT, y - 1, _RIGHT, y + 1))
        number.paste_centred(picture, _LEFT - 16 - number.width / 2, y)
    for round_ in _ticks(axes.rounds):
        x = round(axes.x(round_))
        picture.paste(index(STEEL), (x - 1, _BOTTOM, x + 1, _BOTTOM + 7))
        label(str(round_), _TEXT, STEEL).paste_centred(picture, x, _BOTTOM + 27)
    heading = label(cards_label, _TEXT + 1, PAPER)
    heading.paste_centred(picture, 28 + heading.width / 2, _HEADING_Y)
    label(rounds_label, _TEXT + 1, PAPER).paste_centred(picture, (_LEFT + _RIGHT) / 2, _BOTTOM + 55)


def _ticks(rounds: int) -> list[int]:
    """Round numbers at a round step, then the last, with none so near it that their labels would touch."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if rounds <= step * 6)
    return [*(tick for tick in range(0, rounds, step) if rounds - tick > rounds / 8), rounds]


def _draw_wars(picture: Image.Image, axes: _Axes, wars: list[int], war_label: str) -> None:
    """A stripe for each war, under swords where there is room. A great many get ticks, which leave the lines clear."""
    if not wars:
        return
    legend = [swords(_SWORDS + 4), label(war_label, _TEXT + 1, PAPER)]
    paste_row(picture, legend, _RIGHT + 32 - row_width(legend, 8) / 2, _HEADING_Y, gap=8)
    bottom = _BOTTOM - 1 if len(wars) <= _MAX_STRIPES else _TOP + 4
    free_from = 0
    for x in sorted({round(axes.x(war)) for war in wars}):
        picture.paste(index(WINE), (x - 1, _TOP - 10, x + 2, bottom))
        if x >= free_from:
            swords(_SWORDS).paste_centred(picture, x, _TOP - 22)
            free_from = x + _SWORDS - 4


def _rounds_to_plot(counts: Sequence[int]) -> list[int]:
    """Up to the seat's last card. A long game keeps the high and low of each stretch, so no swing is lost."""
    last = counts.index(0) if 0 in counts else len(counts) - 1
    stretch = len(counts) // _MAX_STRETCHES + 1
    kept = {0, last}
    for start in range(0, last, stretch):
        part = counts[start : min(start + stretch, last)]
        kept |= {start + part.index(min(part)), start + part.index(max(part))}
    return sorted(kept)


def _draw_line(picture: Image.Image, points: list[Point], seat: int) -> None:
    left, top = _LEFT - _LINE_WIDTH, round(min(y for _, y in points)) - _LINE_WIDTH
    width = round(points[-1][0]) + _LINE_WIDTH - left
    height = round(max(y for _, y in points)) + _LINE_WIDTH - top
    stencil = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    path = [((x - left) * _OVERSAMPLE, (y - top) * _OVERSAMPLE) for x, y in points]
    draw = ImageDraw.Draw(stencil)
    draw.line(path, 255, _LINE_WIDTH * _OVERSAMPLE)
    for corner in path:
        draw.circle(corner, (_LINE_WIDTH * _OVERSAMPLE - 1) / 2, 255)
    Sprite.from_stencil(stencil.reduce(_OVERSAMPLE), SEAT_COLOURS[seat]).paste(picture, left, top)


def _side_by_side(ends: list[Point]) -> list[Point]:
    """Move markers that would hide each other to the right: moved up or down, they would misstate the count."""
    placed: list[Point] = []
    for x, y in ends:
        while any(abs(x - other_x) < _MARKER and abs(y - other_y) < _MARKER - 6 for other_x, other_y in placed):
            x += 1
        placed.append((x, y))
    return placed
