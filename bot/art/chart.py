"""The full-size chart of a finished game. Its only words are the players' names, so it serves every language."""

from itertools import count

from PIL import Image

from bot.art.kit.backgrounds import chart_background
from bot.art.kit.emblems import disc, lap, pile, swords, tag
from bot.art.kit.names import initial, name_sprite, seat_name
from bot.art.kit.palette import SEAT_COLOURS, STEEL, index
from bot.art.kit.plot import Plot, Rect
from bot.art.kit.png import Sheet
from bot.art.kit.sprite import Sprite, paste_row
from bot.art.kit.text import text_sprite
from bot.engine import Recap

_AREA = Rect(80, 100, 664, 334)
_LEGEND_Y, _LEGEND_GAP, _LEGEND_WIDTH = 39, 8, 676
_TEXT, _MARKER, _SWORDS, _LINE = 20, 34, 26, 4


def draw_recap(recap: Recap, names: tuple[str, ...]) -> bytes:
    """A PNG of each seat's cards, round by round, with swords over the wars."""
    sheet = Sheet(chart_background())
    picture, plot = sheet.picture, Plot(recap, _AREA, _MARKER)
    shown = [seat_name(names, seat) for seat in range(len(recap.counts[0]))]
    levels = plot.levels(4)
    _draw_legend(picture, shown)
    _draw_axes(picture, plot, levels)
    _draw_swords(picture, plot)
    plot.draw(picture, levels, _LINE, [_marker(name, seat) for seat, name in enumerate(shown)])
    return sheet.png()


def _draw_legend(picture: Image.Image, names: list[str]) -> None:
    room = _LEGEND_WIDTH // len(names) - _LEGEND_GAP
    tags = []
    for name, colour in zip(names, SEAT_COLOURS, strict=False):
        text = name_sprite(name, 21, room - 16, colour, inverse=True)
        tags.append(tag(min(room, text.width + 28), 38, colour).bearing(text))
    paste_row(picture, tags, picture.width / 2, _LEGEND_Y, _LEGEND_GAP)


def _marker(name: str, seat: int) -> Sprite:
    """The disc that ends a seat's line. Its initial matches the line to a name for those who cannot see colour."""
    colour = SEAT_COLOURS[seat]
    return disc(_MARKER, colour).bearing(name_sprite(initial(name), 17, 20, colour, inverse=True))


def _draw_axes(picture: Image.Image, plot: Plot, levels: list[int]) -> None:
    left, top, _, bottom = _AREA
    for cards in levels:
        number = text_sprite(str(cards), _TEXT, STEEL)
        number.paste_centred(picture, left - 20 - number.width / 2, plot.y(cards))
    for round_ in _ticks(plot.rounds):
        x = round(plot.x(round_))
        picture.paste(index(STEEL), (x - 1, bottom, x + 1, bottom + 7))
        text_sprite(str(round_), _TEXT, STEEL).paste_centred(picture, x, bottom + 33)
    pile(26).paste_centred(picture, left - 36, top - 26)
    lap(26).paste_centred(picture, left - 36, bottom + 33)


def _ticks(rounds: int) -> list[int]:
    """The rounds to label: multiples of a step such as 5 or 20, then the last. One too near the last is left out."""
    steps = (digit * 10**power for power in count() for digit in (1, 2, 5))
    step = next(step for step in steps if rounds <= step * 6)
    return [*(tick for tick in range(0, rounds, step) if rounds - tick > rounds / 8), rounds]


def _draw_swords(picture: Image.Image, plot: Plot) -> None:
    """Draw swords over each war, except where they would overlap the ones before."""
    free_from = 0
    for x in plot.war_columns():
        if x >= free_from:
            swords(_SWORDS).paste_centred(picture, x, _AREA.top - 22)
            free_from = x + _SWORDS - 4
