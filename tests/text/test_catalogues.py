"""Every language says what English says."""

import re

import pytest
from fluent.syntax import ast

from bot import text
from tests.text.catalogues import entries, messages, variables

pytestmark = pytest.mark.parametrize("language", text.languages())

BUTTONS_NAMED = {
    "help-pace": ("flip", "skip", "auto"),
    "aside-skip": ("skip",),
    "aside-slow": ("flip",),
    "refusal-players-cannot-call": ("flip",),
    "refusal-own-challenge": ("decline",),
    "refusal-not-joined": ("join",),
    "refusal-host-cannot-leave": ("cancel",),
    "refusal-still-playing": ("confirm",),
}


def said(language, key, number=2):
    return text.say(language, key, **dict.fromkeys(variables(text.ENGLISH, key), number))


def test_it_parses_without_junk(language):
    assert [entry.content for entry in entries(language) if isinstance(entry, ast.Junk)] == []


def test_it_has_each_english_message_once_and_no_other(language):
    keys = [entry.id.name for entry in entries(language) if isinstance(entry, ast.Message)]
    assert sorted(keys) == sorted(messages(text.ENGLISH))


def test_messages_take_the_same_variables_as_in_english(language):
    for key in messages(language):
        assert variables(language, key) == variables(text.ENGLISH, key), key


@pytest.mark.parametrize("number", [0, 1, 2, 15])
def test_every_message_formats(language, number):
    for key in messages(language):
        assert said(language, key, number).strip(), key


def test_commands_and_links_are_kept(language):
    for key in messages(language):
        english, translated = said(text.ENGLISH, key), said(language, key)
        for part in re.findall(r"`[^`]+`|\]\([^)]+\)", english):
            assert part in translated, key


def test_buttons_are_called_by_their_labels(language):
    for key, buttons in BUTTONS_NAMED.items():
        for button in buttons:
            assert said(language, f"button-{button}") in said(language, key), key


def test_each_refusal_is_one_sentence(language):
    for key in messages(language):
        if key.startswith(("refusal-", "error-")):
            assert re.fullmatch(r"[^.!?\n]+\.", said(language, key)), key


def test_card_letters_are_four_different_capitals(language):
    letters = said(language, "card-letters")
    assert re.fullmatch("[A-Z]{4}", letters)
    assert len(set(letters)) == 4


def test_tips_fit_beside_the_games_number_and_the_menus_entry_fits_discord(language):
    assert max(len(said(language, key)) for key in ("aside-skip", "aside-slow")) <= 36
    assert len(said(language, "menu-challenge")) <= 32
