from dataclasses import replace
from random import Random

import pytest
from PIL import ImageChops

from bot.art import draw_victory
from bot.art.kit.palette import GOLD, SEAT_COLOURS
from bot.engine import Ending, Recap, Round, Rules, deal, flip, forfeit, play_out, public_view, recap, step
from tests.art.views import NAMES, opened, pixels_of, stacked

BANNER, CARDS = (110, 22, 640, 106), (12, 124, 376, 388)
STANDINGS = (378, 126, 702, 215)
SHORT_NAMES = ("Ana", "Bo", "Cy", "Di")


def places_of(view):
    first = (view.outcome.winner, *view.outcome.drawn)
    merits = [(seat in first, state.held) for seat, state in enumerate(view.seats)]
    return tuple(1 + sum(other > merit for other in merits) for merit in merits)


def victory(game, names=SHORT_NAMES, *, view=None, places=None, summary=None, **options):
    """A stacked game cannot be replayed, so by default the chart has only its last counts."""
    view = view or public_view(game)
    summary = summary or Recap(((52 // len(view.seats),) * len(view.seats), game.card_counts), ())
    png = draw_victory(view, summary, names, places or places_of(view), **options)
    assert len(png) < 40_000
    picture = opened(png).convert("RGB")
    assert picture.size == (720, 400)
    return picture


def differ(one, other, box):
    return ImageChops.difference(one, other).crop(box).getbbox() is not None


def all_but_the_last_forfeit(game):
    while not game.outcome:
        game, _ = forfeit(game, game.in_game[0])
    return game


def endings(rules):
    game = deal("art", rules)
    yield all_but_the_last_forfeit(game)
    yield all_but_the_last_forfeit(flip(game, 0)[0])
    while not game.depth:
        game, _ = step(game)
    yield all_but_the_last_forfeit(game)
    for limit in ({}, {"rounds": 1}, {"rounds": 15}, {"wars": 1}):
        yield play_out(deal("art", replace(rules, **limit)))


@pytest.mark.parametrize("addition", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_every_win_shows_every_seat_and_names_the_winner(players, addition):
    games = list(endings(Rules(players=players, addition=addition, jokers=True)))
    assert {game.outcome.ending for game in games} == set(Ending) - {Ending.DRAW}
    for game in games:
        summary = recap(game.script)
        picture = victory(game, NAMES, summary=summary)
        for colour in SEAT_COLOURS[:players]:
            assert pixels_of(picture.crop((378, 126, 702, 282)), colour) > 2000
            assert pixels_of(picture.crop((378, 215, 702, 382)), colour) > 40
        only_the_winner = tuple(name * (seat == game.outcome.winner) for seat, name in enumerate(NAMES))
        assert not differ(picture, victory(game, only_the_winner, summary=summary), BANNER)
        assert differ(picture, victory(game, (), summary=summary), BANNER)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_draw_names_all_who_drew_and_crowns_nobody(players):
    game = play_out(stacked(*(f"9{suit} 2{suit}" for suit in "SHDC"[:players])))
    assert game.outcome.ending is Ending.DRAW
    picture = victory(game)
    assert pixels_of(picture.crop(BANNER), GOLD) == 0
    for seat in range(players):
        assert differ(picture, victory(game, (*SHORT_NAMES[:seat], "Eve", *SHORT_NAMES[seat + 1 :])), BANNER)


@pytest.mark.parametrize(
    ("hands", "options"),
    [
        (("AS", "{}H"), {}),
        (("{}S 2S 3S 4S 5S", "AH"), {"rounds": 1}),
        (("9S 2S 3S 4S AS", "9H 2H 3H 4H {}H"), {}),
        (("{0}S 2S 3S 4S 5S", "{0}H 2H"), {}),
        (("X1", "2H", "3D", "{}C"), {"jokers": True}),
        (("AS KS", "2H 3H", "2D {}D"), {"addition": True}),
    ],
    ids=["last card", "count after a lost round", "war", "too short", "four seats", "addition"],
)
def test_the_last_cards_are_drawn(hands, options):
    seven, eight = (victory(play_out(stacked(*(hand.format(rank) for hand in hands), **options))) for rank in "78")
    assert differ(seven, eight, CARDS)


def test_the_view_says_which_card_won_even_if_it_is_the_lowest():
    game = play_out(stacked("AS", "2H"))
    view = public_view(game)
    low_wins = replace(view, pot_winner=1, outcome=replace(view.outcome, winner=1))
    tag_under_the_halo = (30, 348, 190, 380)
    assert pixels_of(victory(game).crop(tag_under_the_halo), SEAT_COLOURS[0]) > 3000
    assert pixels_of(victory(game, view=low_wins).crop(tag_under_the_halo), SEAT_COLOURS[1]) > 3000


def test_faces_are_used():
    game = play_out(stacked("QS", "2H"))
    assert differ(victory(game), victory(game, faces="BDKA"), CARDS)


def test_the_standings_follow_the_places():
    game = play_out(stacked("2S", "3H", "AD"))
    picture = victory(game, places=(3, 2, 1))
    assert [picture.getpixel((440, 155 + 40 * row)) for row in range(3)] == list(SEAT_COLOURS[2::-1])
    assert differ(victory(game, places=(2, 3, 1)), victory(game, places=(2, 2, 1)), (378, 215, 420, 255))


def test_a_race_for_wars_shows_the_wars_won():
    game = play_out(deal("art", Rules(wars=2)))
    view = public_view(game)
    other = replace(view, seats=tuple(replace(seat, wars_won=7) for seat in view.seats))
    assert differ(victory(game), victory(game, view=other), STANDINGS)


def test_the_longest_game_fits():
    chance, counts = Random(1), [26]
    for _ in range(5000):
        counts.append(min(50, max(2, counts[-1] + chance.choice((-1, 1)))))
    rounds = tuple(Round(number, 0, 2, int(number % 17 == 0)) for number in range(1, 5001))
    game = play_out(stacked("KS", "QH"))
    picture = victory(game, summary=Recap(tuple((held, 52 - held) for held in counts), rounds))
    left, top, right, bottom = ImageChops.difference(picture, victory(game)).getbbox()
    assert 380 < left < right < 700
    assert 215 <= top < bottom < 380


def test_an_unfinished_game_is_refused():
    with pytest.raises(ValueError, match="not over"):
        victory(deal("art"), places=(1, 1))
