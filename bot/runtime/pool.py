"""A pool of processes, for work that would hold the GIL: searching and drawing."""

import asyncio
import importlib
import logging
import math
import multiprocessing
import os
import signal
import threading
import time
from collections.abc import Callable
from concurrent.futures import BrokenExecutor, Future, ProcessPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, field
from typing import Any, TypeVar

from bot.values.language import speaking, spoken

T = TypeVar("T")
# So that a pool which breaks at once is not started again for every move.
REST_SECONDS = 30

log = logging.getLogger(__name__)


class Unavailable(Exception):
    """The pool is overloaded or broken. The caller does without."""


@dataclass
class Pool:
    # One core is left for answering people.
    workers: int = max(1, min(4, (os.cpu_count() or 1) - 1))
    most_waiting_each: int = 8
    patience_seconds: float = 4
    niceness: int = 5
    _pool: ProcessPoolExecutor | None = None
    _waiting: set[Future[Any]] = field(default_factory=set)
    _failed_at: float = -math.inf
    _rest_until: float = 0
    _yielding: asyncio.Lock = field(default_factory=asyncio.Lock)

    def warm(self, *modules: str) -> None:
        """Starts the workers and has them import `modules`, so that the first job does not wait for that."""
        with suppress(BrokenExecutor, OSError):
            for _ in range(self.workers):
                self._started().submit(_import, modules)

    async def run_yielding(self, work: Callable[..., T], *arguments: object) -> T:
        """Runs a job of low priority. Only one runs at a time, so others never queue behind many."""
        async with self._yielding:
            return await self.run(work, *arguments)

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Runs a job in a worker, or raises `Unavailable`. The job and its arguments must pickle."""
        self._waiting = {future for future in self._waiting if not future.done()}
        if len(self._waiting) >= self.workers * self.most_waiting_each or time.monotonic() < self._rest_until:
            raise Unavailable
        pool = None
        try:
            pool = self._started()
            future = pool.submit(_do, spoken(), work, *arguments)
            self._waiting.add(future)
            async with asyncio.timeout(self.patience_seconds):
                return await asyncio.wrap_future(future)
        except TimeoutError:
            raise Unavailable from None
        except (BrokenExecutor, OSError) as error:
            # All the work that was waiting hears of the same failure.
            if pool is self._pool:
                self._failed(error)
        return await self.run(work, *arguments)

    def stop(self) -> None:
        if self._pool:
            self._pool.shutdown(wait=False, cancel_futures=True)
        self._pool = None

    def _failed(self, error: Exception) -> None:
        """Discards broken workers. If they were new too, the pool rests before it starts again."""
        self.stop()
        now = time.monotonic()
        rest = REST_SECONDS if now < self._failed_at + 2 * REST_SECONDS else 0
        log.warning("Worker processes failed (%s), and start again in %s s.", error, rest)
        self._failed_at, self._rest_until = now, now + rest

    def _started(self) -> ProcessPoolExecutor:
        if self._pool is None:
            # Spawned, because a fork would copy the bot's threads, sockets and database lock.
            context = multiprocessing.get_context("spawn")
            self._pool = ProcessPoolExecutor(self.workers, context, _begin_work, (self.niceness,))
        return self._pool


def _begin_work(niceness: int) -> None:
    # Ctrl-C reaches the whole process group, and it is for the bot to stop its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    threading.Thread(target=_end_with_the_bot, daemon=True).start()


def _do(locale: str, work: Callable[..., T], *arguments: object) -> T:
    with speaking(locale):
        return work(*arguments)


def _import(modules: tuple[str, ...]) -> None:
    for module in modules:
        importlib.import_module(module)


def _end_with_the_bot() -> None:
    if bot := multiprocessing.parent_process():
        bot.join()
        os._exit(0)
