"""The picture of a podium: a block for each place, with those who took it stacked on top."""

from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from PIL import Image

from bot.art.kit.backgrounds import RAIL, podium_background
from bot.art.kit.emblems import cup, tag
from bot.art.kit.names import lettered, name_sprite, seat_name, tallest_that_fits
from bot.art.kit.palette import INK, MEDALS, PAPER, RED, SEAT_COLOURS
from bot.art.kit.pen import Pen, star
from bot.art.kit.png import Sheet
from bot.art.kit.ribbon import RIBBON_BOTTOM, draw_subtitle, draw_title
from bot.art.kit.sprite import WIDTH, Sprite
from bot.art.kit.text import Label, text_sprite

_BYTE_BUDGET = 60_000
_MOST_MEDALLISTS = 6
_LEFT_TO_RIGHT = 2, 1, 3
_LOWEST_BLOCKS = {3: 72, 2: 98, 1: 126}
_SPAN, _WIDEST = 672, 460
_CUP, _GAP, _RISE = 116, 4, 22
_NAME_ROW, _CHAMPIONS_ROW, _DETAIL_ROW = 48, 76, 34
_DETAIL = 20
_OWN_ROW, _STRIP = 92, 80
_SUBTITLE_ROW, _MORE_ROW = 28, 40


class Medallist(NamedTuple):
    """Somebody on the podium. `detail` is a line under the name, such as a count of wins."""

    place: int
    name: str
    detail: Label | None = None
    has_medal: bool = True
    """Whether the place earns a medal. It does not if the asker has reached it without a score."""


def draw_podium(
    heading: Label,
    medallists: Sequence[Medallist],
    own: Medallist | None = None,
    *,
    subtitle: Label | None = None,
    more: Label | None = None,
) -> bytes:
    """A PNG of one to six `medallists`, best first. Places may be shared, and one that nobody took has no block.

    `own` is whoever asked, in any place, and goes on a strip underneath. `more` counts the medallists left out.
    """
    if not 0 < len(medallists) <= _MOST_MEDALLISTS or any(medallist.place not in MEDALS for medallist in medallists):
        raise ValueError("a podium has one to six medallists, in places 1 to 3")
    names = [medallist.name for medallist in medallists]
    shown = [medallist._replace(name=seat_name(names, n)) for n, medallist in enumerate(medallists)]
    stacks = _stacks(shown, more)
    floor = RIBBON_BOTTOM + (_SUBTITLE_ROW if subtitle else 0) + max(map(_height, stacks))
    sheet = Sheet(podium_background(floor + (_OWN_ROW if own else 0) + RAIL))
    draw_title(sheet.picture, heading, RED)
    if subtitle:
        draw_subtitle(sheet.picture, subtitle)
    for column, stack in enumerate(stacks):
        _draw_stack(sheet.picture, stack, WIDTH / 2 + (column - (len(stacks) - 1) / 2) * stack[-1].width, floor)
    if own:
        _draw_own(sheet.picture, own, floor + _STRIP // 2)
    return sheet.png(_BYTE_BUDGET)


def _draw_own(picture: Image.Image, own: Medallist, y: int) -> None:
    """Draw the asker's strip, with the place on the left, the detail on the right, and the name between them."""
    colour = MEDALS.get(own.place if own.has_medal else 0, SEAT_COLOURS[0])
    tag(_SPAN, _STRIP, colour).paste_centred(picture, WIDTH / 2, y)
    place = name_sprite(f"#{own.place}", 36 if own.place < 1000 else 28, 140, colour, inverse=True)
    left, right = (WIDTH - _SPAN) // 2 + place.width + 36, (WIDTH + _SPAN) // 2 - 6
    place.paste_centred(picture, left - 18 - place.width / 2, y)
    # Widths go in steps, so that the cache of tags holds few of them.
    ground = tag((right - left) // 8 * 8, _STRIP - 12, PAPER)
    left = right - ground.width
    ground.paste_centred(picture, (left + right) / 2, y)
    if own.detail:
        detail = name_sprite(own.detail.shown(24, 176), 24, 176, colour)
        ground = tag(detail.width // 16 * 16 + 40, _STRIP - 20, INK).bearing(detail)
        right -= ground.width + 4
        ground.paste_centred(picture, right + ground.width / 2, y)
    name, room = own.name if lettered(own.name) else "★", right - left - 24
    height = tallest_that_fits(name, range(24, 35, 2), room)
    name_sprite(name, height, room, PAPER, inverse=True).paste_centred(picture, (left + right) / 2, y)


def _stacks(medallists: list[Medallist], more: Label | None) -> list[list[Sprite]]:
    """Returns a stack for each place, from left to right: its cup, nameplates and block, from the top down.

    A block is made taller if need be, so that a place that many share never stands higher than a better one.
    """
    places = {medallist.place for medallist in medallists}
    width = min(_WIDEST, _SPAN // len(places))
    stacks = {}
    lower: list[Sprite] = []
    for place in sorted(places, reverse=True):
        sharers = [medallist for medallist in medallists if medallist.place == place]
        row = _CHAMPIONS_ROW if place == 1 and len(sharers) == 1 else _NAME_ROW
        plates = [_plate(medallist, width - 12, row) for medallist in sharers]
        if more and place == max(places):
            words = name_sprite(more.shown(_DETAIL, width - 28), _DETAIL, width - 28, PAPER)
            plates.append(tag(width - 12, _MORE_ROW, INK).bearing(words))
        level = max(_height(lower[-1:]), _height(lower) - _height(plates))
        block = _block(place, width, max(_LOWEST_BLOCKS[place], level + _RISE))
        stacks[place] = lower = [cup(_CUP), *plates, block] if place == 1 else [*plates, block]
    return [stacks[place] for place in _LEFT_TO_RIGHT if place in places]


def _height(stack: list[Sprite]) -> int:
    return sum(piece.height + _GAP for piece in stack)


def _draw_stack(picture: Image.Image, stack: list[Sprite], x: float, floor: int) -> None:
    for piece in reversed(stack):
        piece.paste(picture, round(x - piece.width / 2), floor - piece.height)
        floor -= piece.height + _GAP


def _plate(medallist: Medallist, width: int, row: int) -> Sprite:
    room = width - 16
    ground = tag(width, row + (_DETAIL_ROW if medallist.detail else 0), PAPER)
    image = ground.image.copy()
    name = name_sprite(
        medallist.name, tallest_that_fits(medallist.name, range(24, row * 4 // 7, 2), room), room, PAPER, inverse=True
    )
    name.paste_centred(image, width / 2, row / 2)
    if medallist.detail:
        detail = name_sprite(medallist.detail.shown(_DETAIL, room), _DETAIL, room, MEDALS[medallist.place])
        tag(width - 6, _DETAIL_ROW - 2, INK).bearing(detail).paste(image, 3, row - 1)
    return ground._replace(image=image)


@lru_cache(maxsize=16)
def _block(place: int, width: int, height: int) -> Sprite:
    size, metal = _LOWEST_BLOCKS[place], MEDALS[place]
    pen = Pen(width, height, oversample=2)
    pen.slab((0, 0, width, height), 5, metal, edge=3)
    pen.slab((3, 3, width - 3, 7), 0, PAPER)
    for side in (-1, 1):
        pen.shape(star(width / 2 + side * size / 2, height / 2, size / 7, size / 16, 5), PAPER, edge=2)
    return Sprite.from_art(pen.finish()).bearing(text_sprite(str(place), size // 2, metal, inverse=True))
