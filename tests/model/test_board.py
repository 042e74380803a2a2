"""What players may know of a table, and who is behind at it."""

from dataclasses import replace

import pytest

from bot.model.game import pace
from bot.model.game.board import board_of
from bot.model.game.table import State
from tests.model.tables import AMBER, BASIL, BOT, CLEO, dealt, stacked

SECRET = "5ec2e7" * 5


def after(table, *seats):
    for seat in seats:
        table = pace.flip(table, seat)
    return board_of(table)


def test_the_seed_is_on_a_board_only_once_the_game_is_over():
    table = dealt(f"{SECRET}:1")

    assert board_of(table).script is None and SECRET not in repr(board_of(table)) + repr(table)
    assert board_of(replace(table, state=State.STOPPED)).script.seed == f"{SECRET}:1"


def test_whoever_holds_fewer_cards_is_behind():
    board = after(stacked("2 K 4", "A 3 5"), 0, 1)

    assert [board.is_behind(player.id) for player in (AMBER, BASIL, CLEO)] == [True, False, False]


def test_a_card_on_the_table_still_counts_for_its_owner():
    assert not after(stacked("2 K 4", "A 3 5"), 0).is_behind(AMBER.id)


@pytest.mark.parametrize(("options", "behind"), [({"wars": 3}, BASIL), ({}, AMBER)])
def test_in_a_race_for_wars_those_count_before_cards(options, behind):
    table = stacked("8 2 3 4 K", "8 2 3 4 5 6 7 9 10 J Q K A", **options)
    table = replace(table, game=table.game._replace(wars_won=(1, 0)))

    assert [player for player in (AMBER, BASIL) if board_of(table).is_behind(player.id)] == [behind]


def test_nobody_is_behind_a_bot_as_no_leaderboard_counts_it():
    assert not after(stacked("2 K 4", "A 3 5", players=(AMBER, BOT)), 0).is_behind(AMBER.id)
