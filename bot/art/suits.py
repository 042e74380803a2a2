"""The four suits and the jokers' star, as stencils."""

from functools import cache, lru_cache

from PIL import Image

from bot.art.palette import INK
from bot.art.pen import Pen, curve, star, symmetric


@lru_cache(maxsize=256)
def pip(suit: str, size: int) -> Image.Image:
    return _large_pip(suit).resize((size, size), Image.Resampling.BOX)


@cache
def _large_pip(suit: str) -> Image.Image:
    pen = Pen(100, 100, pixels_per_unit=4, oversample=1)
    stem = symmetric(curve((47, 55), (47, 86), (33, 99)))
    if suit == "H":
        pen.shape(symmetric(curve((50, 26), (43, 5), (15, 3), (-1, 26), (9, 54), (38, 78), (50, 98))), INK)
    elif suit == "D":
        pen.shape(symmetric([*curve((50, 0), (33, 28), (10, 50)), *curve((10, 50), (33, 72), (50, 100))]), INK)
    elif suit == "S":
        pen.shape(symmetric(curve((50, 0), (38, 18), (11, 38), (2, 61), (16, 82), (40, 80), (50, 62))), INK)
        pen.shape(stem, INK)
    elif suit == "C":
        for x, y, radius in ((50, 22, 22), (22, 60, 22), (78, 60, 22), (50, 52, 12)):
            pen.dot(x, y, radius, INK)
        pen.shape(stem, INK)
    else:
        pen.shape(star(50, 54, 52, 23, 5), INK)
    return pen.finish().getchannel("A")
