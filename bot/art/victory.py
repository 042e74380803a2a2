"""The picture of a finished game. It has no words but the names, so it serves every language."""

from PIL import Image

from bot.art.banner import draw_banner
from bot.art.cards import ENGLISH_FACES
from bot.art.emblems import disc, lap, swords
from bot.art.felt import victory_background
from bot.art.last_cards import draw_last_cards
from bot.art.names import seat_name
from bot.art.palette import SEAT_COLOURS, STEEL
from bot.art.plot import Frame, Plot
from bot.art.png import Sheet
from bot.art.sprite import paste_row, row_width
from bot.art.standings import PANEL, draw_standings
from bot.art.text import label
from bot.engine import PublicView, Recap

_BYTE_BUDGET = 40_000
_MARKER, _LINE = 14, 3
_MARGIN, _CAPTION = 18, 22


def draw_victory(
    view: PublicView, recap: Recap, names: tuple[str, ...], places: tuple[int, ...], faces: str = ENGLISH_FACES
) -> bytes:
    """A PNG of the winner, the last cards, the places and a small chart. `places` count from 1, and may be shared."""
    if not view.outcome:
        raise ValueError("the game is not over")
    sheet = Sheet(victory_background(won=view.outcome.winner is not None))
    shown = [seat_name(names, seat) for seat in range(len(view.seats))]
    draw_banner(sheet.picture, view.outcome, shown)
    draw_last_cards(sheet.picture, view, view.outcome, shown, faces)
    standings_bottom = draw_standings(sheet.picture, view, shown, places)
    _draw_small_chart(sheet.picture, recap, standings_bottom)
    return sheet.png(_BYTE_BUDGET)


def _draw_small_chart(picture: Image.Image, recap: Recap, top: int) -> None:
    """In what the standings leave of their panel, over the numbers of wars and rounds."""
    caption_y = PANEL.bottom - _CAPTION + 2
    frame = Frame(PANEL.left + _MARGIN, top + 12, PANEL.right - _MARGIN, caption_y - _CAPTION + 2)
    plot = Plot(recap, frame, _MARKER)
    markers = [disc(_MARKER, colour) for colour in SEAT_COLOURS[: len(recap.counts[0])]]
    plot.draw(picture, plot.levels(2), _LINE, markers)
    wars = [swords(24), label(str(len(recap.wars)), 19, STEEL)]
    rounds = [lap(22), label(str(plot.rounds), 19, STEEL)]
    paste_row(picture, wars, frame.left + row_width(wars, 6) / 2, caption_y, gap=6)
    paste_row(picture, rounds, frame.right - row_width(rounds, 6) / 2, caption_y, gap=6)
