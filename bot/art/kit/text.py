"""Lines of bold text. A text's `height` is that of its capitals, in pixels."""

import unicodedata
from collections.abc import Sequence
from functools import lru_cache
from itertools import accumulate, zip_longest
from typing import NamedTuple

from PIL import Image

from bot.art.kit.fonts import CAPITAL_HEIGHT, FORM_MARKS, LINE_HEIGHT, MARGIN, advance, glyph, has_glyph
from bot.art.kit.palette import PAPER, RGB
from bot.art.kit.sprite import WIDTH, Sprite

NARROWEST = 0.7
"""The least share of their width to which letters are condensed. Any narrower, they run together on a phone."""
_TIGHTENING = 8


class Label(NamedTuple):
    """Words from a language's catalogue, which may be in any script and of any length."""

    words: str
    signs: str
    """The same meaning in digits, ★, ♛, → and ×, shown if the words cannot be drawn or do not fit."""

    def shown(self, height: int, width: int) -> str:
        fits = can_draw(self.words) and natural_width(letters_of(self.words), height) <= width / NARROWEST
        return self.words if fits else self.signs


def can_draw(text: str) -> bool:
    """Whether the pictures can show every character of a text."""
    letters = letters_of(text)
    return bool(letters) and all(map(has_glyph, letters))


def letters_of(text: str) -> list[str]:
    """Each character with its combining marks. Decorative alphabets, such as 𝓐𝓷𝓪, become plain letters."""
    # One character at a time, as NFKC on the whole would fuse separate Korean letters (ㅋㅠ) into a syllable (큐).
    plain = "".join(unicodedata.normalize("NFKC", character) for character in unicodedata.normalize("NFC", text))
    letters: list[str] = []
    for character in " ".join(plain.split()):
        if letters and (unicodedata.combining(character) or character in FORM_MARKS.values()):
            letters[-1] += character
        else:
            letters.append(character)
    return [unicodedata.normalize("NFC", letter) for letter in letters]


def letter_widths(letters: Sequence[str], height: int) -> list[float]:
    """Each letter's share of a line that is not condensed."""
    return [advance(*pair) * height / CAPITAL_HEIGHT for pair in zip_longest(letters, letters[1:], fillvalue="")]


def natural_width(letters: Sequence[str], height: int) -> float:
    return sum(letter_widths(letters, height))


def line(letters: Sequence[str], height: int, max_width: int, *, tight: bool = False) -> Image.Image:
    """A stencil as wide as the ink, or condensed to `max_width`, with its capitals centred from top to bottom.

    `tight` closes the letters up, for the 10 that must fit a card's corner.
    """
    letters = letters or " "
    steps = (width - tight * _TIGHTENING for width in letter_widths(letters, CAPITAL_HEIGHT))
    positions = accumulate(steps, initial=0.0)
    inks = [(ink, round(x) + left) for (ink, left), x in zip(map(glyph, letters), positions, strict=False)]
    start, end = min(x for _, x in inks), max(x + ink.width for ink, x in inks)
    large = Image.new("L", (end - start, LINE_HEIGHT))
    for ink, x in inks:
        large.paste(255, (x - start, 0), ink)

    # With a margin of whole pixels, the tops and feet of letters stay sharp, which also makes the PNG smaller.
    scale = height / CAPITAL_HEIGHT
    margin = int(MARGIN * scale)
    spare = max(0, MARGIN - margin / scale)
    size = max(1, min(max_width, round(large.width * scale))), height + 2 * margin
    return large.resize(size, Image.Resampling.HAMMING, (0, spare, large.width, LINE_HEIGHT - spare))


@lru_cache(maxsize=512)
def text_sprite(text: str, height: int, colour: RGB = PAPER, *, inverse: bool = False) -> Sprite:
    """Text in `colour` to be pasted on ink or, if `inverse`, in ink to be pasted on `colour`."""
    return Sprite.from_stencil(line(text, height, WIDTH), colour, inverse=inverse)
