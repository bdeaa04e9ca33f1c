"""Where finished images are kept for the next picture. Each shelf holds so many bytes and no more."""

from collections import OrderedDict
from collections.abc import Callable, Hashable
from functools import wraps
from threading import Lock
from typing import ParamSpec

from PIL import Image

_Arguments = ParamSpec("_Arguments")
_MB = 1_000_000
# For an image's key, its Python objects and its table of rows.
_OVERHEAD = 1_500


class Shelf:
    """When it is full, what was used longest ago goes. Nobody may change an image that came from one."""

    def __init__(self, room: int) -> None:
        self.room = room
        self.used = 0
        self._images = OrderedDict[Hashable, Image.Image]()
        self._lock = Lock()

    def keep(self, draw: Callable[_Arguments, Image.Image]) -> Callable[_Arguments, Image.Image]:
        @wraps(draw)
        def kept(*args: _Arguments.args, **kwargs: _Arguments.kwargs) -> Image.Image:
            key = draw, args, *kwargs.items()
            with self._lock:
                if (image := self._images.get(key)) is not None:
                    self._images.move_to_end(key)
                    return image
            # Outside the lock, since one sprite is made of others. Two threads may both draw it.
            image = draw(*args, **kwargs)
            self._add(key, image)
            return image

        return kept

    def clear(self) -> None:
        with self._lock:
            self._images.clear()
            self.used = 0

    def _add(self, key: Hashable, image: Image.Image) -> None:
        with self._lock:
            if key in self._images or _weight(image) > self.room:
                return
            self._images[key] = image
            self.used += _weight(image)
            while self.used > self.room:
                self.used -= _weight(self._images.popitem(last=False)[1])


def _weight(image: Image.Image) -> int:
    # Pillow stores RGB in four bytes too.
    return image.width * image.height * (1 if image.mode in ("L", "P") else 4) + _OVERHEAD


# Apart, so that a crowd of names or a run of large backdrops cannot push the cards out.
ART = Shelf(64 * _MB)
BACKDROPS = Shelf(32 * _MB)
WORDS = Shelf(12 * _MB)
LINES = Shelf(16 * _MB)
LETTERS = Shelf(6 * _MB)
SHELVES = ART, BACKDROPS, WORDS, LINES, LETTERS
