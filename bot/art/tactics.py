"""The picture of a game of tactics in play.

From the left: the seats with the last round between them, the two hands with the buttons' labels between them, and the
pot. A bar of all the points runs along the bottom. A star always means points.
"""

from collections.abc import Iterable
from functools import cache, lru_cache

from PIL import Image, ImageDraw

from bot.art.kit.backgrounds import felt, shadow
from bot.art.kit.cards import Size, card_sprite
from bot.art.kit.emblems import cross, crown, swords, tag, tick, trophy
from bot.art.kit.names import name_sprite, seat_name
from bot.art.kit.palette import GOLD, GREEN_CLOTH, INK, PAPER, RGB, SEAT_COLOURS, SLATE, STEEL, index, plainer
from bot.art.kit.pen import Pen
from bot.art.kit.png import Sheet
from bot.art.kit.sprite import WIDTH, Sprite, paste_row
from bot.art.kit.text import Label, text_sprite
from bot.art.nameplate import PLATE_HEIGHT, draw_blank_plate, fill_nameplate
from bot.engine import Card, score
from bot.engine.tactics import Pick, View
from bot.engine.tactics.rules import ALL_POINTS, PICKS_FOR

_BYTE_BUDGET = 36_000
"""The PNG's size limit. A table of court cards fits, as compressing again would cost more than all the drawing."""

_TOP, _MIDDLE_Y, _BOTTOM = 14, 186, 358
_SEAT_X, _SEAT_WIDTH = 104, 174
_COLUMNS = dict(zip(Pick, (254, 369, 484), strict=True))
_RIM = 5
_PLATE_TOPS = _TOP, _BOTTOM - PLATE_HEIGHT
_HAND_TOPS = _TOP + _RIM, _BOTTOM - _RIM - Size.SMALL.height
_LAST_CARDS_X, _LAST_CARDS_Y = (_SEAT_X - 49, _SEAT_X + 49), _MIDDLE_Y - 20
_LABEL_WIDTH, _LABEL_HEIGHT, _LABEL_TEXT = 111, 34, 20

_POT_X, _WORTH_HEIGHT = 625, 62
_STACKS = {2: (Size.MEDIUM, 1, 62), 4: (Size.SMALL, 1, 45), 8: (Size.MINI, 2, 70), 13: (Size.TINY, 3, 56)}
"""The pot's layout, by the most prizes that it suits: their size, how many lie side by side, and the row step."""

_BAR_LEFT, _BAR_Y, _BAR_HEIGHT, _POINT_WIDTH = 48, 380, 22, 6


def draw_tactics(
    view: View,
    names: tuple[str, ...],
    faces: str,
    labels: tuple[Label, Label, Label],
    picked: tuple[bool, ...] = (False, False),
    marks: Iterable[tuple[int, Pick, bool]] = (),
) -> bytes:
    """A PNG of the table. `labels` say Low, Middle and High, and `picked` is which seats have made their pick.

    A review's `marks` put a tick on a seat's card if it was a good pick, and otherwise a cross.
    """
    sheet = Sheet(_table_background(view.depth > 0, labels, len(view.hands[0]), is_first=not view.rounds))
    picture = sheet.picture
    for seat, has_picked in enumerate(picked):
        _draw_seat(picture, view, seat, seat_name(names, seat), has_picked)
        _draw_hand(picture, view, seat, faces)
    for seat, pick, is_good in marks:
        (tick if is_good else cross)(56).paste_centred(picture, _COLUMNS[pick] + 28, _HAND_TOPS[seat] + 120)
    if view.rounds:
        _draw_last_round(picture, view, faces)
    if view.pot:
        _draw_pot(picture, view, faces)
    _draw_bar(picture, view)
    return sheet.png(_BYTE_BUDGET)


@lru_cache(maxsize=12)
def _table_background(war: bool, labels: tuple[Label, Label, Label], cards: int, *, is_first: bool) -> bytes:
    """What most rounds have in common: the cloth, the labels, and all that is under the cards and numbers."""
    # The cloth's pattern is left out, as the cards would mostly hide it, and it costs bytes.
    sheet, size = Sheet(felt(war).translate(plainer())), Size.SMALL
    picture = sheet.picture
    for seat, top in enumerate(_HAND_TOPS):
        draw_blank_plate(picture, SEAT_COLOURS[seat], _SEAT_X, _PLATE_TOPS[seat], _SEAT_WIDTH)
        for pick, x in _COLUMNS.items():
            left = x - size // 2
            if pick in PICKS_FOR[cards]:
                _rim(size, seat).paste(picture, left - _RIM, top - _RIM)
            else:
                box = left, top, left + size, top + size.height
                ImageDraw.Draw(picture).rounded_rectangle(box, 10, outline=index(shadow(war)), width=4)
    for (pick, x), label in zip(_COLUMNS.items(), labels, strict=True):
        if pick in PICKS_FOR[cards]:
            _label(label).paste_centred(picture, x, _MIDDLE_Y)
    if is_first:
        picture.paste(index(GREEN_CLOTH[0]), (_SEAT_X - 58, _MIDDLE_Y - 58), swords(116).mask)
    else:
        _backing(_SEAT_WIDTH, 152, INK).paste_centred(picture, _SEAT_X, _MIDDLE_Y)
        for seat, x in enumerate(_LAST_CARDS_X):
            _rim(Size.MINI, seat).paste_centred(picture, x, _LAST_CARDS_Y)
    _backing(ALL_POINTS * _POINT_WIDTH + 8, _BAR_HEIGHT + 8, INK).paste_centred(picture, WIDTH / 2, _BAR_Y)
    return sheet.as_background()


def _draw_seat(picture: Image.Image, view: View, seat: int, name: str, has_picked: bool) -> None:
    top, row = _PLATE_TOPS[seat], [text_sprite(f"★{view.points[seat]}", 25, GOLD)]
    fill_nameplate(picture, name, row, SEAT_COLOURS[seat], _SEAT_X, top, _SEAT_WIDTH)
    if has_picked:
        tick(46).paste_centred(picture, _SEAT_X + _SEAT_WIDTH / 2 - 20, top + PLATE_HEIGHT - 16)


def _draw_hand(picture: Image.Image, view: View, seat: int, faces: str) -> None:
    """Draw a seat's hand, with each card in its pick's column."""
    size, hand = Size.SMALL, view.hands[seat]
    for pick, card in zip(PICKS_FOR[len(hand)], hand, strict=True):
        picture.paste(_on_its_rim(card, faces, seat), (_COLUMNS[pick] - size // 2, _HAND_TOPS[seat]))


def _draw_last_round(picture: Image.Image, view: View, faces: str) -> None:
    """Draw the last round's two cards, such as `K > 9`, over the points won. A tie has swords instead of points."""
    last, size, y = view.rounds[-1], Size.MINI, _LAST_CARDS_Y
    for seat, x in enumerate(_LAST_CARDS_X):
        card_sprite(last.cards[seat], size, faces, dimmed=last.winner == 1 - seat).paste_centred(picture, x, y)
    text_sprite({0: ">", 1: "<", None: "="}[last.winner], 32).paste_centred(picture, _SEAT_X, y)
    if last.winner is None:
        paste_row(picture, [swords(48)] * min(max(view.depth, 1), 3), _SEAT_X, _MIDDLE_Y + 47, gap=4)
    else:
        crown(44).paste_centred(picture, _SEAT_X + (66 if last.winner else -32), y - 42)
        taken = text_sprite(f"+{score(last.pot)}", 26, SEAT_COLOURS[last.winner])
        taken.paste_centred(picture, _SEAT_X, _MIDDLE_Y + 47)


def _draw_pot(picture: Image.Image, view: View, faces: str) -> None:
    """Draw the prizes in a gold surround, over their worth. In a war they are stacked, so that every rank shows."""
    size, columns, step = next(stack for most, stack in _STACKS.items() if len(view.pot) <= most)
    width, height = size * columns, size.height + view.depth // columns * step
    left, top = _POT_X - width // 2, _MIDDLE_Y - (height + _WORTH_HEIGHT - 20) // 2
    _backing(width + 18, height + 18, GOLD).paste(picture, left - 9, top - 9)
    for position, prize in enumerate(view.pot):
        row, column = divmod(position, columns)
        card_sprite(prize, size, faces).paste(picture, left + column * size, top + row * step)
    y = top + height + _WORTH_HEIGHT / 2 - 10
    _oval(156, _WORTH_HEIGHT, GOLD).paste_centred(picture, _POT_X, y)
    text_sprite(f"★{score(view.pot)}", 36, GOLD).paste_centred(picture, _POT_X, y)
    if columns == 1:
        _pot_badge(war=view.depth > 0).paste_centred(picture, left + width - 24, top + 22)


def _draw_bar(picture: Image.Image, view: View) -> None:
    """Draw the bar that the seats' points fill from either end. The number in the gap is the points that are left."""
    top, left = _BAR_Y - _BAR_HEIGHT // 2, _BAR_LEFT
    for points, colour in ((view.points[0], SEAT_COLOURS[0]), (view.left, SLATE), (view.points[1], SEAT_COLOURS[1])):
        picture.paste(index(colour), (left, top, left + points * _POINT_WIDTH, top + _BAR_HEIGHT))
        left += points * _POINT_WIDTH
    gap = _BAR_LEFT + (view.points[0] + view.left / 2) * _POINT_WIDTH
    _oval(96, 36, STEEL).paste_centred(picture, gap, _BAR_Y)
    text_sprite(f"★{view.left}", 20).paste_centred(picture, gap, _BAR_Y)


def _label(label: Label) -> Sprite:
    room = _LABEL_WIDTH - 8
    words = name_sprite(label.shown(_LABEL_TEXT, room), _LABEL_TEXT, room, PAPER)
    return tag(_LABEL_WIDTH, _LABEL_HEIGHT, INK).bearing(words)


@lru_cache(maxsize=64)
def _on_its_rim(card: Card, faces: str, seat: int) -> Image.Image:
    """A card with its corners in the rim's colour, so that it needs no mask, which is the slow part of pasting."""
    image = Image.new("P", (Size.SMALL, Size.SMALL.height), index(SEAT_COLOURS[seat]))
    card_sprite(card, Size.SMALL, faces).paste(image, 0, 0)
    return image


def _rim(size: Size, seat: int) -> Sprite:
    return _backing(size + 2 * _RIM, size.height + 2 * _RIM, SEAT_COLOURS[seat])


@cache
def _oval(width: int, height: int, rim: RGB) -> Sprite:
    """A dark plate for a number or an emblem. Its hard edges take fewer bytes than those of the kit's plate."""
    pen = Pen(width, height, oversample=1)
    pen.slab((0, 0, width, height), height / 2, rim)
    pen.slab((3, 3, width - 3, height - 3), height / 2 - 3, INK)
    return Sprite.from_art(pen.finish())


@cache
def _pot_badge(war: bool) -> Sprite:
    return _oval(64, 64, GOLD).bearing(swords(46) if war else trophy(38))


@lru_cache(maxsize=16)
def _backing(width: int, height: int, colour: RGB) -> Sprite:
    # The backing is not anti-aliased, which keeps the PNG small.
    pen = Pen(width, height, oversample=1)
    pen.slab((0, 0, width, height), min(width // 8, height // 5, 18), colour)
    return Sprite.from_art(pen.finish())
