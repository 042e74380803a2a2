"""Every language says what English says."""

import re
import unicodedata

import discord
import pytest
from fluent.runtime import FluentBundle
from fluent.syntax import ast

from bot import text
from bot.art import can_draw
from bot.discord_ui.emoji_names import emoji_name
from bot.text import FUNCTIONS
from tests.text.catalogues import Uses, entries, messages, variables

pytestmark = pytest.mark.parametrize("language", text.languages())

BUTTONS_NAMED = {
    "help-pace": ("flip", "skip", "auto"),
    "invite-host-starts": ("begin",),
    "invite-host-must-start": ("begin",),
    "refusal-not-your-game": ("predict",),
    "aside-skip": ("skip",),
    "refusal-own-challenge": ("decline",),
    "refusal-not-joined": ("join",),
    "refusal-host-cannot-leave": ("cancel",),
    "refusal-still-playing": ("confirm",),
}

# Facts that only pick a plural, or that another fact tells as well.
OPTIONAL = {
    "count": ("news-sitting-out", "aside-reshuffle", "ending-too-short", "badges-earned", "season-crowned"),
    "players": ("bracket-round", "stage"),
}


def said(language, key, number=2):
    return text.say(language, key, **dict.fromkeys(variables(text.ENGLISH, key), number))


def width(words):
    """In Latin letters. A character of Chinese, Japanese or Korean takes the room of two."""
    return sum(2 if unicodedata.east_asian_width(character) in "WF" else 1 for character in words)


def test_it_is_named_after_a_discord_locale(language):
    assert language in {text.match_language(locale.value) for locale in discord.Locale}


def test_it_parses_without_junk(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []


def test_it_has_each_english_message_once_and_no_other_but_those_that_it_uses(language):
    keys = [entry.id.name for entry in entries(language) if isinstance(entry, ast.Message)]
    used = (Uses(message).messages for message in messages(language).values())
    assert sorted(keys) == sorted(set(messages(text.ENGLISH)).union(*used))


def test_messages_take_the_same_variables_as_in_english(language):
    for key in messages(text.ENGLISH):
        english = variables(text.ENGLISH, key)
        optional = {fact for fact, keys in OPTIONAL.items() if key in keys}
        assert english - optional <= variables(language, key) <= english, key


def test_every_message_is_said_as_fluent_alone_would_say_it(language):
    bundle = FluentBundle([language], FUNCTIONS, use_isolating=False)
    bundle.add_resource(ast.Resource(entries(language)))
    for key in messages(text.ENGLISH):
        names = variables(text.ENGLISH, key)
        for number in (0, 1, 2, 3, 4, 15, 1021, "a name") if names else (0,):
            words = said(language, key, number)
            assert words.strip() or key == "sentence-gap", key
            assert (words, []) == bundle.format_pattern(bundle.get_message(key).value, dict.fromkeys(names, number))


def test_commands_and_links_are_kept(language):
    for key in messages(text.ENGLISH):
        english, translated = said(text.ENGLISH, key), said(language, key)
        for part in re.findall(r"`[^`]+`|\]\([^)]+\)", english):
            assert part in translated, key


def test_buttons_are_called_by_their_labels(language):
    for key, buttons in BUTTONS_NAMED.items():
        for button in buttons:
            assert said(language, f"button-{button}") in said(language, key), key


def test_each_refusal_is_one_sentence(language):
    stop = re.escape(text.say(language, "sentence", words=""))
    for key in messages(text.ENGLISH):
        if key.startswith(("refusal-", "error-")):
            assert re.fullmatch(rf"[^.!?\n{stop}]+{stop}", said(language, key)), key


def test_card_letters_are_four_different_capitals(language):
    letters = said(language, "card-letters")
    assert letters.isupper() and can_draw(letters)
    assert len(letters) == len(set(letters)) == 4
    assert all(re.fullmatch(r"\w{2,32}", emoji_name(f"{rank}S", letters), re.ASCII) for rank in "JQKA")


def test_the_boards_four_buttons_fit_one_row_of_a_phone(language):
    assert sum(width(said(language, f"button-{name}")) for name in ("flip", "skip", "auto", "predict")) <= 30
    assert sum(width(said(language, key)) for key in ("pick-low", "pick-middle", "pick-high", "button-predict")) <= 30


def test_the_tip_fits_beside_the_games_number_and_the_menus_entry_fits_discord(language):
    assert width(said(language, "aside-skip")) <= 36
    assert len(said(language, "menu-challenge")) <= 32
