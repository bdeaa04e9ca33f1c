"""Where finished images are kept for the next picture. Each cache holds so many bytes and no more."""

from collections.abc import Callable, Hashable
from functools import wraps
from itertools import count
from threading import Lock
from typing import ParamSpec, TypeVar, cast

from cachetools import LRUCache, cached
from PIL import Image

_Arguments = ParamSpec("_Arguments")
_Draw = TypeVar("_Draw", bound=Callable[..., Image.Image])
_MB = 1_000_000
# For an image's key, its palette, its Python objects and its table of rows.
_OVERHEAD = 4_000
_serials = count(1)


class ImageCache(LRUCache[Hashable, Image.Image]):
    """Nobody may change an image that came from one."""

    def __init__(self, most_bytes: int) -> None:
        super().__init__(most_bytes, getsizeof=_bytes_of)
        self._lock = Lock()

    def keep(self, draw: Callable[_Arguments, Image.Image]) -> Callable[_Arguments, Image.Image]:
        @wraps(draw)
        def with_serial(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Image.Image:
            image = draw(*args, **kwargs)
            # Not in its `info`, which a copy would inherit.
            vars(image).setdefault("serial", next(_serials))
            return image

        # Many functions share a cache, so the function is part of the key.
        return self.keep_by(lambda *args, **kwargs: (draw, args, *kwargs.items()))(with_serial)

    def keep_by(self, key: Callable[..., Hashable]) -> Callable[[_Draw], _Draw]:
        return cast(Callable[[_Draw], _Draw], cached(self, key, self._lock))

    def empty(self) -> None:
        """Like `clear`, and safe while another thread draws."""
        with self._lock:
            self.clear()


def serial(image: Image.Image) -> int | None:
    """Stands for the pixels of an image that is kept, and so never changes. Any other has none."""
    return vars(image).get("serial")


def _bytes_of(image: Image.Image) -> int:
    # Pillow stores RGB in four bytes too.
    return image.width * image.height * (1 if image.mode in ("L", "P") else 4) + _OVERHEAD


# Apart, so that a crowd of names or a run of large backdrops cannot push the cards out.
ART = ImageCache(64 * _MB)
BACKDROPS = ImageCache(24 * _MB)
PATCHES = ImageCache(28 * _MB)
WORDS = ImageCache(12 * _MB)
LINES = ImageCache(28 * _MB)
LETTERS = ImageCache(8 * _MB)
PHOTOS = ImageCache(24 * _MB)
CACHES = ART, BACKDROPS, PATCHES, WORDS, LINES, LETTERS, PHOTOS
