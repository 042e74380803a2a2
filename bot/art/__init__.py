"""The pictures: the table, the victory and the chart of a game, a bracket, a podium, and the cards as emoji."""

from bot.art.bracket import Tie, draw_bracket
from bot.art.chart import draw_recap
from bot.art.emoji import card_emoji
from bot.art.kit.cards import rank_letters
from bot.art.kit.names import lettered
from bot.art.kit.palette import MARKERS
from bot.art.kit.text import Label, can_draw
from bot.art.podium import Medallist, draw_podium
from bot.art.table import draw_table, warm_up
from bot.art.victory import draw_victory

__all__ = [
    "MARKERS",
    "Label",
    "Medallist",
    "Tie",
    "can_draw",
    "card_emoji",
    "draw_bracket",
    "draw_podium",
    "draw_recap",
    "draw_table",
    "draw_victory",
    "lettered",
    "rank_letters",
    "warm_up",
]
