"""A graph of each seat's cards, round by round, with the wars marked. The chart and the victory both have one."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.art.kit.palette import SEAT_COLOURS, SLATE, STEEL, WINE, index
from bot.art.kit.pen import Point
from bot.art.kit.sprite import Sprite
from bot.engine import Recap

_OVERSAMPLE = 2
_PIXELS_PER_STRETCH, _PIXELS_PER_STRIPE = 5.8, 9.7


class Rect(NamedTuple):
    left: int
    top: int
    right: int
    bottom: int


class Plot:
    def __init__(self, recap: Recap, area: Rect, marker_size: int) -> None:
        """Spread the rounds as widely as possible while the marker that ends each line stays inside `area`."""
        peak, dealt = max(map(max, recap.counts)), max(map(sum, recap.counts))
        self.rounds = len(recap.counts) - 1
        self._cards = next((top for top in (20, 40) if peak <= top), dealt)
        self._area, self._width = area, area.right - area.left
        self._wars = [war.number for war in recap.wars]
        stretches = int(self._width / _PIXELS_PER_STRETCH)
        self._lines = [_outline(counts, stretches) for counts in zip(*recap.counts, strict=True)]
        for span in range(self._width, 0, -marker_size):
            self._span = span
            self._ends = _side_by_side([self._point(*line[-1]) for line in self._lines], marker_size)
            if max(x for x, _ in self._ends) <= area.right:
                break

    def x(self, round_: int) -> float:
        return self._area.left + self._span * round_ / max(1, self.rounds)

    def y(self, cards: int) -> float:
        return self._area.bottom - (self._area.bottom - self._area.top) * cards / self._cards

    def levels(self, parts: int) -> list[int]:
        """The counts of cards that divide the height into equal parts, for grid lines."""
        return [round(self._cards * part / parts) for part in range(parts + 1)]

    def war_columns(self) -> list[int]:
        return sorted({round(self.x(war)) for war in self._wars})

    def draw(self, picture: Image.Image, levels: list[int], line_width: int, markers: Sequence[Sprite]) -> None:
        left, top, right, bottom = self._area
        for cards in levels:
            y = round(self.y(cards))
            picture.paste(index(SLATE if cards else STEEL), (left, y - 1, right, y + 1))
        # A war is a stripe from top to bottom, or only a tick if there are so many that stripes would hide the lines.
        foot = bottom - 1 if len(self._wars) <= self._width / _PIXELS_PER_STRIPE else top + line_width
        for x in self.war_columns():
            picture.paste(index(WINE), (x - 1, top - 2 * line_width, x + line_width - 2, foot))
        for seat, line in enumerate(self._lines):
            _draw_line(picture, [*(self._point(*point) for point in line), self._ends[seat]], line_width, seat)
        for marker, (end_x, end_y) in zip(markers, self._ends, strict=True):
            marker.paste_centred(picture, end_x, end_y)

    def _point(self, round_: int, cards: int) -> Point:
        return self.x(round_), self.y(cards)


def _outline(counts: Sequence[int], stretches: int) -> list[tuple[int, int]]:
    """Thin a seat's counts to (round, cards) points, up to the round in which it ran out.

    The game is cut into about `stretches` parts, and each keeps its highest and lowest count, so no swing is lost.
    """
    last = counts.index(0) if 0 in counts else len(counts) - 1
    stretch = len(counts) // stretches + 1
    kept = {0, last}
    for start in range(0, last, stretch):
        part = counts[start : min(start + stretch, last)]
        kept |= {start + part.index(min(part)), start + part.index(max(part))}
    return [(round_, counts[round_]) for round_ in sorted(kept)]


def _draw_line(picture: Image.Image, points: list[Point], thickness: int, seat: int) -> None:
    left, top = round(points[0][0]) - thickness, round(min(y for _, y in points)) - thickness
    width = round(points[-1][0]) + thickness - left
    height = round(max(y for _, y in points)) + thickness - top
    stencil = Image.new("L", (width * _OVERSAMPLE, height * _OVERSAMPLE))
    path = [((x - left) * _OVERSAMPLE, (y - top) * _OVERSAMPLE) for x, y in points]
    draw = ImageDraw.Draw(stencil)
    draw.line(path, 255, thickness * _OVERSAMPLE)
    for corner in path:
        draw.circle(corner, (thickness * _OVERSAMPLE - 1) / 2, 255)
    Sprite.from_stencil(stencil.reduce(_OVERSAMPLE), SEAT_COLOURS[seat]).paste(picture, left, top)


def _side_by_side(ends: list[Point], size: int) -> list[Point]:
    """Move overlapping markers to the right. Moving them up or down would misstate the count."""
    placed: list[Point] = []
    for x, y in ends:
        while any(abs(x - other_x) < size and abs(y - other_y) < size * 0.82 for other_x, other_y in placed):
            x += 1
        placed.append((x, y))
    return placed
