"""Who is waited for in tactics, and what is picked for those who are not."""

from dataclasses import replace

import pytest

from bot.engine import tactics
from bot.engine.tactics import Pick, Way
from bot.model.errors import Refusal
from bot.model.game.board import Stage, State
from bot.model.game.moves import Choose, Flip, GiveUp
from bot.model.game.table import NO_SHOW_SECONDS
from bot.model.records.badges import Badge
from tests.model.tables import AMBER, BOT, tactics_table


def pick(table, seat, letter):
    """Long enough after that seat's last pick, but with no change to the table's clock."""
    seats = tuple(each._replace(tapped_at=None) for each in table.seats)
    return replace(table, seats=seats).play(seat, Choose(len(table.game.view.rounds) + 1, Pick(letter)))


def picks(table):
    return tactics.written_picks(table.game.view.rounds).split()


def test_a_round_is_played_once_both_have_picked():
    table = pick(tactics_table(), 1, "L")
    assert not picks(table) and table.board().awaited == (0,)
    assert picks(pick(table, 0, "M")) == ["ML"]


def test_nothing_public_depends_on_a_pick_until_both_are_in():
    tables = [pick(tactics_table(), 0, letter) for letter in "LMH"]
    assert len({(table.board(), repr(table), table.due) for table in tables}) == 1


@pytest.mark.parametrize("letter", "LH")
def test_a_pick_is_final(letter):
    with pytest.raises(Refusal, match="already-picked"):
        pick(pick(tactics_table(), 0, "L"), 0, letter)


@pytest.mark.parametrize("move", [Choose(1, Pick.LOW), Choose(3, Pick.LOW), Flip()])
def test_a_button_of_another_round_or_a_flip_picks_nothing(move):
    table = pick(pick(tactics_table(), 0, "L"), 1, "L")
    assert table.play(0, move) == table


def test_a_pick_is_drawn_after_45_seconds_and_at_once_after_two_such_until_its_player_acts():
    table = tactics_table()
    for start in (0, 45):
        table = pick(table, 0, "H").advance(start + 44)
        drawn = tactics.choose(Way.RANDOM, table.game.view, table.seed, 1)
        assert table.board().awaited == (1,)
        table = table.advance(start + 45)
        assert picks(table)[-1] == f"H{drawn}" and table.board().drawn_in[1][-1] == len(picks(table))

    table = pick(table, 0, "H")
    assert len(picks(table)) == 3 and table.board().away == (1,)
    assert len(picks(pick(table.play(1, Choose(1, Pick.LOW)), 0, "H"))) == 3


def test_acting_does_not_put_the_clock_back():
    assert tactics_table().advance(40).play(0, Flip()).due == 45


@pytest.mark.parametrize("seed", range(20))
def test_an_abandoned_game_ends_within_three_minutes(seed):
    table = tactics_table(str(seed))
    while not table.is_over:
        table = table.advance(table.due)
    assert table.outcome and table.now < 180


def test_nobody_loses_a_game_that_they_never_saw():
    table = pick(tactics_table(looking=[0]), 0, "L").advance(NO_SHOW_SECONDS - 1)
    assert not picks(table) and table.advance(NO_SHOW_SECONDS).board().is_called_off
    assert table.play(1, Flip()).due == NO_SHOW_SECONDS - 1 + 45


def test_the_bots_pick_is_the_same_whatever_the_person_picks():
    start = tactics_table(players=(AMBER, BOT))
    expert = tactics.choose(Way.EXPERT, start.game.view, start.seed, 1)
    assert start.board().picked == (False, True)
    assert [picks(pick(start, 0, letter)) for letter in "LMH"] == [[letter + expert] for letter in "LMH"]


def test_two_cards_have_no_middle_and_the_last_plays_itself():
    table = replace(tactics_table("vector-5"), game=tactics.rebuild("vector-5", "ML ML HL MM LH LL HM LM LM HM LL"))
    with pytest.raises(Refusal, match="no-such-card"):
        pick(table, 0, "M")

    table = pick(pick(table, 0, "L"), 1, "H")

    assert not table.board().awaited and table.advance(table.due).game.view.points == (59, 45)


@pytest.mark.parametrize(("played", "quitter", "is_unearned"), [(4, 1, True), (5, 1, False), (5, 0, True)])
def test_a_win_by_forfeit_is_earned_by_a_lead_after_five_rounds(played, quitter, is_unearned):
    game = tactics.rebuild("vector-4", " ".join(["ML", "HL", "LH", "HH", "HH"][:played]))
    assert replace(tactics_table(), game=game).play(quitter, GiveUp()).board().is_unearned == is_unearned


def test_while_it_can_be_called_off_every_deal_has_the_same_board():
    boards = [tactics_table(seed, looking=[1]).board() for seed in ("a", "b")]

    assert replace(boards[0], fingerprint="") == replace(boards[1], fingerprint="")


@pytest.mark.parametrize(("seconds", "rounds"), [(0.69, 1), (0.71, 2)])
def test_a_pick_just_after_ones_last_is_a_double_tap(seconds, rounds):
    table = tactics_table(players=(AMBER, BOT)).play(0, Choose(1, Pick.HIGH))

    assert len(picks(table.advance(seconds).play(0, Choose(2, Pick.HIGH)))) == rounds


def test_somebody_alone_against_the_bot_has_ten_minutes_and_is_then_away():
    table = tactics_table(players=(AMBER, BOT))

    assert not picks(table.advance(599)) and table.advance(600).board().away == (0,)


@pytest.mark.parametrize(("points", "is_open"), [((0, 0), True), ((10, 38), True), ((39, 10), False)])
def test_predictions_close_once_the_lead_is_over_half_the_points_left(points, is_open):
    board = tactics_table().board()

    assert replace(board, view=replace(board.view, points=points)).takes_predictions is is_open


@pytest.mark.parametrize(("ties", "feats"), [(2, ()), (3, (Badge.TRIPLE_WAR,))])
def test_winning_the_round_after_three_ties_is_a_triple_war(ties, feats):
    board = tactics_table().board()
    won = tactics.Trick((Pick.HIGH, Pick.LOW), ("AS", "2H"), ("2D", "3D", "4D", "5D")[: ties + 1], winner=0)
    board = replace(board, view=replace(board.view, rounds=(won,)))

    assert [board.seat_stats(seat)[:1] for seat in (0, 1)] == [(1,), (0,)]
    assert [board.seat_stats(seat).feats for seat in (0, 1)] == [feats, ()]


def test_the_bot_picks_as_the_expert_does():
    table = tactics_table(players=(AMBER, BOT))
    while len(table.game.view.picks) > 1:
        table = pick(table, 0, "L")
    game = tactics.deal(table.seed)

    for played in table.game.view.rounds:
        assert played.picks[1] == tactics.choose(Way.EXPERT, game.view, table.seed, 1)
        game = tactics.play(game, played.picks)


def test_a_board_counts_down_to_the_time_that_its_player_really_has():
    start = tactics_table(origin=1000.0, untouched=(0, 1)).advance(5)
    second_round = pick(pick(start, 0, "L"), 1, "H")
    match = tactics_table(origin=1000.0, untouched=(0, 1), looking=(), stage=Stage(1, 2))
    alone = tactics_table(origin=1000.0, untouched=(0,), players=(AMBER, BOT))
    unseen = tactics_table(origin=1000.0, looking=(0,))

    tables = (start, second_round, match, alone, unseen, replace(match, now=-20.0))
    assert [each.board().ends_at for each in tables] == [1300, 1050, 1045, 1600, 1300, None]
    assert [each.due for each in tables] == [30, 50, 45, 600, 300, 0]


def test_whoever_answers_a_reminder_gives_the_other_a_whole_round():
    reminded = tactics_table(untouched=(1,)).advance(30).advance(200)

    assert pick(reminded, 1, "L").due == 245


def test_nobody_picks_while_a_final_counts_down():
    with pytest.raises(Refusal, match="counting-down"):
        pick(tactics_table(now=-20.0), 0, "L")


def test_only_a_quick_second_pick_is_a_double_tap():
    table = pick(pick(tactics_table().advance(10), 1, "L"), 0, "L")

    taken = [table.advance(at).play(0, Choose(2, Pick.HIGH)).board().picked[0] for at in (10.6, 10.8)]

    assert taken == [False, True]


def at(picks, **fields):
    return replace(tactics_table(**fields), game=tactics.rebuild("vector-4", picks))


def test_a_replay_finds_the_wars_and_the_check_command_names_who_forfeited():
    table = at("ML HL LH HH HH").play(1, GiveUp())
    board = replace(table, state=State.FINISHED).board()
    ties = tuple(n for n, each in enumerate(board.view.rounds, 1) if each.cards[0][:-1] == each.cards[1][:-1])
    last, view_at, wars = board.recording()

    assert wars == ties != () and view_at(last).outcome and board.check_command.endswith("--forfeit 2@5")
    assert [board.seat_stats(seat).wars for seat in (0, 1)].count(0) == 1


def test_a_forfeit_before_a_round_is_no_game_played_and_a_level_score_is_no_lead():
    level, later = (at(picks).play(1, GiveUp()).board() for picks in ("", "ML"))

    assert [each.has_played(0) for each in (level, later)] == [False, True] and not level.was_ahead(0)


def test_predictions_close_once_no_choice_is_left():
    board = tactics_table().board()
    hands = [tuple(hand[:cards] for hand in board.view.hands) for cards in (2, 1)]

    assert [replace(board, view=replace(board.view, hands=each)).takes_predictions for each in hands] == [True, False]
