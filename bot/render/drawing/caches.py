"""Where finished images are kept for the next picture. Each cache holds so many bytes and no more.

A full cache packs the images that were used longest ago, before it drops any. Flat art packs to a tenth of
its size or less, and unpacks far sooner than it could be drawn.
"""

from collections import OrderedDict
from collections.abc import Callable, Hashable, Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from functools import wraps
from itertools import count
from threading import Lock
from typing import Any, NamedTuple, ParamSpec, TypeVar, cast

from isal import isal_zlib
from PIL import Image

_Arguments = ParamSpec("_Arguments")
_Draw = TypeVar("_Draw", bound=Callable[..., Image.Image])
_MB = 1_000_000
# For an image's key, its palette, its Python objects and its table of rows.
_OVERHEAD, _PACKED_OVERHEAD = 4_000, 1_500
# The most of a cache that packed images may take.
_PACKED_SHARE = 0.75
_serials = count(1)
_is_keeping = ContextVar("is_keeping", default=True)


class _Packed(NamedTuple):
    pixels: bytes
    mode: str
    size: tuple[int, int]
    palette: bytes
    info: dict[Any, Any]
    serial: int | None

    @classmethod
    def of(cls, image: Image.Image) -> "_Packed":
        pixels, palette = isal_zlib.compress(image.tobytes(), 1), bytes(image.getpalette() or ())
        return cls(pixels, image.mode, image.size, palette, image.info, serial(image))

    @property
    def bytes_held(self) -> int:
        return len(self.pixels) + _PACKED_OVERHEAD

    def unpacked(self) -> Image.Image:
        image = Image.frombytes(self.mode, self.size, isal_zlib.decompress(self.pixels))
        if self.palette:
            image.putpalette(self.palette)
        image.info = self.info
        if self.serial:
            vars(image)["serial"] = self.serial
        return image


class ImageCache:
    """Threads may share one, and nobody may change an image that came from it."""

    def __init__(self, most_bytes: int) -> None:
        self.maxsize, self._whole_bytes, self._packed_bytes = most_bytes, 0, 0
        # Both in order of use. An image that has been unpacked is in both, and so is packed only once.
        self._images = OrderedDict[Hashable, Image.Image]()
        self._packed = OrderedDict[Hashable, _Packed]()
        self._lock = Lock()

    def __len__(self) -> int:
        return len(self._images.keys() | self._packed.keys())

    @property
    def currsize(self) -> int:
        return self._whole_bytes + self._packed_bytes

    def keep(self, draw: Callable[_Arguments, Image.Image]) -> Callable[_Arguments, Image.Image]:
        @wraps(draw)
        def with_serial(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Image.Image:
            image = draw(*args, **kwargs)
            # Not in its `info`, which a copy would inherit.
            vars(image).setdefault("serial", next(_serials))
            return image

        # Many functions share a cache, so the function is part of the key.
        return self.keep_by(lambda *args, **kwargs: (draw, args, *kwargs.items()))(with_serial)

    def keep_by(self, key_of: Callable[..., Hashable]) -> Callable[[_Draw], _Draw]:
        def decorate(draw: _Draw) -> _Draw:
            @wraps(draw)
            def kept(*args: Any, **kwargs: Any) -> Image.Image:
                key = key_of(*args, **kwargs)
                with self._lock:
                    if (image := self._images.get(key)) is not None:
                        self._images.move_to_end(key)
                        return image
                    packed = self._packed.get(key)
                image = packed.unpacked() if packed else draw(*args, **kwargs)
                if _is_keeping.get():
                    self._add(key, image)
                return image

            return cast("_Draw", kept)

        return decorate

    def resize(self, most_bytes: int) -> None:
        """Packs nothing, so that it is quick."""
        with self._lock:
            self.maxsize = most_bytes
            self._shrink_to(most_bytes)

    def clear(self) -> None:
        with self._lock:
            self._shrink_to(0)

    def _add(self, key: Hashable, image: Image.Image) -> None:
        with self._lock:
            if _bytes_of(image) > self.maxsize / 2:
                self._pack(key, image)
            elif key not in self._images:
                self._images[key] = image
                self._whole_bytes += _bytes_of(image)
            self._shrink_to(self.maxsize, packing=True)

    def _shrink_to(self, most_bytes: int, *, packing: bool = False) -> None:
        while self.currsize > most_bytes:
            if self._packed_bytes > most_bytes * _PACKED_SHARE:
                self._packed_bytes -= self._packed.popitem(last=False)[1].bytes_held
            else:
                key, image = self._images.popitem(last=False)
                self._whole_bytes -= _bytes_of(image)
                if packing:
                    self._pack(key, image)

    def _pack(self, key: Hashable, image: Image.Image) -> None:
        if key in self._packed:
            self._packed.move_to_end(key)
        elif (packed := _Packed.of(image)).bytes_held <= self.maxsize / 2:
            self._packed[key] = packed
            self._packed_bytes += packed.bytes_held


def serial(image: Image.Image) -> int | None:
    """Stands for the pixels of an image that is kept, and so never changes. Any other has none."""
    return vars(image).get("serial")


def resize(most_bytes: int) -> bool:
    """Shares so many bytes out among the caches, as they were at first. Returns whether any image went."""
    held = sum(cache.currsize for cache in CACHES)
    for cache, share in _SHARES.items():
        cache.resize(int(most_bytes * share))
    return sum(cache.currsize for cache in CACHES) < held


@contextmanager
def keeping_nothing() -> Iterator[None]:
    """For a picture that is drawn once, from parts that no other has."""
    token = _is_keeping.set(False)
    try:
        yield
    finally:
        _is_keeping.reset(token)


def _bytes_of(image: Image.Image) -> int:
    # Pillow stores RGB in four bytes too.
    return image.width * image.height * (1 if image.mode in ("L", "P") else 4) + _OVERHEAD


# Apart, so that a crowd of names or a run of large backdrops cannot push the cards out.
ART = ImageCache(42 * _MB)
BACKDROPS = ImageCache(12 * _MB)
PATCHES = ImageCache(26 * _MB)
WORDS = ImageCache(8 * _MB)
LINES = ImageCache(10 * _MB)
LETTERS = ImageCache(4 * _MB)
PHOTOS = ImageCache(18 * _MB)
CACHES = ART, BACKDROPS, PATCHES, WORDS, LINES, LETTERS, PHOTOS
MOST_BYTES = sum(cache.maxsize for cache in CACHES)
_SHARES = {cache: cache.maxsize / MOST_BYTES for cache in CACHES}
