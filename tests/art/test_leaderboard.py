import pytest

from bot.art import Label, Medallist, draw_podium
from bot.art.kit.palette import MEDALS
from tests.art.views import NAMES, dense_names, opened, pixels_of

HEADING = Label("Most wins", "★")
OWN = Medallist(17, "Tom", Label("12 wins", "★ 12"))


def test_the_askers_place_name_and_detail_are_shown():
    medallists = [Medallist(1, "Ana")]
    owns = [
        *(OWN._replace(place=place) for place in (1, 17, 123456, 123457)),
        *(OWN._replace(name=name) for name in ("Дарья", "علي")),
        *(OWN._replace(detail=detail) for detail in (None, Label("64%", "64%"))),
    ]
    assert len({draw_podium(HEADING, medallists, own) for own in owns}) == len(owns)


@pytest.mark.parametrize("name", [NAMES[0], dense_names(1)[0]])
def test_the_tallest_leaderboard_suits_a_phone(name):
    detail = Label("12345 побед", "★ 12345")
    png = draw_podium(HEADING, [Medallist(1, name, detail)] * 6, Medallist(123456, name, detail))
    assert len(png) < 60_000
    assert opened(png).height <= 1.4 * opened(png).width


def test_a_long_heading_shrinks_before_it_gives_way_to_signs():
    words = "Больше всего побед за этот сезон"
    assert draw_podium(Label(words, "★"), [Medallist(1, "Ana")]) == draw_podium(
        Label(words, "♛"), [Medallist(1, "Ana")]
    )


def test_the_period_and_the_medallists_left_out_are_shown():
    extras = [{}, *({kind: Label(words, "★")} for kind in ("subtitle", "more") for words in ("+2 more", "+3 more"))]

    assert len({draw_podium(HEADING, [Medallist(1, "Ana")], **each) for each in extras}) == len(extras)


def test_a_place_reached_without_a_score_has_no_medal():
    def silver(own):
        return pixels_of(opened(draw_podium(HEADING, [Medallist(1, "Ana")], own)), MEDALS[2])

    assert silver(Medallist(2, "Bo", has_medal=False)) == silver(Medallist(4, "Bo")) < silver(Medallist(2, "Bo"))
