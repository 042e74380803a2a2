"""The pictures: the table, the victory and the chart of a game, a bracket, a podium, and the cards as emoji."""

from bot.art.cards import rank_letters
from bot.art.chart import draw_recap
from bot.art.emoji import card_emoji
from bot.art.knockout import bracket
from bot.art.markers import MARKERS
from bot.art.names import lettered
from bot.art.steps import Step, podium
from bot.art.table import draw_table, warm_up
from bot.art.text import Label, can_draw
from bot.art.ties import Tie
from bot.art.victory import draw_victory

__all__ = [
    "MARKERS",
    "Label",
    "Step",
    "Tie",
    "bracket",
    "can_draw",
    "card_emoji",
    "draw_recap",
    "draw_table",
    "draw_victory",
    "lettered",
    "podium",
    "rank_letters",
    "warm_up",
]
