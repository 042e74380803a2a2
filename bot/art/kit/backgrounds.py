"""The background of each picture, inside a rail like a card table's, as the bytes that a `Sheet` starts from."""

from functools import cache, lru_cache

from PIL import Image

from bot.art.kit.palette import (
    BRONZE,
    CRIMSON_CLOTH,
    DEEP_NAVY,
    GOLD,
    GREEN_CLOTH,
    INK,
    NAVY,
    PAPER,
    RGB,
    SEAT_COLOURS,
    SLATE,
    STEEL,
    WOOD,
    to_palette,
)
from bot.art.kit.pen import Pen, Point, turned
from bot.art.kit.png import rows_of
from bot.art.kit.sprite import HEIGHT, WIDTH

RAIL = 12
_RAYS, _CONFETTI = 10, 150


def shadow(war: bool) -> RGB:
    """The colour of a card's shadow on the cloth."""
    return (CRIMSON_CLOTH if war else GREEN_CLOTH)[0]


@cache
def felt(war: bool) -> bytes:
    """The table's cloth: green, or crimson in a war. Its tones are flat and its edges hard, as those compress best."""
    pen, (x, y) = Pen(WIDTH, HEIGHT, oversample=1), (WIDTH / 2, HEIGHT / 2 - 10)
    if war:
        pen.slab((0, 0, WIDTH, HEIGHT), 0, CRIMSON_CLOTH[1])
        for ray in range(_RAYS):
            wedge = [(x, y), (x - 79, y - 500), (x + 79, y - 500)]
            pen.shape(turned(wedge, ray * 360 / _RAYS, (x, y)), CRIMSON_CLOTH[2])
        pen.dot(x, y, 70, CRIMSON_CLOTH[1])
    else:
        for tone, reach in zip(GREEN_CLOTH[1:], (600, 350), strict=True):
            pen.oval((x - reach, y - reach * 0.58, x + reach, y + reach * 0.58), tone)
    return _railed(pen.finish(), INK if war else WOOD, GOLD if war else BRONZE)


@cache
def victory_background(won: bool) -> bytes:
    """Rays from behind the last cards, and confetti unless the game was drawn."""
    return _sunburst(HEIGHT, (196, 240), won=won)


@lru_cache(maxsize=8)
def podium_background(height: int) -> bytes:
    return _sunburst(height, (WIDTH / 2, height / 2), won=True)


@lru_cache(maxsize=8)
def bracket_background(height: int) -> bytes:
    return _railed(Image.new("RGBA", (WIDTH, height), GREEN_CLOTH[1]), WOOD, BRONZE)


@cache
def chart_background() -> bytes:
    return _railed(Image.new("RGBA", (WIDTH, HEIGHT), INK), WOOD, BRONZE)


def _sunburst(height: int, centre: Point, *, won: bool) -> bytes:
    pen, (x, y) = Pen(WIDTH, height, oversample=1), centre
    pen.slab((0, 0, WIDTH, height), 0, DEEP_NAVY if won else INK)
    for angle in range(0, 360, 24):
        pen.shape(turned([(x, y), (x - 74, y - 700), (x + 74, y - 700)], angle, (x, y)), NAVY if won else SLATE)
    for piece in range(_CONFETTI if won else 0):
        # Stepping by primes scatters the confetti evenly, and the same way every time.
        left, top = piece * 277 % WIDTH, piece * 151 % HEIGHT * height // HEIGHT
        paper = [(left, top), (left + 13, top), (left + 13, top + 6), (left, top + 6)]
        pen.shape(turned(paper, piece * 67, (left, top)), (GOLD, PAPER, GOLD, *SEAT_COLOURS)[piece % 7])
    return _railed(pen.finish(), INK, GOLD if won else STEEL)


def _railed(ground: Image.Image, rail: RGB, inlay: RGB) -> bytes:
    height = ground.height
    pen = Pen(WIDTH, height, oversample=2)
    pen.frame((-RAIL, -RAIL, WIDTH + RAIL, height + RAIL), 42, rail, 2 * RAIL - 2)
    pen.frame((RAIL - 4, RAIL - 4, WIDTH - RAIL + 4, height - RAIL + 4), 22, inlay, 2)
    pen.frame((RAIL - 2, RAIL - 2, WIDTH - RAIL + 2, height - RAIL + 2), 20, INK, 2)
    return rows_of(to_palette(Image.alpha_composite(ground, pen.finish()).convert("RGB")))
