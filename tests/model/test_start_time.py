"""`starts`, as people really type it."""

import pytest

from bot.model.errors import Refusal
from bot.model.gathering.start_time import read_start

NOW, HOUR = 1_800_000_000, 3600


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
    assert {form: read_start(form, NOW) - NOW for form in forms} == dict.fromkeys(forms, seconds)


@pytest.mark.parametrize(
    ("reason", "forms"),
    [
        ("start-no-time-zone", ["20:00", "8pm", "8 P.M.", "２０：００", "at 20h", "tomorrow", "1 day 20:00"]),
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
