"""Writes PNGs. Compressing is the slowest part of a picture, and Pillow's own writer cannot use isal for it."""

import struct
import zlib
from collections.abc import Callable

from PIL import Image

from bot.art.kit.palette import palette_bytes, plainer
from bot.art.kit.sprite import WIDTH

_compress_quickly: Callable[[memoryview, int], bytes]
try:
    from isal.isal_zlib import compress as _compress_quickly
except ImportError:
    _compress_quickly = zlib.compress

_BYTE_BUDGET = 20_000
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3


class Sheet:
    """A picture in the shared palette. Pillow draws straight into the bytes that the PNG compresses, saving a copy."""

    def __init__(self, background: bytes) -> None:
        """`background` comes from `rows_of`, and sets the height."""
        self._rows = bytearray(background)
        pixels = memoryview(self._rows)[1:]
        size = WIDTH, len(pixels) // (WIDTH + 1)
        self.picture = Image.frombuffer("P", size, pixels, "raw", "P", WIDTH + 1, 1)  # type: ignore[arg-type]
        # Pillow marks an image over a borrowed buffer as read-only, and would copy it before drawing.
        self.picture.readonly = 0

    def as_background(self) -> bytes:
        """Returns the picture as bytes that another `Sheet` can start from."""
        return bytes(self._rows)

    def png(self, budget: int = _BYTE_BUDGET) -> bytes:
        """Compress quickly, then harder while the file is over `budget` bytes. The last resort drops shades."""
        rows = memoryview(self._rows)[:-1]
        png = self._wrap(_compress_quickly(rows, 1))
        for level in (3, 6, 9):
            if len(png) >= budget:
                png = self._wrap(zlib.compress(rows, level))
        if len(png) >= budget:
            png = self._wrap(zlib.compress(rows.tobytes().translate(plainer()), 9))
        return png

    def _wrap(self, compressed: bytes) -> bytes:
        header = struct.pack(">2I5B", *self.picture.size, _BIT_DEPTH, _INDEXED_COLOUR, 0, 0, 0)
        chunks = (b"IHDR" + header, b"PLTE" + palette_bytes(), b"IDAT" + compressed, b"IEND")
        return _SIGNATURE + b"".join((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in chunks)


def rows_of(picture: Image.Image) -> bytes:
    """A picture's pixels as a PNG stores them, with a zero (for "no filter") before each row.

    Cropping from x = -1 supplies those zeros. `Sheet` maps the rows from their second byte, so one more ends them.
    """
    return picture.crop((-1, 0, WIDTH, picture.height)).tobytes() + b"\0"
