"""The plate in front of each seat: its name on its colour, over its count."""

from functools import cache

from PIL import Image

from bot.art.emblems import trophy
from bot.art.names import name_label
from bot.art.palette import GOLD, INK, PAPER, SEAT_COLOURS, SLATE, STEEL, Colour
from bot.art.pen import Pen
from bot.art.spots import is_playing
from bot.art.sprite import Sprite, paste_row
from bot.art.text import label
from bot.engine import PublicView

TOP = 321
_HEIGHT, _BAND = 76, 39
_MAX_WIDTH, _PADDING = 250, 7


def draw_nameplate(picture: Image.Image, view: PublicView, seat: int, name: str, x: int, column_width: int) -> None:
    """A seat that is out keeps its colour only in its name. The pot's winner has what it took beside its count."""
    colour, playing = SEAT_COLOURS[seat], is_playing(view, seat)
    width = min(_MAX_WIDTH, column_width - 4)
    _plate(width, colour if playing else SLATE, banded=playing).paste(picture, x - width // 2, TOP)
    name_label(name, 23, width - 2 * _PADDING, colour, inverse=playing).paste_centred(picture, x, TOP + 20)

    row = [label(str(view.seats[seat].held), 25, PAPER if playing else STEEL)]
    if view.outcome and view.outcome.winner == seat:
        row.insert(0, trophy(28))
    if view.pot_winner == seat and not view.seats[seat].forfeited:
        row.append(label(f"+{view.pot}", 22, GOLD))
    paste_row(picture, row, x, TOP + (_BAND + _HEIGHT) / 2 - 1, gap=13)


@cache
def _plate(width: int, colour: Colour, *, banded: bool) -> Sprite:
    # Hard edges, as the names need the bytes that smooth ones would cost.
    pen = Pen(width, _HEIGHT, oversample=1)
    pen.slab((0, 0, width, _HEIGHT), 12, colour, edge=1)
    pen.slab((3, _BAND if banded else 3, width - 3, _HEIGHT - 3), 9, INK)
    return Sprite.from_art(pen.finish())
