import subprocess
import sys
from dataclasses import replace
from itertools import islice
from pathlib import Path

import pytest
from PIL import ImageChops, ImageStat

from bot.art import MARKERS, draw_table
from bot.art.kit.cards import Size, card_sprite
from bot.art.kit.palette import CRIMSON_CLOTH, GOLD, SEAT_COLOURS
from bot.engine import RANKS, Rules, deal, deck, forfeit, public_view, step
from tests.art.views import NAMES, dense_names, opened, pixels_of, stacked, table, views_of_game

LEFT, RIGHT = (0, 60, 360, 325), (360, 60, 720, 325)


@pytest.mark.parametrize("addition", [False, True])
@pytest.mark.parametrize("players", [2, 3, 4])
def test_real_games_make_small_pictures_of_one_size(players, addition):
    rules = Rules(players=players, addition=addition, jokers=True, fighters="everyone", rounds=80)
    views = list(views_of_game("art", rules))
    wars = [view for view in views if view.depth]
    assert wars
    for view in (*views[:25], *wars[:25], views[-1]):
        png = draw_table(view, names=NAMES)
        assert len(png) < 20_000
        assert opened(png).size == (720, 400)


@pytest.mark.parametrize("players", [2, 3, 4])
def test_each_depth_of_the_deepest_war_looks_different(players):
    hands = [" ".join(rank + suit for rank in RANKS) for suit in "SHDC"[:players]]
    game, pictures = stacked(*hands, short="last-card"), []
    while not game.outcome:
        game, _ = step(game)
        pictures.append(draw_table(public_view(game, cards_down=True), names=NAMES))
    assert len(set(pictures)) == len(pictures) == 4
    assert max(map(len, pictures)) < 20_000


def test_a_war_deeper_than_the_rows_that_fit_is_drawn():
    hands = [" ".join(rank + suit for suit in suits for rank in RANKS) for suits in ("SH", "DC")]
    view = public_view(stacked(*hands, addition=True, battles=8), cards_down=True)
    assert view.depth == 8
    assert opened(draw_table(view)).size == (720, 400)


@pytest.mark.parametrize("names", [NAMES, dense_names(4)], ids=["Latin", "Chinese"])
def test_eight_court_cards_over_a_war_stay_within_the_budget(names):
    hands = ("2S 3S 4S KS QH", "2H 3H 4H KH JS", "2D 3D 4D QS JH", "2C 3C 4C KD JC")
    assert len(draw_table(public_view(stacked(*hands, addition=True, battles=2)), names=names)) < 20_000


@pytest.mark.parametrize("size", Size)
def test_every_card_looks_different(size):
    cards = (None, *deck(jokers=True))
    assert len({card_sprite(card, size).image.tobytes() for card in cards}) == len(cards)


def test_court_cards_differ_below_their_index():
    portraits = {card_sprite(card, Size.LARGE).image.crop((0, 90, 170, 238)).tobytes() for card in ("JS", "QS", "KS")}
    assert len(portraits) == 3


def test_faces_change_only_the_letters_that_differ():
    def in_german_and_english(*hands):
        view = public_view(stacked(*hands, battles=1))
        return {draw_table(view, "BDKA"), draw_table(view)}

    assert len(in_german_and_english("QS 2S", "9H 2H")) == 2
    assert len(in_german_and_english("KS 2S", "9H 2H")) == 1


def test_the_winning_card_stands_out_in_greyscale():
    won, lost = (table(stacked("9S 2S", f"{rival} 2H", battles=1)).convert("L") for rival in ("3H", "KH"))
    assert ImageStat.Stat(won.crop(LEFT)).mean[0] > ImageStat.Stat(lost.crop(LEFT)).mean[0] + 20
    above_the_card = (100, 15, 295, 55)
    assert ImageChops.difference(won, lost).crop(above_the_card).getbbox(), "the crown is missing"


def test_only_the_winner_has_a_halo():
    picture = table(stacked("3S 2S", "9H 2H", battles=1))
    assert pixels_of(picture.crop(RIGHT), GOLD) > 3000
    assert pixels_of(picture.crop(LEFT), GOLD) == 0


def test_only_a_war_turns_the_table_crimson():
    war = table(stacked("9S 2S 3S 4S 5S", "9H 2H 3H 4H 6H", battles=1))
    peace = table(stacked("9S 2S", "8H 2H", battles=1))
    assert pixels_of(war, CRIMSON_CLOTH[1]) > 40_000
    assert pixels_of(peace, CRIMSON_CLOTH[1]) == 0


def test_unflipped_cards_leave_no_trace():
    assert draw_table(public_view(deal("one"))) == draw_table(public_view(deal("two")))


def test_each_seat_has_a_plate_in_its_colour():
    assert len(MARKERS) == len(SEAT_COLOURS)
    picture = table(deal("art", Rules(players=4)))
    for seat, colour in enumerate(SEAT_COLOURS):
        assert pixels_of(picture.crop((seat * 180, 320, seat * 180 + 180, 400)), colour) > 4000


@pytest.mark.parametrize("players", [2, 3, 4])
def test_a_name_changes_only_its_own_plate(players):
    view = public_view(deal("art", Rules(players=players)))
    unnamed = opened(draw_table(view)).convert("RGB")
    for seat in range(players):
        names = tuple("W" * 32 if other == seat else "" for other in range(players))
        left, top, right, _ = ImageChops.difference(
            unnamed, opened(draw_table(view, names=names)).convert("RGB")
        ).getbbox()
        assert top > 320
        assert 16 + seat * 688 // players < left < right < 16 + (seat + 1) * 688 // players


def test_a_seat_that_is_out_keeps_its_name():
    view = public_view(forfeit(deal("art", Rules(players=3)), 0)[0])
    assert draw_table(view, names=("Ana", "Bo", "Cy")) != draw_table(view, names=("Ann", "Bo", "Cy"))


def test_the_winners_plate_says_how_many_it_took():
    view = public_view(stacked("3S 2S", "9H 2H", battles=1))
    two, ten = (opened(draw_table(replace(view, pot=pot))).convert("RGB") for pot in (2, 10))
    left, top, _, _ = ImageChops.difference(two, ten).getbbox()
    assert left > 360
    assert top > 320


@pytest.mark.parametrize("players", [2, 4])
def test_a_forfeit_shows_at_any_point(players):
    game = deal("art", Rules(players=players))
    while not game.depth:
        game, _ = step(game)
    for position in (deal("art", Rules(players=players)), game, step(game)[0]):
        assert table(forfeit(position, position.in_game[0])[0]) != table(position)


def test_caches_stop_growing():
    for letter in "BCDEFGHILMNOPRSTUVWZ":
        for card in deck()[-8:]:
            for size in (Size.MINI, Size.TINY):
                card_sprite(card, size, letter * 4, dimmed=True)
    for view in islice(views_of_game("caches", Rules(players=4)), 60):
        draw_table(view)
    for number in range(300):
        draw_table(view, names=tuple(f"{letter}{number}" for letter in "abcd"))
    modules = [module for name, module in sys.modules.items() if name.startswith("bot.art.")]
    caches = {item for module in modules for item in vars(module).values() if hasattr(item, "cache_info")}
    assert caches
    for cache in caches:
        # A cache without a limit is keyed by sizes, colours or the like, of which there are few.
        assert cache.cache_info().currsize <= (cache.cache_info().maxsize or 64), cache


def test_importing_draws_nothing():
    program = "from PIL import Image; Image.new = None; import bot.art"
    subprocess.run([sys.executable, "-c", program], check=True, cwd=Path(__file__).parents[2])
