"""A seat's nameplate, on the table of either game: its name on its colour, over a row of numbers and emblems."""

from functools import cache

from PIL import Image

from bot.art.kit.names import name_sprite
from bot.art.kit.palette import INK, RGB, SLATE
from bot.art.kit.pen import Pen
from bot.art.kit.sprite import Sprite, paste_row

PLATE_HEIGHT = 76
_NAME_BAND, _NAME_PADDING = 39, 7


def draw_nameplate(
    picture: Image.Image,
    name: str,
    row: list[Sprite],
    colour: RGB,
    x: int,
    top: int,
    width: int,
    *,
    playing: bool = True,
) -> None:
    """It is centred on `x`, and is grey for a seat that is out of the game."""
    _blank(width, colour if playing else SLATE, banded=playing).paste(picture, x - width // 2, top)
    name_sprite(name, 23, width - 2 * _NAME_PADDING, colour, inverse=playing).paste_centred(picture, x, top + 20)
    paste_row(picture, row, x, top + (_NAME_BAND + PLATE_HEIGHT) / 2 - 1, gap=13)


@cache
def _blank(width: int, colour: RGB, *, banded: bool) -> Sprite:
    # Not anti-aliased: smooth edges would take bytes of the PNG's budget that the names need.
    pen = Pen(width, PLATE_HEIGHT, oversample=1)
    pen.slab((0, 0, width, PLATE_HEIGHT), 12, colour, edge=1)
    pen.slab((3, _NAME_BAND if banded else 3, width - 3, PLATE_HEIGHT - 3), 9, INK)
    return Sprite.from_art(pen.finish())
