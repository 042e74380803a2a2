"""Who flips when."""

from dataclasses import replace
from functools import partial

import pytest

from bot.engine import Rules
from bot.model.errors import Refusal
from bot.model.game.setup import Setup
from bot.model.game.war import pace
from bot.model.game.war.state import Jump, Pace
from tests.model.tables import AMBER, BOT, dealt, seated, stacked

PEACE_THEN_WAR = ("K Q J 8 2 3 4 A 5 9", "2 3 4 8 5 6 7 9 10 J")
NOBODY, FIRST_SEAT = frozenset(), frozenset({0})


def paces(table):
    return [seat.pace for seat in table.seats]


def test_a_battle_is_settled_when_the_last_fighter_flips():
    table = pace.flip(stacked(*PEACE_THEN_WAR), 1)
    assert (pace.awaited(table), table.game.battles) == ([0], 0)

    assert pace.flip(table, 0).game.card_counts == (11, 9)


def test_a_flip_meant_for_an_earlier_battle_turns_nothing():
    table = pace.flip(pace.flip(stacked(*PEACE_THEN_WAR), 0, seen=0), 1, seen=0)

    assert pace.flip(table, 1, seen=0).game == table.game


def test_a_double_click_on_skip_does_not_skip_the_war_that_it_reached():
    table = pace.skip(pace.skip(stacked(*PEACE_THEN_WAR), 0, seen=0), 1, seen=0)
    assert (table.game.depth, paces(table), table.jump) == (1, [Pace.MANUAL] * 2, Jump(3, (3, -3)))

    assert pace.skip(table, 1, seen=0) == table
    assert paces(pace.skip(table, 1, seen=table.game.battles)) == [Pace.MANUAL, Pace.SKIPPING]


def test_a_double_click_on_auto_does_not_undo_itself():
    table = pace.toggle_auto(pace.toggle_auto(stacked(*PEACE_THEN_WAR), 0, NOBODY), 0, NOBODY)
    assert paces(table) == [Pace.AUTO, Pace.MANUAL]

    assert paces(pace.toggle_auto(table, 0, FIRST_SEAT)) == [Pace.MANUAL] * 2


@pytest.mark.parametrize(("seconds", "hurried"), [(4.9, ()), (5.0, (1,))])
def test_a_second_flip_turns_a_slow_card_after_five_seconds(seconds, hurried):
    table = pace.advance(pace.flip(pace.advance(stacked(*PEACE_THEN_WAR), 20), 0), 20 + seconds)

    assert pace.flip(table, 0).hurried == hurried


@pytest.mark.parametrize(("seconds", "flipped"), [(9.9, set()), (10.0, {1})])
def test_a_typed_flip_just_after_being_flipped_for_only_looks(seconds, flipped):
    table = pace.flip(pace.advance(pace.flip(stacked(*PEACE_THEN_WAR), 0), 5), 0)

    assert pace.flip(pace.advance(table, 5 + seconds), 1).game.flipped == flipped


@pytest.mark.parametrize(
    ("table", "due"),
    [
        (stacked(*PEACE_THEN_WAR), 60),
        (pace.toggle_auto(stacked(*PEACE_THEN_WAR), 0, NOBODY), 60),
        (pace.toggle_auto(stacked(*PEACE_THEN_WAR, minutes=15), 0, NOBODY), 10),
        (pace.toggle_auto(pace.toggle_auto(stacked(*PEACE_THEN_WAR), 0, NOBODY), 1, NOBODY), 2),
        (pace.flip(pace.flip(pace.advance(stacked(*PEACE_THEN_WAR, minutes=1), 45), 0), 1), 60),
    ],
    ids=["idle", "auto, untimed", "auto, timed", "playing by itself", "the timer"],
)
def test_there_is_always_a_next_deadline(table, due):
    assert pace.due(table) == due


def test_a_table_of_bots_waits_ten_minutes_for_its_one_person():
    table = stacked(*PEACE_THEN_WAR, players=(AMBER, BOT), minutes=15)

    assert pace.due(table) == 600
    assert [paces(pace.advance(table, seconds))[0] for seconds in (599, 600)] == [Pace.MANUAL, Pace.AWAY]


def test_an_away_seat_hurries_nobody():
    table = pace.advance(pace.flip(stacked(*PEACE_THEN_WAR, minutes=15), 0), 60)
    assert paces(table) == [Pace.MANUAL, Pace.AWAY]

    assert pace.due(table) == 120


def test_only_time_spent_being_waited_for_makes_a_seat_idle():
    table = pace.advance(pace.flip(pace.advance(stacked(*PEACE_THEN_WAR), 30), 0), 59)
    assert [seat.waited for seat in table.seats] == [0, 59]

    assert paces(pace.advance(table, 60)) == [Pace.MANUAL, Pace.AWAY]


def test_the_clock_never_runs_backwards():
    table = pace.advance(stacked(*PEACE_THEN_WAR), 30)

    assert pace.advance(table, 10) == table


def test_a_table_on_its_own_shows_a_war_in_three_moves():
    table = pace.toggle_auto(pace.toggle_auto(stacked(*PEACE_THEN_WAR), 0, NOBODY), 1, NOBODY)
    moves = [table, table := pace.advance(table, 2), pace.advance(table, 4)]

    assert [(each.game.depth, each.stakes_laid) for each in moves] == [(1, False), (1, True), (0, False)]


def test_a_seat_that_is_out_can_do_nothing():
    table = pace.forfeit(stacked(*PEACE_THEN_WAR, "5 6"), 2)

    for move in (pace.flip, pace.forfeit, partial(pace.skip, seen=0), partial(pace.toggle_auto, seen_on_auto=NOBODY)):
        with pytest.raises(Refusal, match="already-out"):
            move(table, 2)


def test_taking_a_seat_back_from_auto_hurries_nobody():
    table = pace.advance(pace.toggle_auto(stacked(*PEACE_THEN_WAR), 0, NOBODY), 30)

    assert pace.awaited(pace.flip(table, 0)) == [1]


def test_a_table_on_its_own_stops_to_show_who_gets_the_spare_card():
    table = dealt(players=(AMBER, BOT, BOT))

    assert pace.toggle_auto(table, 0, NOBODY).game.rounds == 1


def test_rounds_left_follow_the_tables_own_pace():
    table = replace(dealt(), setup=Setup(Rules(), 10))
    slow, quick = (replace(table, now=300.0, game=table.game._replace(rounds=rounds)) for rounds in (20, 200))

    assert pace.rounds_left(dealt()) is None
    assert [pace.rounds_left(each) for each in (slow, quick, replace(slow, now=599.9))] == [27, 191, 1]


@pytest.mark.parametrize("hands_free", [partial(pace.skip, seen=0), partial(pace.toggle_auto, seen_on_auto=NOBODY)])
def test_in_a_timed_game_somebody_on_skip_or_auto_waits_ten_seconds_for_a_staller(hands_free):
    table = hands_free(stacked(*PEACE_THEN_WAR, minutes=15), 0)

    assert table.due == 10
    assert [pace.advance(table, seconds).game.rounds for seconds in (9, 10)] == [0, 1]


def test_nobody_can_hold_up_the_rounds_that_are_made_up():
    table = pace.advance(replace(dealt(), setup=Setup(Rules(), 1), owed=40.0, now=59.0), 60)
    assert table.make_up_to == 20 and paces(table) == [Pace.AUTO] * 2

    for move in (pace.flip, partial(pace.skip, seen=table.game.battles), partial(pace.toggle_auto, seen_on_auto={0})):
        assert move(table, 0) == table


def test_a_table_on_auto_keeps_to_its_frames_and_is_expected_to_play_more_rounds():
    by_hand = replace(dealt(), setup=Setup(Rules(), 10))
    one = pace.toggle_auto(by_hand, 0, NOBODY)
    both = pace.toggle_auto(one, 1, NOBODY)

    assert pace.advance(both, 1) == replace(both, now=1)
    assert [pace.rounds_left(each) for each in (by_hand, one, both)] == [200, 200, 1700]
    assert pace.rounds_left(replace(by_hand, owed=40.0)) == 220 and pace.rounds_left(replace(one, make_up_to=7)) == 7


def test_a_final_waits_out_its_countdown_whatever_the_seats_do():
    table = replace(dealt(players=(BOT, BOT)), now=-20.0, moved_at=-20.0)

    assert table.due == 0 and pace.advance(table, -1).game == table.game


def test_the_timer_starts_when_the_last_player_comes():
    table = pace.flip(seated(dealt().game, minutes=1, has_seen=False), 0)
    waited = pace.advance(table, 200)

    assert (waited.due, pace.hurriers(waited), pace.timer_end(waited)) == (300, [], None)
    assert pace.timer_end(pace.flip(pace.advance(pace.flip(waited, 1), 210), 0)) == 260


def test_a_later_flip_does_not_put_off_the_time_to_hurry():
    table = pace.flip(pace.advance(pace.flip(stacked(*PEACE_THEN_WAR, "5 6"), 0), 4), 1)

    assert pace.hurriers(pace.advance(table, 5)) == [0, 1]


def test_a_forfeit_by_the_only_seat_awaited_settles_the_round():
    table = pace.flip(pace.flip(stacked(*PEACE_THEN_WAR, "5 6"), 0), 1)

    assert pace.forfeit(table, 2).game.rounds == 1


def test_taking_a_seat_back_turns_no_card():
    table = stacked(*PEACE_THEN_WAR)

    assert pace.toggle_auto(table, 0, FIRST_SEAT).game == table.game


def test_one_person_among_bots_has_ten_minutes():
    assert dealt(players=(AMBER, BOT, BOT)).due == 600


def test_a_jump_counts_only_its_own_rounds_and_is_told_until_its_war_is_over():
    table = pace.flip(pace.flip(stacked(*PEACE_THEN_WAR), 0), 1)
    war = pace.skip(pace.skip(table, 0, seen=1), 1, seen=1)
    decided = pace.flip(pace.flip(war, 0), 1)

    assert [each.jump for each in (war, decided, pace.flip(decided, 0))] == [Jump(2, (2, -2))] * 2 + [None]
