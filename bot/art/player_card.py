"""The picture of a player's stats: their rank and honours, their record, their latest games and their badges."""

from functools import cache
from typing import NamedTuple

from PIL import Image

from bot.art.kit.backgrounds import podium_background
from bot.art.kit.cards import Size, card_sprite
from bot.art.kit.emblems import crown, plate, swords, tag, trophy
from bot.art.kit.medallions import BADGES, MEDALLION, medallion
from bot.art.kit.names import lettered, name_sprite, tallest_that_fits
from bot.art.kit.palette import DEEP_NAVY, GOLD, INK, MEDALS, PAPER, RED, RGB, SEAT_COLOURS, SLATE, STEEL
from bot.art.kit.pen import Pen, mirrored, star
from bot.art.kit.png import Sheet
from bot.art.kit.ribbon import RIBBON_BOTTOM, draw_subtitle, draw_title, draw_winner
from bot.art.kit.sprite import WIDTH, Sprite, paste_row
from bot.art.kit.text import Label
from bot.engine import JOKERS

_BYTE_BUDGET = 60_000
_BLUE, _, _GREEN, _PINK = SEAT_COLOURS
_ROSETTE_X, _ROSETTE_Y = 156, 246
_TILES_X, _TILES_TOP, _TILE_WIDTH, _TILE_HEIGHT, _GAP = 496, RIBBON_BOTTOM + 26, 196, 116, 8
_SPAN, _FORM_Y, _GAMES, _MARK = 672, 434, 10, 54
_SHELF_TOP, _SHELF_ROW, _BADGES_IN_ROW = 480, MEDALLION + 8, 6


class Figure(NamedTuple):
    """A short value, such as "31" or "64%", and what it counts."""

    value: str
    caption: Label


class PlayerCard(NamedTuple):
    name: str
    subtitle: Label | None
    """What the stats are narrowed to, if anything."""
    rank: Figure | None
    """The place, such as "3", and the period that it is for."""
    record: tuple[Figure, ...]
    """Wins, losses, draws and streak."""
    form: tuple[bool | None, ...]
    """Up to ten latest games, oldest first: won, lost, or `None` for a draw."""
    crowns: int
    """Seasons won."""
    titles: int
    """Tournaments won."""
    badges: tuple[str, ...]
    """The badges earned, in order. One that has no medallion is left out of the picture."""


def draw_player_card(card: PlayerCard) -> bytes:
    """A PNG of a player's stats. It grows by a row when one row of badges is not enough."""
    badges = [medallion(badge) for badge in card.badges if badge in BADGES]
    rows = 2 if len(badges) > _BADGES_IN_ROW else 1
    sheet = Sheet(podium_background(_SHELF_TOP + rows * _SHELF_ROW + 38))
    picture, name = sheet.picture, lettered(card.name) or "★ ★ ★"
    if card.rank and card.rank.value == "1":
        draw_winner(picture, name, RED)
    else:
        # The name is also the label's fallback `signs`, so a long one is cut short instead of replaced.
        draw_title(picture, Label(name, name), RED)
    _draw_rank(picture, card.rank)
    _draw_honours(picture, card)
    for n, (figure, colour) in enumerate(zip(card.record, (_GREEN, _PINK, STEEL, GOLD), strict=True)):
        x, top = _TILES_X + (n % 2 - 0.5) * (_TILE_WIDTH + _GAP), _TILES_TOP + n // 2 * (_TILE_HEIGHT + _GAP)
        _draw_figure(picture, figure, colour, x, top)
    if card.subtitle:
        draw_subtitle(picture, card.subtitle)

    tag(_SPAN, _MARK + 18, INK).paste_centred(picture, WIDTH / 2, _FORM_Y)
    marks = [*map(_mark, card.form[-_GAMES:]), *[_slot(_MARK)] * _GAMES]
    paste_row(picture, marks[:_GAMES], WIDTH / 2, _FORM_Y, gap=11)

    tag(_SPAN, rows * _SHELF_ROW + 14, INK).paste(picture, (WIDTH - _SPAN) // 2, _SHELF_TOP)
    for row in range(rows):
        shelf = [*badges[row * _BADGES_IN_ROW :], *[_slot(MEDALLION)] * _BADGES_IN_ROW]
        paste_row(picture, shelf[:_BADGES_IN_ROW], WIDTH / 2, _SHELF_TOP + 7 + (row + 0.5) * _SHELF_ROW, gap=10)
    return sheet.png(_BYTE_BUDGET)


def _draw_rank(picture: Image.Image, rank: Figure | None) -> None:
    """Draw a rosette in front of the two jokers. For somebody who has no rank yet, it shows the swords."""
    for side in (-1, 1):
        _leaning_card(side).paste_centred(picture, _ROSETTE_X + side * 58, _ROSETTE_Y - 26)
    colour = MEDALS.get(int(rank.value) if rank else 0, _BLUE)
    _rosette(colour).paste_centred(picture, _ROSETTE_X, _ROSETTE_Y + 20)
    if rank is None:
        swords(104).paste_centred(picture, _ROSETTE_X, _ROSETTE_Y)
        return
    text = f"#{rank.value}"
    face = name_sprite(text, tallest_that_fits(text, range(28, 61, 4), 116), 126, colour)
    face.paste_centred(picture, _ROSETTE_X, _ROSETTE_Y - 6)
    caption = name_sprite(rank.caption.shown(20, 220), 20, 220, PAPER)
    plate(caption.width // 16 * 16 + 48, 42, colour).bearing(caption).paste_centred(
        picture, _ROSETTE_X, _ROSETTE_Y + 62
    )


def _draw_honours(picture: Image.Image, card: PlayerCard) -> None:
    """Draw the counts of seasons and tournaments won, if there are any, across the rosette's tails."""
    honours = [each for each in ((crown(48, tilt=0), card.crowns), (trophy(36), card.titles)) if each[1]]
    for n, (emblem, count) in enumerate(honours):
        x, y = _ROSETTE_X + (n - (len(honours) - 1) / 2) * 134, 362
        plate(130, 58, GOLD).paste_centred(picture, x, y)
        paste_row(picture, [emblem, name_sprite(str(count), 28 if count < 100 else 22, 58, GOLD)], x, y, gap=5)


def _draw_figure(picture: Image.Image, figure: Figure, colour: RGB, x: float, top: int) -> None:
    room = _TILE_WIDTH - 20
    tag(_TILE_WIDTH, _TILE_HEIGHT, PAPER).paste_centred(picture, x, top + _TILE_HEIGHT / 2)
    height = tallest_that_fits(figure.value, range(40, 53, 4), room)
    name_sprite(figure.value, height, room, PAPER, inverse=True).paste_centred(picture, x, top + 39)
    caption = name_sprite(figure.caption.shown(20, room), 20, room, colour)
    tag(_TILE_WIDTH - 6, 38, INK).bearing(caption).paste_centred(picture, x, top + _TILE_HEIGHT - 22)


@cache
def _leaning_card(side: int) -> Sprite:
    return card_sprite(JOKERS[side < 0], Size.SMALL).tilted(side * 18)


@cache
def _rosette(colour: RGB) -> Sprite:
    pen = Pen(200, 240, oversample=2)
    tail = [(62, 150), (34, 222), (63, 215), (80, 238), (104, 160)]
    for outline in (tail, mirrored(tail, 100)):
        pen.shape(outline, RED, edge=3)
    pen.shape(star(100, 100, 98, 86, 20), colour, edge=3)
    pen.dot(100, 100, 78, PAPER, edge=2)
    pen.dot(100, 100, 72, INK)
    return Sprite.from_art(pen.finish())


@cache
def _mark(won: bool | None) -> Sprite:
    """A game's result, told by shape as well as colour: a tick, a cross or an equals sign."""
    pen = Pen(100, 100, _MARK / 100)
    pen.dot(50, 50, 50, {True: _GREEN, False: RED, None: SLATE}[won])
    if won:
        pen.line([(27, 52), (43, 68), (73, 34)], INK, 14)
    elif won is None:
        for y in (37, 63):
            pen.line([(29, y), (71, y)], PAPER, 13)
    else:
        for ends in ([(33, 33), (67, 67)], [(67, 33), (33, 67)]):
            pen.line(ends, PAPER, 13)
    return Sprite.from_art(pen.finish())


@cache
def _slot(size: int) -> Sprite:
    """The faint place of a game not yet played, or a badge not yet earned."""
    pen = Pen(100, 100, size / 100)
    pen.dot(50, 50, 44, DEEP_NAVY)
    pen.shape(star(50, 50, 22, 9, 4), INK)
    return Sprite.from_art(pen.finish())
