"""Portraits of the jack, queen, king and joker, in the units of a card 100 wide and 140 tall."""

from PIL import Image

from bot.art.kit.palette import BRONZE, GOLD, INK, NAVY, PAPER, RED, RGB, SKIN, STEEL
from bot.art.kit.pen import Pen, curve, mirrored, symmetric

_EDGE = 1.3
_HEM = 134


def portrait(rank: str, red: bool) -> Image.Image:
    """A portrait on a transparent ground. It is larger than any card, so that shrinking it smooths its edges."""
    pen = Pen(100, 140, pixels_per_unit=4, oversample=1)
    robe, trim = (RED, NAVY) if red else (NAVY, RED)
    {"J": _jack, "Q": _queen, "K": _king, "X": _joker}[rank](pen, robe, trim)
    return pen.finish()


def _shoulders(pen: Pen, colour: RGB, left: float) -> None:
    pen.shape(symmetric(curve((50, 106), (30, 108), (left + 2, 116), (left, _HEM))), colour, _EDGE)


def _face(pen: Pen, half_width: float = 15) -> None:
    left = 50 - half_width
    pen.shape(symmetric([(50, 68), *curve((left, 70), (left - 1, 94), (left + 7, 107), (50, 108))]), SKIN, _EDGE)
    for x in (43, 57):
        pen.oval((x - 1.8, 83, x + 1.8, 87.6), INK)
    pen.line([(50.5, 88), (48.6, 93), (51, 93.4)], BRONZE, 1.1)


def _king(pen: Pen, robe: RGB, trim: RGB) -> None:
    _shoulders(pen, robe, 8)
    ermine = [(32, 106), *curve((20, 111), (24, 126), (36, _HEM))]
    pen.shape(symmetric(ermine), PAPER, _EDGE)
    for x, y in ((27, 115), (33, 124), (73, 115), (67, 124)):
        pen.shape([(x, y - 2.5), (x + 1.5, y + 2), (x - 1.5, y + 2)], INK)
    pen.shape(symmetric(curve((32, 72), (26, 86), (23, 102), (34, 106))), STEEL, _EDGE)
    _face(pen, 16)
    beard = [*curve((50, 98), (40, 99), (33, 89)), *curve((33, 89), (30, 108), (42, 121), (50, 129))]
    pen.shape(symmetric(beard), STEEL, _EDGE)
    pen.oval((46, 100, 54, 105), RED)
    moustache = [*curve((50, 95), (43, 94), (40, 100), (34, 99)), *curve((34, 99), (40, 106), (50, 100))]
    for side in (list, mirrored):
        pen.shape(side(moustache), PAPER, 1.1)
        pen.line(side([(39, 80), (46, 81.2)]), INK, 1.5)
    pen.oval((33, 52, 67, 74), trim, _EDGE)
    pen.shape(symmetric([(50, 49), (41, 64), (27, 53), (32, 76)]), GOLD, _EDGE)
    pen.slab((30, 69, 70, 77), 2, GOLD, _EDGE)
    for x, y in ((27, 53), (50, 48), (73, 53)):
        pen.dot(x, y, 3.4, GOLD, _EDGE)
    for x in (39, 50, 61):
        pen.dot(x, 73, 2, robe)


def _queen(pen: Pen, robe: RGB, trim: RGB) -> None:
    hair = GOLD if robe == NAVY else BRONZE
    pen.shape(symmetric(curve((50, 62), (30, 63), (26, 88), (16, 106), (20, 122), (50, 122))), hair, _EDGE)
    pen.shape(symmetric(curve((50, 112), (30, 113), (15, 120), (13, _HEM))), robe, _EDGE)
    pen.shape(symmetric([(44, 102), (44, 111), *curve((33, 114), (37, 127), (50, 130))]), SKIN, _EDGE)
    for x, y in ((41.5, 115), (45, 118.5), (55, 118.5), (58.5, 115)):
        pen.dot(x, y, 2.3, PAPER, 0.7)
    pen.dot(50, 121, 3.4, trim, 0.8)
    _face(pen, 14.5)
    fringe = [*curve((50, 70), (45, 79), (35, 81), (33, 94)), *curve((33, 94), (28, 70), (38, 64), (50, 64))]
    for side in (list, mirrored):
        pen.shape(side(fringe), hair, _EDGE)
        pen.line(side([(42, 84.6), (39.4, 83.2)]), INK, 1)
    pen.shape(symmetric([(50, 98), (47.6, 97), (44.5, 99), (47.5, 102), (50, 102.4)]), RED)
    tiara = [(50, 50), (45, 61), (39, 54), (37, 63), (29, 59), *curve((34, 72), (42, 68), (50, 68))]
    pen.shape(symmetric(tiara), GOLD, _EDGE)
    for x, y in ((29, 58), (39, 53), (50, 49), (61, 53), (71, 58)):
        pen.dot(x, y, 2.7, PAPER, 1)
    pen.dot(50, 63, 2.4, robe)


def _jack(pen: Pen, robe: RGB, trim: RGB) -> None:
    _shoulders(pen, robe, 11)
    pen.shape([(41, 110), (59, 110), (59, _HEM), (41, _HEM)], GOLD, _EDGE)
    for y in (122, 129):
        pen.dot(50, y, 1.8, INK)
    pen.shape(symmetric(curve((33, 72), (28, 84), (26, 102), (40, 103))), BRONZE, _EDGE)
    pen.shape(symmetric([(40, 103), (30, 110), (40, 121), (50, 112)]), PAPER, _EDGE)
    _face(pen)
    pen.line(curve((45, 99), (50, 102.5), (56, 98)), INK, 1.2)
    feather = [*curve((58, 72), (60, 54), (74, 46), (90, 50)), *curve((90, 50), (82, 55), (77, 67), (58, 72))]
    pen.shape(curve((33, 77), (19, 71), (28, 56), (56, 54), (75, 64), (67, 77)), robe, _EDGE)
    pen.shape(feather, GOLD, _EDGE)
    pen.line(curve((60, 70), (68, 57), (82, 51)), BRONZE, 1.1)
    pen.slab((30, 71, 70, 78.5), 3, trim, _EDGE)
    pen.dot(60, 73.5, 4, PAPER, _EDGE)


def _joker(pen: Pen, robe: RGB, trim: RGB) -> None:
    _shoulders(pen, robe, 12)
    ruff = [(38, 102), (18, 114), (33, 115), (31, 127), (43, 119), (50, 128)]
    pen.shape(symmetric(ruff), GOLD, _EDGE)
    _face(pen, 16)
    pen.shape([(40, 96), (60, 96), *curve((60, 96), (56, 104), (44, 104), (40, 96))], PAPER, _EDGE)
    pen.dot(50, 91, 3.6, RED)
    pen.shape([*curve((39, 76), (37, 56), (50, 44)), *curve((50, 44), (63, 56), (61, 76))], GOLD, _EDGE)
    horn = [*curve((50, 76), (44, 56), (20, 50), (12, 76)), *curve((12, 76), (22, 65), (31, 68), (33, 78))]
    pen.shape(horn, robe, _EDGE)
    pen.shape(mirrored(horn), trim, _EDGE)
    pen.slab((31, 73, 69, 80), 3, PAPER, _EDGE)
    for x, y, colour in ((12, 79, GOLD), (88, 79, GOLD), (50, 44, robe)):
        pen.dot(x, y, 4.4, colour, _EDGE)
