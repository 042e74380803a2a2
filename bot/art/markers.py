"""The seats' markers, which differ in shape as well as colour."""

from functools import cache

from bot.art.palette import SEAT_COLOURS
from bot.art.pen import Pen
from bot.art.sprite import Sprite

MARKERS = ("🔵", "🔶", "🟩", "🔺")
"""The emoji that stand for the seats in text, and that `marker` draws."""


@cache
def marker(seat: int, size: int) -> Sprite:
    pen, colour = Pen(100, 100, size / 100), SEAT_COLOURS[seat]
    if seat == 0:
        pen.dot(50, 50, 48, colour, edge=6)
    elif seat == 1:
        pen.shape([(50, 1), (99, 50), (50, 99), (1, 50)], colour, edge=5)
    elif seat == 2:
        pen.slab((5, 5, 95, 95), 16, colour, edge=6)
    else:
        pen.shape([(50, 4), (99, 91), (1, 91)], colour, edge=5)
    return Sprite.from_art(pen.finish())
