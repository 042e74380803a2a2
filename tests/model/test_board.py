"""What players may know of a table, and which wins by forfeit are earned."""

from dataclasses import replace

import pytest

from bot import engine
from bot.model.game.board import State
from bot.model.game.moves import Flip, GiveUp
from tests.model.tables import PEOPLE, dealt, seated, stacked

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
        (5, ("2 3 4 5 6 7", "A K Q J 10 9"), {"wars": 3}, False),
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


def test_until_everybody_has_come_a_board_shows_no_card_and_even_odds_and_when_it_is_called_off():
    table = seated(engine.deal("1:2"), has_seen=False, origin=1000.0).play(0, Flip())
    board = table.board()

    assert board.view == seated(engine.deal("1:2")).board().view and board.odds == (0.5, 0.5)
    assert (board.ends_at, board.has_countdown) == (1300, True)
    assert not replace(table, state=State.STOPPED).board().has_countdown


def test_half_a_round_keeps_the_last_rounds_news_and_odds():
    first = dealt().play(0, Flip())
    settled = first.play(1, Flip())
    half = settled.play(0, Flip()).board()

    assert (half.last_round, half.odds, half.rounds) == (settled.board().view, settled.board().odds, 1)
    assert first.board().last_round is settled.board().last_round is None


def test_the_timer_is_shown_only_near_its_end():
    table = seated(engine.deal("1:2"), minutes=15, origin=1000.0)
    boards = [replace(table, now=now).board() for now in (60.0, 880.0)]

    assert [(each.ends_at, each.has_countdown) for each in boards] == [(None, False), (1900, True)]


def test_predictions_close_at_odds_over_nine_in_ten_and_in_the_last_round_that_is_made_up():
    board = dealt().board()

    assert [replace(board, odds=(1 - odds, odds)).takes_predictions for odds in (0.9, 0.91)] == [True, False]
    assert [replace(board, make_up_to=rounds).takes_predictions for rounds in (2, 1)] == [True, False]


def test_a_win_without_a_move_is_not_earned():
    table = stacked("A", "2").play(0, Flip()).play(1, Flip())

    assert [replace(table, untouched=(seat,)).board().is_unearned for seat in (0, 1)] == [True, False]


def test_a_stopped_games_replay_ends_where_it_was_stopped():
    table = dealt().play(0, Flip()).play(1, Flip())

    recordings = [replace(each, state=State.STOPPED).board().recording() for each in (dealt(), table)]

    assert [(last, wars) for last, _, wars in recordings] == [(0, ()), (1, ())]


def test_whoever_gave_up_before_a_round_has_not_played_though_the_others_have():
    table = dealt(players=PEOPLE[:3]).play(2, GiveUp()).play(0, Flip()).play(1, Flip()).play(1, GiveUp())

    assert [replace(table, state=State.FINISHED).board().has_played(seat) for seat in range(3)] == [True, True, False]
