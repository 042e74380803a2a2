"""Whatever options the rules have, everything that follows from their list agrees with the engine."""

import json
import re
import shlex
from dataclasses import asdict
from pathlib import Path

import pytest
from typer.testing import CliRunner

from bot import engine, text
from bot.cli import app
from bot.discord_ui.features.help import help_frame
from bot.discord_ui.features.invitations import challenge, open_table
from bot.discord_ui.features.war.rules import rules_line
from bot.discord_ui.localizer import Localizer
from bot.engine import OPTIONS, Flipped, Rules, Script
from bot.model.game.setup import Setup
from bot.model.game.war.board import check_command

NUMBERS = {"one": 1, "two": 2, "three": 3, "four": 4, "five": 5}


def some_values(option):
    values = option.values if len(option.values) <= 5 else (option.values[0], option.values[1], option.values[-2])
    return [value for value in values if value != option.default]


CHOICES = [{option.name: value} for option in OPTIONS for value in some_values(option)]
every_choice = pytest.mark.parametrize("choice", CHOICES, ids=str)


def warbot(words):
    result = CliRunner().invoke(app, words)
    assert result.exit_code == 0, result.output
    return result.stdout


def explained(language, rules):
    return help_frame(Localizer(language), Setup(rules, 0)).fields[0].value


@every_choice
def test_the_check_command_is_accepted_and_names_the_same_rules(choice):
    rules = Rules(**choice)
    _, *words = shlex.split(check_command(Script("seed", rules)))
    _, _, *flags = words

    assert f"Rounds: {engine.play_out(engine.deal('seed', rules)).rounds}." in warbot(words)
    assert json.loads(warbot(["simulate", "--games", "1", "--json", *flags]))["rules"] == asdict(rules)


@pytest.mark.parametrize("addition", [False, True])
@every_choice
def test_the_help_gives_the_numbers_of_cards_that_a_war_really_takes(choice, addition):
    rules = Rules(**choice | {"players": 2, "addition": addition})
    tied_throughout = [[rank + suit for rank in engine.RANKS] for suit in "SH"]
    [war] = [
        event
        for event in engine.step(engine.step(engine.stack(tied_throughout, rules))[0])[1]
        if isinstance(event, Flipped)
    ]

    told = re.findall(r"(\w+) cards? down, (\w+) up", explained("en", rules))

    assert [[NUMBERS.get(word) or int(word) for word in pair] for pair in told] == [
        [war.plays[0].down, len(war.plays[0].up)]
    ]


@pytest.mark.parametrize("language", text.languages())
@pytest.mark.parametrize("option", [option for option in OPTIONS if option.name != "players"], ids=lambda o: o.name)
def test_rules_that_play_differently_are_worded_differently(option, language):
    games = {}
    for value in (option.default, *some_values(option)):
        rules = Rules(**{"players": 3, option.name: value})
        games[engine.play_out(engine.deal("options", rules))[1:]] = rules

    assert len(games) > 1
    assert len({explained(language, rules) for rules in games.values()}) == len(games)
    assert len({rules_line(Localizer(language), Setup(rules, 0)) for rules in games.values()}) == len(games)


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.name)
def test_discord_offers_each_option_with_its_range(option):
    for command in (open_table,) if option.name == "players" else (challenge, open_table):
        offered = command.get_parameter(option.name)
        assert (offered.min_value, offered.max_value) == (option.least, option.most)
        assert [choice.value for choice in offered.choices] == (
            [] if option.kind in (bool, int) else list(option.values)
        )


@pytest.mark.parametrize("option", OPTIONS, ids=lambda option: option.name)
def test_the_manual_has_each_option(option):
    assert f"\n| `{option.name}` |" in (Path(__file__).parents[1] / "docs/rules.md").read_text("utf-8")
