import string

import pytest

from bot.art import can_draw, draw_recap, draw_table
from bot.art.glyphs import glyph
from bot.art.lettering import natural_width
from bot.art.names import fitted, name_label, seat_name
from bot.art.palette import PAPER
from bot.engine import Recap, deal, public_view

HEIGHT, WIDTH = 23, 154
"""The room for a name at four seats."""


def shown(name, width=WIDTH):
    return "".join(fitted(name, HEIGHT, width))


@pytest.mark.parametrize(
    "name",
    [string.ascii_letters + string.digits + string.punctuation, "a b", "José", "Łukasz", "Søren", "Nguyễn", "𝓐𝓷𝓪"],
)
def test_latin_names_can_be_drawn(name):
    assert can_draw(name)


@pytest.mark.parametrize(
    "name",
    ["", "  ", "Аня", "さくら", "علي", "Ana 🎉", "A\u200bna", "\u0301a", "Z\u0301\u0302\u0303", "a\u0336", "a\0"],
)
def test_other_names_cannot(name):
    assert not can_draw(name)


def test_every_accented_letter_looks_different():
    letters = "aàáâãäåāăąạảấầcçćčdďđðeèéêëęěệễiìíîïıİlłľnñńňoòóôõöøőơsśšşșßtťțuùúûüůűưzźżžæœþpAÀÅÆDĐLŁOØŒÞ"
    assert can_draw(letters)
    assert len({name_label(letter, HEIGHT, WIDTH, PAPER).image.tobytes() for letter in letters}) == len(letters)


def test_nothing_that_can_be_drawn_is_the_fonts_empty_box():
    box = glyph("\N{CJK UNIFIED IDEOGRAPH-4E00}").tobytes()
    letters = {letter for code in range(0x2200) for letter in fitted(chr(code), HEIGHT, WIDTH) if len(letter) == 1}
    assert len(letters) > 100
    assert all(glyph(letter).tobytes() != box for letter in letters)


def test_what_cannot_be_drawn_is_left_out():
    assert shown("🎉 Ana 🎉 B\u0336") == "Ana B"


@pytest.mark.parametrize("names", [(), ("Ana",), ("Ana", ""), ("Ana", "さくら 🎉")])
def test_a_seat_with_nothing_to_show_goes_by_its_number(names):
    assert seat_name(names, 1) == "#2"


def test_a_name_is_condensed_before_it_is_cut():
    assert natural_width("Christopher L.", HEIGHT) > WIDTH
    assert shown("Christopher L.") == "Christopher L."
    assert shown("Maximilian the Magnificent") == "Maximilian the…"


def test_a_shared_nickname_gives_way_to_the_username():
    assert shown("Alexander the Great (al_1)") == "Alexand…(al_1)"
    assert shown("Alexander (alexander_87)") == "alexander_87"


@pytest.mark.parametrize(
    "usernames", [("a_very_long_username_1", "a_very_long_username_2"), ("ann" * 9, "bnn" + "ann" * 8)]
)
def test_long_usernames_keep_both_ends(usernames):
    assert len({shown(f"Alex ({username})") for username in usernames}) == 2


@pytest.mark.parametrize(
    "name", ["W" * 32, "i" * 32, "(" * 32, ")" * 32, "W" * 32 + " ()", f"({'W' * 32})", ".", "\u0301.", "a\nb"]
)
def test_any_name_fits_and_is_drawn(name):
    assert name_label(name, HEIGHT, WIDTH, PAPER).width <= WIDTH
    view, summary = public_view(deal("art")), Recap(((26, 26),), ())
    assert draw_table(view, names=(name, name)) != draw_table(view)
    assert draw_recap(summary, (name, name)) != draw_recap(summary, ())
