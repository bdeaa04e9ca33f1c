"""Avatars in their own colours, on pictures whose other colours are fixed.

Drawing leaves a disc of `HOLE` where a photo goes. Encoding fills it, and gives the photos' colours the
palette's spare entries. So nothing that is kept for other pictures ever holds a photo.
"""

from collections.abc import Iterator, Mapping, Sequence
from contextlib import contextmanager
from contextvars import ContextVar
from functools import lru_cache
from io import BytesIO
from itertools import chain
from math import dist
from typing import NamedTuple

from PIL import Image, ImageDraw, ImageFilter

from bot.render.drawing.caches import PHOTOS
from bot.render.drawing.indexed import COLOURS, HOLE
from bot.render.drawing.palette import STEEL

# What is asked of the CDN, and the most that is taken from it.
SIDE, MOST_SIDE = 128, 512
# A face up to this size is sent at every move, so it has fewer colours, and each row twice.
_SEAT_SIZE = 100
_FIXED = b"".join(map(bytes, COLOURS))
_HOLE_ENTRY = COLOURS.index(HOLE)
_IS_HOLE = bytes(entry == _HOLE_ENTRY for entry in range(256))

_files = ContextVar[Mapping[str, bytes]]("files")
_erasures = 0


class Placed(NamedTuple):
    photo: Image.Image
    left: int
    top: int


def prepared(png: bytes) -> bytes:
    """Returns a downloaded avatar as a small JPEG with no grain. Raises if it is no PNG, or too large."""
    with Image.open(BytesIO(png), formats=["PNG"]) as image:
        if max(image.size) > MOST_SIDE:
            raise ValueError(f"An avatar of {image.width} by {image.height} px is too large.")
        square = image.convert("RGBA").resize((SIDE, SIDE))
    flat = Image.new("RGB", square.size, STEEL)
    flat.paste(square, mask=square)
    flat.filter(ImageFilter.MedianFilter(3)).save(file := BytesIO(), "JPEG", quality=88, subsampling=0)
    return file.getvalue()


@contextmanager
def showing(files: Mapping[str, bytes]) -> Iterator[None]:
    """Gives whatever is drawn in the block these `prepared` avatars, by path."""
    token = _files.set(files)
    try:
        yield
    finally:
        _files.reset(token)


def note_erasures(count: int) -> None:
    """Drops this process's photos if someone has had their data deleted since it was last told."""
    global _erasures
    if count != _erasures:
        _erasures = count
        PHOTOS.clear()
        _shared_colours.cache_clear()


def put_photo(onto: Image.Image, path: str, x: float, y: float, size: int) -> bool:
    """Centres an avatar on (x, y), if it is being shown. Returns whether it is."""
    if path not in (files := _files.get({})):
        return False
    left, top = round(x - size / 2), round(y - size / 2)
    # A smooth edge would add a fifth to the bytes, and could not be seen on a phone.
    ink = _HOLE_ENTRY if onto.mode == "P" else HOLE
    ImageDraw.Draw(onto).ellipse((left, top, left + size - 1, top + size - 1), ink)
    onto.info["photos"] = (*onto.info.get("photos", ()), Placed(_photo(path, size, files), left, top))
    return True


def fill_holes(indices: Image.Image, photos: Sequence[Placed], margin: int) -> bytes:
    """Paints photos on a picture that has moved right by `margin`. Returns the colours that they add."""
    colours, tables = _shared_colours(frozenset(each.photo.info["own"] for each in photos))
    for photo, left, top in photos:
        table = tables[photo.info["own"]]
        box = left + margin, top, left + margin + photo.width, top + photo.height
        # Whatever was drawn over the hole stays on top.
        hole = Image.frombytes("1", photo.size, indices.crop(box).tobytes().translate(_IS_HOLE), "raw", "1;8")
        # Not by `Image.point`, which takes longer to read its table than all this does.
        indices.paste(Image.frombuffer("P", photo.size, photo.tobytes().translate(table)), box, hole)
    return colours


@PHOTOS.keep_by(lambda path, size, files: (path, size))
def _photo(path: str, size: int, files: Mapping[str, bytes]) -> Image.Image:
    """An avatar whose palette is a few colours of its own, which its `info` has, and then the fixed ones."""
    full, is_small = Image.open(BytesIO(files[path])), size <= _SEAT_SIZE
    # The middle is sampled twice, so that a busy background cannot take the colours from a face.
    sample = full.resize((32, 32), Image.Resampling.NEAREST).crop((0, 0, 32, 48))
    sample.paste(full.resize((32, 16), Image.Resampling.NEAREST, _middle(full)), (0, 32))
    # This method keeps small bright details, which a median cut averages away.
    chosen = sample.quantize(16 if is_small else 32, Image.Quantize.MAXCOVERAGE, kmeans=8)
    own = bytes(chosen.getpalette() or ())
    scaled = full.resize((size, size // 2 if is_small else size), Image.Resampling.LANCZOS)
    photo = scaled.quantize(palette=chosen, dither=Image.Dither.NONE)
    # Eyes and lips may take the fixed colours too. A whole photo in so many is half as large again.
    photo.putpalette(own + _FIXED)
    detailed = _middle(photo) if is_small else (0, 0, size, size)
    photo.paste(scaled.crop(detailed).quantize(palette=photo, dither=Image.Dither.NONE), detailed)
    photo = photo.resize((size, size), Image.Resampling.NEAREST)
    photo.info["own"] = own
    return photo


def _middle(image: Image.Image) -> tuple[int, int, int, int]:
    """The box in which a portrait has its eyes and mouth."""
    width, height = image.size
    return width * 3 // 10, height * 3 // 10, width * 7 // 10, height * 3 // 4


@lru_cache(2048)
def _shared_colours(palettes: frozenset[bytes]) -> tuple[bytes, dict[bytes, bytes]]:
    """Fits photos' own colours into the spare entries. Returns those, and where each photo's colours went.

    Each entry goes to the colour that is farthest from any so far, and the rest take their nearest.
    """
    lists = {own: [own[at : at + 3] for at in range(0, len(own), 3)] for own in sorted(palettes)}
    nearest = {
        colour: min((dist(colour, fixed), entry) for entry, fixed in enumerate(COLOURS))
        for colour in chain(*lists.values())
    }
    spare = b""
    for entry in range(len(COLOURS), 256):
        worst = max(nearest, key=nearest.__getitem__)
        if not nearest[worst][0]:
            break
        spare += worst
        nearest = {colour: min(was, (dist(colour, worst), entry)) for colour, was in nearest.items()}
    return spare, {
        own: bytes([*(nearest[colour][1] for colour in colours), *range(len(COLOURS))]).ljust(256)
        for own, colours in lists.items()
    }
