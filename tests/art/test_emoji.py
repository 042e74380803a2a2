from itertools import combinations

import pytest
from PIL import Image, ImageChops, ImageStat

from bot.art import card_emoji
from bot.engine import JOKERS, deck
from tests.art.views import opened

CARDS = (None, *deck(jokers=True))


def inline(card):
    """As Discord shows it in a line of text, on the light theme."""
    emoji = opened(card_emoji(card))
    return Image.alpha_composite(Image.new("RGBA", emoji.size, "white"), emoji).convert("L").resize((22, 22))


def test_every_card_is_a_distinct_small_square_with_clear_corners():
    pngs = {card_emoji(card) for card in CARDS}
    assert len(pngs) == len(CARDS)
    for png in pngs:
        emoji = opened(png)
        assert (emoji.size, emoji.mode) == ((128, 128), "RGBA")
        assert len(png) < 256 * 1024
        assert emoji.getpixel((0, 0))[3] == 0
        assert emoji.getbbox() == (0, 0, 128, 128)


def test_a_card_is_always_the_same_bytes():
    assert [card_emoji(card) for card in CARDS] == [card_emoji(card) for card in CARDS]


def test_faces_change_only_the_letters_that_differ():
    changed = {card[:-1] for card in deck(jokers=True) if card_emoji(card, "BDKA") != card_emoji(card)}
    assert changed == {"J", "Q"}


@pytest.mark.parametrize("card", [None, "X1", "2H", "10C", "QS"])
def test_the_outline_is_whole_and_shows_on_white(card):
    small = inline(card)
    for along in range(4, 18):
        assert all(small.getpixel(point) < 128 for point in ((0, along), (21, along), (along, 0), (along, 21)))


@pytest.mark.parametrize("faces", ["JQKA", "ВДКТ"])
def test_a_ranks_tail_stays_inside_the_outline(faces):
    foot = (0, 120, 70, 128)
    assert opened(card_emoji("QH", faces)).crop(foot) == opened(card_emoji("2H")).crop(foot)


def test_the_back_the_jokers_and_a_ten_differ_at_a_glance_without_colour():
    for one, other in combinations((None, *JOKERS, "10S"), 2):
        assert ImageStat.Stat(ImageChops.difference(inline(one), inline(other))).mean[0] > 12, (one, other)
