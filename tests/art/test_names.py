import string

import pytest

from bot.art import can_draw, draw_recap, draw_table, lettered
from bot.art.kit.fonts import glyph
from bot.art.kit.names import fitted, name_sprite, seat_name
from bot.art.kit.palette import PAPER
from bot.art.kit.text import natural_width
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
    "name", ["さくら", "Taro太郎", "ジョン・スミス", "李明", "김민준", "Ẹ̀bùn Ọláṣẹ", "ᴀɴᴀ", "€mma"]
)
def test_other_scripts_and_rare_letters_are_drawn_as_they_are(name):
    assert lettered(name) == name


@pytest.mark.parametrize(
    ("name", "plain"),
    [("𝓐𝓷𝓪", "Ana"), ("Ａｎａ", "Ana"), ("ｶﾞｸ", "ガク"), ("Jose\u0301", "José"), ("\u1100\u1175\u11b7", "김")],
)
def test_other_spellings_of_a_letter_are_drawn_as_the_plain_one(name, plain):
    assert lettered(name) == plain


@pytest.mark.parametrize(
    "name",
    [
        "",
        "  ",
        "ანა",
        "علي",
        "דנה",
        "अनु",
        "สมชาย",
        "\u115f",
        "\u3164",
        "Ana 🎉",
        "A\u200bna",
        "\u0301a",
        "Z\u0301\u0302\u0303",
        "a\u0336",
        "a\0",
    ],
)
def test_other_names_cannot(name):
    assert not can_draw(name)


def test_every_accented_letter_looks_different():
    letters = "aàáâãäåāăąạảấầcçćčdďđðeèéêëęěệễiìíîïıİlłľnñńňoòóôõöøőơsśšşșßtťțuùúûüůűưzźżžæœþpAÀÅÆDĐLŁOØŒÞ"
    assert can_draw(letters)
    assert len({name_sprite(letter, HEIGHT, WIDTH, PAPER).image.tobytes() for letter in letters}) == len(letters)


@pytest.mark.parametrize(
    "alphabet",
    [
        "абвгдеёжзийклмнопрстуфхцчшщъыьэюя" + "ґєіїў" + "ђјљњћџѓќѕ" + "әғқңөұү",
        "αβγδεζηθικλμνξοπρστυφχψω" + "άέήίόύώ",
        "ăâđêôơưẫẩễểỗổẵẳậệự",
    ],
    ids=["Cyrillic", "Greek", "Vietnamese"],
)
def test_every_letter_of_another_alphabet_looks_different_and_is_whole(alphabet):
    for letters in (alphabet, alphabet.upper()):
        assert can_draw(letters)
        assert len({name_sprite(letter, HEIGHT, WIDTH, PAPER).image.tobytes() for letter in letters}) == len(letters)
        for image, _ in map(glyph, fitted(letters, HEIGHT, 10_000)):
            _, top, _, bottom = image.getbbox()
            assert image.width < 108 and 0 < top < bottom < image.height


@pytest.mark.parametrize(
    ("name", "kept"), [("🎉 Ana 🎉 B\u0336", "Ana B"), ("Аня❤️", "Аня"), ("꧁Bo꧂", "Bo"), ("👍🏽Bo★", "Bo★")]
)
def test_ornaments_that_cannot_be_drawn_are_left_out(name, kept):
    assert shown(name) == kept


@pytest.mark.parametrize("name", ["Anaანა", "अनु 2", "Ana علي", "L❤ve", "∑mma∰", "🅰nna", "ანა (ana)", "ㅋㅠ"])
def test_a_name_is_never_drawn_with_letters_missing(name):
    assert lettered(name) == ""
    assert seat_name([name], 0) == "#1"


@pytest.mark.parametrize("names", [(), ("Ana",), ("Ana", ""), ("Ana", "ანა 🎉")])
def test_a_seat_with_nothing_to_show_goes_by_its_number(names):
    assert seat_name(names, 1) == "#2"


def test_a_name_is_condensed_before_it_is_cut():
    assert natural_width("Christopher L.", HEIGHT) > WIDTH
    assert shown("Christopher L.") == "Christopher L."
    assert shown("Maximilian the Magnificent") == "Maximilian th…"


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
    assert name_sprite(name, HEIGHT, WIDTH, PAPER).width <= WIDTH
    view, summary = public_view(deal("art")), Recap(((26, 26),), ())
    assert draw_table(view, names=(name, name)) != draw_table(view)
    assert draw_recap(summary, (name, name)) != draw_recap(summary, ())
