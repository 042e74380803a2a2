"""Lines of bold text."""

from collections.abc import Sequence
from functools import lru_cache

from PIL import Image

from bot.art.glyphs import CAPITAL_HEIGHT, LINE_HEIGHT, glyph
from bot.art.palette import PAPER, Colour
from bot.art.sprite import Sprite


def natural_width(letters: Sequence[str], height: int) -> float:
    return sum(glyph(letter).width for letter in letters) * height / CAPITAL_HEIGHT


def line(letters: Sequence[str], height: int, max_width: int) -> Image.Image:
    """A stencil with capitals `height` pixels tall, centred vertically, and condensed if it is too wide."""
    glyphs = [glyph(letter) for letter in letters or " "]
    large = Image.new("L", (sum(image.width for image in glyphs), LINE_HEIGHT))
    left = 0
    for image in glyphs:
        large.paste(image, (left, 0))
        left += image.width
    scale = height / CAPITAL_HEIGHT
    size = min(max_width, round(large.width * scale)), round(LINE_HEIGHT * scale)
    return large.resize(size, Image.Resampling.BOX)


@lru_cache(maxsize=128)
def stencil(text: str, height: int, max_width: int = 400) -> Image.Image:
    """A `line` that will be wanted again, such as a rank."""
    return line(text, height, max_width)


@lru_cache(maxsize=512)
def label(text: str, height: int, colour: Colour = PAPER, *, inverse: bool = False) -> Sprite:
    """Text in `colour` to be pasted on ink, or the inverse."""
    return Sprite.from_stencil(stencil(text, height), colour, inverse=inverse)
