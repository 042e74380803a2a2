"""The code and the English catalogue agree on which messages there are."""

import ast
from functools import cache
from pathlib import Path

import bot
from bot import text
from tests.text.catalogues import Uses, messages


@cache
def source_nodes():
    paths = Path(bot.__file__).parent.rglob("*.py")
    return [node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8")))]


def strings(nodes):
    return {node.value for node in nodes if isinstance(node, ast.Constant) and isinstance(node.value, str)}


def refusals_raised():
    calls = (node for node in source_nodes() if isinstance(node, ast.Call))
    reasons = (call.args[0] for call in calls if isinstance(call.func, ast.Name) and call.func.id == "Refusal")
    return {f"refusal-{reason}" for argument in reasons for reason in outcomes(argument)}


def outcomes(node):
    if isinstance(node, ast.IfExp):
        return outcomes(node.body) | outcomes(node.orelse)
    return {ast.literal_eval(node)}


def test_every_refusal_has_a_message():
    assert refusals_raised()
    assert refusals_raised() - messages(text.ENGLISH).keys() == set()


def test_no_message_is_unused():
    english = messages(text.ENGLISH)
    named = strings(source_nodes()).union(refusals_raised(), *(Uses(message).messages for message in english.values()))
    openings = strings(node.values[0] for node in source_nodes() if isinstance(node, ast.JoinedStr) and node.values)
    # Refusals are all known by name, so their prefix excuses none of them.
    prefixes = tuple(opening for opening in openings if opening.endswith("-") and opening != "refusal-")
    assert [key for key in english if key not in named and not key.startswith(prefixes)] == []
