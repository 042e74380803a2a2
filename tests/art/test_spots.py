from bot.art.kit.emblems import Stamp
from bot.art.kit.spots import Spot, spot
from bot.engine import flip, forfeit, public_view
from tests.art.views import stacked

WAR = ("9S 2S 3S 4S KS 7S", "9H 2H 3H 4H 5H 7H")
BACK = None


def spots(game, **options):
    view = public_view(game, **options)
    return [spot(view, seat) for seat in range(len(view.seats))]


def test_a_seat_shows_a_back_until_it_flips():
    game, _ = flip(stacked(*WAR), 1)
    assert [place.front for place in spots(game)] == [(BACK,), ("9H",)]


def test_addition_waits_with_two_backs_or_a_last_one():
    assert [place.front for place in spots(stacked("2S 3S", "4H", addition=True))] == [(BACK, BACK), (BACK,)]


def test_a_last_card_on_the_table_is_not_yet_out():
    game, _ = flip(stacked("AS", "2H 3H"), 0)
    assert spots(game)[0].stamp is None


def test_a_tie_marks_the_tied_and_dims_who_sits_out():
    first, _, third = spots(stacked(*WAR, "5D 6D", battles=1))
    assert first == Spot(("9S",), (), won=False, dimmed=False, stamp=Stamp.TIED)
    assert third == Spot(("5D",), (), won=False, dimmed=True, stamp=None)


def test_cards_down_join_the_tied_card():
    first, _ = spots(stacked(*WAR, battles=1), cards_down=True)
    assert (first.front, first.stakes) == ((BACK,), (("9S", BACK, BACK, BACK),))


def test_a_tied_card_never_faces_a_deciding_card():
    game, _ = flip(stacked(*WAR, battles=1), 0)
    first, second = spots(game)
    assert first.front == ("KS",)
    assert (second.front, second.stakes) == ((BACK,), (("9H",),))


def test_a_won_war_reveals_only_the_losers_stakes():
    winner, loser = spots(stacked(*WAR, battles=2))
    assert winner == Spot(("KS",), (("9S", BACK, BACK, BACK),), won=True, dimmed=False, stamp=None)
    assert loser == Spot(("5H",), (("9H", "2H", "3H", "4H"),), won=False, dimmed=True, stamp=None)


def test_a_double_war_has_a_row_for_each_war():
    _, loser = spots(stacked("9S 2S 3S 4S 5S 6S 7S 8S AS", "9H 2H 3H 4H 5H 6H 7H 8H KH", battles=3))
    assert loser.stakes == (("9H", "2H", "3H", "4H"), ("5H", "6H", "7H", "8H"))


def test_a_seat_too_short_for_war_shows_what_it_had_left():
    _, loser = spots(stacked(WAR[0], "9H AH 2H", battles=1))
    assert loser == Spot(("9H",), (("AH", "2H"),), won=False, dimmed=True, stamp=Stamp.OUT)


def test_a_forfeit_leaves_a_flag_and_no_cards():
    game, _ = forfeit(stacked(*WAR, "5D 6D"), 2)
    assert (spots(game)[2].front, spots(game)[2].stamp) == ((), Stamp.FORFEITED)
