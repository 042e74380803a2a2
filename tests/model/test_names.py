"""Names as they are shown."""

import pytest

from bot.discord_ui.localizer import literal
from bot.model.player import Player, shortened, told_apart, visible

SCOTLAND = "🏴\U000e0067\U000e0062\U000e0073\U000e0063\U000e0074\U000e007f"
EMOJI = [SCOTLAND, "👨‍👩‍👧‍👦", "🇧🇷", "👍🏽", "❤️", "1️⃣", "🏳️‍🌈"]


@pytest.mark.parametrize(
    "name",
    ["john_doe.99", "[TAG] Jo", "a|b ~c", "O'Neil (he/him)", "<3 you!", "#1 fan", "-x-", "me@home: 1.5", "a_b_c"],
)
def test_what_cannot_form_markup_is_not_escaped(name):
    assert literal(name) == name


@pytest.mark.parametrize(
    ("name", "escaped"),
    [
        ("_john_", r"\_john\_"),
        ("a__b", r"a\_\_b"),
        ("é_b", r"é\_b"),
        ("a*b`c\\", r"a\*b\`c" + "\\\\"),
        ("||x|| ~~y", r"\|\|x\|\| \~\~y"),
        ("[a](b)", r"\[a\]\(b)"),
        ("<@1> <t:1:R>", r"\<\@1> \<t\:1:R>"),
        ("@here :cat:", r"\@here \:cat:"),
        ("https://a.b discord.gg/c", r"https\://a.b discord\.gg/c"),
        ("## big", r"\## big"),
        ("-# small", r"\-# small"),
        (">", r"\>"),
        ("1. first", r"1\. first"),
    ],
)
def test_what_could_is(name, escaped):
    assert literal(name) == escaped


@pytest.mark.parametrize("emoji", EMOJI)
def test_an_emoji_survives_whole_or_not_at_all(emoji):
    assert visible(f"go {emoji}") == f"go {emoji}"
    for longest in range(3, 4 * len(emoji)):
        assert shortened("a" + emoji * 4, longest).replace(emoji, "") == "a…"


def names(*pairs, **options):
    return [player.name for player in told_apart([Player(1, name, username=user) for name, user in pairs], **options)]


@pytest.mark.parametrize("blank", ["\u3164", "\u2800 \u2800", "\u200d\ufe0f", "\u0301", ""])
def test_a_name_that_shows_nothing_becomes_the_username(blank):
    assert names((blank, "ghost")) == ["ghost"]


@pytest.mark.parametrize("double", ["Sam", "sam", "Sam\u200b", "Ｓａｍ", "Sam\u3164"])
def test_people_who_share_a_name_get_their_usernames(double):
    first, second, third = names(("Sam", "sam_1"), (double, "sam_2"), ("Jo", "jo"))

    assert (first, third) == ("Sam (sam_1)", "Jo") and second.endswith(" (sam_2)")


def test_the_username_is_the_part_that_is_never_cut():
    assert names(("x" * 32, "first"), ("x" * 32, "y" * 16), longest=18) == ["xxxxxxxxx… (first)", "y" * 16]
