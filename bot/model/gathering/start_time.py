"""Reading when a tournament is to start, as people type it."""

import re
import unicodedata

import pytimeparse2

from bot.model.errors import Refusal
from bot.model.records.results import DAY

SOONEST_SECONDS, FURTHEST_DAYS = 60, 14

TIMESTAMP = re.compile(r"<t:([0-9]{1,12})(?::[a-z])?>")
TIME_OF_DAY = re.compile(r"\d:\d\d|\d ?[ap]\.?m\b|^at |o'clock|noon|midnight|tonight|tomorrow")
AMOUNT = re.compile(r"(\d+(?:[.,]\d+)?) ?([a-z]+)")
FILLERS = re.compile(r"\b(in|and|from now)\b|[ ,.+]")


def read_start(typed: str, now: float) -> float:
    """From a delay such as `45min` or `in 1 day and 2 hours`, or from a Discord timestamp."""
    typed = " ".join(unicodedata.normalize("NFKC", typed).lower().split())
    delay = int(stamp[1]) - now if (stamp := TIMESTAMP.fullmatch(typed)) else _delay(typed)
    if not SOONEST_SECONDS <= delay <= FURTHEST_DAYS * DAY:
        raise Refusal("start-out-of-range", days=FURTHEST_DAYS)
    return now + delay


def _delay(typed: str) -> float:
    """The library is given one amount at a time. Given more, it reads `20:00` as 20 minutes and `30` as seconds."""
    if TIME_OF_DAY.search(typed):
        raise Refusal("start-no-time-zone")
    if re.fullmatch(r"(in )?[\d.,]*\d", typed):
        raise Refusal("start-no-unit")
    typed = re.sub(r"(\d ?h) ?([0-5]\d)$", r"\1\2m", typed)
    amounts = [pytimeparse2.parse(f"{count.replace(',', '.')} {unit}") for count, unit in AMOUNT.findall(typed)]
    if not amounts or None in amounts or FILLERS.sub("", AMOUNT.sub(" ", typed)):
        raise Refusal("start-unreadable")
    return float(sum(amounts))
