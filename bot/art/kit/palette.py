"""The one palette that every picture shares. With it, a pixel is one byte, and pasting needs no conversion."""

from functools import cache
from itertools import chain

from PIL import Image

RGB = tuple[int, int, int]

INK = (20, 22, 32)
"""The near-black of outlines and dark plates."""
PAPER = (253, 250, 242)
RED = (206, 28, 48)
NAVY = (36, 72, 152)
PALE_NAVY = (68, 102, 176)
DEEP_NAVY = (26, 44, 96)
GOLD = (252, 198, 62)
BRONZE = (164, 108, 40)
COPPER = (214, 134, 76)
SKIN = (250, 212, 176)
STEEL = (168, 178, 196)
ASH = (128, 136, 152)
SLATE = (58, 64, 84)
WOOD = (74, 44, 30)
WINE = (116, 36, 52)
SEAT_COLOURS = ((85, 172, 238), (250, 148, 20), (120, 196, 89), (244, 64, 88))
MARKERS = ("🔵", "🔶", "🟩", "🔺")
"""The seats' colours as emoji, for messages. Pictures leave out the shapes, as a diamond would look like a suit."""
MEDALS = {1: GOLD, 2: STEEL, 3: COPPER}
# Each cloth has three tones: for shadows, for its ground, and for its pattern.
GREEN_CLOTH = ((6, 54, 42), (13, 86, 64), (19, 108, 79))
CRIMSON_CLOTH = ((64, 6, 20), (124, 14, 32), (152, 20, 36))

_EDGE_STEPS = 3
_DIMMED_BRIGHTNESS = 0.73


def _blend(start: RGB, end: RGB, share: float) -> RGB:
    red, green, blue = (round(a + (b - a) * share) for a, b in zip(start, end, strict=True))
    return red, green, blue


def _dimmed(colour: RGB) -> RGB:
    return _blend(INK, colour, _DIMMED_BRIGHTNESS)


def _ramps(start: RGB, ends: tuple[RGB, ...], steps: int) -> list[RGB]:
    """The shades that anti-aliasing makes where `start` meets each of `ends`."""
    return [_blend(start, end, step / steps) for end in ends for step in range(steps + 1)]


@cache
def _card_colours() -> tuple[RGB, ...]:
    """The colours that cards may use. They are few, because each extra shade along an edge makes the PNG larger."""
    shades = chain(
        _ramps(PAPER, (INK, RED), _EDGE_STEPS),
        _ramps(GOLD, (INK, PAPER, NAVY), 2),
        (PALE_NAVY, DEEP_NAVY, SKIN, BRONZE, STEEL, WINE),
    )
    return tuple(dict.fromkeys(shades))


@cache
def _colours() -> tuple[RGB, ...]:
    """The whole palette: the cards' colours, the same again dimmed, then all the others."""
    dimmed = map(_dimmed, _card_colours())
    rest = (*_ramps(INK, SEAT_COLOURS, _EDGE_STEPS), *GREEN_CLOTH, *CRIMSON_CLOTH, SLATE, WOOD, COPPER)
    return (*_card_colours(), *dimmed, *dict.fromkeys(rest))


@cache
def _swatch(for_card: bool) -> Image.Image:
    swatch = Image.new("P", (1, 1))
    swatch.putpalette(bytes(chain.from_iterable(_card_colours())) if for_card else palette_bytes())
    return swatch


@cache
def palette_bytes() -> bytes:
    return bytes(chain.from_iterable(_colours()))


def to_palette(image: Image.Image, *, for_card: bool = False) -> Image.Image:
    """Convert an RGB image to the shared palette. `for_card` limits it to the colours that have a dimmed form."""
    return image.quantize(palette=_swatch(for_card), dither=Image.Dither.NONE)


def dim(card: Image.Image) -> Image.Image:
    """Darken a card, by moving each pixel to the palette's dimmed copy of its colour."""
    offset = len(_card_colours())
    return card.point([(entry + offset) % 256 for entry in range(256)])


@cache
def index(colour: RGB) -> int:
    """The palette entry nearest to a colour."""
    return to_palette(Image.new("RGB", (1, 1), colour)).tobytes()[0]


@cache
def plainer() -> bytes:
    """A table for `bytes.translate` that makes a PNG smaller, with plain cloths and fewer shades along edges."""
    on_cards = {_blend(PAPER, ink, 1 / _EDGE_STEPS): PAPER for ink in (INK, RED)}
    on_cards |= {_blend(PAPER, RED, 2 / _EDGE_STEPS): RED}
    on_cards |= {_blend(GOLD, other, 1 / 2): GOLD for other in (INK, PAPER, NAVY)}
    swaps = on_cards | {_dimmed(shade): _dimmed(plain) for shade, plain in on_cards.items()}
    swaps |= {pattern: ground for _, ground, pattern in (GREEN_CLOTH, CRIMSON_CLOTH)}
    swaps |= {_blend(colour, INK, 1 / _EDGE_STEPS): colour for colour in SEAT_COLOURS}
    entries = _colours()
    return bytes(entries.index(swaps.get(colour, colour)) for colour in entries).ljust(256, b"\0")


@cache
def shades_on_ink(colour: RGB) -> tuple[int, ...]:
    """For each coverage from 0 to 255, the palette entry of that much `colour` on ink."""
    entries = [index(_blend(INK, colour, step / _EDGE_STEPS)) for step in range(_EDGE_STEPS + 1)]
    return tuple(entries[round(coverage * _EDGE_STEPS / 255)] for coverage in range(256))
