"""The picture of a review: what each round's pick cost, as a bar over that round's prize."""

from collections.abc import Sequence
from typing import NamedTuple

from PIL import Image

from bot.art.kit.backgrounds import bracket_background
from bot.art.kit.cards import Size, card_sprite
from bot.art.kit.emblems import tag, tick
from bot.art.kit.names import name_sprite
from bot.art.kit.palette import ASH, GOLD, INK, PAPER, RED, STEEL, index
from bot.art.kit.png import Sheet
from bot.art.kit.sprite import WIDTH
from bot.engine import Card
from bot.engine.tactics import ROUNDS

_BYTE_BUDGET = 30_000
_HEIGHT, _STEP, _BAR_WIDTH = 290, 56, 40
_FLOOR, _TALLEST, _PRIZE_Y, _NUMBER_Y = 156, 100, 197, 253
_FULL_BAR = 8.0
"""The least cost, in points, that fills a bar. So a small slip stays small in a game that had nothing worse."""


class Column(NamedTuple):
    prize: Card
    cost: float | None
    """What the pick cost in points, or None if it was drawn at random."""
    label: str = ""
    """The cost in figures. Without it, the pick gets a tick."""
    is_mistake: bool = False


def draw_review(columns: Sequence[Column], faces: str) -> bytes:
    """A PNG with a column for each round that had a choice."""
    sheet = Sheet(bracket_background(_HEIGHT))
    tag((ROUNDS - 1) * _STEP + 8, _HEIGHT - 36, INK).paste_centred(sheet.picture, WIDTH / 2, _HEIGHT / 2)
    scale = _TALLEST / max([_FULL_BAR, *(each.cost or 0 for each in columns)])
    for n, column in enumerate(columns):
        x = round(WIDTH / 2 + (n - (len(columns) - 1) / 2) * _STEP)
        _draw_cost(sheet.picture, column, x, scale)
        card_sprite(column.prize, Size.MINI, faces, dimmed=column.cost is None).paste_centred(
            sheet.picture, x, _PRIZE_Y
        )
        name_sprite(str(n + 1), 20, _STEP, GOLD if column.is_mistake else STEEL).paste_centred(
            sheet.picture, x, _NUMBER_Y
        )
    return sheet.png(_BYTE_BUDGET)


def _draw_cost(picture: Image.Image, column: Column, x: int, scale: float) -> None:
    if column.cost is None:
        name_sprite("?", 24, _STEP, ASH).paste_centred(picture, x, _FLOOR - 20)
    elif not column.label:
        tick(36).paste_centred(picture, x, _FLOOR - 20)
    else:
        top, half = _FLOOR - max(3, round(column.cost * scale)), _BAR_WIDTH // 2
        picture.paste(index(RED if column.is_mistake else STEEL), (x - half, top, x + half, _FLOOR))
        name_sprite(column.label, 20, _STEP - 4, GOLD if column.is_mistake else PAPER).paste_centred(
            picture, x, top - 17
        )
