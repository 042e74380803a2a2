"""The command tree, as it is sent to Discord with its translations."""

from functools import cache

import discord
import pytest
from discord import app_commands

from bot import text
from bot.discord_ui.features import command_groups
from bot.discord_ui.routing import Translator
from tests.standin.limits import check_commands

TRANSLATED_LOCALES = {
    locale.value for locale in discord.Locale if text.match_language(locale.value) not in (None, text.ENGLISH)
}


@pytest.fixture
async def commands():
    tree = app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    return [await group.get_translated_payload(tree, Translator()) for group in command_groups()]


def with_options(nodes):
    for node in nodes:
        yield node
        yield from with_options(node.get("options", []))


def test_the_tree_fits_discords_limits(commands):
    check_commands(commands)


def test_descriptions_are_translated_and_names_are_not(commands):
    for node in with_options(commands):
        assert not node.get("name_localizations"), node["name"]
        assert node["description_localizations"].keys() == TRANSLATED_LOCALES, node["name"]


def test_choices_are_translated_except_the_names_of_languages(commands):
    for node in with_options(commands):
        for choice in node.get("choices", []):
            expected = set() if choice["value"] in text.languages() else TRANSLATED_LOCALES
            assert set(choice.get("name_localizations", ())) == expected, choice["name"]


async def test_describing_the_commands_makes_no_fluent_bundle_which_costs_a_megabyte_a_language(monkeypatch):
    monkeypatch.setattr(text.Catalogue, "_bundle", None)
    monkeypatch.setattr(text, "say", text.say.__wrapped__)
    monkeypatch.setattr(text, "_catalogue", cache(text._catalogue.__wrapped__))
    tree = app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))

    assert [await group.get_translated_payload(tree, Translator()) for group in command_groups()]
