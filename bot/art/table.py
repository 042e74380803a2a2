"""The picture of a game in play. Each seat has a column: its stakes in any war, its cards, then its nameplate."""

from functools import lru_cache
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.art.kit.backgrounds import RAIL, felt, shadow
from bot.art.kit.cards import ENGLISH_FACES, Size, card_sprite, spread
from bot.art.kit.emblems import Stamp, crown, halo, pile, plate, stamp, swords, trophy
from bot.art.kit.names import seat_name
from bot.art.kit.palette import BRONZE, GOLD, GREEN_CLOTH, PAPER, SEAT_COLOURS, STEEL, index
from bot.art.kit.png import Sheet
from bot.art.kit.spots import Cards, Spot, is_playing, spot
from bot.art.kit.sprite import WIDTH, Sprite, paste_row, row_width
from bot.art.kit.text import text_sprite
from bot.art.nameplate import draw_blank_plate, fill_nameplate
from bot.engine import Card, PublicView, score

_CARDS_BOTTOM = 311
_MIDDLE_Y = 184
_POT_Y, _POT_BOTTOM, _POT_WIDTH = 28, 54, 124
_HALO_ROOM = 8
_MAX_SWORDS = 5
_NARROWEST_STAKE = 30
"""A row is split if its cards would show less than this width each."""

_MAX_STAKE_ROWS = 3
_FEWEST_PLACES = 3
"""A row of fewer stakes is laid out as if it had this many, which keeps it clear of the crown on the right."""

_PLATE_TOP, _WIDEST_PLATE = 321, 250


class Shelf(NamedTuple):
    """The room for one seat's stakes, which are the small cards it has put into wars. Their rows overlap."""

    size: Size
    width: int
    bottom: int
    row_step: int
    longest_row: int


class Stake(NamedTuple):
    """One small card, and where it goes."""

    card: Card | None
    left: int
    top: int
    showing: int
    """The width that the next card leaves uncovered."""


class TableLayout(NamedTuple):
    columns: tuple[int, ...]
    """The middle of each seat's column."""
    column_width: int
    size: Size
    top: int
    shelf: Shelf

    @property
    def plate_width(self) -> int:
        return min(_WIDEST_PLATE, self.column_width - 4)


def draw_table(view: PublicView, faces: str = ENGLISH_FACES, names: tuple[str, ...] = ()) -> bytes:
    """A PNG of the table. `faces` is a language's letters for the jack, queen, king and ace."""
    seats = range(len(view.seats))
    spots = [spot(view, seat) for seat in seats]
    layout, playing = lay_out(view, spots), tuple([is_playing(view, seat) for seat in seats])
    fronts = tuple([len(each.front) for each in spots])
    sheet = Sheet(_table_background(layout, view.depth, view.rules.addition, fronts, playing))
    picture = sheet.picture
    for seat, x in enumerate(layout.columns):
        draw_stakes(picture, spots[seat], x, layout.shelf, faces)
        _draw_front(picture, view, spots[seat], x, layout, faces)
        name, row = seat_name(names, seat), _score(view, seat, playing[seat])
        fill_nameplate(picture, name, row, SEAT_COLOURS[seat], x, _PLATE_TOP, layout.plate_width, playing=playing[seat])
    _draw_pot(picture, view)
    return sheet.png()


@lru_cache(maxsize=12)
def _table_background(
    layout: TableLayout, depth: int, addition: bool, fronts: tuple[int, ...], playing: tuple[bool, ...]
) -> bytes:
    """What most flips have in common: the cloth, blank nameplates, and a shadow or an outline for each seat's cards."""
    sheet, size, top = Sheet(felt(war=depth > 0)), layout.size, layout.top
    picture, shade = sheet.picture, index(shadow(depth > 0))
    for seat, (x, cards) in enumerate(zip(layout.columns, fronts, strict=True)):
        left = x - spread(size, cards or 1) // 2
        if not cards:
            box = left, top, left + size, top + size.height
            ImageDraw.Draw(picture).rounded_rectangle(box, 12, outline=shade, width=5)
        for position in range(cards):
            picture.paste(shade, (left + position * (size // 2) + 3, top + 6), card_sprite(None, size).mask)
        draw_blank_plate(picture, SEAT_COLOURS[seat], x, _PLATE_TOP, layout.plate_width, playing=playing[seat])
    if len(fronts) == 2:
        _draw_swords_between(picture, min(depth, _MAX_SWORDS), narrow=addition)
    return sheet.as_background()


def lay_out(view: PublicView, spots: list[Spot]) -> TableLayout:
    """Use the largest cards that fit the columns and leave the stakes legible."""
    seats = len(spots)
    column = (WIDTH - 2 * RAIL - 8) // seats
    columns = tuple(round(WIDTH / 2 + (seat - (seats - 1) / 2) * column) for seat in range(seats))
    shelf_width = column - (_POT_WIDTH if seats == 2 else 4)
    longest_row = shelf_width // _NARROWEST_STAKE
    rows = max(len(_stake_rows(place, longest_row)) for place in spots)
    # The pot is at the top, in the middle. Two seats' stakes fit on either side of it, and more must stay below it.
    stakes_top = RAIL + 8 if seats == 2 else _POT_BOTTOM
    stake_size = Size.MINI if seats == 2 or (seats == 3 and rows < 2) else Size.TINY
    rank_height = stake_size * 4 // 5
    for size in (Size.LARGE, Size.MEDIUM, Size.SMALL):
        room = _CARDS_BOTTOM - size.height - _HALO_ROOM - stakes_top
        if spread(size, view.rules.cards_up) + 12 <= column and (not rows or room >= rows * rank_height):
            break
    if rows:
        row_step = min(room // rows, stake_size.height - _HALO_ROOM - 2)
        top = _CARDS_BOTTOM - size.height - (room - rows * row_step) // 2
    else:
        row_step, top = 0, (_POT_BOTTOM + _CARDS_BOTTOM - size.height) // 2
    return TableLayout(
        columns, column, size, top, Shelf(stake_size, shelf_width, top - _HALO_ROOM, row_step, longest_row)
    )


def _draw_front(picture: Image.Image, view: PublicView, place: Spot, x: int, layout: TableLayout, faces: str) -> None:
    """Draw a seat's full-size cards, with any halo, crown, sum or stamp."""
    size, top = layout.size, layout.top
    width = spread(size, len(place.front) or 1)
    left, bottom = x - width // 2, top + size.height
    if not place.front:
        if place.stamp:
            stamp(place.stamp, 80).paste_centred(picture, x, (top + bottom) / 2)
        return

    if place.won:
        halo(width, size.height).paste_centred(picture, left + width / 2, (top + bottom) / 2)
    for position, card in enumerate(place.front):
        card_sprite(card, size, faces, dimmed=place.dimmed).paste(picture, left + position * (size // 2), top)

    if view.rules.addition:
        _draw_sum(picture, place.front, x, bottom - 16, place.won)
    # The crown or stamp goes on the top right corner, where any stakes that it covers are face down. With no stakes
    # the cards lie higher, so over a pair it moves inwards to stay clear of the pot.
    corner = x + (spread(size, view.rules.cards_up) if place.stakes else size) // 2
    if place.won:
        crown(size // 4 + 44).paste_centred(picture, corner - 16, top - 16)
    if place.stamp is Stamp.TIED:
        stamp(place.stamp, 52).paste_centred(picture, corner - 14, top - 8)
    elif place.stamp:
        stamp(place.stamp, size // 2).paste_centred(picture, x, top + size.height * 0.56)


def _draw_sum(picture: Image.Image, front: Cards, x: int, y: int, won: bool) -> None:
    if cards := [card for card in front if card]:
        plate(92, 48, GOLD if won else STEEL).paste_centred(picture, x, y)
        text_sprite(f"={score(cards)}", 25, GOLD if won else PAPER).paste_centred(picture, x, y)


def _draw_pot(picture: Image.Image, view: PublicView) -> None:
    """Draw the number of cards at stake until they are won, and with three or more seats, swords for each war."""
    wars = min(view.depth, _MAX_SWORDS)
    row = [swords(36)] * wars if len(view.seats) > 2 else []
    if view.pot and view.pot_winner is None:
        row += [pile(40), text_sprite(str(view.pot), 25)]
    if row:
        # The width is rounded to 20 pixels, so that a few cached plates serve every pot.
        width = (row_width(row, 6) + 52) // 20 * 20
        if len(view.seats) == 2:
            width = min(width, _POT_WIDTH)
        plate(width, 50, GOLD if wars else BRONZE).paste_centred(picture, WIDTH / 2, _POT_Y)
        paste_row(picture, row, WIDTH / 2, _POT_Y, gap=6)


def _draw_swords_between(picture: Image.Image, wars: int, narrow: bool) -> None:
    """Draw the swords between the seats of a two-seat game. With no war, they are a faint mark on the cloth."""
    emblem = swords(64 if narrow or wars > 2 else 116)
    if not wars:
        corner = (WIDTH - emblem.width) // 2, _MIDDLE_Y - emblem.height // 2
        picture.paste(index(GREEN_CLOTH[1]), corner, emblem.mask)
    for war in range(wars):
        emblem.paste_centred(picture, WIDTH / 2, _MIDDLE_Y + (war - (wars - 1) / 2) * emblem.height * 0.88)


def _stake_rows(place: Spot, longest: int) -> list[Cards]:
    """A row for each of the latest wars. A row of more than `longest` cards is split in two if there is room."""
    halved: list[Cards] = []
    for row in place.stakes:
        half = (len(row) + 1) // 2
        halved += [row[:half], row[half:]] if len(row) > longest else [row]
    return halved if len(halved) <= _MAX_STAKE_ROWS else list(place.stakes[-_MAX_STAKE_ROWS:])


def arrange_stakes(place: Spot, x: int, shelf: Shelf) -> list[Stake]:
    """Place the latest rows, centred on `x`. The cards of a row that is too long for the shelf overlap."""
    rows, size = _stake_rows(place, shelf.longest_row), shelf.size
    stakes = []
    for number, row in enumerate(rows):
        last = len(row) - 1
        steps = max(len(row), _FEWEST_PLACES) - 1
        step = min(size, (shelf.width - size) // steps)
        left, top = x - (size + steps * step) // 2, shelf.bottom - (len(rows) - number) * shelf.row_step
        stakes += [Stake(card, left + n * step, top, step if n < last else size) for n, card in enumerate(row)]
    return stakes


def draw_stakes(picture: Image.Image, place: Spot, x: int, shelf: Shelf, faces: str) -> None:
    for card, left, top, showing in arrange_stakes(place, x, shelf):
        card_sprite(card, shelf.size, faces, dimmed=place.dimmed, showing=showing).paste(picture, left, top)


def _score(view: PublicView, seat: int, playing: bool) -> list[Sprite]:
    """The row under a seat's name: its count of cards, and what it has just won."""
    row = [text_sprite(str(view.seats[seat].held), 25, PAPER if playing else STEEL)]
    if view.outcome and view.outcome.winner == seat:
        row.insert(0, trophy(28))
    if view.pot_winner == seat and not view.seats[seat].forfeited:
        row.append(text_sprite(f"+{view.pot}", 22, GOLD))
    return row
