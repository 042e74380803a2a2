"""Saving a picture. Compression was most of a flip's cost, and Pillow's own writer cannot use a faster library."""

import struct
import zlib
from collections.abc import Callable

from PIL import Image

from bot.art.palette import palette_bytes

_compress_quickly: Callable[[bytes, int], bytes]
try:
    from isal.isal_zlib import compress as _compress_quickly
except ImportError:
    _compress_quickly = zlib.compress

_BYTE_BUDGET = 20_000
_SIGNATURE = b"\x89PNG\r\n\x1a\n"
_BIT_DEPTH, _INDEXED_COLOUR = 8, 3


def encode(picture: Image.Image) -> bytes:
    """A PNG of a picture in the shared palette. Only the few crowded ones need slow compression to fit the budget."""
    # Each row starts with its filter type, and cropping from outside the picture supplies a 0: no filter.
    rows = picture.crop((-1, 0, *picture.size)).tobytes()
    png = _wrap(picture, _compress_quickly(rows, 1))
    for level in (3, 6, 9):
        if len(png) >= _BYTE_BUDGET:
            png = _wrap(picture, zlib.compress(rows, level))
    return png


def _wrap(picture: Image.Image, compressed: bytes) -> bytes:
    header = struct.pack(">2I5B", *picture.size, _BIT_DEPTH, _INDEXED_COLOUR, 0, 0, 0)
    chunks = (b"IHDR" + header, b"PLTE" + palette_bytes(), b"IDAT" + compressed, b"IEND")
    return _SIGNATURE + b"".join((len(c) - 4).to_bytes(4) + c + zlib.crc32(c).to_bytes(4) for c in chunks)
