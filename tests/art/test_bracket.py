import pytest

from bot.art import Label, Tie, draw_bracket
from bot.art.kit.palette import ASH, GOLD, PAPER, RED
from tests.art.brackets import HEADINGS, knockout
from tests.art.views import NAMES, dense_names, opened, pixels_of

ENTRANTS = [f"{number} {NAMES[number % 4]}" for number in range(64)]


def drawn(names, played=0, live=0):
    return draw_bracket(*knockout(names, played, live))


def renamed(names, entrant):
    return [*names[:entrant], "Eve", *names[entrant + 1 :]]


@pytest.mark.parametrize("names", [ENTRANTS, dense_names(64)], ids=["Latin", "Chinese"])
@pytest.mark.parametrize("count", [3, 5, 16, 32, 33, 48, 49, 64])
def test_a_bracket_suits_a_phone_from_start_to_end(count, names):
    for played in (0, count // 4, count // 2, count - 1):
        png = drawn(names[:count], played, live=4)
        picture = opened(png)
        assert len(png) < 60_000
        assert picture.height <= 1.25 * picture.width


@pytest.mark.parametrize("count", [3, 17, 33, 49])
def test_every_entrant_is_shown_at_the_start(count):
    names = ENTRANTS[:count]
    before = drawn(names)
    assert all(drawn(renamed(names, entrant)) != before for entrant in range(count))


def test_a_round_leaves_the_picture_once_it_is_decided_but_the_last_three_stay():
    def shown(entrant, played):
        return drawn(ENTRANTS, played) != drawn(renamed(ENTRANTS, entrant), played)

    assert shown(63, played=31)
    assert not shown(63, played=32)
    assert shown(7, played=63)
    assert not shown(8, played=63)


@pytest.mark.parametrize("winner", [0, 1])
def test_the_winner_is_gold_and_the_loser_dim(winner):
    rounds = [[Tie(("Ana", "Bo"), winner), Tie(("Cy", "Di"))], [Tie((None, None))]]
    picture = opened(draw_bracket(rounds, HEADINGS[-2:]))
    rows = [picture.crop((40, top, 330, top + 32)) for top in (103, 141)]
    assert [pixels_of(row, GOLD) > 0 for row in rows] == [winner == 0, winner == 1]
    assert pixels_of(rows[1 - winner], ASH) > 0
    assert pixels_of(rows[1 - winner], PAPER) == 0


def test_only_a_live_tie_is_red():
    assert pixels_of(opened(drawn(ENTRANTS[:8])), RED) == 0
    assert pixels_of(opened(drawn(ENTRANTS[:8], live=1)), RED) > 1000


def test_the_champion_gets_the_ribbon():
    def ribbon(names, played):
        return opened(drawn(names, played)).crop((110, 22, 640, 106))

    assert pixels_of(ribbon(["Ana", "Bo", "Cy"], played=1), GOLD) < 2000
    assert ribbon(["Ana", "Bo", "Cy"], played=2) == ribbon(["Ana", "Eve", "Di"], played=2)
    assert ribbon(["Ana", "Bo", "Cy"], played=2) != ribbon(["Eve", "Bo", "Cy"], played=2)


def test_a_name_that_cannot_be_drawn_keeps_one_number_throughout():
    assert drawn(["Ana", "علي", "Cy", "Di"], played=2) == drawn(["Ana", "#3", "Cy", "Di"], played=2)


def test_a_heading_that_cannot_be_drawn_gives_way_to_its_signs():
    rounds, _ = knockout(ENTRANTS[:4])

    def headed(*words):
        return draw_bracket(rounds, [Label(each, signs) for each, signs in zip(words, ("4 → 2", "2 → ♛"), strict=True)])

    assert headed("ნახევარფინალი", "ფინალი") == headed("4 → 2", "2 → ♛") != headed("Полуфинал", "Финал")
    assert headed("準決勝", "決勝") != headed("4 → 2", "2 → ♛")


def test_a_malformed_tree_is_refused():
    rounds, headings = knockout(ENTRANTS[:8])
    for arguments in (([], []), (rounds, headings[1:]), (rounds[:-1], headings[:-1])):
        with pytest.raises(ValueError, match="halves"):
            draw_bracket(*arguments)


def test_a_withdrawal_looks_unlike_a_loss():
    ties = [Tie(("Ana", "Bo"), winner=0, withdrawn=gone) for gone in ((), (1,))]

    assert len({draw_bracket([[tie]], [Label("Final", "♛")]) for tie in ties}) == 2
