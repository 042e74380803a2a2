"""What players may know of a table, and which wins by forfeit are earned."""

from dataclasses import replace

import pytest

from bot import engine
from bot.model.game.board import State
from bot.model.game.moves import Flip, GiveUp
from tests.model.tables import dealt, stacked

SECRET = "5ec2e7" * 5


def test_the_seed_is_on_a_board_only_once_the_game_is_over():
    table = dealt(f"{SECRET}:1")

    assert table.board().script is None and SECRET not in repr(table.board()) + repr(table)
    assert replace(table, state=State.STOPPED).board().script.seed == f"{SECRET}:1"


def forfeited(rounds, *hands, quitter=1, **options):
    table = stacked(*hands, **options)
    for _ in range(rounds):
        table = table.play(0, Flip()).play(1, Flip())
    return table.play(quitter, GiveUp())


@pytest.mark.parametrize(
    ("battles", "hands", "options", "is_earned"),
    [
        (0, ("A K Q J 10 9", "2 3 4 5 6 7"), {}, False),
        (4, ("A K Q J 10 9", "2 3 4 5 6 7"), {}, False),
        (5, ("A K Q J 10 9", "2 3 4 5 6 7"), {}, True),
        (5, ("2 3 4 5 6 7", "A K Q J 10 9"), {}, False),
        (6, ("A K Q 2 3 4 8", "2 3 4 A K Q 9"), {}, False),
        # The winner has won the one war, and lost more cards than that brought.
        (6, ("8 9 A 2 3 4 5 6", "8 9 2 A K Q J 10"), {"down": 1, "wars": 3}, True),
        (6, ("8 9 A 2 3 4 5 6", "8 9 2 A K Q J 10"), {"down": 1}, False),
    ],
)
def test_a_win_by_forfeit_is_earned_by_a_lead_after_five_rounds(monkeypatch, battles, hands, options, is_earned):
    start = stacked(*hands, **options).game
    monkeypatch.setattr(engine.replays, "deal", lambda *_: start)

    board = replace(forfeited(battles, *hands, **options), state=State.FINISHED).board()

    assert board.is_unearned != is_earned


def test_a_game_that_is_played_out_is_always_earned():
    table = dealt(rounds=1)
    assert not replace(table, game=engine.play_out(table.game), state=State.FINISHED).board().is_unearned
