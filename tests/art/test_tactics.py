from dataclasses import replace

import pytest
from PIL import ImageChops

from bot.art import Label, draw_tactics, draw_tactics_result
from bot.art.kit.palette import CRIMSON_CLOTH, GREEN_CLOTH, PAPER, SEAT_COLOURS
from bot.engine.tactics import View, deal, forfeit, rebuild
from bot.engine.tactics.rules import PRIZES
from tests.art.views import NAMES, dense_names, opened, pixels_of
from tests.engine.test_tactics import VECTORS, positions

LABELS = Label("Low", "1"), Label("Middle", "2"), Label("High", "3")
OPENING = deal("vector-4").view


def board(view, labels=LABELS, **options):
    return opened(draw_tactics(view, NAMES, "JQKA", labels, **options)).convert("RGB")


def result(view):
    return opened(draw_tactics_result(view, NAMES, "JQKA")).convert("RGB")


def changed(one, other):
    return ImageChops.difference(one, other).getbbox()


def test_every_position_of_a_game_has_its_own_picture():
    pictures = {draw_tactics(game.view, NAMES, "JQKA", LABELS) for game in positions("art", all_rounds=True)}

    assert len(pictures) == 14 and {opened(png).size for png in pictures} == {(720, 400)}


def test_the_busiest_table_is_compressed_only_once(monkeypatch):
    monkeypatch.setattr("zlib.compress", None)
    view = replace(rebuild("vector-4", "ML").view, hands=(("JS", "QS", "KS"), ("JH", "QH", "KH")), pot=("JD", "KD"))

    assert len(draw_tactics(view, dense_names(2), "JQKA", LABELS, (True, True))) < 36_000


@pytest.mark.parametrize("seat", [0, 1])
def test_a_pick_changes_only_that_seats_nameplate(seat):
    _, top, right, bottom = changed(board(OPENING), board(OPENING, picked=(seat == 0, seat == 1)))

    assert right < 197 and (top > 282 if seat else bottom < 100)


def test_a_war_turns_the_cloth_crimson():
    calm, war = board(OPENING), board(rebuild("vector-4", "ML HL LH HH").view)

    assert pixels_of(calm, GREEN_CLOTH[1]) > 10_000 > pixels_of(calm, CRIMSON_CLOTH[1])
    assert pixels_of(war, CRIMSON_CLOTH[1]) > 10_000 > pixels_of(war, GREEN_CLOTH[1])


@pytest.mark.parametrize("prizes", [2, 4, 8, 13])
def test_a_pot_of_any_size_keeps_clear_of_the_hands(prizes):
    view = replace(OPENING, pot=PRIZES[:prizes])

    left, top, right, _ = changed(board(view), board(replace(OPENING, pot=PRIZES[-2:])))

    assert left > 542 and top > 0 and right < 712


@pytest.mark.parametrize(("cards", "labelled"), [(3, [0, 1, 2]), (2, [0, 2]), (1, [2])])
def test_only_the_picks_that_can_be_made_are_labelled(cards, labelled):
    view = View(tuple(hand[:cards] for hand in OPENING.hands), OPENING.pot)

    def reworded(n):
        return board(view, (*LABELS[:n], Label("Other", "0"), *LABELS[n + 1 :]))

    assert [n for n in range(3) if changed(board(view), reworded(n))] == labelled


def test_signs_stand_in_for_words_that_cannot_be_drawn_or_do_not_fit():
    awkward = Label("منخفض", "1"), Label("Neither low nor high", "2"), Label("", "3")

    assert not changed(board(OPENING, awkward), board(OPENING, tuple(Label(sign, "") for sign in "123")))


def test_the_bar_fills_in_proportion_to_the_points():
    bar = board(replace(OPENING, points=(30, 10))).crop((0, 380, 720, 381))

    assert [pixels_of(bar, colour) for colour in SEAT_COLOURS[:2]] == [180, 60]


@pytest.mark.parametrize("vector", VECTORS, ids=lambda vector: vector["shows"])
def test_the_result_puts_each_prize_on_its_takers_side(vector):
    view = rebuild(vector["seed"], vector["picks"]).view
    picture = result(view)

    for seat, y in enumerate((190, 320)):
        shown = [n for n in range(13) if picture.getpixel((26 + 52 * n, y + (6, -6)[seat])) == PAPER]
        taken = {prize for each in view.rounds if each.winner == seat for prize in each.pot}
        assert shown == [n for n, each in enumerate(view.rounds) if each.pot[-1] in taken]


def test_a_result_needs_an_ending_but_no_rounds():
    assert changed(*(result(forfeit(deal("art"), seat).view) for seat in (0, 1)))
    with pytest.raises(ValueError, match="not over"):
        result(OPENING)
