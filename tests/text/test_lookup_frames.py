"""The fullest help, records and privacy panel fit in a Discord message, in every language."""

from itertools import product

from bot.discord_ui.features.badges import goals_frame
from bot.discord_ui.features.help import help_frame
from bot.discord_ui.features.history import history_frame
from bot.discord_ui.features.leaderboard import leaderboard_frame
from bot.discord_ui.features.moderation import stop_question, void_frame
from bot.discord_ui.features.privacy import privacy_frame
from bot.discord_ui.features.seasons import champions_frame, podium_frame
from bot.discord_ui.features.stats import stats_frame, versus_frame
from bot.discord_ui.features.status import listings_frame
from bot.discord_ui.localizer import Localizer
from bot.engine import MAX_PLAYERS, MAX_ROUNDS
from bot.model.game.predictions import PredictionRecord
from bot.model.game.setup import GameKind
from bot.model.gathering.activity import MOST_LISTED, Activity, Listing, Stoppable
from bot.model.gathering.invitation import Kind
from bot.model.letters import VoidNotice
from bot.model.player import PrivacyChoices
from bot.model.records.badges import Award, Badge, Deeds
from bot.model.records.career import Career, GameFilter, HeadToHead, History, PastGame, Rivalry
from bot.model.records.daily import DailyRecord
from bot.model.records.leaderboard import PAGE_SIZE, Leaderboard, Measure, Page, Podium, Query, Scope, Standing
from bot.model.records.results import Period, Result, Tally, Verdict
from bot.model.settings import GuildSettings
from bot.records.lookups import HISTORY_LENGTH
from bot.records.moderation import Ruling
from tests.model.tables import dealt
from tests.text import extremes
from tests.text.extremes import BIG_ID, NOW, check_fits, every_language

pytestmark = every_language

MANY = 999_999
TALLY = Tally(**dict.fromkeys(Tally._fields, MANY))._replace(games=3 * MANY, unearned=0)


def test_help_with_every_option(language):
    for setup, at_hand in product(extremes.every_setup(), (None, dealt(extremes.seed(0)).board())):
        check_fits(help_frame(Localizer(language, extremes.IDS), setup, at_hand))


def test_leaderboard_pages(language):
    *standings, own = (Standing(MANY + n, player, TALLY) for n, player in enumerate(extremes.players(PAGE_SIZE + 1)))
    pages = [Page(0, 1, [], None), *(Page(number, MANY, standings, own) for number in (0, 1, MANY - 1))]
    for scope, period, by, page in product(Scope, Period, Measure, pages):
        query = Query(scope, period, MANY, by, None if by is Measure.LUCK else GameKind.TACTICS)
        board = Leaderboard(query, page, MANY, page.standings, MANY, own.player)
        check_fits(leaderboard_frame(Localizer(language, extremes.IDS), board, pictures=True))
    check_fits(champions_frame(Localizer(language), dict.fromkeys(range(MANY, MANY + 30), standings), 1))


def test_stats_and_head_to_heads(language):
    say, (player, other) = Localizer(language, extremes.IDS), extremes.players(2)
    rivalry, everywhere = Rivalry(other, 3 * MANY, MANY, MANY), TALLY._replace(games=4 * MANY)
    filters, form = (GameFilter(1), GameFilter(1, 1), GameFilter(1, None, 2, GameKind.TACTICS)), [Verdict.DRAW] * 10
    for tally, games in product((Tally(), TALLY), filters):
        honours = (MANY, MANY, PredictionRecord(MANY, MANY, 0.001), DailyRecord(MANY, MANY, MANY, 1), tuple(Badge))
        career = Career(games, tally, form, MANY, True, rivalry, everywhere, *honours)
        check_fits(stats_frame(say, player, career, pictures=True))
        check_fits(versus_frame(say, player, other, HeadToHead(tally, tally, form), games.only))
    check_fits(goals_frame(say, player, Deeds()))


def test_history(language):
    say, people = Localizer(language, extremes.IDS), extremes.players(MAX_PLAYERS)
    blank = Result(**dict.fromkeys(Result._fields, 0))._replace(ended_at=NOW, rounds=MAX_ROUNDS, game="tactics")
    check_fits(history_frame(say, History(people[0], [], 0, False)))
    for verdict in Verdict:
        results = (blank._replace(game_id=BIG_ID - n, verdict=verdict) for n in range(HISTORY_LENGTH))
        check_fits(history_frame(say, History(people[0], [PastGame(result, people) for result in results], MANY, True)))


def test_the_list_of_games(language):
    link = "https://discord.com/channels" + f"/{extremes.SNOWFLAKE}" * 3
    for kind in (None, Kind.OPEN, Kind.TOURNAMENT):
        listings = [Listing(BIG_ID, 1, extremes.players(MAX_PLAYERS), kind)] * MOST_LISTED
        check_fits(listings_frame(Localizer(language), listings, lambda channel, shown: link))


def test_the_privacy_panel(language):
    for choices in product((False, True), repeat=2):
        check_fits(privacy_frame(Localizer(language, extremes.IDS), PrivacyChoices(*choices)))


def test_a_moderators_choices(language):
    people = extremes.players(MAX_PLAYERS)
    sign_ups = [Stoppable(Activity.SIGN_UP, BIG_ID - n, people[:1], starts_at=NOW) for n in range(30)]
    check_fits(stop_question(Localizer(language), [Stoppable(Activity.GAME, BIG_ID, people, True), *sign_ups]))


def test_a_void_that_moves_many_crowns(language):
    people = extremes.players(MAX_PLAYERS)
    result = Result(**dict.fromkeys(Result._fields, 0))._replace(game_id=BIG_ID, verdict=Verdict.WIN, ended_at=NOW)
    ruling = Ruling(PastGame(result, people), dict.fromkeys(range(MANY, MANY + 9), people), MANY, people)
    notice = VoidNotice(extremes.place(language), BIG_ID, False, True, 1, people=people[:1])
    check_fits(void_frame(Localizer(language), notice, ruling, None))


def test_a_podium(language):
    top = [Standing(1, player, TALLY) for player in extremes.players(PAGE_SIZE)]
    awards = tuple(Award(Badge.SEASON, each.player) for each in top)
    podium = Podium(MANY, top, MANY, MANY, awards, extremes.SNOWFLAKE, role_given=False)
    check_fits(podium_frame(Localizer(language, extremes.IDS), podium, GuildSettings(season_ends_at=NOW)))
