"""Small drawings that need no translation, such as the crown and the swords, and the plates that text sits on."""

from enum import Enum, auto
from functools import cache, lru_cache

from bot.art.kit.palette import BRONZE, GOLD, INK, NAVY, PAPER, RED, RGB, SEAT_COLOURS, STEEL, WOOD
from bot.art.kit.pen import Pen, curve, mirrored, star, symmetric, turned
from bot.art.kit.sprite import Sprite


class Stamp(Enum):
    """A round mark on a seat's cards that says what became of the seat."""

    TIED = auto()
    OUT = auto()
    FORFEITED = auto()


@cache
def crown(size: int, tilt: int = 18) -> Sprite:
    pen = Pen(100, 100, size / 100)
    pen.shape(turned(symmetric([(50, 22), (35, 51), (14, 35), (23, 74)]), tilt), GOLD, edge=4)
    pen.shape(turned(symmetric([(22, 68), (23, 80)]), tilt), GOLD, edge=4)
    for x, y in turned([(14, 34), (50, 20), (86, 34)], tilt):
        pen.dot(x, y, 8.5, PAPER, edge=3.5)
    pen.dot(*turned([(50, 56)], tilt)[0], 6.5, RED)
    return Sprite.from_art(pen.finish())


@cache
def trophy(size: int) -> Sprite:
    """A plain cup that is legible when small."""
    pen = Pen(100, 100, size / 100)
    pen.line(symmetric(curve((40, 56), (10, 48), (8, 18), (30, 20))), GOLD, 7)
    pen.shape(symmetric([*curve((24, 6), (22, 50), (44, 62)), (44, 80), (28, 84), (28, 95)]), GOLD)
    pen.shape(star(50, 32, 17, 7, 5), INK)
    return Sprite.from_art(pen.finish())


@cache
def cup(size: int) -> Sprite:
    """A detailed cup, to be drawn large."""
    pen = Pen(100, 100, size / 100, oversample=2)
    handle = curve((38, 52), (10, 44), (8, 14), (28, 17))
    for side in (list, mirrored):
        pen.line(side(handle), INK, 8)
        pen.line(side(handle), GOLD, 5)
    pen.shape(symmetric([*curve((25, 8), (23, 48), (45, 59)), *curve((45, 59), (46, 74), (34, 80))]), GOLD, 1.5)
    pen.line(curve((32, 17), (32, 34), (38, 45)), PAPER, 2.5)
    pen.slab((21, 4, 79, 12), 3, GOLD, 1.5)
    pen.slab((27, 79, 73, 96), 2, WOOD, 1.5)
    pen.slab((39, 84, 61, 91), 1, GOLD)
    pen.shape(star(51, 32, 13, 5.5, 5), BRONZE)
    return Sprite.from_art(pen.finish())


@cache
def swords(size: int) -> Sprite:
    pen = Pen(100, 100, size / 100)
    for angle in (-42, 42):
        pen.shape(turned(symmetric([(47, 80), (47, 100)]), angle), BRONZE, edge=2.5)
        pen.shape(turned(symmetric([(50, -11), (43, 2), (43, 78)]), angle), PAPER, edge=2.5)
        pen.shape(turned([(50, -7), (55.6, 2.5), (55.6, 78), (50, 78)], angle), STEEL)
        pen.shape(turned(symmetric([(33, 76), (33, 84)]), angle), GOLD, edge=2.5)
        pen.dot(*turned([(50, 103)], angle)[0], 6.5, GOLD, edge=2.5)
    return Sprite.from_art(pen.finish())


@cache
def pile(size: int) -> Sprite:
    """Three cards, which stand for a count of cards."""
    pen = Pen(100, 90, size / 100)
    for left, top in ((4, 4), (22, 9), (40, 14)):
        pen.slab((left, top, left + 56, top + 74), 9, PAPER, edge=4)
    pen.slab((50, 24, 86, 78), 3, NAVY)
    return Sprite.from_art(pen.finish())


@cache
def stamp(kind: Stamp, size: int) -> Sprite:
    pen = Pen(100, 100, size / 100)
    pen.dot(50, 50, 50, GOLD if kind is Stamp.TIED else STEEL, edge=4)
    pen.dot(50, 50, 41, INK)
    if kind is Stamp.TIED:
        for y in (39, 61):
            pen.line([(31, y), (69, y)], PAPER, 11)
    elif kind is Stamp.OUT:
        pen.line([(34, 34), (66, 66)], PAPER, 11)
        pen.line([(66, 34), (34, 66)], PAPER, 11)
    else:
        top = curve((35, 29), (47, 22), (60, 37), (75, 30))
        pen.shape([*top, *((x, y + 27) for x, y in reversed(top))], PAPER)
        pen.line([(34, 26), (34, 76)], STEEL, 6)
    return Sprite.from_art(pen.finish())


@lru_cache(maxsize=64)
def plate(width: int, height: int, rim: RGB) -> Sprite:
    """A dark oval to put numbers on, so that they stand out on any background."""
    pen = Pen(width, height, oversample=3)
    pen.slab((0, 0, width, height), height / 2, rim, edge=1.5)
    pen.slab((4, 4, width - 4, height - 4), height / 2 - 4, INK)
    return Sprite.from_art(pen.finish())


@lru_cache(maxsize=64)
def tag(width: int, height: int, colour: RGB) -> Sprite:
    """A rounded rectangle to put a name on."""
    pen = Pen(width, height, oversample=2)
    pen.slab((0, 0, width, height), 9, colour, edge=1)
    return Sprite.from_art(pen.finish())


@cache
def disc(size: int, colour: RGB) -> Sprite:
    pen = Pen(size, size)
    pen.dot(size / 2, size / 2, size / 2, colour, edge=1)
    return Sprite.from_art(pen.finish())


@cache
def lap(size: int) -> Sprite:
    """A circular arrow, which stands for a count of rounds."""
    pen = Pen(100, 100, size / 100)
    pen.line([turned([(50, 18)], angle, (50, 54))[0] for angle in range(80, 361, 10)], STEEL, 16)
    pen.shape([(48, -4), (82, 20), (48, 44)], STEEL)
    return Sprite.from_art(pen.finish())


@cache
def halo(width: int, height: int) -> Sprite:
    """A gold surround for winning cards that cover `width` by `height`."""
    pen = Pen(width + 20, height + 20, oversample=2)
    pen.slab((0, 0, width + 20, height + 20), 22, GOLD, edge=2)
    return Sprite.from_art(pen.finish())


@cache
def tick(size: int) -> Sprite:
    pen = Pen(100, 100, size / 100)
    pen.dot(50, 50, 50, SEAT_COLOURS[2], edge=5)
    pen.line([(28, 52), (44, 68), (72, 34)], INK, 13)
    return Sprite.from_art(pen.finish())


@cache
def cross(size: int) -> Sprite:
    pen = Pen(100, 100, size / 100)
    pen.dot(50, 50, 50, RED, edge=5)
    for ends in ([(33, 33), (67, 67)], [(67, 33), (33, 67)]):
        pen.line(ends, PAPER, 13)
    return Sprite.from_art(pen.finish())
