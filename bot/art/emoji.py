"""Cards as emoji. Discord shows them about 22 pixels wide, so each is a square tile with little on it."""

from io import BytesIO

from PIL import Image, ImageFilter, ImageOps

from bot.art.kit.cards import ENGLISH_FACES, ink_of, pip, rank_letters
from bot.art.kit.fonts import CAPITAL_HEIGHT
from bot.art.kit.palette import GOLD, NAVY, PAPER, RGB
from bot.art.kit.pen import Pen, curve, mirrored, star
from bot.art.kit.text import line
from bot.engine import JOKERS, Card

_SIZE = 128
_RADIUS, _EDGE = 18, 5
_CLEARING = 3
_TALLEST_RANK = 102


def card_emoji(card: Card | None, faces: str = ENGLISH_FACES) -> bytes:
    """A PNG of a card's face, or of the back for `None`."""
    tile = _back() if card is None else _joker(ink_of(card)) if card in JOKERS else _face(card, faces)
    png = BytesIO()
    tile.save(png, "PNG")
    return png.getvalue()


def _tile(colour: RGB) -> Pen:
    pen = Pen(_SIZE, _SIZE)
    pen.slab((0, 0, _SIZE, _SIZE), _RADIUS, colour, _EDGE)
    return pen


def _face(card: Card, faces: str) -> Image.Image:
    """Draw a face whose rank is as tall as the tile allows, and condensed to leave the suit a column of its own."""
    tile, letters = _tile(PAPER).finish(), rank_letters(card, faces)
    rank = line(letters, CAPITAL_HEIGHT, _SIZE, tight=True)
    rank = rank.crop(rank.getbbox())
    height, max_width, pip_size = (84, 70, 48) if len(letters) > 1 else (88, 58, 56)
    scale = height / CAPITAL_HEIGHT
    # The height is limited too, as the tail of a Q or a Д would reach the tile's edge.
    size = min(max_width, round(rank.width * scale)), min(_TALLEST_RANK, round(rank.height * scale))
    rank = rank.resize(size, Image.Resampling.LANCZOS)
    tile.paste(ink_of(card), (12, 13), rank)
    suit = ImageOps.expand(pip(card[-1], pip_size), _CLEARING)
    corner = _SIZE - _EDGE - suit.width, _SIZE - _EDGE - 2 - suit.height
    # A blank border round the suit keeps its shape clear where it overlaps a wide rank.
    clearing = suit.filter(ImageFilter.MaxFilter(2 * _CLEARING + 1))
    tile.paste(PAPER, corner, clearing)
    tile.paste(ink_of(card), corner, suit)
    return tile


def _joker(colour: RGB) -> Image.Image:
    """Draw a jester's cap, on gold so that it cannot be mistaken for a jack."""
    pen, middle = _tile(GOLD), _SIZE / 2
    horn = [*curve((64, 96), (58, 48), (26, 34), (17, 68)), *curve((17, 68), (30, 58), (38, 72), (34, 96))]
    pen.shape([*curve((46, 96), (44, 48), (64, 22)), *curve((64, 22), (84, 48), (82, 96))], colour)
    pen.shape(horn, colour)
    pen.shape(mirrored(horn, middle), colour)
    pen.slab((28, 92, 100, 114), 7, PAPER, edge=5)
    for x, y in ((19, 75), (middle, 22), (109, 75)):
        pen.dot(x, y, 12, PAPER, edge=4)
    return pen.finish()


def _back() -> Image.Image:
    pen = _tile(PAPER)
    pen.slab((12, 12, _SIZE - 12, _SIZE - 12), _RADIUS - 10, NAVY)
    pen.shape(star(_SIZE / 2, _SIZE / 2, 44, 19, 8), GOLD)
    return pen.finish()
