from random import Random

import pytest

from bot.art import draw_recap
from bot.art.kit.palette import SEAT_COLOURS, WINE
from bot.engine import Recap, Round, Rules, Script, deal, forfeit, recap
from tests.art.views import NAMES, opened, pixels_of

MARKER_PIXELS = 300
BELOW_THE_LEGEND = (0, 62, 720, 400)


def chart(summary, names=NAMES):
    return draw_recap(summary, names)


def two_seats(counts, wars=()):
    rounds = tuple(Round(number, 0, 2, int(number in wars)) for number in range(1, len(counts)))
    return Recap(tuple((held, 52 - held) for held in counts), rounds)


@pytest.mark.parametrize("rounds", [0, 1, 15, 234])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_seat_shows_however_short_the_game(players, rounds):
    script = Script("chart", Rules(players=players, rounds=rounds or 1))
    if not rounds:
        game = deal(script.seed, script.rules)
        for seat in range(1, players):
            game, _ = forfeit(game, seat)
        script = game.script
    png = chart(recap(script))
    picture = opened(png)
    assert len(png) < 20_000
    assert picture.size == (720, 400)
    assert all(pixels_of(picture.crop(BELOW_THE_LEGEND), colour) > MARKER_PIXELS for colour in SEAT_COLOURS[:players])


def test_the_longest_game_fits():
    chance, counts = Random(1), [26]
    for _ in range(5000):
        counts.append(min(50, max(2, counts[-1] + chance.choice((-1, 1)))))
    assert len(chart(two_seats(counts, wars=range(1, 5000, 17)))) < 20_000


def test_a_swing_of_one_round_survives_in_a_long_game():
    flat = [26] * 5001
    assert chart(two_seats(flat)) != chart(two_seats([*flat[:1234], 36, *flat[1235:]]))


def test_a_war_is_marked_at_its_round():
    picture = opened(chart(two_seats([26] * 11, wars={2})))
    assert pixels_of(picture.crop((180, 100, 210, 300)), WINE) > 400
    assert pixels_of(picture.crop((230, 100, 660, 300)), WINE) == 0


def test_close_markers_keep_their_height():
    picture = opened(chart(two_seats([26, 27]))).convert("RGB")

    def top_of(colour):
        return next(y for y in range(62, 400) if pixels_of(picture.crop((0, y, 720, y + 1)), colour))

    assert top_of(SEAT_COLOURS[0]) < top_of(SEAT_COLOURS[1])


@pytest.mark.parametrize("names", [("Ann", "Bo"), ("Ana", "Bob")])
def test_each_name_is_in_the_legend(names):
    summary = two_seats([26, 31], wars={1})
    assert chart(summary, names) != chart(summary, ("Ana", "Bo"))


def test_a_line_ends_in_its_seats_initial():
    ana, eve = (opened(chart(two_seats([26, 31]), (name, "Bo"))).crop(BELOW_THE_LEGEND) for name in ("Ana", "Eve"))
    assert ana.tobytes() != eve.tobytes()
