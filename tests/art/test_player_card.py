import pytest

from bot.art import Figure, Label, PlayerCard, draw_player_card
from bot.art.kit.medallions import BADGES, medallion
from bot.art.kit.palette import MEDALS
from tests.art.views import NAMES, dense_names, opened, pixels_of

RECORD = (Figure("0", Label("Wins", "★")),) * 4


def ranked(place, period="This season"):
    return Figure(str(place), Label(period, "★"))


NEWCOMER = PlayerCard("Ana", None, None, RECORD, (False,), 0, 0, ())


def drawn(**changes):
    return draw_player_card(NEWCOMER._replace(**changes))


def test_everything_on_a_card_changes_the_picture():
    figures = Figure("7", Label("Wins", "★")), Figure("0", Label("連勝", "★"))
    choices = {
        "name": ["Ana", "Дарья", "علي"],
        "subtitle": [Label("Tactics", "♛"), Label("Тактика", "♛")],
        "rank": [*map(ranked, (1, 4, 123456, 123457)), ranked(4, "All time")],
        "record": [(*RECORD[:n], figure, *RECORD[n + 1 :]) for n in range(4) for figure in figures],
        "form": [(), (True,), (None,), (False, True), (True, False), (False,) * 10, (False,) * 9 + (True,)],
        "crowns": [1, 1234, 1235],
        "titles": [1, 2],
        "badges": [BADGES[:1], BADGES[:2], BADGES[1::-1], BADGES[:11], BADGES],
    }
    pictures = [drawn(**{field: value}) for field, values in choices.items() for value in values]
    assert len(set(pictures)) == len(pictures)


@pytest.mark.parametrize("name", [NAMES[0], "W" * 32, dense_names(1)[0] * 2, ""])
def test_the_fullest_card_suits_a_phone(name):
    record = (Figure("12345", Label("Unentschieden", "=")),) * 4
    form = (True, False, None, True, False) * 2
    png = draw_player_card(
        PlayerCard(
            name, Label("タクティクス", "♛"), Figure("123456", Label("今シーズン", "★")), record, form, 99, 999, BADGES
        )
    )
    assert len(png) < 60_000
    assert opened(png).height <= 1.05 * opened(png).width


@pytest.mark.parametrize("rank", MEDALS)
def test_the_first_three_wear_their_metal(rank):
    assert (
        pixels_of(opened(drawn(rank=ranked(rank))), MEDALS[rank])
        > pixels_of(opened(drawn(rank=ranked(4))), MEDALS[rank]) + 4000
    )


def test_each_badge_has_its_own_medallion_and_an_unknown_one_is_left_out():
    assert len({medallion(badge).image.tobytes() for badge in BADGES}) == 12
    assert drawn(badges=("unheard-of", "seer")) == drawn(badges=("seer",))
