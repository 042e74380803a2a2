"""Nothing that a handler can call gives it a live game's seed or the database, and a name means one thing."""

import inspect
from dataclasses import is_dataclass
from typing import get_args, get_type_hints

from bot.discord_ui.context import Services
from bot.engine import Game, Script
from bot.engine.tactics import Duel
from bot.model.game.board import Board
from bot.model.game.kinds import TABLES
from bot.model.game.table import Table
from bot.model.game.tactics.board import TacticsBoard
from bot.model.game.war.board import WarBoard
from bot.model.gathering.tournament import Tournament
from bot.store.sqlite.database import Database, Sql, Transaction

SECRET = {Game, Duel, Script, Table, Tournament, Sql, Database, Transaction}


def reachable(kind, seen):
    """Every type that public attributes, fields and methods lead to from this one, or hand to a callback."""
    for inner in kind if isinstance(kind, list) else get_args(kind):
        reachable(inner, seen)
    if not isinstance(kind, type) or kind in seen or not kind.__module__.startswith("bot."):
        return seen
    seen.add(kind)
    members = get_type_hints(kind) if is_dataclass(kind) or issubclass(kind, tuple) else {}
    if kind is WarBoard:
        del members["script"]  # None until the game is over, which the model's tests hold it to
    for member in members.values():
        reachable(member, seen)
    for name, method in inspect.getmembers(kind, inspect.isfunction):
        if not name.startswith("_") and method.__module__.startswith("bot."):
            hints = get_type_hints(method)
            for hint in (hints.get("return"), *(hint for hint in hints.values() if "Callable" in str(hint))):
                reachable(hint, seen)
    return seen


def test_the_services_lead_to_no_secret():
    found = reachable([Services, WarBoard, TacticsBoard], set())

    assert Board in found and found & SECRET == set()


def test_the_search_would_find_one():
    assert {Game, Duel, Script} <= reachable(list(TABLES.values()), set())
