"""The pictures: the table after each flip, and the chart of a finished game."""

from bot.art.chart import draw_recap
from bot.art.markers import MARKERS
from bot.art.table import draw_table, warm_up

__all__ = ["MARKERS", "draw_recap", "draw_table", "warm_up"]
