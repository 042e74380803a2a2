"""Players' names: how much of one can be drawn, and how a long one is made to fit."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate

from bot.art.kit.fonts import has_glyph
from bot.art.kit.palette import RGB
from bot.art.kit.sprite import Sprite
from bot.art.kit.text import NARROWEST, letter_widths, letters_of, line, natural_width

_ELLIPSIS = "…"
_SHORTEST_NICKNAME = 3


@lru_cache(maxsize=1024)
def lettered(name: str) -> str:
    """A name as the pictures spell it, or an empty string if they cannot."""
    return "".join(_drawable(name))


def seat_name(names: Sequence[str], seat: int) -> str:
    """A seat's name, or its number if it has no name that can be drawn."""
    return names[seat] if seat < len(names) and lettered(names[seat]) else f"#{seat + 1}"


@lru_cache(maxsize=256)
def name_sprite(name: str, height: int, width: int, colour: RGB, *, inverse: bool = False) -> Sprite:
    """A name no wider than `width`, in `colour` to be pasted on ink or, if `inverse`, in ink on `colour`."""
    return Sprite.from_stencil(line(fitted(name, height, width), height, width), colour, inverse=inverse)


def tallest_that_fits(name: str, heights: range, width: int) -> int:
    """The greatest of `heights` at which a name needs no condensing, or else the least."""
    letters = _drawable(name)
    return max((height for height in heights if natural_width(letters, height) <= width), default=min(heights))


def initial(name: str) -> str:
    """The first letter or digit, or the last character of a name that has neither."""
    letters = _drawable(name)
    return next((letter for letter in letters if letter[0].isalnum()), letters[-1])


def fitted(name: str, height: int, width: int) -> list[str]:
    """The letters to show: all of them if condensing is enough, and otherwise some, with an ellipsis."""
    letters, room = _drawable(name), width / NARROWEST
    if natural_width(letters, height) <= room:
        return letters
    room_if_cut = room - natural_width(_ELLIPSIS, height)
    if letters[-1] != ")" or "(" not in letters:
        return [*_start(letters, height, room_if_cut), _ELLIPSIS]

    # Players who share a nickname are shown as `Nick (username)`. Only the username differs, so the nickname is cut.
    bracket = len(letters) - 1 - letters[::-1].index("(")
    nickname = _start(letters[:bracket], height, room_if_cut - natural_width(letters[bracket:], height))
    if len(nickname) >= _SHORTEST_NICKNAME:
        return [*nickname, _ELLIPSIS, *letters[bracket:]]
    username = letters[bracket + 1 : -1]
    if natural_width(username, height) <= room:
        return username
    end = _start(username[::-1], height, room_if_cut / 2)[::-1]
    return [*_start(username, height, room_if_cut - natural_width(end, height)), _ELLIPSIS, *end]


def _start(letters: list[str], height: int, room: float) -> list[str]:
    """Returns as many of the first letters as fit in `room`, without a space at the end."""
    edges = accumulate(letter_widths(letters, height))
    kept = letters[: sum(edge <= room for edge in edges)]
    return kept[:-1] if kept[-1:] == [" "] else kept


def _drawable(name: str) -> list[str]:
    """A name's letters, less any emoji or accents that cannot be drawn.

    Emoji are dropped only from the ends of words. If anything else is missing from the fonts, the result is empty,
    because what is left could read as somebody else's name.
    """
    words = []
    for word in name.split():
        letters = letters_of(word)
        kept = [n for n, letter in enumerate(letters) if has_glyph(letter[0]) or not _is_ornament(letter[0])]
        letters = letters[kept[0] : kept[-1] + 1] if kept else []
        if not all(has_glyph(letter[0]) for letter in letters):
            return []
        words.append("".join(letter if has_glyph(letter) else letter[0] for letter in letters))
    return letters_of(" ".join(words))


def _is_ornament(character: str) -> bool:
    """Whether a character is an emoji, punctuation or the like. An emoji for a letter, such as 🅰, is not."""
    kind = unicodedata.category(character)
    return (kind in ("So", "Sk") or kind[0] in "PMC") and "LETTER" not in unicodedata.name(character, "")
