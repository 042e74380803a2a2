"""However many cards a war takes, a seat's stakes keep to its column, and each rank that is face up can be read."""

from dataclasses import replace
from functools import cache
from itertools import islice, product

import pytest
from PIL import Image

from bot.art import draw_table
from bot.art.kit.cards import ENGLISH_FACES, card_sprite
from bot.art.kit.palette import plainer
from bot.art.kit.spots import spot
from bot.art.kit.sprite import HEIGHT, WIDTH
from bot.art.table import arrange_stakes, draw_stakes, lay_out
from bot.engine import OPTIONS, Flipped, Play, PotWon, Rules, WarDeclared, deal, deck, public_view
from tests.art.views import NAMES, dense_names, opened, views_of_game
from tests.effort import sample

NARROWEST_RANK = 20
"""Pixels, which are eight on a phone."""


def sampled(values):
    return values if len(values) <= 5 else (values[0], values[len(values) // 2], values[-1])


SETTINGS = [
    (option.name, value)
    for option in OPTIONS
    if option.name not in ("players", "addition")
    for value in sampled(option.values)
]


def tables_for_each_setting():
    """In a sample, each setting has one of the three tables, in turn."""
    tables = [(2, False), (3, False), (4, True)]
    for n, setting in enumerate(SETTINGS):
        for table in sample(tables[n % 3 :] + tables[: n % 3], one_in=3):
            yield *setting, *table


@cache
def rank_box(card, showing, size):
    """Where the rank is on a stake's own sprite, found by comparing that with the sprite of another rank."""
    rival = ("3" if card[0] == "2" else "2") + card[-1].replace("1", "H").replace("2", "S")
    own, other = (card_sprite(each, size, showing=showing).image for each in (card, rival))
    upper_half = (0, 0, size, size.height // 2)
    pairs = zip(own.crop(upper_half).tobytes(), other.crop(upper_half).tobytes(), strict=True)
    return Image.frombytes("L", upper_half[2:], bytes(one != two for one, two in pairs)).getbbox()


def check_stakes(view):
    spots = [spot(view, seat) for seat in range(len(view.seats))]
    layout, png = lay_out(view, spots), draw_table(view, names=NAMES)
    picture, size = opened(png), layout.shelf.size
    assert len(png) < 20_000
    assert len(draw_table(view, names=dense_names(4))) < 20_000
    for place, x in zip(spots, layout.columns, strict=True):
        if not place.stakes:
            continue
        # With a margin all round, so that a card off the picture's edge is seen.
        alone = Image.new("P", (3 * WIDTH, 3 * HEIGHT))
        moved = layout.shelf._replace(bottom=layout.shelf.bottom + HEIGHT)
        draw_stakes(alone, place, x + WIDTH, moved, ENGLISH_FACES)
        left, top, right, bottom = alone.getbbox()
        assert max(0, x - layout.column_width / 2) <= left - WIDTH, "outside its column"
        assert right - WIDTH <= min(WIDTH, x + layout.column_width / 2), "outside its column"
        assert HEIGHT <= top < bottom <= 2 * HEIGHT

        for stake in arrange_stakes(place, x, layout.shelf):
            if stake.card:
                assert stake.showing >= NARROWEST_RANK
                left, top, right, bottom = box = rank_box(stake.card, stake.showing, size)
                drawn = picture.crop((stake.left + left, stake.top + top, stake.left + right, stake.top + bottom))
                whole = card_sprite(stake.card, size, dimmed=place.dimmed, showing=stake.showing).image.crop(box)
                # The fullest pictures lose a shade to fit the budget.
                assert drawn.tobytes().translate(plainer()) == whole.tobytes().translate(plainer()), (
                    f"{stake.card} is covered"
                )


def war(players, down, up, depth, winner):
    """A war that everyone fights. With no `winner`, its last battle has tied again."""
    view = public_view(deal("art", Rules(players=players, addition=up == 2)))
    cards = iter(deck(jokers=True)[::-1] * 2)
    seats = tuple(range(players))
    battles = [
        tuple(Play(seat, down if battle else 0, tuple(islice(cards, up))) for seat in seats)
        for battle in range(depth + 1)
    ]
    story = [event for n, plays in enumerate(battles, 1) for event in (Flipped(plays), WarDeclared(n, seats, seats))]
    pot = players * (up + depth * (down + up))
    if winner is not None:
        captured = tuple((seat, tuple(islice(cards, down * depth))) for seat in seats if seat != winner)
        story[-1] = PotWon(winner, pot, captured=captured)
    return replace(
        view,
        seats=tuple(replace(view.seats[seat], plays=tuple(plays[seat] for plays in battles)) for seat in seats),
        story=tuple(story),
        depth=depth + (winner is None),
        settled=winner is not None,
        pot=pot,
        pot_winner=winner,
    )


@pytest.mark.parametrize(("option", "value", "players", "addition"), [*tables_for_each_setting()])
def test_real_wars_under_every_option(option, value, players, addition):
    rules = Rules(players=players, addition=addition, **{option: value})
    views = (view for seed in range(1000) for view in views_of_game(f"stakes/{seed}", rules))
    wars = (view for view in views if view.depth)
    checked = 0
    for view in wars:
        check_stakes(view)
        checked += 1
        if view.settled and checked > 5:
            break
    assert checked > 5


@pytest.mark.parametrize("up", [1, 2])
@pytest.mark.parametrize("down", range(6))
@pytest.mark.parametrize("players", [2, 3, 4])
def test_wars_of_up_to_five_cards_down(players, down, up):
    depths = [depth for depth in (3, 2, 1) if players * (up + depth * (down + up)) <= len(deck(jokers=True))]
    # A sample starts with the fullest picture, and has each depth and each ending once at most.
    for depth, winner in sample(product(depths, (0, None, players - 1)), one_in=4):
        check_stakes(war(players, down, up, depth, winner))


@pytest.mark.parametrize(("down", "up"), [(5, 1), (5, 2)])
def test_a_long_war_at_four_seats_takes_two_rows_and_shows_each_card_whole(down, up):
    view = war(4, down, up, 1, 0)
    spots = [spot(view, seat) for seat in range(4)]
    shelf = lay_out(view, spots).shelf
    stakes = arrange_stakes(spots[1], 0, shelf)
    assert [stake.card for stake in stakes] == list(spots[1].stakes[0])
    assert len({stake.top for stake in stakes}) == 2
    assert {stake.showing for stake in stakes} == {shelf.size}
