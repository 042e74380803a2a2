"""The picture of a finished game of tactics: the winner, the points, and each prize on the side of whoever took it."""

from PIL import Image

from bot.art.kit.backgrounds import victory_background
from bot.art.kit.cards import Size, card_sprite
from bot.art.kit.emblems import Stamp, plate, stamp, swords, tag, trophy
from bot.art.kit.names import name_sprite, seat_name
from bot.art.kit.palette import GOLD, INK, PAPER, SEAT_COLOURS
from bot.art.kit.png import Sheet
from bot.art.kit.ribbon import draw_outcome, draw_title
from bot.art.kit.sprite import WIDTH, paste_row
from bot.art.kit.text import Label, text_sprite
from bot.engine.tactics import ROUNDS, View

_BYTE_BUDGET = 40_000
_LEFT, _STEP = 22, 52
_PANEL_WIDTH = ROUNDS * _STEP
_MIDDLE_Y, _LANE, _BAND, _BAND_HEIGHT = 255, 37, 102, 52
"""A seat's prizes are centred `_LANE` above or below the middle, and its name and points `_BAND`."""
_SCORE_WIDTH = 190


def draw_tactics_result(view: View, names: tuple[str, ...], faces: str, title: Label | None = None) -> bytes:
    """A PNG of a finished game. Its ribbon has the winner, unless it is given a `title`."""
    if not view.outcome:
        raise ValueError("the game is not over")
    sheet = Sheet(victory_background(won=view.outcome.winner is not None))
    shown = [seat_name(names, seat) for seat in range(len(view.points))]
    if title:
        draw_title(sheet.picture, title, SEAT_COLOURS[0])
    else:
        draw_outcome(sheet.picture, view.outcome, shown)
    tag(_PANEL_WIDTH + 8, 2 * _BAND + _BAND_HEIGHT + 6, INK).paste_centred(sheet.picture, WIDTH / 2, _MIDDLE_Y)
    for seat, name in enumerate(shown):
        _draw_band(sheet.picture, view, seat, name, won=seat == view.outcome.winner)
    _draw_prizes(sheet.picture, view, faces)
    return sheet.png(_BYTE_BUDGET)


def _draw_band(picture: Image.Image, view: View, seat: int, name: str, *, won: bool) -> None:
    """Draw a seat's name and points, with a cup if it won or a flag if it forfeited."""
    colour, y = SEAT_COLOURS[seat], _MIDDLE_Y + _side(seat) * _BAND
    tag(_PANEL_WIDTH, _BAND_HEIGHT, colour).paste_centred(picture, WIDTH / 2, y)
    lettering = name_sprite(name, 28, _PANEL_WIDTH - _SCORE_WIDTH - 36, colour, inverse=True)
    lettering.paste_centred(picture, _LEFT + 16 + lettering.width / 2, y)
    row = [text_sprite("★", 26, GOLD), text_sprite(str(view.points[seat]), 30, GOLD if won else PAPER)]
    if won:
        row.append(trophy(34))
    elif view.forfeited == seat:
        row.append(stamp(Stamp.FORFEITED, 38))
    x = _LEFT + _PANEL_WIDTH - _SCORE_WIDTH / 2 - 6
    plate(_SCORE_WIDTH, _BAND_HEIGHT - 4, INK).paste_centred(picture, x, y)
    paste_row(picture, row, x, y, gap=10)


def _draw_prizes(picture: Image.Image, view: View, faces: str) -> None:
    """Draw each round's prize, with swords for a tie. Untaken prizes lie in the middle, face down if unplayed."""
    takers = {prize: each.winner for each in view.rounds for prize in each.pot}
    for number in range(ROUNDS):
        x = _LEFT + number * _STEP + _STEP // 2
        played = view.rounds[number] if number < len(view.rounds) else None
        prize = played.pot[-1] if played else None
        taker = takers[prize] if prize else None
        y = _MIDDLE_Y + _side(taker) * _LANE
        card_sprite(prize, Size.MINI, faces, dimmed=taker is None).paste_centred(picture, x, y)
        if played and played.winner is None:
            swords(40).paste_centred(picture, x, y + (-1 if taker else 1) * 56)


def _side(seat: int | None) -> int:
    """Returns -1 (up) for the first seat, 1 (down) for the second, and 0 for nobody."""
    return 0 if seat is None else 2 * seat - 1
