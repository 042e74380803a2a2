"""Time zones, as people name them. One is kept as its IANA name, such as `Asia/Tokyo`, or as `UTC+05:30`."""

import re
import unicodedata
from collections import defaultdict
from collections.abc import Iterable
from datetime import datetime, timedelta, timezone, tzinfo
from functools import cache
from zoneinfo import ZoneInfo, available_timezones

from babel import Locale

from bot.model.errors import Refusal

OFFSET = re.compile(r"(?:utc|gmt)? ?([-+]) ?(\d{1,2})(?::?([0-5]\d))?")
FURTHEST_HOURS = 14
ABBREVIATIONS = {
    "UTC": "utc gmt z",
    "America/New_York": "et est edt ny nyc",
    "America/Chicago": "ct",
    "America/Denver": "mt mdt",
    "America/Los_Angeles": "pt pst pdt la",
    "America/Sao_Paulo": "brt",
    "Europe/Berlin": "cet cest mez mesz",
    "Europe/Athens": "eet eest",
    "Europe/Moscow": "msk мск",
    "Asia/Tokyo": "jst",
    "Asia/Seoul": "kst",
    "Asia/Shanghai": "beijing 北京 北京时间",
    "Asia/Jakarta": "wib",
    "Asia/Ho_Chi_Minh": "hanoi",
}
"""Other names that mean one zone all year round. Abbreviations such as CST, IST and BST stand for several."""
LOOKALIKES = str.maketrans("_−’ʼıłđ", " -''ild")


def plain(typed: str) -> str:
    """Returns the text in lower case, with single spaces, and with no accent on a Latin letter."""
    bare = re.sub("(?<=[A-Za-z])[\u0300-\u036f]+", "", unicodedata.normalize("NFKD", typed))
    return " ".join(unicodedata.normalize("NFC", bare).casefold().translate(LOOKALIKES).split())


def read_zone(typed: str, languages: Iterable[str] = ()) -> str:
    """Read a zone from its full name, a city, an offset, or an abbreviation that has one meaning.

    A city is read in English, and in `languages`.
    """
    typed = plain(typed).removesuffix(" time")
    if (offset := OFFSET.fullmatch(typed)) and int(offset[2]) <= FURTHEST_HOURS:
        return f"UTC{offset[1]}{int(offset[2]):02}:{offset[3] or '00'}"
    found = zone_names().get(typed) or [key for each in languages for key in _zones_of_city(typed, each)]
    # Two places of one name will do if their clocks agree in winter and in summer.
    clocks = {tuple(datetime(2027, month, 1, tzinfo=ZoneInfo(key)).utcoffset() for month in (1, 7)) for key in found}
    if len(clocks) != 1:
        raise Refusal("zone-unknown")
    return found[0]


def zones_starting(typed: str) -> list[str]:
    """Returns the zones whose name or city begins with `typed`, the nearest to it first."""
    typed = plain(typed)
    names = sorted((name for name in zone_names() if name.startswith(typed)), key=len)
    return list(dict.fromkeys(zone_names()[name][0] for name in names))


def clock_of(zone: str) -> tzinfo:
    if offset := OFFSET.fullmatch(zone.lower()):
        return timezone(int(f"{offset[1]}1") * timedelta(hours=int(offset[2]), minutes=int(offset[3])))
    return ZoneInfo(zone)


def _zones_of_city(city: str, language: str) -> list[str]:
    zones = Locale.parse(language, sep="-").time_zones
    named = (key for key, names in zones.items() if city and plain(names.get("city", "")) == city)
    return [key for key in named if plain(key) in zone_names()]


@cache
def zone_names() -> dict[str, list[str]]:
    """Returns the zones that each name can mean.

    The tz database's short names are left out: its `EST` has no summer time, and its `Etc/GMT+2` is UTC-2.
    """
    zones = defaultdict(list, {word: [key] for key, words in ABBREVIATIONS.items() for word in words.split()})
    for key in sorted(available_timezones(), key=lambda key: (key.count("/") != 1, key)):
        if (key[0].isupper() and key[1].islower() and not key.startswith(("Etc/", "Factory"))) or key.startswith("US/"):
            for name in dict.fromkeys((plain(key), plain(key.rpartition("/")[2]))):
                if name not in ("north", "south", "east", "west"):
                    zones[name].append(key)
    return dict(sorted(zones.items()))
