"""The signs that say without words what happened: crown, swords, badges and the like."""

from enum import Enum, auto
from functools import cache, lru_cache

from bot.art.palette import BRONZE, GOLD, INK, NAVY, PAPER, RED, STEEL, Colour
from bot.art.pen import Pen, curve, star, symmetric, turned
from bot.art.sprite import Sprite


class Badge(Enum):
    TIED = auto()
    OUT = auto()
    FORFEITED = auto()


@cache
def crown(size: int) -> Sprite:
    pen, tilt = Pen(100, 100, size / 100), 18
    pen.shape(turned(symmetric([(50, 22), (35, 51), (14, 35), (23, 74)]), tilt), GOLD, edge=4)
    pen.shape(turned(symmetric([(22, 68), (23, 80)]), tilt), GOLD, edge=4)
    for x, y in turned([(14, 34), (50, 20), (86, 34)], tilt):
        pen.dot(x, y, 8.5, PAPER, edge=3.5)
    pen.shape(turned([(50, 45), (57, 54), (50, 63), (43, 54)], tilt), RED)
    return Sprite.from_art(pen.finish())


@cache
def trophy(size: int) -> Sprite:
    pen = Pen(100, 100, size / 100)
    pen.line(symmetric(curve((40, 56), (10, 48), (8, 18), (30, 20))), GOLD, 7)
    pen.shape(symmetric([*curve((24, 6), (22, 50), (44, 62)), (44, 80), (28, 84), (28, 95)]), GOLD)
    pen.shape(star(50, 32, 17, 7, 5), INK)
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
def pile() -> Sprite:
    pen = Pen(100, 90, 0.4)
    for left, top in ((4, 4), (22, 9), (40, 14)):
        pen.slab((left, top, left + 56, top + 74), 9, PAPER, edge=4)
    pen.slab((50, 24, 86, 78), 3, NAVY)
    return Sprite.from_art(pen.finish())


@cache
def badge(kind: Badge, size: int) -> Sprite:
    pen = Pen(100, 100, size / 100)
    pen.dot(50, 50, 50, GOLD if kind is Badge.TIED else STEEL, edge=4)
    pen.dot(50, 50, 41, INK)
    if kind is Badge.TIED:
        for y in (39, 61):
            pen.line([(31, y), (69, y)], PAPER, 11)
    elif kind is Badge.OUT:
        pen.line([(34, 34), (66, 66)], PAPER, 11)
        pen.line([(66, 34), (34, 66)], PAPER, 11)
    else:
        top = curve((35, 29), (47, 22), (60, 37), (75, 30))
        pen.shape([*top, *((x, y + 27) for x, y in reversed(top))], PAPER)
        pen.line([(34, 26), (34, 76)], STEEL, 6)
    return Sprite.from_art(pen.finish())


@lru_cache(maxsize=64)
def plate(width: int, height: int, rim: Colour) -> Sprite:
    """A dark lozenge, on which markers and numbers stand out whatever the cloth."""
    pen = Pen(width, height, oversample=3)
    pen.slab((0, 0, width, height), height / 2, rim, edge=1.5)
    pen.slab((4, 4, width - 4, height - 4), height / 2 - 4, INK)
    return Sprite.from_art(pen.finish())


@cache
def halo(width: int, height: int) -> Sprite:
    """A gold surround for winning cards that cover `width` by `height`."""
    pen = Pen(width + 20, height + 20, oversample=2)
    pen.slab((0, 0, width + 20, height + 20), 22, GOLD, edge=2)
    return Sprite.from_art(pen.finish())
