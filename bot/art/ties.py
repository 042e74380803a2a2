"""One tie of a bracket: a plate with its two names, one over the other."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.art.emblems import swords, tag
from bot.art.names import name_label, tallest_that_fits
from bot.art.palette import ASH, GOLD, INK, PAPER, RED, SLATE
from bot.art.pen import Pen
from bot.art.sprite import Sprite

TIE_HEIGHT = 80
_ROW, _PADDING, _GLOW = 38, 9, 5
_NAME_HEIGHTS = range(20, 23, 2)


class Tie(NamedTuple):
    names: tuple[str | None, str | None]
    """`None` is a side not known yet, or the empty side of a bye."""
    winner: int | None = None
    live: bool = False


def is_bye(tie: Tie) -> bool:
    return tie.winner is not None and None in tie.names


def winner_of(tie: Tie) -> str | None:
    return None if tie.winner is None else tie.names[tie.winner]


def draw_tie(picture: Image.Image, tie: Tie, x: int, y: int, width: int) -> None:
    """Centred on a point. A bye is one plain name, so that it is not taken for a win."""
    room = width - 2 * _PADDING
    height = min(tallest_that_fits(name or "", _NAME_HEIGHTS, room) for name in tie.names)
    if is_bye(tie):
        name = name_label(winner_of(tie) or "", height, room, PAPER)
        tag(width, _ROW, INK).bearing(name).paste_centred(picture, x, y)
        return
    _plate(width, live=tie.live).paste_centred(picture, x, y)
    for side, text in enumerate(tie.names):
        if text is None:
            continue
        middle, won = y + (side - 0.5) * _ROW, side == tie.winner
        colour = GOLD if won else PAPER if tie.winner is None else ASH
        if won or tie.live:
            tag(width - 4, _ROW, colour).paste_centred(picture, x, middle)
        name_label(text, height, room, colour, inverse=won or tie.live).paste_centred(picture, x, middle)
    if tie.live:
        swords(28).paste_centred(picture, x - width / 2 - 2, y)


@cache
def _plate(width: int, *, live: bool) -> Sprite:
    right, bottom = width + _GLOW, TIE_HEIGHT + _GLOW
    pen = Pen(right + _GLOW, bottom + _GLOW, oversample=2)
    if live:
        pen.slab((0, 0, right + _GLOW, bottom + _GLOW), 15, RED)
    pen.slab((_GLOW, _GLOW, right, bottom), 10, RED if live else INK)
    middle = _GLOW + TIE_HEIGHT / 2
    pen.slab((_GLOW + _PADDING, middle - 1, right - _PADDING, middle + 1), 0, SLATE)
    return Sprite.from_art(pen.finish())
