"""The model as JSON and back, by its own field names and types, so that no field is listed a second time.

A dataclass is stored as an object and a named tuple as an array. Stored rows must stay readable: a field may be added,
with a default, but renaming or moving one takes a migration.

A field whose type would not come back as it went in, such as `int | str`, is refused both ways.
"""

import json
from collections.abc import Callable, Mapping
from dataclasses import is_dataclass
from enum import StrEnum
from functools import cache, partial
from sqlite3 import Row
from types import NoneType, UnionType
from typing import Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from bot.model.place import Place

Model = TypeVar("Model")

PLACE_COLUMNS = ("channel_id", "guild_id", "shard_key")


class UnstorableType(Exception):
    """A model has a field of a type that `_reader` does not know. That is a fault in the code, not in a row."""


def fields_of(value: Any, *, without: tuple[str, ...] = ()) -> dict[str, Any]:
    return {name: getattr(value, name) for name in _storable_fields(value.__class__, without)}


dumps = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, default=fields_of).encode


def build(kind: Callable[..., Model], stored: Mapping[str, Any], **ready: Any) -> Model:
    """Make a model from its `stored` fields, which are converted to their types, and from those that are `ready`."""
    wanted = ((name, type_) for name, type_ in _types(kind).items() if name in stored and name not in ready)
    return kind(**{name: _reader(type_)(stored[name]) for name, type_ in wanted}, **ready)


def place_columns(place: Place) -> dict[str, Any]:
    """Returns a place as columns. Each field that is searched by has its own, and the rest are JSON in `look`."""
    searched = {name: getattr(place, name) for name in PLACE_COLUMNS}
    return searched | {"look": dumps(fields_of(place, without=PLACE_COLUMNS))}


def place_from(row: Row) -> Place:
    return build(Place, dict(row) | json.loads(row["look"]))


@cache
def _types(kind: Any) -> dict[str, Any]:
    return get_type_hints(kind)


@cache
def _storable_fields(kind: Any, without: tuple[str, ...]) -> tuple[str, ...]:
    readers = {name: _reader(type_) for name, type_ in _types(kind).items() if name not in without}
    return tuple(readers)


@cache
def _reader(kind: Any) -> Callable[[Any], Any]:
    """Returns the function that turns a stored value back into the type `kind`."""
    origin, arguments = get_origin(kind), get_args(kind)
    if origin in (Union, UnionType) and len(arguments) == 2 and NoneType in arguments:
        [read] = (_reader(each) for each in arguments if each is not NoneType)
        return lambda stored: None if stored is None else read(stored)
    if origin is tuple and arguments[1:] == (...,):
        read = _reader(arguments[0])
        return lambda stored: tuple(map(read, stored))
    if origin is Mapping and arguments == (str, int | str):
        return dict
    if isinstance(kind, type) and is_dataclass(kind):
        _storable_fields(kind, ())
        return partial(build, kind)
    if isinstance(kind, type) and hasattr(kind, "_fields"):
        names = _storable_fields(kind, ())
        return lambda stored: build(kind, dict(zip(names, stored, strict=False)))
    if kind in (bool, int, float, str) or (isinstance(kind, type) and issubclass(kind, StrEnum)):
        return cast(Callable[[Any], Any], kind)
    raise UnstorableType(f"{kind} would not be read back as it was stored")
