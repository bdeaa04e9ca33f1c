"""An event loop that never waits: where another would sleep, it puts its clock forward."""

import asyncio
import selectors

EPOCH = 1_800_000_000


class _Skipping(selectors.SelectSelector):
    now = 0.0

    def select(self, timeout=None):
        if timeout is None:
            raise RuntimeError("Everything is waiting for something else.")
        # Time always passes, or a wait for what rounding has left of a moment would never end.
        self.now += timeout + 1e-7
        return []


class VirtualLoop(asyncio.SelectorEventLoop):
    def __init__(self):
        self._skipping = _Skipping()
        super().__init__(self._skipping)

    def time(self):
        return self._skipping.now

    def run_in_executor(self, executor, function, *arguments):
        """With no thread, so that a seed repeats. Other tasks get their chance meanwhile."""

        async def run():
            await asyncio.sleep(0.05)
            return function(*arguments)

        return run()


def now():
    """The true time. The bot's own clock may be stepped."""
    return EPOCH + asyncio.get_running_loop().time()
