"""Bold letters and digits, from the font that Pillow embeds."""

from functools import cache, lru_cache

from PIL import Image, ImageDraw, ImageFont

from bot.art.palette import PAPER, Colour
from bot.art.sprite import Sprite

_FONT_SIZE, _CAPITAL_HEIGHT, _STROKE = 120, 86, 4
_LINE_HEIGHT = 160


@cache
def _font() -> ImageFont.FreeTypeFont | ImageFont.ImageFont:
    return ImageFont.load_default(_FONT_SIZE)


@lru_cache(maxsize=128)
def _glyph(character: str) -> Image.Image:
    """One large character, trimmed at the sides. Stroking is slow, so every size is shrunk from this."""
    glyph = Image.new("L", (_LINE_HEIGHT, _LINE_HEIGHT))
    baseline = (16, (_LINE_HEIGHT + _CAPITAL_HEIGHT) // 2)
    ImageDraw.Draw(glyph).text(baseline, character, 255, _font(), anchor="ls", stroke_width=_STROKE)
    left, _, right, _ = glyph.getbbox() or (4, 0, 24, 0)
    return glyph.crop((left - 4, 0, right + 4, _LINE_HEIGHT))


@lru_cache(maxsize=128)
def stencil(text: str, height: int, max_width: int = 400) -> Image.Image:
    """Text with capitals `height` pixels tall, centred vertically, and condensed if it is too wide."""
    glyphs = [_glyph(character) for character in text or " "]
    line = Image.new("L", (sum(glyph.width for glyph in glyphs), _LINE_HEIGHT))
    left = 0
    for glyph in glyphs:
        line.paste(glyph, (left, 0))
        left += glyph.width
    scale = height / (_CAPITAL_HEIGHT + 2 * _STROKE)
    size = min(max_width, round(line.width * scale)), round(_LINE_HEIGHT * scale)
    return line.resize(size, Image.Resampling.BOX)


@lru_cache(maxsize=512)
def label(text: str, height: int, colour: Colour = PAPER) -> Sprite:
    """Text to be pasted on ink."""
    return Sprite.from_stencil(stencil(text, height), colour)
