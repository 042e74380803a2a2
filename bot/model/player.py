"""People and the bots that fill seats, and their names made fit to show."""

import re
import unicodedata
from collections import Counter
from collections.abc import Sequence
from dataclasses import dataclass, field, replace
from functools import lru_cache
from typing import NamedTuple

LONGEST_NAME = 32
SHORTEST_NICKNAME = 4
"""With less room than this beside a username, the nickname is left out."""

JOINERS = "\u200c\u200d"
CONTROLS = ("Cc", "Cf", "Cs", "Zl", "Zp")
BLANK_LETTERS = "\u115f\u1160\u2800\u3164\uffa0\U0001d159"
"""Characters that show nothing, although Unicode calls them letters or symbols."""
TAGGED_FLAG = "\U0001f3f4[\U000e0020-\U000e007e]+\U000e007f"
"""A flag such as Scotland's. It is made of control characters, which are kept in a flag and removed elsewhere."""
PAIRED_FLAG = "[\U0001f1e6-\U0001f1ff]{2}"
SKIN_TONES = range(0x1F3FB, 0x1F400)


@dataclass(frozen=True, slots=True)
class Player:
    """`id` is None for a bot seat, and for someone who deleted their data, whose `name` is empty too."""

    id: int | None
    name: str
    bot: bool = False
    username: str = field(default="", compare=False)


FORMER_PLAYER = Player(None, "")


class PrivacyChoices(NamedTuple):
    refuses_challenges: bool = False
    hidden: bool = False
    """Whether the person is hidden from the global leaderboard."""


@lru_cache(maxsize=4096)
def visible(name: str, longest: int = LONGEST_NAME) -> str:
    """Returns a name as one line of text, without the controls that could reorder or hide what is around it."""
    pieces = re.findall(f"{TAGGED_FLAG}|.", name, re.DOTALL)
    kept = (piece for piece in pieces if piece in JOINERS or unicodedata.category(piece[0]) not in CONTROLS)
    return shortened("".join(kept).strip(), longest) if shows(name) else "…"


def shortened(text: str, longest: int) -> str:
    """Cut between two characters as a reader sees them, and never inside an emoji."""
    if len(text) <= longest:
        return text
    cut = 0
    for piece in re.finditer(f"{TAGGED_FLAG}|{PAIRED_FLAG}|.", text, re.DOTALL):
        if piece.start() >= longest:
            break
        if piece.start() and not _joins_previous(piece[0][0]) and text[piece.start() - 1] != "\u200d":
            cut = piece.start()
    return text[:cut].rstrip() + "…"


@lru_cache(maxsize=4096)
def shows(name: str) -> bool:
    return any(c not in BLANK_LETTERS and not re.match("[MZ]|C[cfs]", unicodedata.category(c)) for c in name)


def told_apart(players: Sequence[Player], longest: int = LONGEST_NAME) -> tuple[Player, ...]:
    """Make names distinct. A blank name becomes the username, and a name that is shared has the username added."""
    named = [p if shows(p.name) or not p.username else replace(p, name=p.username) for p in players]
    counts = Counter(_as_read(player.name, longest) for player in named)
    return tuple(
        replace(p, name=_with_username(p, longest)) if p.username and counts[_as_read(p.name, longest)] > 1 else p
        for p in named
    )


def _with_username(player: Player, longest: int) -> str:
    room = longest - len(player.username) - len(" ()")
    if room < min(SHORTEST_NICKNAME, len(player.name)) or player.name == player.username:
        return player.username
    return f"{visible(player.name, room)} ({player.username})"


@lru_cache(maxsize=4096)
def _as_read(name: str, longest: int) -> str:
    folded = unicodedata.normalize("NFKC", visible(name, longest)).casefold()
    return "".join(filter(shows, folded))


def _joins_previous(character: str) -> bool:
    """Whether a character is part of the one before it, as an accent or a skin tone is."""
    return character in JOINERS or unicodedata.category(character)[0] == "M" or ord(character) in SKIN_TONES
