"""Every board fits a phone's screen whole, with its buttons in one row, as Chromium lays it out."""

from dataclasses import replace
from functools import cache

from playwright.async_api import expect

from bot import engine, text
from bot.discord_ui.delivery.payload import draw
from bot.discord_ui.features.shown import frame_of
from bot.engine import Fighters, Forfeit, Moment, Rules, Script, Short, Winnings, tactics
from bot.model.game.board import Notes, Stage, State
from bot.model.game.predictions import Prediction
from bot.model.game.setup import Setup
from bot.model.game.tactics.table import Picker
from bot.model.game.war.pace import Jump, Pace, Seat
from bot.model.game.war.table import WarTable
from bot.model.place import Place
from bot.model.player import Player
from bot.model.records.badges import Award, Badge
from bot.model.records.results import Remark
from tests.demo.browser import needs_chromium
from tests.effort import IS_LONG, sample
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


def war_boards(place, one_in):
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
        for game in sample(sorted(live, key=lambda game: -len(game.story)), one_in):
            jump = Jump(12, (5, 3, -2, -6)[:seats]) if game.depth or len(game.story) > 2 else None
            yield replace(table, game=game, jump=jump, now=800.0).board()


def tactics_boards(place):
    table = tactics_table("vector-4", PEOPLE[:2], place=place, stage=Stage(1, 2))
    for picks in ("", "ML HL LH HH", "ML HL LH HH HH HM LL HM"):
        game = tactics.rebuild(table.seed, picks)
        seats = (Picker(), Picker(misses=2, drawn_in=(2, 3, 4)))
        state = State.FINISHED if game.view.outcome else State.LIVE
        yield replace(table, game=game, seats=seats, state=state).board(NOTES)


async def test_every_board_fits_a_phone(page, visit, world):
    bot, too_tall = world.env.bot, []
    channel, room = (
        bot.get_partial_messageable(world.channel.id),
        await page.evaluate("document.fonts.load('14px Roboto').then(() => scroller.clientHeight)"),
    )
    for language in text.languages() if IS_LONG else ("de", "ru"):
        for pictures in (True, False):
            place = Place(1, 1, language, pictures)
            boards = [*war_boards(place, one_in=12), *tactics_boards(place)]
            for start in range(0, len(boards), 50):
                for board in (batch := boards[start : start + 50]):
                    sent = await channel.send(**draw(frame_of(board, bot.services.ids), picture=True).to_create())
                await visit.begin()
                await expect(page.locator(f"#m{sent.id}")).to_be_attached()
                articles = page.locator("article:has(.embed)")
                measured = (await articles.evaluate_all(MEASURE))[-len(batch) :]
                too_tall += [
                    (language, each) for each in measured if each["height"] + COMMAND_LINE > room or each["rows"] > 1
                ]
    assert room == 555 and not too_tall, too_tall
