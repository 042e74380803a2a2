"""The daily cap, personal bests, and how results add up."""

from dataclasses import replace

import pytest

from bot import engine
from bot.model.game.board import State
from bot.model.game.moves import Flip
from bot.model.game.predictions import Prediction, PredictionRecord
from bot.model.place import Place
from bot.model.records import scoring
from bot.model.records.career import Extent, GameFilter
from bot.model.records.leaderboard import Measure, Standing, medallists
from bot.model.records.results import CAREER, EVERYWHERE, Mark, Period, Remark, RemarkKind, Result, Tally, Verdict
from bot.model.records.scoring import Eligibility, Meeting
from bot.model.settings import GuildSettings
from tests.model.tables import AMBER, BOT, dealt, stacked

HERE, ELSEWHERE, NOON = 10, 20, 43_200.0
WIN = Result(1, 0, 1, HERE, NOON, 1, 2, 30, Verdict.WIN, 1, 10, 7, contested=True, ranked=True, ranked_globally=True)


def met(opponent, here=0, elsewhere=0, voided=0, deleted=False):
    who = (None, scoring.trace_of(opponent, NOON)) if deleted else (opponent,)
    games = [(HERE, True)] * here + [(ELSEWHERE, True)] * elsewhere + [(HERE, False)] * voided
    return [Meeting(*game, *who) for game in games]


CAP_CASES = {
    "under": ({1: met(2, here=9), 2: met(1, here=9)}, 10, True, True),
    "at": ({1: met(2, here=10), 2: met(1, here=10)}, 10, False, False),
    "server's own": ({1: met(2, here=1), 2: met(1, here=1)}, 1, False, True),
    "global": ({1: met(2, here=5, elsewhere=5), 2: met(1, here=5, elsewhere=5)}, 10, True, False),
    "one voided": ({1: met(2, here=9, voided=1), 2: met(1, here=9, voided=1)}, 10, True, False),
    "someone else": ({1: met(3, here=10), 2: []}, 10, True, True),
    "any pair": ({3: [], 1: met(2, here=10), 2: met(1, here=10)}, 10, False, False),
    "deleted and back": ({2: [], 1: met(2, here=10, deleted=True)}, 10, False, False),
    "deleted, and a newcomer": ({1: met(3, here=10, deleted=True), 2: []}, 10, True, True),
}


@pytest.mark.parametrize(("people", "cap", "ranked", "globally"), CAP_CASES.values(), ids=CAP_CASES)
def test_the_daily_cap(people, cap, ranked, globally):
    assert scoring.under_the_cap(people, HERE, cap, NOON)[:3] == (True, ranked, globally)


def test_only_games_between_people_in_a_server_are_contested():
    tables = (dealt(), dealt(players=(AMBER, BOT)), replace(dealt(), place=Place(1, None)))

    assert [scoring.is_contested(table.place, table.players) for table in tables] == [True, False, False]


@pytest.mark.parametrize(
    ("before", "after", "remarks"),
    [
        (Tally(), Tally(games=1, streak=1, best_streak=1, biggest_pot=18, comeback=3), []),
        (Tally(5, best_streak=1), Tally(6, streak=2, best_streak=2), [(RemarkKind.BEST_STREAK, 2)]),
        (Tally(5, best_streak=2), Tally(6, streak=2, best_streak=2), [(RemarkKind.STREAK, 2)]),
        (Tally(5, biggest_pot=2), Tally(6, biggest_pot=9), []),
        (Tally(5, biggest_pot=2), Tally(6, biggest_pot=10), [(RemarkKind.BIGGEST_POT, 10)]),
        (Tally(5, biggest_pot=10), Tally(6, biggest_pot=10), []),
        (Tally(5, comeback=9), Tally(6, comeback=4), [(RemarkKind.COMEBACK, 4)]),
        (Tally(5, comeback=4), Tally(6, comeback=4), []),
    ],
)
def test_personal_bests(before, after, remarks):
    assert list(scoring.personal_bests(1, before, after)) == [Remark(kind, 1, value) for kind, value in remarks]


def test_the_best_comeback_is_from_the_fewest_cards():
    tally = Tally()
    for comeback in (7, 3, None, 12):
        tally = tally.plus(WIN._replace(comeback=comeback))

    assert tally.comeback == 3


def test_a_draw_ends_a_streak():
    tally = Tally().plus(WIN).plus(WIN).plus(WIN._replace(verdict=Verdict.DRAW))

    assert (tally.streak, tally.best_streak, tally.draws, tally.losses) == (0, 2, 1, 0)


def test_a_bot_has_no_result():
    table = dealt("comeback:1", players=(*dealt().players, BOT))
    game = engine.play_out(table.game)
    results = list(scoring.results_of(replace(table, game=game, state=State.FINISHED).board(), Eligibility(), 1, NOON))

    assert [result.seat for result in results] == [0, 1]
    assert [result.wars for result in results] == list(game.wars_won[:2])


def test_a_void_leaves_only_the_global_leaderboard_and_hiding_leaves_all_but_that():
    everywhere = {(EVERYWHERE, key) for key in ("all", "1970-01", "1970-W01")}

    assert set(WIN._replace(voided=True).tally_keys(hidden=False)) == everywhere
    assert set(WIN.tally_keys(hidden=False)) - set(WIN.tally_keys(hidden=True)) == everywhere
    assert set(WIN._replace(ranked=False).tally_keys(hidden=True)) == {(EVERYWHERE, CAREER), (HERE, CAREER)}


def test_a_week_starts_on_monday():
    sunday_night = 4 * 86_400 - 1

    assert (Period.WEEK.key(sunday_night, 1), Period.WEEK.key(sunday_night + 1, 1)) == ("1970-W01", "1970-W02")


def test_the_cap_starts_afresh_at_midnight_utc():
    assert [scoring.start_of_day(at) for at in (86_399.0, 86_400.0, 86_401.0)] == [0, 86_400, 86_400]


def test_a_rate_needs_ten_games_and_an_unearned_win_adds_nothing_to_a_streak():
    assert [Tally(games, wins=4).plus(WIN).rate for games in (8, 9)] == [None, 0.5]
    assert Tally(streak=2).plus(WIN._replace(unearned=True)).streak == 2


@pytest.mark.parametrize("change", [{"voided": True}, {"unearned": True}, {"ranked": False}, {"guild_id": None}])
def test_a_deleted_leader_keeps_only_the_results_that_counted(change):
    former = WIN._replace(user_id=None)

    assert former.tally_keys(False) == [(HERE, "season 1")] and not former._replace(**change).tally_keys(False)


def test_only_a_game_that_could_have_been_ranked_is_marked_as_not():
    results = (WIN, WIN._replace(ranked=False), WIN._replace(ranked=False, contested=False))

    assert [each.mark for each in results] == [None, Mark.UNRANKED, None]


@pytest.mark.parametrize(
    ("eligibility", "kinds"),
    [
        ((True, True, True), []),
        ((False, False, False), []),
        ((True, True, False), [RemarkKind.UNRANKED_GLOBALLY]),
        ((True, False, True), [RemarkKind.UNRANKED_HERE]),
        ((True, False, False), [RemarkKind.UNRANKED]),
    ],
)
def test_a_game_over_a_cap_says_which(eligibility, kinds):
    assert [each.kind for each in scoring.cap_remarks(Eligibility(*eligibility), GuildSettings())] == kinds


def test_a_change_of_rank_says_which_way():
    changes = ((None, 3), (4, 3), (2, 3), (3, 3), (3, None))

    kinds = [[each.kind for each in scoring.rank_remarks(0, *change)] for change in changes]

    assert kinds == [[RemarkKind.ROSE], [RemarkKind.ROSE], [RemarkKind.FELL], [], []]


def test_a_winner_who_never_acted_is_told_so_and_has_not_played(monkeypatch):
    table = stacked("A", "2").play(0, Flip()).play(1, Flip())
    monkeypatch.setattr(engine.replays, "deal", lambda *_: stacked("A", "2").game)
    board = replace(table, untouched=(0,), state=State.FINISHED).board()
    ranked, over_the_cap, in_a_dm = (Eligibility(*each) for each in ((True,) * 3, (True, False, False), (False,) * 3))

    assert [(each.played, each.unearned) for each in scoring.results_of(board, ranked, 1, NOON)] == [
        (False, True),
        (True, False),
    ]
    remarks = [[each.kind for each in scoring.win_remarks(board, kind)] for kind in (ranked, over_the_cap, in_a_dm)]
    assert remarks == [[RemarkKind.NEVER_ACTED], [], [RemarkKind.NEVER_ACTED]]


def test_a_right_prediction_adds_one_and_keeps_the_longest_odds():
    assert PredictionRecord(2, 5, 0.3).plus_right(Prediction(AMBER, 0, 0.4)) == (3, 6, 0.3)


def test_a_streak_that_has_not_grown_and_a_worse_comeback_are_no_news():
    before = Tally(5, streak=3, best_streak=3, comeback=4)

    assert not list(scoring.personal_bests(0, before, before._replace(games=6, comeback=9)))


def test_the_streak_board_ranks_by_the_best_streak_and_medals_end_at_third():
    standings = [Standing(rank, AMBER, Tally(wins=1, best_streak=1)) for rank in (1, 2, 3, 4)]

    assert medallists(standings, Measure.STREAK) == standings[:3]


def test_stats_say_which_games_they_cover():
    filters = (GameFilter(1, HERE), GameFilter(1, None, 2), GameFilter(1))

    assert [each.extent for each in filters] == [Extent.SERVER, Extent.SHARED, Extent.EVERYWHERE]
