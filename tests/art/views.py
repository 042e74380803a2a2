"""Positions to draw, and ways to look at the result."""

from io import BytesIO
from random import Random

from PIL import Image

from bot.art import draw_table
from bot.engine import Rules, deal, flip, parse_hand, public_view, stack, step

NAMES = ("Maximilian the Magnificent, 3rd!", "Alex (alexander_the_great_1987)", "Nguyễn Đức Phượng", "Zoë Åkesson-Weiß")
"""Long and varied, so that they cost a PNG about as much as Latin names can."""


def dense_names(count):
    """Long names of Chinese characters with many strokes, which cost a PNG more than any alphabet does."""
    chance = Random(1)
    return tuple("".join(chr(chance.randrange(0x7000, 0x9F00)) for _ in range(12)) for _ in range(count))


def stacked(*hands, battles=0, **options):
    game = stack([parse_hand(hand) for hand in hands], Rules(players=len(hands), **options))
    for _ in range(battles):
        game, _ = step(game)
    return game


def views_of_game(seed, rules):
    """Every view of a game whose seats flip one at a time."""
    game = deal(seed, rules)
    while not game.outcome:
        yield public_view(game)
        if game.depth:
            yield public_view(game, cards_down=True)
        game, _ = flip(game, min(set(game.fighters) - game.flipped))
    yield public_view(game)


def opened(png):
    picture = Image.open(BytesIO(png), formats=["PNG"])
    picture.load()
    return picture


def table(game, **options):
    return opened(draw_table(public_view(game, **options))).convert("RGB")


def pixels_of(picture, colour):
    return next((count for count, found in picture.convert("RGB").getcolors() if found == colour), 0)
