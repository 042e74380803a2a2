"""Every board fits a phone's screen whole, with no row of buttons wrapped, as Chromium lays it out."""

from dataclasses import replace
from functools import cache
from itertools import product

from playwright.async_api import expect

from bot import engine, text
from bot.discord_ui.delivery.payload import draw
from bot.discord_ui.features.subjects import frame_of
from bot.discord_ui.features.tactics.daily import daily_frame
from bot.discord_ui.localizer import Localizer
from bot.discord_ui.phone import PRIVATE_NOTE
from bot.engine import Fighters, Forfeit, Moment, Rules, Script, Short, Winnings, tactics
from bot.model.game.board import Notes, Stage, State
from bot.model.game.predictions import Prediction
from bot.model.game.setup import Setup
from bot.model.game.tactics.table import Picker
from bot.model.game.war.state import Jump, Pace, Seat
from bot.model.game.war.table import WarTable
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records.badges import Award, Badge
from bot.model.records.daily import ClosedDeal, Daily, DailyScore, DailyTable, Ending, Span
from bot.model.records.results import Remark
from tests.demo.browser import needs_chromium
from tests.effort import IS_LONG
from tests.model.tables import tactics_table

pytestmark = needs_chromium

NAMES = ("Maximilianowa", "Wolfgang_Uwe9", "Александровна", "Bartholomew_X", "Konstantinova", "Guillermo1234")
PEOPLE = tuple(Player(number, name) for number, name in enumerate(NAMES, 1))
HOUSE_RULES = Rules(players=4, jokers=True, wars=3, winnings=Winnings.MIXED, short=Short.LAST_CARD)
SCRIPTS = (
    Script("1:1", HOUSE_RULES),
    Script("2:1", replace(HOUSE_RULES, addition=True, fighters=Fighters.EVERYONE, peace=True, wars=None, rounds=25)),
    Script("3:1", Rules(players=4, jokers=True), forfeits=(Forfeit(1, Moment(2)),), time_up=Moment(40)),
    Script("4:1", Rules(players=4), forfeits=tuple(Forfeit(seat, Moment(seat + 1)) for seat in range(3))),
    Script("5:1", Rules(players=2, wars=3)),
)
NOTES = Notes(
    remarks=(
        Remark("best-streak", 0, 12),
        Remark("biggest-pot", 1, 22),
        *(Remark("rose", seat, 10 + seat) for seat in range(2)),
        Remark("forfeit-unearned", value=5),
    ),
    right_predictions=tuple(Prediction(player, 0, 0.12) for player in PEOPLE[2:]),
    awards=(
        *(Award(badge, PEOPLE[0]) for badge in (Badge.FIRST_WIN, Badge.FULL_TABLE, Badge.LONG_SHOT)),
        Award(Badge.TRIPLE_WAR, PEOPLE[1]),
        Award(Badge.BOLD_CALL, PEOPLE[4]),
    ),
)
COMMAND_LINE = 18
"""Over a board that answers a command, which says who used it."""
MEASURE = """articles => articles.map(article => ({
    height: article.getBoundingClientRect().height,
    rows: new Set([...article.querySelectorAll("[data-press]")].map(each => each.offsetTop)).size,
    words: article.innerText,
}))"""


@cache
def positions(script):
    """The deal, an ordinary round, each step of each war or knock-out, and the end."""
    games = [game for game, _ in engine.replay(script)]
    return [game for n, game in enumerate(games) if n < 2 or len(game.story) > 2 or game.depth or game.outcome]


def war_boards(place):
    for script in SCRIPTS:
        seats, (*live, last) = script.rules.players, positions(script)
        table = WarTable(
            id=123_456,
            version=1,
            place=place,
            setup=Setup(script.rules, 15),
            players=PEOPLE[:seats],
            seats=(Seat(), Seat(Pace.AWAY, away_from=12), Seat(Pace.SKIPPING), Seat())[:seats],
            game=last,
            origin=1_767_225_000.0,
            stage=Stage(1, 2) if seats == 2 else None,
        )
        yield replace(table, state=State.FINISHED).board(NOTES)
        for game in sorted(live, key=lambda game: -len(game.story))[:: 4 if IS_LONG else 12]:
            jump = Jump(12, (5, 3, -2, -6)[:seats]) if game.depth or len(game.story) > 2 else None
            yield replace(table, game=game, jump=jump, now=800.0).board()


def tactics_boards(place):
    table = tactics_table("vector-4", PEOPLE[:2], place=place, stage=Stage(1, 2))
    for picks in ("", "ML HL LH HH", "ML HL LH HH HH HM LL HM"):
        game = tactics.rebuild(table.seed, picks)
        seats = (Picker(), Picker(misses=2, drawn_in=(2, 3, 4)))
        state = State.FINISHED if game.view.outcome else State.LIVE
        yield replace(table, game=game, seats=seats, state=state).board(NOTES)


def daily_frames(say, pictures):
    """A first deal's first round, a later round, and the fullest ending."""
    rows = [DailyScore(rank, player, 70 - rank) for rank, player in enumerate(PEOPLE, 1)]
    table = DailyTable(Span.TODAY, 365, rows=rows, top=rows[:3], medals=3, players=120, own=rows[5])
    ending = Ending(77, 163_490, 120, table=table, closed=ClosedDeal(363, "f" * 32 + ":363"))
    for picks in ("", "HL LL HM LM HH", "HL LL HM LM HH LL HM LH HH LH HL LL HH"):
        view = tactics.rebuild("vector-4", picks, all_rounds=True).view
        shown = Daily(365, 365, view, "f" * 32, not picks, bool(view.outcome), view.outcome and ending)
        yield daily_frame(say, PEOPLE[:2], shown, pictures=pictures)


async def test_every_board_fits_a_phone(page, visit, world):
    ids, channel, too_tall = world.env.bot.services.ids, world.env.bot.get_partial_messageable(world.channel.id), []
    room = await page.evaluate("document.fonts.load('14px Roboto').then(() => scroller.clientHeight)")
    for language, pictures in product(text.languages() if IS_LONG else ("de", "ru"), (True, False)):
        place = Place(1, 1, language, pictures)
        frames = [(frame_of(board, ids), 0) for board in (*war_boards(place), *tactics_boards(place))]
        frames += [(frame, PRIVATE_NOTE) for frame in daily_frames(Localizer(language, ids), pictures)]
        for frame, _ in frames:
            sent = await channel.send(**draw(frame, picture=True).to_create())
        await visit.begin()
        await expect(page.locator(f"#m{sent.id}")).to_be_attached(timeout=60_000)
        measured = await page.locator("article:has(.embed)").evaluate_all(MEASURE)
        for (frame, note), found in zip(frames, measured[-len(frames) :], strict=True):
            rows = len({each.row for each in frame.buttons})
            if found["height"] + COMMAND_LINE + note > room or found["rows"] > rows:
                too_tall.append(f"{language}: {found}")
    assert room == 555 and not too_tall, "\n".join(too_tall)
