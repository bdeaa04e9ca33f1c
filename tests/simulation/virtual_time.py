"""An event loop that never waits: where another would sleep, it puts its clock forward."""

import asyncio
import selectors

EPOCH = 1_800_000_000


class _Skipping(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        if timeout is None:
            raise RuntimeError("Everything is waiting for something else.")
        self.now += timeout
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._skipping = _Skipping()
        super().__init__(self._skipping)

    def time(self):
        return self._skipping.now


def now():
    return EPOCH + asyncio.get_running_loop().time()
