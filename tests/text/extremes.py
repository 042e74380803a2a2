"""The longest names, numbers and rules that a frame can be given, and the check that it still fits."""

from dataclasses import replace
from itertools import groupby, product

import pytest

from bot import text
from bot.discord_ui.app_ids import AppIds
from bot.discord_ui.emoji_names import every_emoji
from bot.engine import MAX_DOWN, MAX_PLAYERS, MAX_ROUNDS, MAX_WARS, Fighters, Rules, Short, Winnings
from bot.model.game.board import State
from bot.model.game.setup import MAX_MINUTES, Setup
from bot.model.gathering import bracket
from bot.model.gathering.tournament import Match
from bot.model.place import Place
from bot.model.player import Player
from tests.standin.limits import check_message

SNOWFLAKE = 9_000_000_000_000_000_000
BIG_ID = 999_999_999_999
NOW = 2_000_000_000.0
FULLEST_RULES = Rules(
    players=MAX_PLAYERS,
    jokers=True,
    addition=True,
    winnings=Winnings.MIXED,
    short=Short.LAST_CARD,
    fighters=Fighters.EVERYONE,
    wars=MAX_WARS,
    rounds=MAX_ROUNDS - 1,
    peace=True,
)
FULLEST_SETUP = Setup(FULLEST_RULES, MAX_MINUTES)

# Escaping doubles markup, and one right-to-left letter adds a pair of isolating marks.
WORST_NAME = "א" + "*" * 31

IDS = AppIds(
    dict.fromkeys(("war", "war-admin"), SNOWFLAKE), dict.fromkeys(every_emoji(), SNOWFLAKE), "https://" + "x" * 300
)

every_language = pytest.mark.parametrize("language", text.languages())


def seed(number):
    return f"{number:032x}:{SNOWFLAKE}"


def place(language):
    return Place(SNOWFLAKE, SNOWFLAKE, language)


def players(count):
    return tuple(Player(SNOWFLAKE + n, WORST_NAME) for n in range(count))


def every_setup():
    for addition, winnings, short, fighters in product((False, True), Winnings, Short, Fighters):
        rules = replace(FULLEST_RULES, addition=addition, winnings=winnings, short=short, fighters=fighters)
        yield Setup(replace(rules, down=MAX_DOWN), MAX_MINUTES)


def stages(tournament):
    """The tournament before each result, with every playable match in a thread, and then with its champion."""
    while True:
        pairings = [pairing for round_ in bracket.rounds(tournament) for pairing in round_]
        playable = [pairing for pairing in pairings if pairing.winner is None and None not in pairing.sides]
        if not playable:
            yield replace(tournament, state=State.FINISHED, champion=pairings[-1].winner)
            return
        begun = tuple(Match(pairing.number, 1, BIG_ID, SNOWFLAKE + pairing.number) for pairing in playable)
        yield replace(tournament, matches=tournament.matches + begun)
        decided = replace(begun[0], winner=playable[0].sides[0])
        tournament = replace(tournament, matches=(*tournament.matches, decided))


def _select(menu):
    options = [{"value": value, "label": label} for value, label in menu.labels.items()]
    return {"type": 3, "custom_id": menu.custom_id, "options": options}


def check_fits(frame):
    assert not [field for field in frame.fields if "-# " in field.value]
    embed = {
        "title": frame.title,
        "description": frame.text,
        "fields": [field._asdict() for field in frame.fields],
        "footer": {"text": frame.footer},
    }
    rows = groupby(sorted(frame.buttons, key=lambda button: button.row), key=lambda button: button.row)
    body = {
        "content": frame.content,
        "embeds": [embed],
        "components": [
            {"type": 1, "components": [{"type": 2, "label": b.label, "custom_id": b.custom_id} for b in row]}
            for _, row in rows
        ]
        + [{"type": 1, "components": [_select(menu)]} for menu in frame.menus],
        "attachments": [{"description": frame.picture.alt}] if frame.picture else [],
    }
    check_message(body, {})
