"""A round medallion for each badge. They are laid out in hundredths of the medallion's width."""

from collections.abc import Callable
from functools import cache

from bot.art.kit.emblems import crown, cup
from bot.art.kit.palette import BRONZE, GOLD, GREEN_CLOTH, INK, NAVY, PAPER, RED, RGB, SEAT_COLOURS, WINE
from bot.art.kit.pen import Pen, curve, star, symmetric, turned
from bot.art.kit.sprite import Sprite

MEDALLION = 98
_SKY, _ORANGE, _LEAF, _ = SEAT_COLOURS
_FELT = GREEN_CLOTH[2]
_EDGE = 2.5


def _sprout(pen: Pen) -> None:
    pen.line(curve((49, 74), (47, 58), (53, 46)), _LEAF, 5)
    pen.shape([*curve((51, 50), (48, 25), (77, 27)), *curve((77, 27), (78, 52), (51, 50))], _LEAF, _EDGE)
    pen.shape([*curve((48, 57), (48, 35), (21, 37)), *curve((21, 37), (23, 60), (48, 57))], _LEAF, _EDGE)
    pen.shape(curve((31, 78), (40, 67), (60, 67), (69, 78)), BRONZE, _EDGE)


def _full_table(pen: Pen) -> None:
    for seat, colour in enumerate(SEAT_COLOURS):
        pen.shape(turned(symmetric(curve((50, 14), (37, 14), (37, 32))), 90 * seat), colour, _EDGE)
    pen.slab((27, 27, 73, 73), 7, BRONZE, _EDGE)
    pen.slab((33, 33, 67, 67), 3, _FELT)
    for x, tilt in ((45, -14), (55, 14)):
        pen.shape(turned(symmetric([(x - 7, 40), (x - 7, 60)], x), tilt, (x, 50)), PAPER, 1.5)


def _bolt(pen: Pen) -> None:
    pen.shape([(60, 16), (28, 55), (46, 56), (40, 84), (72, 43), (54, 42)], GOLD, _EDGE)


def _service_medal(pen: Pen) -> None:
    pen.shape(symmetric([(35, 19), (35, 38), (50, 49)]), PAPER, _EDGE)
    pen.shape(symmetric([(45, 20), (45, 44), (50, 47)]), RED)
    pen.shape(star(50, 63, 25, 12, 5), GOLD, _EDGE)


def _flame(pen: Pen) -> None:
    left = [*curve((50, 82), (24, 80), (23, 56), (33, 38)), (39, 47), *curve((39, 47), (39, 28), (55, 15))]
    pen.shape([*left, *curve((55, 15), (55, 34), (78, 50), (75, 80), (50, 82))], _ORANGE, _EDGE)
    pen.shape(symmetric(curve((50, 49), (36, 64), (38, 78), (50, 79))), PAPER)


def _masked_ace(pen: Pen) -> None:
    pen.slab((28, 18, 72, 82), 6, PAPER, _EDGE)
    pen.line([(42, 75), (50, 56), (58, 75), (56, 70), (44, 70)], RED, 4.5)
    pen.shape(symmetric(curve((50, 34), (36, 26), (15, 31), (24, 51), (41, 52), (50, 45))), INK)
    for x in (38, 62):
        pen.oval((x - 7, 35, x + 7, 45), PAPER)
        pen.dot(x + 2.5, 40, 3, INK)


def _die(pen: Pen) -> None:
    pen.shape(turned(symmetric([(29, 25), (25, 29), (25, 71), (29, 75)]), 15), PAPER, _EDGE)
    for x, y in turned([(37, 37), (63, 37), (50, 50), (37, 63), (63, 63)], 15):
        pen.dot(x, y, 5.5, INK)


def _peak(pen: Pen) -> None:
    pen.shape([(50, 16), (70, 24), (50, 31)], RED, 2)
    pen.line([(50, 16), (50, 38)], INK, 3)
    pen.shape([(20, 72), (32, 53), (37, 57), (50, 36), (80, 72), (64, 81), (36, 81)], NAVY, _EDGE)
    pen.shape([(50, 36), (65, 54), (56, 52), (50, 59), (46, 52), (39, 54)], PAPER, 2)


def _target(pen: Pen) -> None:
    for radius, colour in ((32, RED), (23, PAPER), (15, RED), (7, PAPER)):
        pen.dot(50, 50, radius, colour)
    pen.shape(turned(symmetric([(50, 30), (41, 22), (41, 9), (50, 15)]), 45), GOLD, 2)
    pen.line(turned([(50, 50), (50, 17)], 45), INK, 4)


def _crystal_ball(pen: Pen) -> None:
    pen.shape(symmetric([(37, 64), (30, 79)]), GOLD, _EDGE)
    pen.dot(50, 44, 27, _SKY, _EDGE)
    pen.shape(star(46, 42, 17, 5, 4), PAPER)
    pen.shape(star(62, 53, 8, 3, 4), PAPER)


_DRAWINGS: dict[str, tuple[RGB, Callable[[Pen], None]]] = {
    "first-win": (_FELT, _sprout),
    "full-table": (PAPER, _full_table),
    "streak": (NAVY, _bolt),
    "veteran": (_FELT, _service_medal),
    "triple-war": (WINE, _flame),
    "ace-thief": (_ORANGE, _masked_ace),
    "long-shot": (RED, _die),
    "brink": (_SKY, _peak),
    "bold-call": (PAPER, _target),
    "seer": (WINE, _crystal_ball),
}
_EMBLEMS: dict[str, tuple[RGB, Callable[[], Sprite]]] = {
    "tournament": (NAVY, lambda: cup(64)),
    "season": (RED, lambda: crown(68, tilt=0)),
}
BADGES = (*_DRAWINGS, *_EMBLEMS)


@cache
def medallion(badge: str) -> Sprite:
    """The medallion of one of `BADGES`."""
    if badge in _EMBLEMS:
        ground, emblem = _EMBLEMS[badge]
        return Sprite.from_art(_blank(ground).finish()).bearing(emblem())
    ground, draw = _DRAWINGS[badge]
    draw(pen := _blank(ground))
    return Sprite.from_art(pen.finish())


def _blank(ground: RGB) -> Pen:
    pen = Pen(100, 100, MEDALLION / 100)
    pen.dot(50, 50, 50, GOLD, edge=1)
    pen.dot(50, 50, 44, ground, edge=2)
    return pen
