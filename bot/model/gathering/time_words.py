"""Putting the words of a typed start into English, which is all that `start_time.py` reads."""

import re
from collections.abc import Sequence
from functools import cache

from babel.dates import get_day_names, get_month_names

from bot.model.gathering.zones import plain, zone_names

WEEKDAYS = ("mon", "tue", "wed", "thu", "fri", "sat", "sun")
MONTHS = ("jan", "feb", "mar", "apr", "may", "jun", "jul", "aug", "sep", "oct", "nov", "dec")

CHINESE = (
    "today: 今天; today evening: 今晚; tomorrow: 明天; tomorrow evening: 明晚; "
    "morning: 上午, 早上; afternoon: 下午; evening: 晚上"
)
# What Babel does not have: English words, and after each the ways of saying it. `at` stands for any word of no weight.
WORDS = {
    "en": "today evening: tonight; tomorrow: tmrw, tmr; tue: tues; thu: thur, thurs; evening: night",
    "de": "today: heute; tomorrow: morgen; evening: abend, abends; at: um, am",
    "es": "today: hoy; today evening: esta noche; tomorrow: mañana; at: a, a la, a las, el, de; "
    "morning: de la mañana, por la mañana; afternoon: de la tarde; evening: de la noche, por la noche",
    "fr": "today: aujourd'hui; today evening: ce soir; tomorrow: demain; evening: soir; at: à, le",
    "id": "today: hari ini; today evening: malam ini; tomorrow: besok; fri: jum'at; evening: malam; "
    "sun evening: malam senin; mon evening: malam selasa; tue evening: malam rabu; wed evening: malam kamis; "
    "thu evening: malam jumat; fri evening: malam sabtu; sat evening: malam minggu; at: hari, pada, jam, pukul",
    "it": "today: oggi; today evening: stasera; tomorrow: domani; evening: sera, di sera; at: il, alle, alle ore",
    "ja": "today: 今日; today evening: 今夜; tomorrow: 明日; morning: 午前; afternoon: 午後; evening: 夜; "
    "at: の, に, から",
    "ko": "today: 오늘; tomorrow: 내일; morning: 오전; afternoon: 오후; evening: 저녁, 밤; at: 에, 부터",
    "nl": "today: vandaag; today evening: vanavond; tomorrow: morgen; at: op, om; in: over; h: uur, u",
    "pl": "today: dziś, dzisiaj; tomorrow: jutro; evening: wieczorem; at: w, we, o, godz",
    "pt-BR": "today: hoje; tomorrow: amanhã; evening: à noite, da noite; at: à, às, de, na, no",
    "ru": "today: сегодня; tomorrow: завтра; evening: вечером, вечера; at: в, во",
    "tr": "today: bugün; today evening: bu akşam; tomorrow: yarın; evening: akşam, akşamı; at: günü, saat",
    "uk": "today: сьогодні; tomorrow: завтра; evening: ввечері, увечері, вечора; at: у, в, о, об",
    "vi": "today: hôm nay; today evening: tối nay; tomorrow: ngày mai, mai; evening: tối; at: vào, lúc; h: giờ; "
    "mon: t2, thứ 2; tue: t3, thứ 3; wed: t4, thứ 4; thu: t5, thứ 5; fri: t6, thứ 6; sat: t7, thứ 7",
    "zh-CN": CHINESE,
    "zh-TW": CHINESE,
}
DAY_FORMS = (("-.*", ""), ("曜日$", "曜"), ("а$", "у"), ("я$", "ю"), ("a$", "e"))
"""How else a weekday is written: without Portuguese's `-feira` or Japanese's 日, or in a Slavic "on Friday"."""
EAST_ASIAN = "\u2e80-\ud7af"
"""The scripts in which no space has to part two words."""
LETTER = rf"[^\W\d{EAST_ASIAN}]"
WHOLE_WORD = rf"(?<!{LETTER}|/)(?:{{}})(?!{LETTER}|(?<=\d)[\d:.])"
"""A word that is no part of a longer word, a number or a zone's name."""
EAST_ASIAN_DATE = re.compile(r"(?:(\d{4})[年년] ?)?(1[0-2]|0?[1-9])[月월] ?(\d\d?)[日号號일]")
EAST_ASIAN_TIME = re.compile(r"(\d\d?) ?[時时点點시](?![間간]) ?(?:(\d\d?)[分분]?|([半반]))?")


def in_english(typed: str, languages: Sequence[str]) -> str:
    """Returns a `plain` text with the words of these languages, and English's longer ones, as short English words."""
    typed = EAST_ASIAN_DATE.sub(lambda date: f" {date[3]} {MONTHS[int(date[2]) - 1]} {date[1] or ''} ", typed)
    typed = EAST_ASIAN_TIME.sub(lambda time: f" {time[1]}:{30 if time[3] else int(time[2] or 0):02} ", typed)
    english, pattern = _dictionary(("en", *languages))
    return " ".join(pattern.sub(lambda word: f" {english[word[0]]} ", typed).split())


@cache
def _dictionary(languages: tuple[str, ...]) -> tuple[dict[str, str], re.Pattern[str]]:
    """Returns the English for each word, and a pattern that finds the longest. The last language prevails."""
    # A city of several words stays whole, so that Santo Domingo is not taken for a Sunday.
    english = {city: city for city in zone_names() if " " in city and "/" not in city}
    for language in languages:
        locale = language.replace("-", "_")
        for width in ("wide", "abbreviated"):
            for context in ("format", "stand-alone"):
                months = get_month_names(width, context, locale)
                english |= {plain(name).rstrip("."): MONTHS[number - 1] for number, name in months.items()}
        for number, name in get_day_names("abbreviated", locale=locale).items():
            english[plain(name).rstrip(".")] = WEEKDAYS[number]
        for number, name in get_day_names("wide", locale=locale).items():
            forms = (plain(name), *(re.sub(*change, plain(name)) for change in DAY_FORMS))
            english |= dict.fromkeys(forms, WEEKDAYS[number])
        for meaning, words in re.findall(r"([a-z][a-z ]*): ([^;]+)", WORDS.get(language, "")):
            english |= dict.fromkeys(plain(words).split(", "), meaning)
    longest_first = [re.escape(word) for word in sorted(english, key=len, reverse=True)]
    unspaced = (word for word in longest_first if re.match(f"[{EAST_ASIAN}]", word[-1]))
    return english, re.compile("|".join([WHOLE_WORD.format("|".join(longest_first)), *unspaced]))
