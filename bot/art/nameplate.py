"""A seat's nameplate, on the table of either game: its name on its colour, over a row of numbers and emblems."""

from functools import cache, lru_cache

from PIL import Image

from bot.art.kit.names import name_sprite
from bot.art.kit.palette import INK, RGB, SLATE
from bot.art.kit.pen import Pen
from bot.art.kit.sprite import Sprite, paste_row

PLATE_HEIGHT = 76
_NAME_BAND, _NAME_PADDING = 39, 7


def draw_blank_plate(picture: Image.Image, colour: RGB, x: int, top: int, width: int, *, playing: bool = True) -> None:
    """Draw an empty nameplate centred on `x`. It is grey for a seat that is out of the game."""
    _blank(width, colour if playing else SLATE, banded=playing).paste(picture, x - width // 2, top)


def fill_nameplate(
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
    """Draw a name and a row of sprites on a blank nameplate, which is already part of the background."""
    _name(name, width, colour, playing).paste_centred(picture, x, top + 20)
    paste_row(picture, row, x, top + (_NAME_BAND + PLATE_HEIGHT) / 2 - 1, gap=13)


@lru_cache(maxsize=1024)
def _name(name: str, width: int, colour: RGB, playing: bool) -> Sprite:
    """The name on a nameplate. This cache is far larger than `name_sprite`'s, as every flip needs these small ones."""
    return name_sprite(name, 23, width - 2 * _NAME_PADDING, colour, inverse=playing)


@cache
def _blank(width: int, colour: RGB, *, banded: bool) -> Sprite:
    # The plate is not anti-aliased, as smooth edges would take bytes of the PNG's budget that the names need.
    pen = Pen(width, PLATE_HEIGHT, oversample=1)
    pen.slab((0, 0, width, PLATE_HEIGHT), 12, colour, edge=1)
    pen.slab((3, _NAME_BAND if banded else 3, width - 3, PLATE_HEIGHT - 3), 9, INK)
    return Sprite.from_art(pen.finish())
