"""The pictures: the table and result of each game, a chart, a bracket, a podium, a player's card, and card emoji."""

from bot.art.bracket import Tie, draw_bracket
from bot.art.chart import draw_recap
from bot.art.emoji import card_emoji
from bot.art.kit.cards import rank_letters
from bot.art.kit.fonts import in_forms_of
from bot.art.kit.names import lettered
from bot.art.kit.palette import MARKERS
from bot.art.kit.text import Label, can_draw
from bot.art.player_card import Figure, PlayerCard, draw_player_card
from bot.art.podium import Medallist, draw_podium
from bot.art.review import Column, draw_review
from bot.art.table import draw_table
from bot.art.tactics import draw_tactics
from bot.art.tactics_result import draw_tactics_result
from bot.art.victory import draw_victory

__all__ = [
    "MARKERS",
    "Column",
    "Figure",
    "Label",
    "Medallist",
    "PlayerCard",
    "Tie",
    "can_draw",
    "card_emoji",
    "draw_bracket",
    "draw_player_card",
    "draw_podium",
    "draw_recap",
    "draw_review",
    "draw_table",
    "draw_tactics",
    "draw_tactics_result",
    "draw_victory",
    "in_forms_of",
    "lettered",
    "rank_letters",
]
