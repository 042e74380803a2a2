"""Card faces and backs. They are laid out in hundredths of the card's width."""

from enum import IntEnum
from functools import cache, lru_cache

from PIL import Image

from bot.art.kit.courts import portrait
from bot.art.kit.palette import DEEP_NAVY, GOLD, INK, NAVY, PALE_NAVY, PAPER, RED, RGB, dim
from bot.art.kit.pen import Pen, curve, star, symmetric
from bot.art.kit.sprite import Sprite
from bot.art.kit.text import line
from bot.engine import JOKERS, Card

ENGLISH_FACES = "JQKA"


class Size(IntEnum):
    """A card's width in pixels. The two smallest show only a rank and a suit."""

    LARGE = 170
    MEDIUM = 135
    SMALL = 105
    MINI = 50
    TINY = 40

    @property
    def height(self) -> int:
        return self * 7 // 5


def card_sprite(
    card: Card | None, size: Size, faces: str = ENGLISH_FACES, *, dimmed: bool = False, showing: int | None = None
) -> Sprite:
    """A card's face, or the back for `None`.

    `showing` is the width that an overlapping card leaves visible. The two smallest sizes keep their marks within it.
    """
    index, showing = (rank_letters(card, faces), showing or size) if card else ("", size)
    return (_dimmed if dimmed else _bright)(card, index, size, showing)


@lru_cache(maxsize=512)
def rank_letters(card: Card, faces: str) -> str:
    """A card's rank as it is printed. `faces` is a language's letters for the jack, queen, king and ace."""
    rank = card[:-1]
    return dict(zip(ENGLISH_FACES, faces, strict=True)).get(rank, rank)


def ink_of(card: Card) -> RGB:
    return RED if card[-1] in "HD" or card == JOKERS[0] else INK


def spread(size: Size, cards: int) -> int:
    """The total width of a row of cards in which each covers half of the one before."""
    return size + (cards - 1) * (size // 2)


@lru_cache(maxsize=600)
def _bright(card: Card | None, index: str, size: Size, showing: int) -> Sprite:
    if card is None:
        return Sprite.from_art(_back(size), for_card=True)
    # All cards of one size have the same shape, so they share the back's mask, which halves their memory.
    outline = card_sprite(None, size).mask
    return Sprite.from_art(_face(card, index, size, showing), for_card=True)._replace(mask=outline)


@lru_cache(maxsize=600)
def _dimmed(card: Card | None, index: str, size: Size, showing: int) -> Sprite:
    bright = _bright(card, index, size, showing)
    return bright._replace(image=dim(bright.image))


@cache
def _blank(size: Size) -> Image.Image:
    pen = Pen(size, size.height)
    pen.slab((0, 0, size, size.height), max(6, size * 0.085), PAPER, edge=2 if size > Size.MINI else 1)
    return pen.finish()


def _face(card: Card, index: str, size: Size, showing: int) -> Image.Image:
    face, unit = _blank(size).copy(), size / 100
    rank, suit = ("X", "X") if card in JOKERS else (card[:-1], card[-1])
    colour = ink_of(card)

    def print_at(mark: Image.Image, x: float, y: float) -> None:
        face.paste(colour, (round(x * unit - mark.width / 2), round(y * unit - mark.height / 2)), mark)

    def index_mark(height: float, max_width: float) -> Image.Image:
        if card in JOKERS:
            return pip(suit, round(min(height * 1.15, max_width) * unit))
        return _rank(index, round(height * unit), round(max_width * unit))

    if size <= Size.MINI:
        strip = showing / unit
        print_at(index_mark(56, strip * 0.84), strip / 2, 40)
        print_at(pip(suit, round(min(52, strip * 0.8) * unit)), strip / 2, 104)
        return face

    corner = index_mark(33, 39)
    print_at(corner, 8 + corner.width / unit / 2, 25)
    print_at(pip(suit, round(27 * unit)), 78, 24)
    if rank in ("J", "Q", "K", "X"):
        face.alpha_composite(_portrait(rank, colour == RED, size))
    elif rank == "A":
        face.alpha_composite(_ace_sunburst(size))
        print_at(pip(suit, round(48 * unit)), 50, 92 if suit == "H" else 89)
    else:
        print_at(pip(suit, round(70 * unit)), 50, 91)
    return face


@lru_cache(maxsize=128)
def _rank(letters: str, height: int, max_width: int) -> Image.Image:
    return line(letters, height, max_width, tight=True)


@cache
def _portrait(rank: str, red: bool, size: Size) -> Image.Image:
    return portrait(rank, red).resize((size, size.height), Image.Resampling.BOX)


@cache
def _ace_sunburst(size: Size) -> Image.Image:
    pen = Pen(100, 140, size / 100, oversample=3)
    pen.shape(star(50, 90, 44, 36, 16), GOLD)
    pen.dot(50, 90, 32, PAPER)
    return pen.finish()


def _back(size: Size) -> Image.Image:
    pen = Pen(100, 140, size / 100, oversample=3)
    margin = 6 if size > Size.MINI else 9
    pen.slab((margin, margin, 100 - margin, 140 - margin), 4, NAVY)
    if size > Size.MINI:
        for row in range(11):
            for x in range(20 if row % 2 == 0 else 30, 81, 20):
                pen.shape(star(x, 20 + row * 10, 6, 3.2, 4), PALE_NAVY)
        pen.frame((10, 10, 90, 130), 2, GOLD, 200 / size)
        pen.dot(50, 70, 27, NAVY)
        pen.dot(50, 70, 24, GOLD)
        pen.dot(50, 70, 22, DEEP_NAVY)
        pen.shape(star(50, 70, 19, 7.5, 8), GOLD)
        pen.dot(50, 70, 3.5, RED)
    else:
        pen.shape(star(50, 62, 31, 14, 8), GOLD)
    return Image.alpha_composite(_blank(size), pen.finish())


@lru_cache(maxsize=256)
def pip(suit: str, size: int) -> Image.Image:
    """A stencil of a suit, or of the jokers' star for any other letter."""
    return _large_pip(suit).resize((size, size), Image.Resampling.BOX)


@cache
def _large_pip(suit: str) -> Image.Image:
    pen = Pen(100, 100, pixels_per_unit=4, oversample=1)
    stem = symmetric(curve((47, 55), (47, 86), (33, 99)))
    if suit == "H":
        pen.shape(symmetric(curve((50, 26), (43, 5), (15, 3), (-1, 26), (9, 54), (38, 78), (50, 98))), INK)
    elif suit == "D":
        pen.shape(symmetric([*curve((50, 0), (33, 28), (10, 50)), *curve((10, 50), (33, 72), (50, 100))]), INK)
    elif suit == "S":
        pen.shape(symmetric(curve((50, 0), (38, 18), (11, 38), (2, 61), (16, 82), (40, 80), (50, 62))), INK)
        pen.shape(stem, INK)
    elif suit == "C":
        for x, y, radius in ((50, 22, 22), (22, 60, 22), (78, 60, 22), (50, 52, 12)):
            pen.dot(x, y, radius, INK)
        pen.shape(stem, INK)
    else:
        pen.shape(star(50, 54, 52, 23, 5), INK)
    return pen.finish().getchannel("A")
