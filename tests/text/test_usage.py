"""The code and the English catalogue agree, message by message, on which messages there are."""

import ast
import re
from functools import cache
from pathlib import Path

import discord
from discord import app_commands

import bot
from bot import engine, text
from bot.discord_ui.features import command_groups
from bot.discord_ui.features.game.final import RANK_SIGNS
from bot.discord_ui.features.war import rules
from bot.discord_ui.options import LeaderboardMode
from bot.engine.tactics import Pick, Reason
from bot.model.game.setup import Mode, Setup
from bot.model.game.war.state import Pace
from bot.model.gathering.activity import Activity
from bot.model.gathering.invitation import Closed, Kind
from bot.model.records.badges import Badge
from bot.model.records.career import Extent
from bot.model.records.daily import Span
from bot.model.records.leaderboard import Measure, Rollover, Scope
from bot.model.records.results import Mark, Period, RemarkKind, Verdict
from bot.model.settings import Threads
from bot.records.settings import CLEARED
from tests.text.catalogues import Uses, messages

# Every key that the code puts together, with all that can fill its gap.
FAMILIES = {
    "badge-{}": Badge,
    "badge-{}-how": Badge,
    "choice-mode-{}": Mode,
    "choice-seasons-{}": Rollover,
    "choice-by-{}": Measure,
    "choice-threads-{}": Threads,
    "closed-{}": set(Closed) - {Closed.MISSED},
    "start-hint-{}": ("zone", "range", "time"),
    "closed-{}-title": set(Closed) - {Closed.MISSED},
    "history-{}": Verdict,
    "invite-{}": Kind,
    "leaderboard-{}": (*Measure, *Period, *Scope),
    "listing-{}": set(Kind) - {Kind.CHALLENGE},
    "mark-{}": Mark,
    "remark-{}": set(RemarkKind) - set(RANK_SIGNS),
    "choice-only-{}": LeaderboardMode,
    "choice-period-{}": Span,
    "reason-{}": Reason,
    "choice-clear-{}": set(CLEARED) - {None},
    "pick-{}": [pick.name.lower() for pick in Pick],
    "stop-own-{}": (Activity.GAME, Activity.TOURNAMENT),
    "gave-up-{}": (Activity.GAME, Activity.TOURNAMENT),
    "seat-{}": set(Pace) - {Pace.MANUAL},
    "stoppable-{}": (Activity.INVITATION, Activity.SIGN_UP),
    "stats-scope-{}": Extent,
}
# These are found by running the code that puts them together.
TRACED = {"refusal-{}", "rule-{}", "explain-{}", "command-{}", "option-{}", "option-{}{}", "choice-{}-{}"}


@cache
def source_nodes():
    paths = Path(bot.__file__).parent.rglob("*.py")
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def literals():
    return {node.value for node in source_nodes() if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def patterns():
    """The f-strings that could make a message's key."""
    joined = (node.values for node in source_nodes() if isinstance(node, ast.JoinedStr))
    found = {"".join(part.value if isinstance(part, ast.Constant) else "{}" for part in parts) for parts in joined}
    return {each for each in found if re.fullmatch(r"[a-z][-a-z{}]+", each) and "-{}" in each}


def called(*names):
    """The literal first arguments of the calls to these functions."""
    for node in source_nodes():
        if isinstance(node, ast.Call) and node.args and ast.unparse(node.func).endswith(names):
            yield from outcomes(node.args[0])


def outcomes(node):
    if isinstance(node, ast.IfExp):
        return outcomes(node.body) | outcomes(node.orelse)
    return {node.value} if isinstance(node, ast.Constant) else set()


def refusals_raised():
    return {f"refusal-{reason}" for reason in called("Refusal", "super().__init__") if re.fullmatch("[-a-z]+", reason)}


async def said_by_commands():
    keys = set()

    class Recorder(app_commands.Translator):
        async def translate(self, string, locale, context):
            keys.add(string.extras.get("key"))

    tree = app_commands.CommandTree(discord.Client(intents=discord.Intents.none()))
    for command in command_groups():
        await command.get_translated_payload(tree, Recorder())
    return keys - {None}


def said_of_rules():
    keys = set()

    class Recorder(rules.Localizer):
        def __call__(self, key, **facts):
            keys.add(key)
            return key

    for option in engine.OPTIONS:
        for value in option.values[:5]:
            setup = Setup(engine.Rules(**{"players": 3, option.name: value}), minutes=0)
            rules.rules_line(Recorder("en"), setup)
            rules.how_to_play(Recorder("en"), setup)
    return keys


async def put_together():
    listed = {pattern.format(value) for pattern, values in FAMILIES.items() for value in values}
    return listed | refusals_raised() | said_of_rules() | await said_by_commands()


def test_every_refusal_has_a_message():
    assert refusals_raised()
    assert refusals_raised() - messages(text.ENGLISH).keys() == set()


def test_every_way_of_putting_a_key_together_is_known_here():
    assert patterns() == FAMILIES.keys() | TRACED


async def test_no_message_is_missing():
    assert (await put_together() | set(called("say", "localised"))) - messages(text.ENGLISH).keys() == set()


async def test_no_message_is_unused():
    english = messages(text.ENGLISH)
    named = literals().union(await put_together(), *(Uses(message).messages for message in english.values()))
    assert [key for key in english if key not in named] == []
