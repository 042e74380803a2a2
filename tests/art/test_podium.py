import pytest

from bot.art import Label, Medallist, draw_podium
from bot.art.kit.palette import MEDALS
from tests.art.views import NAMES, opened, pixels_of

SEASON = Label("Season 3", "♛ 3")
PLACES = [(1,), (1, 2, 3), (1, 1, 3), (1, 2, 3, 3), (1, 2, 2, 2, 2, 2), (1, 2, 3, 3, 3, 3), (1,) * 6]


def medallists_of(places):
    return [Medallist(place, NAMES[n % 4], Label("41 wins", "★ 41")) for n, place in enumerate(places)]


@pytest.mark.parametrize("places", PLACES)
def test_a_podium_suits_a_phone_and_has_a_block_for_each_place_taken(places):
    png = draw_podium(Label("Saison d'été", "♛"), medallists_of(places))
    picture = opened(png)
    assert len(png) < 60_000
    assert picture.height <= 1.25 * picture.width
    foot = picture.crop((0, picture.height - 70, picture.width, picture.height))
    assert {place for place, metal in MEDALS.items() if pixels_of(foot, metal) > 6000} == set(places)


def test_the_heading_and_every_name_and_detail_are_shown():
    medallists = medallists_of((1, 2, 2, 3, 3, 3))
    before = draw_podium(SEASON, medallists)
    assert draw_podium(Label("Season 4", "♛ 4"), medallists) != before
    for n, medallist in enumerate(medallists):
        for changed in (medallist._replace(name="Eve"), medallist._replace(detail=Label("7 wins", "★ 7"))):
            assert draw_podium(SEASON, [*medallists[:n], changed, *medallists[n + 1 :]]) != before


def test_a_name_that_cannot_be_drawn_goes_by_its_number():
    assert draw_podium(SEASON, [Medallist(1, "علي")]) == draw_podium(SEASON, [Medallist(1, "#1")])


@pytest.mark.parametrize("words", ["სეზონი 3", "सीज़न 3", "עונה 3", "Season 3 🎉", "W" * 40, ""])
def test_words_that_cannot_be_drawn_whole_give_way_to_their_signs(words):
    def drawn(label):
        return draw_podium(label, [Medallist(1, "Ana", label)])

    assert drawn(Label(words, "★ 3")) == drawn(Label("★ 3", "")) != drawn(Label("Сезон 3", "★ 3"))


def test_japanese_words_are_drawn():
    assert draw_podium(Label("シーズン3", "★ 3"), [Medallist(1, "Ana")]) == draw_podium(
        Label("シーズン3", "♛"), [Medallist(1, "Ana")]
    )


@pytest.mark.parametrize("places", [(), (1, 4), (1,) * 7])
def test_medallists_that_make_no_podium_are_refused(places):
    with pytest.raises(ValueError, match="one to six"):
        draw_podium(SEASON, medallists_of(places))
