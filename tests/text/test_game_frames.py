"""The fullest boards, results and replays fit in a Discord message, in every language."""

from dataclasses import replace
from functools import cache, partial
from itertools import product

import pytest

from bot import engine
from bot.discord_ui.features import subjects
from bot.discord_ui.features.game.renderers import replay_frame
from bot.discord_ui.features.help import daily_help_frame, help_frame
from bot.discord_ui.features.tactics.daily import daily_frame, share_frame
from bot.discord_ui.features.tactics.daily_table import best_frame, table_frame
from bot.discord_ui.features.tactics.review import Source, review_frame
from bot.discord_ui.features.war.replay import summary_frame
from bot.discord_ui.localizer import Localizer
from bot.engine import Ending, Fighters, Forfeit, Moment, Recap, Round, Rules, Script, Short, tactics
from bot.model.game.board import Notes, Replay, State
from bot.model.game.predictions import Prediction
from bot.model.game.setup import Setup
from bot.model.game.tactics.table import Picker
from bot.model.game.war.state import Jump, Pace, Seat
from bot.model.game.war.table import WarTable
from bot.model.records.badges import Award, Badge
from bot.model.records.daily import ClosedDeal, Daily, DailyScore, DailyTable, Span
from bot.model.records.daily import Ending as DailyEnding
from bot.model.records.results import Remark
from bot.model.records.review import review_of
from bot.text import languages
from tests.effort import sample
from tests.model.tables import tactics_table
from tests.text import extremes
from tests.text.extremes import BIG_ID, FULLEST_RULES, FULLEST_SETUP, NOW, check_fits

frame_of = partial(subjects.frame_of, ids=extremes.IDS)
pytestmark = pytest.mark.parametrize("language", sample(languages(), 3))

SCRIPTS = (
    Script(extremes.seed(1), replace(FULLEST_RULES, rounds=30)),
    Script(extremes.seed(2), replace(FULLEST_RULES, wars=3)),
    Script(extremes.seed(3), FULLEST_RULES, forfeits=(Forfeit(1, Moment(2, 1)),), time_up=Moment(20, 1)),
    Script(extremes.seed(4), FULLEST_RULES, forfeits=tuple(Forfeit(seat, Moment(seat + 2)) for seat in range(3))),
    Script(extremes.seed(6), Rules(players=4, wars=3, down=5)),
    Script(extremes.seed(5), replace(FULLEST_RULES, addition=False, short=Short.LOSE, rounds=30)),
)


@cache
def positions(script):
    return [game for game, _ in engine.replay(script)]


@cache
def deepest_wars():
    """Every position of games dealt in rank order, so that the seats tie until the deck runs out."""
    games = []
    for seats, addition, short, fighters, one_has_both_jokers in product(
        (2, 4), (False, True), Short, Fighters, (False, True)
    ):
        hands = [list(engine.deck()[seat::seats]) for seat in range(seats)]
        hands[0].append(engine.JOKERS[0])
        hands[0 if one_has_both_jokers else 1].append(engine.JOKERS[1])
        rules = replace(FULLEST_RULES, players=seats, addition=addition, short=short, fighters=fighters)
        games.append(engine.stack(hands, rules, extremes.seed(0)))
        while not games[-1].outcome:
            games.append(engine.step(games[-1])[0])
    return games


def fullest_awards(crowd):
    """As many lines as there can be: one for each seat, and three among the watchers."""
    of_watchers = ((Badge.BOLD_CALL,), (Badge.SEER,), (Badge.BOLD_CALL, Badge.SEER))
    of_seats = (list(Badge)[:8], list(Badge)[3:6], list(Badge)[3:5], list(Badge)[4:6])
    earned = (*of_seats, *of_watchers * 10)
    return tuple(Award(badge, player) for player, badges in zip(crowd, earned, strict=False) for badge in badges)


def fullest_board(game, language, pace=Pace.MANUAL, recap=None, **changes):
    """A board with every note that could be added to this position."""
    seats = range(game.rules.players)
    kinds = ("best-streak", "biggest-pot", "comeback")
    # Only the winner has a streak or a comeback, but anyone can have a biggest pot.
    remarks = [Remark(kind, seat, 999) for seat in seats for kind in kinds if seat == 0 or kind == "biggest-pot"]
    crowd = extremes.players(40)
    table = WarTable(
        id=BIG_ID,
        version=1,
        place=extremes.place(language),
        setup=Setup(game.rules, FULLEST_SETUP.minutes),
        players=extremes.players(len(seats)),
        seats=(Seat(pace),) * len(seats),
        game=game,
        origin=NOW,
        state=State.FINISHED if game.outcome else State.LIVE,
        jump=Jump(999, (13,) * len(seats)),
        hurried=tuple(seats),
    )
    notes = Notes(
        remarks=(
            Remark("unranked-here", value=1000),
            Remark("forfeit-unearned", value=5),
            *remarks,
            *(Remark("rose", seat, 99_999) for seat in seats),
        ),
        right_predictions=tuple(Prediction(player, 0, 0.001) for player in crowd) if game.outcome else (),
        awards=fullest_awards(crowd) if game.outcome else (),
    )
    table = replace(table, **changes)
    if recap is None:
        return table.board(notes)
    # A stacked game cannot be replayed from its seed, so it is given a recap.
    return replace(replace(table, state=State.STOPPED).board(notes), state=State.FINISHED, recap=recap)


def fullest_recap(seats):
    """One that earns every highlight, whoever wins."""
    counts = ((27,) * seats, (11,) * seats, *((28, 11, 11, 11)[:seats], (11, 28, 11, 11)[:seats]) * 5)
    return Recap(counts, tuple(Round(4000 + n, 0, 54, 9) for n in range(len(counts) - 1)))


def check_position(game, language):
    if game.outcome:
        check_fits(frame_of(fullest_board(game, language, recap=fullest_recap(game.rules.players))))
        return
    check_fits(frame_of(fullest_board(game, language)))
    check_fits(frame_of(fullest_board(game, language, Pace.SKIPPING, stakes_laid=bool(game.depth))))


def test_every_position_of_seeded_games(language):
    for script in SCRIPTS:
        for game in positions(script):
            check_position(game, language)


def test_the_deepest_wars(language):
    games = deepest_wars()
    assert max(game.depth for game in games) == 9
    assert {game.outcome.ending for game in games if game.outcome} == {Ending.DRAW, Ending.LAST_STANDING}
    for game in games:
        check_position(game, language)


def test_a_game_stopped_in_the_deepest_war(language):
    game = max(deepest_wars(), key=lambda game: game.depth * game.rules.players)
    check_fits(frame_of(fullest_board(game, language, state=State.STOPPED)))


@pytest.mark.parametrize("script", SCRIPTS, ids=range(len(SCRIPTS)))
def test_a_result_and_the_deal_wars_and_end_of_its_replay(language, script):
    board = fullest_board(positions(script)[-1], language)
    check_fits(frame_of(board))
    check_fits(summary_frame(Localizer(language), board))
    last, view_at, wars = board.recording()
    assert wars == tuple(war.number for war in board.recap.wars)
    for number in (0, *(war.number for war in board.recap.wars), board.view.round):
        check_fits(replay_frame(Localizer(language, extremes.IDS), Replay(board, view_at(number), number, last, wars)))


@pytest.mark.parametrize("pictures", [True, False])
def test_every_frame_of_tactics_and_of_the_daily_deal(language, pictures):
    say, people = Localizer(language, extremes.IDS), extremes.players(2)
    table = tactics_table("vector-162", people, id=BIG_ID, place=replace(extremes.place(language), pictures=pictures))
    rows = [DailyScore(1, each, 3100, 31, 999) for each in extremes.players(11)]
    standings = DailyTable(Span.MONTH, 9999, 9, rows[:10], rows[:10], 999, 9999, rows[10], people[0])
    closed = ClosedDeal(9997, extremes.seed(0))
    picks = ["ML", "HL", "HM", "HL", "HM", "HM", "LL", "ML", "LL", "LM", "HH", "HL", "HH"]
    for number in range(len(picks) + 1):
        game = tactics.rebuild(table.seed, " ".join(picks[:number]))
        ending = DailyEnding(104, 354_000, 999, True, standings, closed) if game.view.outcome else None
        daily = Daily(9999, 9999, game.view, "f" * 32, is_first=not number, offers_other=True, ending=ending)
        check_fits(daily_frame(say, people, daily, pictures=pictures))
        for game in (game, *([] if game.view.outcome else [tactics.forfeit(game, 0)])):  # noqa: B020
            state = State.FINISHED if game.view.outcome else State.LIVE
            check_fits(
                frame_of(
                    board := replace(table, game=game, state=state, seats=(Picker(drawn_in=(1, number)),) * 2).board()
                )
            )
    last, view_at, wars = board.recording()
    for number in range(last + 1):
        check_fits(replay_frame(say, Replay(board, view_at(number), number, last, wars)))
    review = review_of(tactics.rebuild(table.seed, " ".join(picks)), people, 0, drawn_in=(2,))
    for number in range(len(picks)):
        check_fits(review_frame(say, review, Source.GAME, BIG_ID, number, pictures=pictures))
    check_fits(share_frame(say, people[0], 9999, game.view, 104))
    check_fits(best_frame(say, standings, closed))
    check_fits(table_frame(say, standings, pictures=pictures))
    check_fits(daily_help_frame(say))
    check_fits(help_frame(say, table.setup, board))
