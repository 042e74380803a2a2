"""Numbers are written as each language writes them."""

import pytest

from bot import text


@pytest.mark.parametrize(
    ("language", "count", "words"),
    [
        ("en", 1, "1 game"),
        ("en", 999, "999 games"),
        ("en", 1000, "1,000 games"),
        ("de", 12_345, "12.345 Partien"),
        ("ru", 11, "11 партий"),
        ("ru", 21, "21 партия"),
        ("ru", 1002, "1\u00a0002 партии"),
        ("ja", 1000, "1,000戦"),
    ],
)
def test_a_number_picks_its_plural_and_is_grouped(language, count, words):
    assert text.say(language, "count-games", count=count) == words


def test_a_missing_fact_is_an_error():
    with pytest.raises(ValueError, match="cannot say count-games in en"):
        text.say("en", "count-games")
