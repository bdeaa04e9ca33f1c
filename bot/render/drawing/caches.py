"""Where finished images are kept for the next picture. Each cache holds so many bytes and no more."""

from collections.abc import Callable, Hashable
from threading import Lock
from typing import ParamSpec, cast

from cachetools import LRUCache, cached
from PIL import Image

_Arguments = ParamSpec("_Arguments")
_MB = 1_000_000
# For an image's key, its Python objects and its table of rows.
_OVERHEAD = 1_500


class ImageCache(LRUCache[Hashable, Image.Image]):
    """Nobody may change an image that came from one."""

    def __init__(self, most_bytes: int) -> None:
        super().__init__(most_bytes, getsizeof=_bytes_of)
        self._lock = Lock()

    def keep(self, draw: Callable[_Arguments, Image.Image]) -> Callable[_Arguments, Image.Image]:
        # Many functions share a cache, so the function is part of the key.
        keeping = cached(self, lambda *args, **kwargs: (draw, args, *kwargs.items()), self._lock)
        return cast(Callable[_Arguments, Image.Image], keeping(draw))


def _bytes_of(image: Image.Image) -> int:
    # Pillow stores RGB in four bytes too.
    return image.width * image.height * (1 if image.mode in ("L", "P") else 4) + _OVERHEAD


# Apart, so that a crowd of names or a run of large backdrops cannot push the cards out.
ART = ImageCache(64 * _MB)
BACKDROPS = ImageCache(32 * _MB)
WORDS = ImageCache(12 * _MB)
LINES = ImageCache(16 * _MB)
LETTERS = ImageCache(6 * _MB)
CACHES = ART, BACKDROPS, WORDS, LINES, LETTERS
