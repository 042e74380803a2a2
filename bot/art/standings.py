"""The finishing places on the victory picture: a row for each seat, best first."""

from functools import cache

from PIL import Image

from bot.art.emblems import Badge, badge, disc, pile, swords, tag
from bot.art.names import name_label
from bot.art.palette import BRONZE, INK, MEDALS, SEAT_COLOURS, STEEL
from bot.art.pen import Pen
from bot.art.plot import Frame
from bot.art.sprite import Sprite, paste_row
from bot.art.text import label
from bot.engine import PublicView

PANEL = Frame(378, 126, 702, 382)
_PADDING, _MEDAL, _GAP = 9, 32, 5
_SCORE_WIDTH = 68


def draw_standings(picture: Image.Image, view: PublicView, names: list[str], places: tuple[int, ...]) -> int:
    """Draw the panel with the rows at its top, and return where they end."""
    _panel().paste(picture, PANEL.left, PANEL.top)
    step = 36 if len(names) > 3 else 40
    left, top = PANEL.left + _PADDING + _MEDAL + _GAP, PANEL.top + _PADDING
    for seat in sorted(range(len(names)), key=places.__getitem__):
        y, colour, scores = top + step / 2, SEAT_COLOURS[seat], _scores(view, seat)
        width = PANEL.right - _PADDING - len(scores) * _SCORE_WIDTH - left
        _medal(places[seat]).paste_centred(picture, left - _GAP - _MEDAL / 2, y)
        name = name_label(names[seat], 20, width - 14, colour, inverse=True)
        tag(width, step - 2, colour).bearing(name).paste_centred(picture, left + width / 2, y)
        for column, score in enumerate(scores):
            middle = left + width + column * _SCORE_WIDTH + 18
            paste_row(picture, score[:1], middle, y, gap=0)
            paste_row(picture, score[1:], middle + 32, y, gap=0)
        top += step
    return top


def _scores(view: PublicView, seat: int) -> list[list[Sprite]]:
    """Its wars, if the game was a race for them, and its cards or the flag of its forfeit."""
    state = view.seats[seat]
    cards = [badge(Badge.FORFEITED, 30)] if state.forfeited else [pile(24), label(str(state.held), 21)]
    return [[swords(24), label(str(state.wars_won), 21)], cards] if view.rules.wars else [cards]


@cache
def _medal(place: int) -> Sprite:
    metal = MEDALS.get(place)
    return disc(_MEDAL, metal or INK).bearing(label(str(place), 19, metal or STEEL, inverse=bool(metal)))


@cache
def _panel() -> Sprite:
    box = (0, 0, PANEL.right - PANEL.left, PANEL.bottom - PANEL.top)
    pen = Pen(box[2], box[3], oversample=2)
    pen.slab(box, 14, INK)
    pen.frame(box, 14, BRONZE, 2)
    return Sprite.from_art(pen.finish())
