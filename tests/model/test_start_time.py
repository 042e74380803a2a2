"""`starts`, as people really type it."""

import re
from datetime import UTC, datetime

import pytest

from bot import text
from bot.model.errors import Refusal
from bot.model.gathering.start_time import LocalTime, read_start

NOW, HOUR = 1_800_000_000, 3600
"""A Friday, 15 January 2027, at 08:00 UTC."""


@pytest.mark.parametrize(
    ("seconds", "forms"),
    [
        (45 * 60, ["45m", "45min", "45 minutes", " 45  Mins. ", "in 45 min", "0.75h"]),
        (2 * HOUR, ["2 hours", "２ｈ", "2H", "2\u00a0hrs", "2 hours from now", f"<t:{NOW + 2 * HOUR}:R>"]),
        (1.5 * HOUR, ["1h30", "1 h 30", "1h30m", "1.5h", "1,5 h", "1 hour and 30 minutes", "30m 1h"]),
        (48 * HOUR, ["in 2 days", "2d", "1d 1d", "1 day, 24 hours"]),
        (7 * 24 * HOUR, ["1w", "in 1 week"]),
    ],
)
def test_a_delay(seconds, forms):
    assert {form: read_start(form, NOW).at - NOW for form in forms} == dict.fromkeys(forms, seconds)


@pytest.mark.parametrize(
    ("reason", "forms"),
    [
        ("start-no-time-zone", ["20:00", "8pm", "8 P.M.", "２０：００", "at 20h", "fri 20.00", "tomorrow noon"]),
        (
            "zone-unknown",
            ["20:00 CST", "8pm IST", "8pm BST", "20:00 Narnia", "20:00 UTC+15", "20:00 West", "20:00 Etc/GMT+2"],
        ),
        ("zone-unknown", ["fri 8pm east"]),
        ("start-unreadable", ["friday 8pm-10", "friday 10:00-12:00", "11:00 - 13:00", "1:30h"]),
        ("start-no-time", ["tomorrow", "Friday", "2027-01-20"]),
        ("start-says-every", ["every Friday 20:00 UTC"]),
        ("start-unreadable", ["25:00 UTC", "13pm UTC", "20:60 UTC", "01/02 20:00 UTC", "mon 2027-01-19 20:00 UTC"]),
        ("start-out-of-range", ["today 1:00 UTC", "2027-03-01 20:00 UTC", "2026-01-20 20:00 UTC", "1 Jan 20:00 UTC"]),
        ("start-no-unit", ["30", "３０", "in 30", "1.5"]),
        ("start-unreadable", ["soon", "-2h", "2 fortnights", "1h5", "1d12", "1.2.3h", "2h ago", "25/12", "h"]),
        ("start-out-of-range", ["59s", "0m", "15d", "1 month", "999999d", f"<t:{NOW - 1}>"]),
    ],
)
def test_a_refusal_names_the_cause(reason, forms):
    for form in forms:
        with pytest.raises(Refusal) as refused:
            read_start(form, NOW)
        assert (form, refused.value.reason) == (form, reason)


def utc(at):
    return f"{datetime.fromtimestamp(at, UTC):%m-%d %H:%M}"


@pytest.mark.parametrize(
    ("meant", "forms"),
    [
        (
            "01-15 19:00",
            ["Friday 20:00 Europe/Berlin", "20:00 berlin", "today at 8 P.M. CET", "20h Paris", "fri, 20.00 (UTC+1)"],
        ),
        ("01-16 01:00", ["fri 8pm New York", "8pm ET", "tonight 8:00pm america/new_york", "20:00 GMT-5", "20:00 EST"]),
        ("01-16 17:30", ["tomorrow 19:30 UTC+2", "sat 7:30pm +02:00", "19:30 Saturday UTC +2", "sat 23:00 UTC+5:30"]),
        (
            "01-16 17:30",
            ["２０２７-０１-１６ １４：３０ São Paulo", "16 Jan 12:30 utc−5", "January 16th, 2027 at 17:30 UTC"],
        ),
        ("01-20 11:00", ["2027-01-20 20:00 Tokyo", "Wed 2027-01-20 20:00 Asia/Tokyo · in 5 days", "2027-01-20T11:00Z"]),
        ("01-22 07:00", ["Friday 7am UTC", "next friday 07:00 UTC"]),
        ("01-22 12:00", ["next Friday noon London", "next fri 12pm London time"]),
        ("01-16 04:00", ["fri 8pm LA", "8pm on Friday in Los Angeles", "sat 0:00 La Paz", "tonight 8:00 PST"]),
        ("01-16 04:00", ["2027-01-15 20:00 -08:00", "10pm El Salvador", "4am UTC on Saturday"]),
        ("01-16 00:00", ["12am UTC", "0:00 UTC"]),
    ],
)
def test_a_day_a_time_and_a_zone(meant, forms):
    assert {form: utc(read_start(form, NOW).at) for form in forms} == dict.fromkeys(forms, meant)


@pytest.mark.parametrize(
    ("language", "form"),
    [
        ("de", "morgen 20:00"),
        ("es", "mañana a las 20:00"),
        ("en", "20:00 on Saturday"),
        ("de", "am Samstag um 20 Uhr"),
        ("es", "el sábado a las 20:00"),
        ("fr", "samedi à 20h00"),
        ("pt-BR", "sábado às 20h"),
        ("ru", "в субботу в 20:00"),
        ("ja", "土曜日20:00"),
        ("ja", "明日の午後8時から"),
        ("ja", "1月17日(日)4時 東京"),
        ("it", "sabato alle ore 20.00 Roma"),
        ("it", "domani sera alle 8:00"),
        ("nl", "op zaterdag om 20.00 uur"),
        ("nl", "za 20u00"),
        ("pl", "w sobotę o godz. 20:00 Warszawa"),
        ("pl", "16 stycznia 20:00"),
        ("uk", "у суботу о 21:00 Київ"),
        ("tr", "YARIN saat 22:00 İstanbul"),
        ("tr", "cumartesi akşamı 8:00"),
        ("ko", "토요일 오후 8시에"),
        ("ko", "2027년 1월 17일 4시 서울"),
        ("zh-CN", "明天晚上8点"),
        ("zh-CN", "周日3点00分 北京时间"),
        ("zh-TW", "週六２０：００"),
        ("id", "hari Sabtu pukul 20.00"),
        ("id", "Minggu jam 02.00 WIB"),
        ("vi", "thứ bảy lúc 20h"),
        ("vi", "8 giờ tối mai"),
        ("vi", "T7 20h"),
        ("es", "sábado a las 15:00 La Paz"),
        ("id", "malam Minggu jam 8.00"),
    ],
)
def test_a_day_in_the_hosts_language_and_the_servers_zone(language, form):
    assert utc(read_start(form, NOW, "Europe/Berlin", [language]).at) == "01-16 19:00"


@pytest.mark.parametrize("friday", ["п'ятниця", "п’ятницю", "Пʼятниця", "пт"])
def test_any_apostrophe_will_do(friday):
    assert utc(read_start(f"{friday} 20時半", NOW, "UTC", ["uk"]).at) == "01-15 20:30"


@pytest.mark.parametrize(
    ("language", "form"),
    [
        ("ja", "2時間後"),
        ("zh-CN", "下周五20点"),
        ("zh-CN", "晚上12点"),
        ("ko", "내일 오전 12시"),
        ("en", "tonight 1:00"),
        ("en", "friday night 1am"),
        ("en", "in 1:30"),
    ],
)
def test_what_is_not_understood_is_not_guessed_or_blamed_on_the_zone(language, form):
    with pytest.raises(Refusal, match="start-unreadable"):
        read_start(form, NOW, "UTC", [language])


@pytest.mark.parametrize("language", text.languages())
def test_each_languages_own_example_is_read(language):
    example = re.search("[:：]([^,、，]+)", text.say(language, "option-starts"))[1]

    assert read_start(example, NOW, languages=[language]).local.hour == 20


@pytest.mark.parametrize(
    ("language", "form"), [("fr", "20h30"), ("vi", "20 giờ"), ("pl", "8pm PT"), ("id", "1h 30 min"), ("de", "12:30 am")]
)
def test_a_text_that_two_languages_read_differently_is_refused(language, form):
    assert read_start(form.replace(" giờ", "h"), NOW, "UTC", ["en"])
    with pytest.raises(Refusal, match="start-ambiguous"):
        read_start(form, NOW, "UTC", [language])


@pytest.mark.parametrize("language", text.languages())
def test_english_is_read_alike_in_every_language(language):
    forms = ("45min", "1h30", "+20h30", "1w", "thu 20:00", "thu 6:30pm", "2027-01-20T20:00", "fri 8pm PT", "8pm LA sat")
    for form in (*forms, "20:00 La Paz", "8pm Santo Domingo", "sat 8:00 in the evening"):
        assert read_start(form, NOW, "UTC", [language]) == read_start(form, NOW, "UTC"), form
    assert read_start("8pm LA sat", NOW, "UTC").local.zone == "America/Los_Angeles"


def test_a_zone_in_the_text_comes_before_the_servers():
    assert utc(read_start("20:00 Tokyo", NOW, "Europe/Berlin").at) == "01-15 11:00"


def test_a_weekly_time_keeps_its_local_hour_and_one_that_does_not_exist_is_an_hour_later_that_week():
    half_past_two, at, nights = LocalTime("Europe/Berlin", 6, 2, 30), datetime(2027, 3, 20, tzinfo=UTC).timestamp(), []
    for _ in range(33):
        nights.append(utc(at := half_past_two.next_after(at)))

    assert nights[:3] == ["03-21 01:30", "03-28 01:30", "04-04 00:30"]
    assert nights[-2:] == ["10-24 00:30", "10-31 00:30"] and utc(half_past_two.next_after(at)) == "11-07 01:30"


@pytest.mark.parametrize("form", ["24:00 UTC", "mon tue 20:00 UTC", "20 20:00 UTC", "jan 20:00 UTC", "0pm UTC"])
def test_a_day_or_an_hour_that_cannot_be_is_refused(form):
    with pytest.raises(Refusal):
        read_start(form, NOW)


def test_the_edges_of_an_hour_and_of_two_weeks():
    forms = {"23:59": "01-15 23:59", "1pm": "01-15 13:00", "tonight 23:00": "01-15 23:00", "29 jan 7:00": "01-29 07:00"}

    assert {form: utc(read_start(form, NOW, "UTC").at) for form in forms} == forms


def test_a_delay_has_a_local_time_in_the_servers_zone_but_a_named_zone_keeps_its_own():
    assert read_start("2h", NOW, "Asia/Tokyo").local == LocalTime("Asia/Tokyo", 4, 19, 0)
    assert read_start("20:00 Berlin", NOW, "Asia/Tokyo").local.zone == "Europe/Berlin"


def test_an_east_asian_time_keeps_its_minutes():
    assert utc(read_start("1月16日20時15分", NOW, "UTC", ["ja"]).at) == "01-16 20:15"
