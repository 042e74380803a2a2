"""The table: a column for each seat, with its stakes at the top, its cards, and its name at the bottom."""

from string import ascii_letters, digits
from typing import NamedTuple

from PIL import Image, ImageDraw

from bot.art.cards import ENGLISH_FACES, Size, card_sprite, spread
from bot.art.emblems import Badge, badge, crown, halo, pile, plate, swords
from bot.art.felt import RAIL, chart_background, felt, shadow, victory_background
from bot.art.fonts import glyph
from bot.art.nameplates import draw_nameplate
from bot.art.names import seat_name
from bot.art.palette import BRONZE, GOLD, GREEN_CLOTH, PAPER, STEEL, index
from bot.art.png import Sheet
from bot.art.spots import Cards, Spot, spot
from bot.art.sprite import WIDTH, Sprite, paste_row, row_width
from bot.art.stakes import Shelf, draw_stakes, rows_of
from bot.art.text import label
from bot.engine import PublicView, deck, score

_CARDS_BOTTOM = 311
_MIDDLE_Y = 184
_POT_Y, _POT_BOTTOM, _POT_WIDTH = 28, 54, 124
_HALO_ROOM = 8
_MAX_SWORDS = 5
_NARROWEST_STAKE = 30


class Layout(NamedTuple):
    columns: tuple[int, ...]
    """The middle of each seat's column."""
    column_width: int
    size: Size
    top: int
    shelf: Shelf


def draw_table(view: PublicView, faces: str = ENGLISH_FACES, names: tuple[str, ...] = ()) -> bytes:
    """A PNG of the table. `faces` is the index letters of the jack, queen, king and ace."""
    sheet = Sheet(felt(war=view.depth > 0))
    picture = sheet.picture
    spots = [spot(view, seat) for seat in range(len(view.seats))]
    layout = lay_out(view, spots)
    for seat, x in enumerate(layout.columns):
        draw_stakes(picture, spots[seat], x, layout.shelf, faces)
        _draw_front(picture, view, spots[seat], x, layout, faces)
        draw_nameplate(picture, view, seat, seat_name(names, seat), x, layout.column_width)
    _draw_pot(picture, view)
    return sheet.png()


def warm_up() -> None:
    """Build the sprites that would otherwise slow the first flips."""
    felt(war=False)
    felt(war=True)
    chart_background()
    victory_background(won=True)
    for character in digits + ascii_letters:
        glyph(character)
    for size in Size:
        for card in (None, *deck(jokers=True)):
            card_sprite(card, size)


def lay_out(view: PublicView, spots: list[Spot]) -> Layout:
    """Use the largest cards that fit the columns and leave the stakes legible."""
    seats = len(spots)
    column = (WIDTH - 2 * RAIL - 8) // seats
    columns = tuple(round(WIDTH / 2 + (seat - (seats - 1) / 2) * column) for seat in range(seats))
    shelf_width = column - (_POT_WIDTH if seats == 2 else 4)
    longest_row = shelf_width // _NARROWEST_STAKE
    rows = max(len(rows_of(place, longest_row)) for place in spots)
    # Two seats leave the middle free, so their stakes can rise beside the pot.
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
    return Layout(columns, column, size, top, Shelf(stake_size, shelf_width, top - _HALO_ROOM, row_step, longest_row))


def _draw_front(picture: Image.Image, view: PublicView, place: Spot, x: int, layout: Layout, faces: str) -> None:
    size, top = layout.size, layout.top
    width = spread(size, len(place.front) or 1)
    left, bottom = x - width // 2, top + size.height
    shade = index(shadow(view.depth > 0))
    if not place.front:
        ImageDraw.Draw(picture).rounded_rectangle((left, top, left + width, bottom), 12, outline=shade, width=5)
        if place.badge:
            badge(place.badge, 80).paste_centred(picture, x, (top + bottom) / 2)
        return

    if place.won:
        halo(width, size.height).paste_centred(picture, left + width / 2, (top + bottom) / 2)
    for position, card in enumerate(place.front):
        sprite, card_left = card_sprite(card, size, faces, dimmed=place.dimmed), left + position * (size // 2)
        if not place.won:
            picture.paste(shade, (card_left + 3, top + 6), sprite.mask)
        sprite.paste(picture, card_left, top)

    if view.rules.addition:
        _draw_sum(picture, place.front, x, bottom - 16, place.won)
    # Over stakes, the far corner hides only backs. Otherwise a pair's corner could reach the pot.
    corner = x + (spread(size, view.rules.cards_up) if place.stakes else size) // 2
    if place.won:
        crown(size // 4 + 44).paste_centred(picture, corner - 16, top - 16)
    if place.badge is Badge.TIED:
        badge(place.badge, 52).paste_centred(picture, corner - 14, top - 8)
    elif place.badge:
        badge(place.badge, size // 2).paste_centred(picture, x, top + size.height * 0.56)


def _draw_sum(picture: Image.Image, front: Cards, x: int, y: int, won: bool) -> None:
    if cards := [card for card in front if card]:
        plate(92, 48, GOLD if won else STEEL).paste_centred(picture, x, y)
        label(f"={score(cards)}", 25, GOLD if won else PAPER).paste_centred(picture, x, y)


def _draw_pot(picture: Image.Image, view: PublicView) -> None:
    """The cards at stake until they are won, and a pair of swords for each war."""
    row: list[Sprite] = []
    wars = min(view.depth, _MAX_SWORDS)
    if len(view.seats) > 2:
        row += [swords(36)] * wars
    else:
        _draw_swords_between(picture, wars, narrow=view.rules.addition)
    if view.pot and view.pot_winner is None:
        row += [pile(40), label(str(view.pot), 25)]
    if row:
        # Widths go in steps, so that a few cached plates serve every pot.
        width = (row_width(row, 6) + 52) // 20 * 20
        if len(view.seats) == 2:
            width = min(width, _POT_WIDTH)
        plate(width, 50, GOLD if wars else BRONZE).paste_centred(picture, WIDTH / 2, _POT_Y)
        paste_row(picture, row, WIDTH / 2, _POT_Y, gap=6)


def _draw_swords_between(picture: Image.Image, wars: int, narrow: bool) -> None:
    """Between two seats. In peace they are only a shadow on the cloth."""
    emblem = swords(64 if narrow or wars > 2 else 116)
    if not wars:
        corner = (WIDTH - emblem.width) // 2, _MIDDLE_Y - emblem.height // 2
        picture.paste(index(GREEN_CLOTH[1]), corner, emblem.mask)
    for war in range(wars):
        emblem.paste_centred(picture, WIDTH / 2, _MIDDLE_Y + (war - (wars - 1) / 2) * emblem.height * 0.88)
