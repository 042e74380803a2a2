"""The model as JSON and back, by its own field names and types, so that no field is listed a second time.

A dataclass is stored as an object and a named tuple as an array. Stored rows must stay readable: a field may be added,
with a default, but renaming or moving one takes a migration.
"""

import json
from collections.abc import Callable, Collection, Mapping
from dataclasses import is_dataclass
from functools import cache
from sqlite3 import Row
from typing import Any, TypeVar, get_args, get_origin, get_type_hints

from bot.model.place import Place

Model = TypeVar("Model")

PLACE_COLUMNS = ("channel_id", "guild_id", "shard_key")


def fields_of(value: Any, *, without: Collection[str] = ()) -> dict[str, Any]:
    return {name: getattr(value, name) for name in _types(value.__class__) if name not in without}


dumps = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, default=fields_of).encode


def build(kind: Callable[..., Model], stored: Mapping[str, Any], **ready: Any) -> Model:
    """Make a model from its `stored` fields, which are converted to their types, and from those that are `ready`."""
    converted = {name: _convert(type_, stored[name]) for name, type_ in _types(kind).items() if name in stored}
    return kind(**converted | ready)


def place_columns(place: Place) -> dict[str, Any]:
    """What is searched by has a column of its own, and the rest is JSON in `look`."""
    searched = {name: getattr(place, name) for name in PLACE_COLUMNS}
    return searched | {"look": dumps(fields_of(place, without=PLACE_COLUMNS))}


def place_from(row: Row) -> Place:
    return build(Place, dict(row) | json.loads(row["look"]))


@cache
def _types(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind)


def _convert(kind: Any, stored: Any) -> Any:
    if get_origin(kind) is Mapping:
        return stored
    if get_args(kind):
        # The model has two other generic types: `tuple[X, ...]` and `X | None`.
        inner, *_ = get_args(kind)
        if get_origin(kind) is tuple:
            return tuple(_convert(inner, item) for item in stored)
        return None if stored is None else _convert(inner, stored)
    if isinstance(kind, type) and is_dataclass(kind):
        return build(kind, stored)
    if issubclass(kind, tuple):
        return build(kind, dict(zip(_types(kind), stored, strict=False)))
    return kind(stored)
