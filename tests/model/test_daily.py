"""The daily deal's calendar, and which rival a review judges against."""

from datetime import UTC, datetime

from bot.engine import tactics
from bot.engine.tactics import Way
from bot.model.records.daily import Run, Span, day_of, is_open, secret_of, streak_of
from bot.model.records.review import review_of
from tests.model.tables import AMBER, BOT


def day(number):
    return day_of(datetime(2027, 1, number, 12, tzinfo=UTC).timestamp())


def test_a_week_starts_on_monday_and_a_month_on_its_first():
    friday = day(15)

    assert [span.days(friday) for span in Span] == [range(day(first), friday + 1) for first in (15, 11, 1)]


def test_a_deal_is_open_for_two_days():
    assert [is_open(10, today) for today in (9, 10, 11, 12)] == [False, True, True, False]


def test_a_streak_is_the_latest_run_while_an_open_deal_could_carry_it_on():
    runs = [Run(last=4, length=4), Run(last=10, length=3)]

    assert [streak_of(runs, today) for today in (10, 12, 13)] == [3, 3, 0] and streak_of([], 1) == 0


def test_a_days_secret_is_the_start_of_its_hmac():
    """From `printf 7 | openssl dgst -sha256 -hmac key`."""
    assert secret_of("key", 7) == "01235b0d2aa4a5daba7243a9228194c8"


def test_the_daily_deal_is_judged_against_the_house_and_a_duel_against_the_expert():
    for is_daily, rival in ((True, Way.HOUSE), (False, Way.EXPERT)):
        game = tactics.play_out(tactics.deal("vector-4", all_rounds=is_daily), (Way.HIGH, rival))

        assert review_of(game, (AMBER, BOT), 0).verdicts == tactics.review(game, 0, rival)
