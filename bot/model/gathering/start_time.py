"""Reading when a tournament is to start, as people type it."""

import re
from collections.abc import Iterator, Sequence
from datetime import date, datetime, timedelta
from typing import NamedTuple

import pytimeparse2

from bot.model.errors import Refusal
from bot.model.gathering.time_words import MONTHS, WEEKDAYS, in_english
from bot.model.gathering.zones import clock_of, plain, read_zone, zones_starting
from bot.model.timing import DAY

SOONEST_SECONDS, FURTHEST_DAYS = 60, 14
SMALL_HOURS = 6
EXPLANATION = " · "
"""A suggestion's label explains itself after this. Some clients send the label, and not the value."""

TIMESTAMP = re.compile(r"<t:([0-9]{1,12})(?::[a-z])?>")
AMOUNT = re.compile(r"(\d+(?:[.,]\d+)?) ?([a-z]+)")
DELAY_FILLERS = re.compile(r"\b(in|and|from now)\b|[ ,.+]")
BARE_HOUR = re.compile(r"(0?[6-9]|1\d|2[0-3]) ?h ?(\d\d)?")
H_IS_A_CLOCK = {"de", "es", "fr", "it", "nl", "pt-BR", "vi"}
"""The languages in which a `BARE_HOUR`, such as `20h30`, is as likely a time of day as a delay."""
TIME_OF_DAY = re.compile(
    r"""(?<![-+\d:.])(?:
        (?P<twelve>\d{1,2})(?:[:.](?P<past>\d\d))?\ ?(?P<half>[ap])\.?m\b\.?
        | (?P<hour>\d{1,2})(?:(?:[:.]|\ ?h\ ?)(?P<minute>\d\d)(?::00)?(?:\ ?(?:h|uhr)\b)? | \ ?(?:h|uhr)\b)
        | (?P<noon>\bnoon\b)
    )(?![\d.])""",
    re.VERBOSE,
)
FILLERS = {"at", "on", "in", "this", "the", "of"}
HOURS_OF = {"morning": range(12), "afternoon": range(12, 24), "evening": range(16, 24)}
"""An hour outside these, as in `tonight 1:00`, may be meant for another day."""
PART_OF_DAY = re.compile("|".join(HOURS_OF))
DAY_WORDS = {
    "today": {"ahead": 0},
    "tomorrow": {"ahead": 1},
    "next": {"not_today": 1},
    **{name: {"weekday": number} for number, name in enumerate(WEEKDAYS)},
    **{name: {"month": number} for number, name in enumerate(MONTHS, 1)},
}


class LocalTime(NamedTuple):
    """A day of the week, with Monday as 0, and a time on the clocks of one zone."""

    zone: str
    weekday: int
    hour: int
    minute: int

    @classmethod
    def of(cls, at: float, zone: str) -> "LocalTime":
        local = datetime.fromtimestamp(at, clock_of(zone))
        return cls(zone, local.weekday(), local.hour, local.minute)

    def on(self, day: date) -> float:
        """A time that the clocks skip is as long after the change as it would have been. One that they repeat is the
        first of the two."""
        return datetime(day.year, day.month, day.day, self.hour, self.minute, tzinfo=clock_of(self.zone)).timestamp()

    def next_after(self, after: float) -> float:
        days = (day for day in _days_from(after, self.zone) if day.weekday() == self.weekday)
        return next(at for at in map(self.on, days) if at > after)


class Start(NamedTuple):
    at: float
    local: LocalTime | None
    """None for a delay or a timestamp, unless the server has set its zone."""


def read_start(typed: str, now: float, zone: str | None = None, languages: Sequence[str] = ()) -> Start:
    """From a delay, a Discord timestamp, or a day, a time and a zone. `zone` is for a text that names none.

    Days, months and cities are read in English, and in `languages`.
    """
    typed = plain(typed.partition(EXPLANATION)[0])
    starts, refusal = [], Refusal("start-unreadable")
    # The same letters can be a word of two languages: `pt` is Pacific Time, and Polish for Friday.
    translated = in_english(typed, languages)
    for english in dict.fromkeys((in_english(typed, ()), translated)):
        try:
            starts.append(_read_english(english, now, zone, languages))
        except Refusal as why_not:
            refusal = why_not
    if not starts:
        raise refusal
    start = starts[0]
    if start.at != starts[-1].at or (H_IS_A_CLOCK.intersection(languages) and BARE_HOUR.fullmatch(translated)):
        raise Refusal("start-ambiguous")
    if not SOONEST_SECONDS <= start.at - now <= FURTHEST_DAYS * DAY:
        raise Refusal("start-out-of-range", days=FURTHEST_DAYS)
    return start._replace(local=LocalTime.of(start.at, zone)) if zone and not start.local else start


def completions(typed: str) -> Iterator[str]:
    """The text with each zone that its last words could be the start of."""
    if time := TIME_OF_DAY.search(text := plain(typed)):
        before, after = text[: time.end()], text[time.end() :].strip()
        yield from (f"{before} {zone}" for zone in (zones_starting(after) if len(after) > 1 else ()))


def _read_english(typed: str, now: float, zone: str | None, languages: Sequence[str]) -> Start:
    if stamp := TIMESTAMP.fullmatch(typed):
        return Start(int(stamp[1]), None)
    delay = _delay(typed)
    return _local(typed, now, zone, languages) if delay is None else Start(now + delay, None)


def _delay(typed: str) -> float | None:
    """The library is given one amount at a time. Given more, it reads `20:00` as 20 minutes and `30` as seconds."""
    if re.fullmatch(r"(in )?\d+([.,]\d)?", typed):
        raise Refusal("start-no-unit")
    typed = re.sub(r"(\d ?h) ?([0-5]\d)$", r"\1\2m", typed)
    amounts = [pytimeparse2.parse(f"{count.replace(',', '.')} {unit}") for count, unit in AMOUNT.findall(typed)]
    if not amounts or None in amounts or DELAY_FILLERS.sub("", AMOUNT.sub(" ", typed)):
        return None
    return float(sum(amounts))


def _local(typed: str, now: float, zone: str | None, languages: Sequence[str]) -> Start:
    """General parsers guess where a text is ambiguous, and read `UTC+2` as west of Greenwich, so none is used."""
    if typed.startswith("every "):
        raise Refusal("start-says-every")
    part_of_day, typed = PART_OF_DAY.findall(typed), PART_OF_DAY.sub("", typed)
    time = TIME_OF_DAY.search(typed)
    before, after = (typed[: time.start()], typed[time.end() :]) if time else (typed, "")
    day, unread = _read_day(before, _Day())
    day, trailing = _read_day(after, day)
    leading = [word for word in unread if word not in FILLERS]
    rest = [*leading, *(word for word in trailing if word not in FILLERS)]
    if not time:
        raise Refusal("start-no-time" if day != _Day() and not rest else "start-unreadable")
    # With no year, `8pm-10` is more likely a span of time than an offset, and `in 1:30` or `1:30h` a delay.
    has_stray_number = bool(rest) and re.fullmatch(r"[-\d.:/]+", rest[0]) and not (day.year and rest[0][0] == "-")
    is_short = time[0].endswith("h") and int(time["hour"]) < SMALL_HOURS
    is_a_delay = before == "in " or (is_short and day == _Day())
    if has_stray_number or is_a_delay:
        raise Refusal("start-unreadable")
    try:
        zone = read_zone(" ".join(rest), languages) if rest else zone
    except Refusal as unknown:
        # A word before the time is more likely meant as a day than as a place.
        raise (Refusal("start-unreadable") if leading else unknown) from None
    if not zone:
        raise Refusal("start-no-time-zone")
    clock, days = LocalTime(zone, 0, *_hour_and_minute(time, part_of_day)), list(_days_from(now, zone))
    if not (fitting := [each for each in days if day.allows(each, today=days[0])]):
        is_a_date = day.number is not None and day.weekday is None
        raise Refusal("start-out-of-range" if is_a_date else "start-unreadable", days=FURTHEST_DAYS)
    chosen = next((each for each in fitting if clock.on(each) > now), fitting[0])
    return Start(clock.on(chosen), clock._replace(weekday=chosen.weekday()))


class _Day(NamedTuple):
    """All that a text says of the day. Any day that agrees with it will do, and the soonest is meant."""

    ahead: int | None = None
    weekday: int | None = None
    year: int | None = None
    month: int | None = None
    number: int | None = None
    not_today: int | None = None

    def plus(self, word: str) -> "_Day | None":
        """None if the word says nothing of the day, or says what another has said already."""
        said = DAY_WORDS.get(word, {})
        if iso := re.fullmatch(r"(\d{4})[-/](\d\d?)[-/](\d\d?)t?", word):
            said = dict(zip(("year", "month", "number"), map(int, iso.groups()), strict=True))
        elif number := re.fullmatch(r"(\d\d?)(?:st|nd|rd|th|er)?", word):
            said = {"number": int(number[1])}
        elif re.fullmatch(r"20\d\d", word):
            said = {"year": int(word)}
        return _Day(**self._asdict() | said) if said and all(getattr(self, name) is None for name in said) else None

    def allows(self, day: date, today: date) -> bool:
        facts = ((day - today).days, day.weekday(), day.year, day.month, day.day, day != today)
        # A number with no month is more likely a slip than a date.
        is_whole = (self.number is None) == (self.month is None)
        return is_whole and all(said in (None, fact) for said, fact in zip(self, facts, strict=True))


def _read_day(text: str, day: _Day) -> tuple[_Day, list[str]]:
    """What the text adds to `day`, and its other words."""
    unread = []
    for word in filter(None, (word.strip(".") for word in re.split(r"[ ,()]+", text))):
        if (with_word := day.plus(word)) is None:
            unread.append(word)
        else:
            day = with_word
    return day, unread


def _hour_and_minute(time: re.Match[str], part_of_day: list[str]) -> tuple[int, int]:
    minute = int(time["past"] or time["minute"] or 0)
    hour = 12 if time["noon"] else int(time["hour"] or time["twelve"])
    if minute > 59 or hour not in (range(1, 13) if time["half"] else range(24)):
        raise Refusal("start-unreadable")
    if time["half"]:
        hour = hour % 12 + 12 * (time["half"] == "p")
    elif hour < 12 and set(part_of_day) - {"morning"}:
        hour += 12
    if any(hour not in HOURS_OF[part] for part in part_of_day):
        raise Refusal("start-unreadable")
    return hour, minute


def _days_from(now: float, zone: str) -> Iterator[date]:
    today = datetime.fromtimestamp(now, clock_of(zone)).date()
    return (today + timedelta(days) for days in range(FURTHEST_DAYS + 2))
