"""Single letters: which font has each, what it looks like, and how far on the next one starts.

HarfBuzz answers all three, as Pillow cannot say whether a font has a letter, and without libraqm can neither kern
these fonts nor choose a language's own form of a character.

A *letter* here is one character and any combining marks after it. Lengths are in
the pixels of one large size, from which `text.py` shrinks every other.
"""

import re
import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import fontpkg  # type: ignore[import-untyped]
import noto_cjk_sans_jp_bold  # type: ignore[import-untyped]
import uharfbuzz  # type: ignore[import-untyped]
from PIL import Image, ImageDraw

from bot.art.kit.pen import Point, star, symmetric

CAPITAL_HEIGHT = 64
"""The height at which capitals are drawn. It is as small as will do, as drawing time grows with its square."""
MARGIN = CAPITAL_HEIGHT // 2
"""The room over the capitals for accents, and under the baseline for tails."""
LINE_HEIGHT = CAPITAL_HEIGHT + 2 * MARGIN
_BASELINE = MARGIN + CAPITAL_HEIGHT

# Roboto comes first as it makes the best card ranks: Noto's J hangs below the line. Noto has the rarer letters.
_ALPHABETIC_FONTS = ("Roboto", "Noto Sans")
_CJK_FONT = "Noto Sans CJK"
_AXES = {"wght": 780, "wdth": 88}
"""A little heavier and narrower than plain bold, so that strokes survive when a long name is condensed."""

FORM_MARKS = {"zh-CN": "\U000e01ee", "zh-TW": "\U000e01ef"}
"""The large font draws a Chinese character in its Japanese form, unless one of these follows it.

They are variation selectors that Unicode has not assigned. Being part of the text, they keep every cache right.
"""
_LANGUAGES = {mark: language for language, mark in FORM_MARKS.items()}

_UNJOINED_SCRIPTS = (None, "Latn", "Grek", "Cyrl")
"""The scripts that can be set letter by letter from the left. `None` stands for digits and punctuation."""
_BELOW, _ABOVE = 220, 230
"""Unicode's combining classes for ordinary accents."""

_SIGNS: dict[str, list[Point]] = {
    "★": star(38, -29, 38, 17, 5),
    "♛": symmetric([(40, -64), (25, -32), (1, -53), (9, -1)], 40),
    "→": [(5, -38), (35, -38), (35, -57), (64, -32), (35, -7), (35, -26), (5, -26)],
}
"""Outlines, from the start of the baseline, for the signs that stand in for words. Neither alphabetic font has them."""


class Glyph(NamedTuple):
    stencil: Image.Image
    """The letter's shape, as tall as the line and only as wide as the ink."""
    left: int
    """Where the ink starts, from the letter's position. It is negative for a letter that overhangs, as j does."""


class _Font:
    """One font file in bold, at the size that makes its capitals `CAPITAL_HEIGHT` tall."""

    def __init__(self, path: str) -> None:
        face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path))
        self._shaper = uharfbuzz.Font(face)
        self._shaper.set_variations(_AXES)
        self._scale: float = CAPITAL_HEIGHT / self._extents("H").y_bearing

    def has(self, character: str) -> bool:
        """Whether the font has a visible glyph for a character. A name made of blank glyphs would be invisible."""
        if not self._shaper.get_nominal_glyph(ord(character)):
            return False
        return character == " " or self._extents(character).width != 0

    def width(self, text: str) -> float:
        return float(sum(position.x_advance for position in self._shaped(text).glyph_positions)) * self._scale

    def draw(self, letter: str, sheet: Image.Image, x: float) -> None:
        """Draw a letter on `sheet`, starting at `x` on the baseline."""
        shaped, pen, scale = self._shaped(letter), uharfbuzz.RasterDraw(), self._scale
        for info, position in zip(shaped.glyph_infos, shaped.glyph_positions, strict=True):
            pen.transform = scale, 0, 0, -scale, x + position.x_offset * scale, _BASELINE - position.y_offset * scale
            pen.draw_glyph(self._shaper, info.codepoint)
            x += position.x_advance * scale
        pen.extents = uharfbuzz.RasterExtents(0, 0, sheet.width, sheet.height, sheet.width)
        sheet.frombytes(pen.render().buffer)

    def _shaped(self, text: str) -> uharfbuzz.Buffer:
        buffer = _buffer(text)
        buffer.language = _LANGUAGES.get(text[-1], "ja")
        # Letters are cached one by one, so two must not become a ligature.
        uharfbuzz.shape(self._shaper, buffer, {"liga": False})
        return buffer

    def _extents(self, character: str) -> uharfbuzz.GlyphExtents:
        return self._shaper.get_glyph_extents(self._shaper.get_nominal_glyph(ord(character)))


def in_forms_of(language: str, text: str) -> str:
    """The text, marked so that its Chinese characters are drawn as that language writes them."""
    mark = FORM_MARKS.get(language)
    return re.sub("[\u3400-\u9fff]", rf"\g<0>{mark}", text) if mark else text


def has_glyph(letter: str) -> bool:
    return letter in _SIGNS or _font_of(letter) is not None


@lru_cache(maxsize=512)
def glyph(letter: str) -> Glyph:
    """Draw one letter. A letter that no font has is blank, never a font's "missing" box."""
    origin = CAPITAL_HEIGHT
    sheet = Image.new("L", (round(advance(letter)) + 2 * origin, LINE_HEIGHT))
    if letter in _SIGNS:
        ImageDraw.Draw(sheet).polygon([(origin + x, _BASELINE + y) for x, y in _SIGNS[letter]], 255)
    elif font := _font_of(letter):
        font.draw(letter, sheet, origin)
    left, _, right, _ = sheet.getbbox() or (origin, 0, origin + 1, 0)
    return Glyph(sheet.crop((left, 0, right, LINE_HEIGHT)), left - origin)


@lru_cache(maxsize=4096)
def advance(letter: str, following: str = "") -> float:
    """The distance from a letter's position to that of the `following` one, with the font's kerning for the pair."""
    if letter in _SIGNS:
        return max(x for x, _ in _SIGNS[letter]) + 3
    font = _font_of(letter)
    if font is None:
        return 0
    if following and _font_of(following) is font:
        return font.width(letter + following) - advance(following)
    return font.width(letter)


@lru_cache(maxsize=1024)
def _font_of(letter: str) -> _Font | None:
    """The first font that has all of a letter. A letter may have one accent besides any built into its character."""
    letter = letter[0] + letter[1:].rstrip("".join(_LANGUAGES))
    base, marks = letter[0], letter[1:]
    category = unicodedata.category(base)
    if base in _SIGNS or category[0] in "CM":
        return None
    if marks and not (base.isalpha() and len(marks) == 1 and unicodedata.combining(marks) in (_BELOW, _ABOVE)):
        return None
    families: tuple[str, ...]
    if unicodedata.east_asian_width(base) == "W":
        # Emoji are wide too, and must not cause the large font to be opened.
        families = () if marks or category[0] == "S" else (_CJK_FONT,)
    else:
        families = _ALPHABETIC_FONTS if _buffer(base).script in _UNJOINED_SCRIPTS else ()
    return next((font for font in map(_open, families) if all(map(font.has, letter))), None)


@cache
def _open(family: str) -> _Font:
    return _Font(str(noto_cjk_sans_jp_bold.FONT_PATH if family == _CJK_FONT else fontpkg.path(family)))


def _buffer(text: str) -> uharfbuzz.Buffer:
    buffer = uharfbuzz.Buffer()
    buffer.add_codepoints([ord(character) for character in text])
    buffer.guess_segment_properties()
    return buffer
