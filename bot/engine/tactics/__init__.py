"""Tactics: War in which you choose the card. It is Goofspiel, with a hand of three and War's ties."""

from bot.engine.tactics.players import Way, choose, play_out
from bot.engine.tactics.reviews import Option, Reason, Verdict, judge, review
from bot.engine.tactics.rules import ROUNDS, Duel, Pick, Trick, View, deal, forfeit, play, rebuild, written_picks
from bot.engine.tactics.scores import WAYS, Scores, count_scores

__all__ = [
    "ROUNDS",
    "WAYS",
    "Duel",
    "Option",
    "Pick",
    "Reason",
    "Scores",
    "Trick",
    "Verdict",
    "View",
    "Way",
    "choose",
    "count_scores",
    "deal",
    "forfeit",
    "judge",
    "play",
    "play_out",
    "rebuild",
    "review",
    "written_picks",
]
