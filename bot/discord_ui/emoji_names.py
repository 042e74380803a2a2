"""What the card emoji are called. A screen reader says an emoji's name, so each is in words: `six_of_clubs`.

Emoji are uploaded once and found by name, so a new design needs new names.
"""

import re
import unicodedata
from functools import cache

from bot import engine, text
from bot.art import rank_letters
from bot.engine import Card

NUMBERS = ("two", "three", "four", "five", "six", "seven", "eight", "nine", "ten")
RANKS = dict(zip(engine.RANKS, (*NUMBERS, "jack", "queen", "king", "ace"), strict=True))
SUITS = dict(zip(engine.SUITS, ("spades", "hearts", "diamonds", "clubs"), strict=True))
UNSUITED = {None: "face_down", engine.JOKERS[0]: "red_joker", engine.JOKERS[1]: "black_joker"}
LONGEST_EMOJI_NAME = 32


@cache
def emoji_name(card: Card | None, faces: str) -> str:
    """A `card` of None is a card's back. A rank letter from another language ends the name: `queen_of_hearts_d`."""
    if card is None or card in UNSUITED:
        return UNSUITED[card]
    rank, letter = card[:-1], rank_letters(card, faces)
    name = f"{RANKS[rank]}_of_{SUITS[card[-1]]}"
    if letter == rank:
        return name
    # Names must be ASCII, so a letter is spelled as Unicode calls it: Д is CYRILLIC CAPITAL LETTER DE.
    spelled = re.sub(r"\W", "_", unicodedata.name(letter).rpartition("LETTER ")[2].lower())
    return f"{name}_{spelled}"[:LONGEST_EMOJI_NAME]


def every_emoji() -> dict[str, tuple[Card | None, str]]:
    """Returns the emoji of all languages by name, each as its card and the letters to draw it with."""
    letters = sorted({text.say(language, "card-letters") for language in text.languages()})
    return {emoji_name(card, faces): (card, faces) for faces in letters for card in (None, *engine.deck(jokers=True))}
