"""The JSON that several tables share. Stored rows must stay readable, so fields may be added and never renamed."""

import json
from dataclasses import asdict
from sqlite3 import Row
from typing import Any

from bot.engine import Rules
from bot.store.models import Place, Setup

dumps = json.JSONEncoder(separators=(",", ":"), ensure_ascii=False, default=asdict).encode


def look_of(place: Place) -> str:
    return dumps({"language": place.language, "pictures": place.pictures, "reachable": place.reachable})


def place_from(row: Row) -> Place:
    return Place(row["channel_id"], row["guild_id"], **json.loads(row["look"]))


def setup_from(data: dict[str, Any]) -> Setup:
    return Setup(Rules(**data["rules"]), data["minutes"])
