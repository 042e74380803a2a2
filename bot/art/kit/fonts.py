"""Single letters: which font has each, what it looks like, and how far on the next one starts.

Pillow draws the letters. It cannot say whether a font has one, and kerns these fonts only where libraqm is installed,
so HarfBuzz answers both questions. A *letter* here is one character and any combining marks after it. Lengths are in
the pixels of one large size, from which `text.py` shrinks every other.
"""

import unicodedata
from functools import cache, lru_cache
from typing import NamedTuple

import fontpkg  # type: ignore[import-untyped]
import noto_cjk_sans_jp_bold  # type: ignore[import-untyped]
import uharfbuzz  # type: ignore[import-untyped]
from PIL import Image, ImageDraw, ImageFont

from bot.art.kit.pen import Point, star, symmetric

CAPITAL_HEIGHT = 64
"""No larger than the pictures need, as the time to letter a name grows with its square."""
MARGIN = CAPITAL_HEIGHT // 2
"""The room over the capitals for accents, and under the baseline for tails."""
LINE_HEIGHT = CAPITAL_HEIGHT + 2 * MARGIN
_BASELINE = MARGIN + CAPITAL_HEIGHT

# Roboto comes first as it makes the best card ranks: Noto's J hangs below the line. Noto has the rarer letters.
_ALPHABETIC_FONTS = ("Roboto", "Noto Sans")
_CJK_FONT = "Noto Sans CJK"
_AXES = {"wght": 780, "wdth": 88}
"""A little heavier and narrower than plain bold, so that strokes survive when a long name is condensed."""

_UNJOINED_SCRIPTS = (None, "Latn", "Grek", "Cyrl")
"""Those that are right when set letter by letter from the left. `None` is digits and punctuation, which all share."""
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
    """As tall as the line, and only as wide as the ink."""
    left: int
    """Where the ink starts, from the letter's position. It is negative for a letter that overhangs, as j does."""


class _Font:
    """One font file in bold, at the size that makes its capitals `CAPITAL_HEIGHT` tall."""

    def __init__(self, path: str) -> None:
        face = uharfbuzz.Face(uharfbuzz.Blob.from_file_path(path))
        self._shaper = uharfbuzz.Font(face)
        self._shaper.set_variations(_AXES)
        self._scale: float = CAPITAL_HEIGHT / self._extents("H").y_bearing
        self.drawn = ImageFont.truetype(path, face.upem * self._scale, layout_engine=ImageFont.Layout.BASIC)
        if face.axis_infos:
            self.drawn.set_variation_by_axes([_AXES[axis.tag] for axis in face.axis_infos])

    def has(self, character: str) -> bool:
        """A blank glyph does not count, as a name made of them would be invisible."""
        if not self._shaper.get_nominal_glyph(ord(character)):
            return False
        return character == " " or self._extents(character).width != 0

    def set(self, text: str) -> tuple[list[tuple[str, Point]], float]:
        """Each character with its position on the baseline, and the width of them all."""
        buffer = _buffer(text)
        # Pillow draws characters, not glyphs, so the font must not swap any for a ligature or another form.
        uharfbuzz.shape(self._shaper, buffer, {"liga": False, "ccmp": False})
        placed, x = [], 0.0
        for info, position in zip(buffer.glyph_infos, buffer.glyph_positions, strict=True):
            placed.append((text[info.cluster], (x + position.x_offset * self._scale, -position.y_offset * self._scale)))
            x += position.x_advance * self._scale
        return placed, x

    def _extents(self, character: str) -> uharfbuzz.GlyphExtents:
        return self._shaper.get_glyph_extents(self._shaper.get_nominal_glyph(ord(character)))


def has_glyph(letter: str) -> bool:
    return letter in _SIGNS or _font_of(letter) is not None


@lru_cache(maxsize=512)
def glyph(letter: str) -> Glyph:
    """A letter that no font has is blank, never a font's "missing" box."""
    origin = CAPITAL_HEIGHT
    sheet = Image.new("L", (round(advance(letter)) + 2 * origin, LINE_HEIGHT))
    draw = ImageDraw.Draw(sheet)
    if letter in _SIGNS:
        draw.polygon([(origin + x, _BASELINE + y) for x, y in _SIGNS[letter]], 255)
    elif font := _font_of(letter):
        for character, (x, y) in font.set(letter)[0]:
            draw.text((origin + x, _BASELINE + y), character, 255, font.drawn, anchor="ls")
    left, _, right, _ = sheet.getbbox() or (origin, 0, origin + 1, 0)
    return Glyph(sheet.crop((left, 0, right, LINE_HEIGHT)), left - origin)


@lru_cache(maxsize=4096)
def advance(letter: str, following: str = "") -> float:
    """From a letter's position to that of the `following` one, with the font's kerning for the pair."""
    if letter in _SIGNS:
        return max(x for x, _ in _SIGNS[letter]) + 3
    font = _font_of(letter)
    if font is None:
        return 0
    if following and _font_of(following) is font:
        return font.set(letter + following)[1] - advance(following)
    return font.set(letter)[1]


@lru_cache(maxsize=1024)
def _font_of(letter: str) -> _Font | None:
    """The first font that has all of a letter. It may carry one accent besides any that are part of its character."""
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
    """Text for HarfBuzz, which numbers each glyph's `cluster` by the index of its character."""
    buffer = uharfbuzz.Buffer()
    buffer.cluster_level = uharfbuzz.BufferClusterLevel.CHARACTERS
    buffer.add_codepoints([ord(character) for character in text])
    buffer.guess_segment_properties()
    return buffer
