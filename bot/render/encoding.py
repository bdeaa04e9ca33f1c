"""A picture as the bytes that are uploaded: a PNG with a palette. JPEG and WebP come out larger."""

import struct

from isal import isal_zlib
from PIL import Image

from bot.render.drawing.indexed import paletted
from bot.render.drawing.photos import fill_holes

EXTENSION = "png"

_SIGNATURE = b"\x89PNG\r\n\x1a\n"
# PNG's number for a picture with a palette.
_INDEXED = 3
# ISA-L's lower levels are no quicker, and its highest takes three times as long and saves nothing.
_LEVEL = 2


def encode(image: Image.Image) -> bytes:
    """Written here because Pillow's writer cannot use ISA-L, and takes about three times as long."""
    indices, (width, height) = paletted(image), image.size
    # Cropping beyond the edge gives a column of zeros, which say that each row is unfiltered.
    rows, colours = indices.crop((-1, 0, width, height)), bytes(indices.getpalette() or ())
    if photos := image.info.get("photos"):
        colours += fill_holes(rows, photos, margin=1)
    chunks = (
        _chunk(b"IHDR", struct.pack(">IIBB3x", width, height, 8, _INDEXED)),
        _chunk(b"PLTE", colours),
        _chunk(b"IDAT", isal_zlib.compress(rows.tobytes(), _LEVEL)),
        _chunk(b"IEND", b""),
    )
    return _SIGNATURE + b"".join(chunks)


def _chunk(kind: bytes, data: bytes) -> bytes:
    return struct.pack(">I", len(data)) + kind + data + struct.pack(">I", isal_zlib.crc32(kind + data))
