"""The fullest help, records and privacy panel fit in a Discord message, in every language."""

from itertools import product

from bot.discord_ui.features.help import help_frame
from bot.discord_ui.features.leaderboard import leaderboard_frame
from bot.discord_ui.features.moderation import stop_question
from bot.discord_ui.features.privacy import privacy_frame
from bot.discord_ui.features.seasons import podium_frame
from bot.discord_ui.features.stats import history_frame, stats_frame, versus_frame
from bot.discord_ui.features.status import listings_frame
from bot.discord_ui.localizer import Localizer
from bot.engine import MAX_PLAYERS, MAX_ROUNDS
from bot.model.game.board import board_of
from bot.model.game.predictions import PredictionRecord
from bot.model.gathering.activity import MOST_LISTED, Activity, Listing, Stoppable
from bot.model.gathering.invitation import Kind
from bot.model.player import PrivacyChoices
from bot.model.records.badges import Award, Badge
from bot.model.records.career import Career, Extent, PastGame, Rivalry
from bot.model.records.leaderboard import PAGE_SIZE, Leaderboard, Measure, Page, Podium, Query, Scope, Standing
from bot.model.records.results import Period, Result, Tally, Verdict
from bot.model.settings import GuildSettings
from bot.records.lookups import HISTORY_LENGTH
from tests.model.tables import dealt
from tests.text import extremes
from tests.text.extremes import BIG_ID, NOW, check_fits, every_language

pytestmark = every_language

MANY = 999_999
TALLY = Tally(**dict.fromkeys(Tally._fields, MANY))._replace(games=3 * MANY)


def test_help_with_every_option(language):
    for setup, at_hand in product(extremes.every_setup(), (None, board_of(dealt(extremes.seed(0))))):
        check_fits(help_frame(Localizer(language, extremes.IDS), setup, at_hand))


def test_leaderboard_pages(language):
    *standings, own = (Standing(MANY + n, player, TALLY) for n, player in enumerate(extremes.players(PAGE_SIZE + 1)))
    pages = [Page(0, 1, [], None), *(Page(number, MANY, standings, own) for number in (0, 1, MANY - 1))]
    for scope, period, by, page in product(Scope, Period, Measure, pages):
        check_fits(
            leaderboard_frame(
                Localizer(language, extremes.IDS), Leaderboard(Query(scope, period, MANY, by), page, MANY)
            )
        )


def test_stats_and_head_to_heads(language):
    say, (player, other) = Localizer(language, extremes.IDS), extremes.players(2)
    rivalry, everywhere = Rivalry(other, 3 * MANY, MANY, MANY), TALLY._replace(games=4 * MANY)
    for tally, scope, badges in product((Tally(), TALLY), Extent, (frozenset(), frozenset(Badge))):
        career = Career(
            tally, scope, MANY, rivalry, MANY, everywhere, MANY, PredictionRecord(MANY, MANY, 0.001), badges
        )
        check_fits(stats_frame(say, player, career))
    check_fits(versus_frame(say, player, other, rivalry))
    check_fits(versus_frame(say, player, other, None))


def test_history(language):
    say, people = Localizer(language, extremes.IDS), extremes.players(MAX_PLAYERS)
    blank = Result(**dict.fromkeys(Result._fields, 0))._replace(ended_at=NOW, rounds=MAX_ROUNDS)
    check_fits(history_frame(say, people[0], []))
    for verdict in Verdict:
        results = (blank._replace(game_id=BIG_ID - n, verdict=verdict) for n in range(HISTORY_LENGTH))
        check_fits(history_frame(say, people[0], [PastGame(result, people) for result in results]))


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


def test_a_podium(language):
    top = [Standing(1, player, TALLY) for player in extremes.players(PAGE_SIZE)]
    awards = tuple(Award(Badge.SEASON, each.player) for each in top)
    podium = Podium(MANY, top, MANY, awards, extremes.SNOWFLAKE, role_given=False)
    check_fits(podium_frame(Localizer(language, extremes.IDS), podium, GuildSettings(season_ends_at=NOW)))
