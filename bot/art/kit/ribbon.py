"""The ribbon across the top of a picture: gold for a title or a winner, and silver for the players in a draw."""

from functools import cache

from PIL import Image

from bot.art.kit.emblems import Stamp, crown, plate, stamp
from bot.art.kit.names import name_sprite, tallest_that_fits
from bot.art.kit.palette import GOLD, INK, PAPER, RGB, SEAT_COLOURS, SLATE, STEEL
from bot.art.kit.pen import Pen, mirrored
from bot.art.kit.sprite import WIDTH, Sprite, paste_row
from bot.art.kit.text import Label, text_sprite
from bot.engine import Outcome

RIBBON_BOTTOM = 122
_TOP, _HEIGHT = 22, 84
_MIDDLE = _TOP + _HEIGHT / 2 + 2
_LEFT = 76
_TEXT_WIDTH, _TEXT_HEIGHTS = 516, range(26, 47, 2)
_WINNERS_HEIGHTS = range(36, 47, 2)
_EQUALS_WIDTH = 46


def draw_outcome(picture: Image.Image, outcome: Outcome, names: list[str]) -> None:
    if outcome.winner is None:
        _ribbon(STEEL, SLATE).paste(picture, 0, _TOP)
        paste_row(picture, _equals([names[seat] for seat in outcome.drawn]), WIDTH / 2, _MIDDLE, gap=13)
        stamp(Stamp.TIED, 56).paste_centred(picture, _LEFT - 10, _TOP + 18)
        return
    draw_winner(picture, names[outcome.winner], SEAT_COLOURS[outcome.winner])


def draw_title(picture: Image.Image, title: Label, tails: RGB) -> None:
    _draw_gold(picture, title.shown(min(_TEXT_HEIGHTS), _TEXT_WIDTH), _TEXT_HEIGHTS, tails)


def draw_subtitle(picture: Image.Image, subtitle: Label) -> None:
    """Draw the subtitle on a small plate across the ribbon's foot."""
    words = name_sprite(subtitle.shown(20, 420), 20, 420, PAPER)
    plate(words.width // 32 * 32 + 72, 44, GOLD).bearing(words).paste_centred(picture, WIDTH / 2, RIBBON_BOTTOM + 2)


def draw_winner(picture: Image.Image, name: str, tails: RGB) -> None:
    _draw_gold(picture, name, _WINNERS_HEIGHTS, tails)
    crown(84, tilt=-24).paste_centred(picture, _LEFT - 14, _TOP + 16)


def _draw_gold(picture: Image.Image, text: str, heights: range, tails: RGB) -> None:
    height = tallest_that_fits(text, heights, _TEXT_WIDTH)
    _ribbon(GOLD, tails).paste(picture, 0, _TOP)
    name_sprite(text, height, _TEXT_WIDTH, GOLD, inverse=True).paste_centred(picture, WIDTH / 2, _MIDDLE)


def _equals(names: list[str]) -> list[Sprite]:
    """The names of those who drew, all at one height, with equals signs between them."""
    width = (_TEXT_WIDTH + _EQUALS_WIDTH) // max(1, len(names)) - _EQUALS_WIDTH
    height = min((tallest_that_fits(name, _TEXT_HEIGHTS, width) for name in names), default=0)
    row = []
    for name in names:
        row += [text_sprite("=", 36, STEEL, inverse=True), name_sprite(name, height, width, STEEL, inverse=True)]
    return row[1:]


@cache
def _ribbon(colour: RGB, tails: RGB) -> Sprite:
    drop = 14
    pen, foot = Pen(WIDTH, _HEIGHT + drop + 2, oversample=2), _HEIGHT + drop
    tail = [(_LEFT + 30, 2 * drop), (20, 2 * drop), (44, foot / 2 + drop), (20, foot), (_LEFT + 30, foot)]
    fold = [(_LEFT, _HEIGHT - 2), (_LEFT + 30, _HEIGHT - 2), (_LEFT + 30, foot)]
    for outline, fill in ((tail, tails), (fold, INK)):
        pen.shape(outline, fill, edge=3)
        pen.shape(mirrored(outline, WIDTH / 2), fill, edge=3)
    pen.slab((_LEFT, 0, WIDTH - _LEFT, _HEIGHT), 5, colour, edge=3)
    pen.slab((_LEFT + 3, 3, WIDTH - _LEFT - 3, 6), 0, PAPER)
    return Sprite.from_art(pen.finish())
