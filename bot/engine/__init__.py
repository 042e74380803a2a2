"""The rules of War: immutable state in, the next state and what happened out.

The names exported here are the project's public Python interface.
"""

from bot.engine.battle import Step, flip, step
from bot.engine.cards import ACE, JOKER, JOKERS, RANKS, SUITS, Card, deck, fingerprint, parse_hand, score, shuffle
from bot.engine.chances import has_odds, odds
from bot.engine.events import (
    Ending,
    Event,
    Flipped,
    Forfeited,
    Outcome,
    Play,
    PotLeft,
    PotWon,
    RanOut,
    Reshuffled,
    TimeUp,
    TooShort,
    WarDeclared,
)
from bot.engine.game import Forfeit, Game, Moment, Script, deal, stack
from bot.engine.highlights import Recap, Round, recap
from bot.engine.interruptions import forfeit, time_up
from bot.engine.replays import play_out, rebuild, replay
from bot.engine.rules import (
    MAX_DOWN,
    MAX_PLAYERS,
    MAX_ROUNDS,
    MAX_WARS,
    OPTIONS,
    RULES_VERSION,
    Fighters,
    Option,
    Rules,
    Short,
    Winnings,
)
from bot.engine.view import PublicView, SeatView, public_view

__all__ = [
    "ACE",
    "JOKER",
    "JOKERS",
    "MAX_DOWN",
    "MAX_PLAYERS",
    "MAX_ROUNDS",
    "MAX_WARS",
    "OPTIONS",
    "RANKS",
    "RULES_VERSION",
    "SUITS",
    "Card",
    "Ending",
    "Event",
    "Fighters",
    "Flipped",
    "Forfeit",
    "Forfeited",
    "Game",
    "Moment",
    "Option",
    "Outcome",
    "Play",
    "PotLeft",
    "PotWon",
    "PublicView",
    "RanOut",
    "Recap",
    "Reshuffled",
    "Round",
    "Rules",
    "Script",
    "SeatView",
    "Short",
    "Step",
    "TimeUp",
    "TooShort",
    "WarDeclared",
    "Winnings",
    "deal",
    "deck",
    "fingerprint",
    "flip",
    "forfeit",
    "has_odds",
    "odds",
    "parse_hand",
    "play_out",
    "public_view",
    "rebuild",
    "recap",
    "replay",
    "score",
    "shuffle",
    "stack",
    "step",
    "time_up",
]
