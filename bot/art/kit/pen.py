"""Anti-aliased drawing. Pillow's shapes have hard edges, so they are drawn large and shrunk."""

from collections.abc import Sequence
from itertools import pairwise
from math import cos, pi, sin

from PIL import Image, ImageDraw

from bot.art.kit.palette import INK, RGB

Point = tuple[float, float]
Box = tuple[float, float, float, float]


class Pen:
    """Draws on a transparent image of `width` by `height` units. A shape's `edge` is the width of its dark outline."""

    def __init__(self, width: float, height: float, pixels_per_unit: float = 1, oversample: int = 4) -> None:
        self._scale, self._oversample = pixels_per_unit * oversample, oversample
        size = round(width * pixels_per_unit) * oversample, round(height * pixels_per_unit) * oversample
        self._sheet = Image.new("RGBA", size)
        self._draw = ImageDraw.Draw(self._sheet)

    def shape(self, points: Sequence[Point], fill: RGB, edge: float = 0) -> None:
        self._draw.polygon(self._scaled(points), fill)
        if edge:
            self.line([*points, *points[:2]], INK, edge)

    def line(self, points: Sequence[Point], colour: RGB, width: float) -> None:
        self._draw.line(self._scaled(points), colour, round(width * self._scale))
        for x, y in points:
            self.dot(x, y, width / 2, colour)

    def dot(self, x: float, y: float, radius: float, fill: RGB, edge: float = 0) -> None:
        self.oval((x - radius, y - radius, x + radius, y + radius), fill, edge)

    def oval(self, box: Box, fill: RGB, edge: float = 0) -> None:
        self._draw.ellipse(self._pixels(box), fill, INK, round(edge * self._scale))

    def slab(self, box: Box, radius: float, fill: RGB, edge: float = 0) -> None:
        """A filled rectangle with round corners."""
        self._draw.rounded_rectangle(self._pixels(box), radius * self._scale, fill, INK, round(edge * self._scale))

    def frame(self, box: Box, radius: float, colour: RGB, width: float) -> None:
        """The outline of a rectangle with round corners."""
        self._draw.rounded_rectangle(self._pixels(box), radius * self._scale, None, colour, round(width * self._scale))

    def finish(self) -> Image.Image:
        return self._sheet.reduce(self._oversample)

    def _scaled(self, points: Sequence[Point]) -> list[Point]:
        return [(x * self._scale, y * self._scale) for x, y in points]

    def _pixels(self, box: Box) -> tuple[int, ...]:
        left, top, right, bottom = (round(side * self._scale) for side in box)
        return left, top, max(left, right - 1), max(top, bottom - 1)


def curve(*points: Point) -> list[Point]:
    """A smooth path from the first point to the last, pulled towards those between."""
    path = list(points)
    for _ in range(3):
        cut = [
            (x1 + (x2 - x1) * share, y1 + (y2 - y1) * share)
            for (x1, y1), (x2, y2) in pairwise(path)
            for share in (0.25, 0.75)
        ]
        path = [points[0], *cut[1:-1], points[-1]]
    return path


def mirrored(points: Sequence[Point], axis: float = 50) -> list[Point]:
    return [(2 * axis - x, y) for x, y in points]


def symmetric(half: Sequence[Point], axis: float = 50) -> list[Point]:
    """A whole outline, from one half of it and that half's mirror image."""
    return [*half, *reversed(mirrored(half, axis))]


def turned(points: Sequence[Point], degrees: float, about: Point = (50, 50)) -> list[Point]:
    """Rotate clockwise."""
    (x0, y0), c, s = about, cos(degrees * pi / 180), sin(degrees * pi / 180)
    return [(x0 + (x - x0) * c - (y - y0) * s, y0 + (x - x0) * s + (y - y0) * c) for x, y in points]


def star(x: float, y: float, outer: float, inner: float, tips: int) -> list[Point]:
    radii = (outer, inner) * tips
    return [(x + radius * sin(n * pi / tips), y - radius * cos(n * pi / tips)) for n, radius in enumerate(radii)]
