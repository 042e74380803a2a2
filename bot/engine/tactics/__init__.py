"""Tactics: War in which you choose the card. It is Goofspiel, with a hand of three and War's ties."""

from bot.engine.tactics.players import Way, choose, play_out
from bot.engine.tactics.rules import ROUNDS, Duel, Pick, Trick, View, deal, forfeit, play, rebuild, written_picks

__all__ = [
    "ROUNDS",
    "Duel",
    "Pick",
    "Trick",
    "View",
    "Way",
    "choose",
    "deal",
    "forfeit",
    "play",
    "play_out",
    "rebuild",
    "written_picks",
]
