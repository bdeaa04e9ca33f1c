"""Where slow work such as searching and drawing is done: in threads, or under load in worker processes."""

import asyncio
import importlib
import logging
import math
import os
import time
from collections.abc import Callable
from concurrent.futures import ThreadPoolExecutor
from contextlib import nullcontext, suppress
from dataclasses import dataclass
from functools import partial
from typing import TypeVar

from bot.runtime.worker import NotDone, Worker
from bot.values.language import speaking, spoken

T = TypeVar("T")
CORES = len(os.sched_getaffinity(0)) if hasattr(os, "sched_getaffinity") else os.cpu_count() or 1
# The load is the number of jobs under way or waiting, averaged over about this long.
LOAD_SECONDS = 5
# A worker goes once the load has been under this share of what called for it, for this long.
CALM_SHARE, CALM_SECONDS = 0.25, 60
# After a worker is lost, none starts for this long, so that one which cannot live costs little.
REST_SECONDS = 10
# A worker that is this much later than anyone waits for is taken to hang.
HUNG_SECONDS = 20
CHECK_SECONDS = 1

log = logging.getLogger(__name__)


class Unavailable(Exception):
    """The pool is too busy. The caller does without."""


@dataclass(eq=False)
class Pool:
    """A job runs in either place, so it must not change its arguments, and should pickle."""

    # The most that it may have. One core is left for answering people.
    workers: int = max(1, min(4, CORES - 1))
    most_waiting_each: int = 8
    patience_seconds: float = 4
    niceness: int = 5
    # More than one, so that a long job does not hold up a short one.
    threads: int = 2
    # The load that calls for the first worker. Each further one takes one more.
    busy_load: float = 0.6
    # What a worker imports before it is given jobs.
    modules: tuple[str, ...] = ("bot.games",)
    # Whether there is memory for another worker. With nobody to say so, there is not.
    may_grow: Callable[[], bool] = lambda: False

    def __post_init__(self) -> None:
        self.running: list[Worker] = []
        self._threads = ThreadPoolExecutor(self.threads)
        self._yielding = asyncio.Lock()
        # One for each worker, from its start to its end, and oldest first.
        self._keepers: list[asyncio.Task[None]] = []
        self._jobs = 0
        self._load = self._load_at = self._rest_until = 0.0

    @property
    def size(self) -> int:
        """How many workers it has, with any that is starting."""
        return len(self._keepers)

    async def run(self, work: Callable[..., T], *arguments: object) -> T:
        """Runs a job that can be done without. Raises `Unavailable` if the wait is too long."""
        if self._jobs < max(1, len(self.running)) * self.most_waiting_each:
            with suppress(TimeoutError):
                async with asyncio.timeout(self.patience_seconds):
                    return await self.run_surely(work, *arguments)
        raise Unavailable

    async def run_yielding(self, work: Callable[..., T], *arguments: object) -> T:
        """Like `run`, at low priority. Only one runs at a time, so others never queue behind many."""
        async with self._yielding:
            return await self.run(work, *arguments)

    async def run_surely(self, work: Callable[..., T], *arguments: object, yielding: bool = False) -> T:
        """Runs a job, however long it must wait. If its worker dies, it is done again in a thread.

        With `yielding`, it takes turns as for `run_yielding`.
        """
        job = partial(_do, spoken(), work, *arguments)
        # Work that can wait is no reason for a worker.
        weight = 0 if yielding else 1
        async with self._yielding if yielding else nullcontext():
            self._count(weight)
            try:
                self._grow_if_busy()
                if self.running:
                    with suppress(NotDone):
                        return await min(self.running, key=lambda worker: len(worker.jobs)).do(job)
                return await asyncio.get_running_loop().run_in_executor(self._threads, job)
            finally:
                self._count(-weight)

    async def dismiss_workers(self) -> None:
        """Ends them at once. Their jobs, and all that follow until the next is called for, go to threads."""
        self._rest_until = time.monotonic() + REST_SECONDS
        for keeper in self._keepers:
            if not keeper.cancelling():
                keeper.cancel()
        await asyncio.gather(*self._keepers, return_exceptions=True)

    def _count(self, change: int = 0) -> float:
        """Notes a change in the number of jobs. Returns the load."""
        now = time.monotonic()
        self._load = self._jobs + (self._load - self._jobs) * math.exp((self._load_at - now) / LOAD_SECONDS)
        self._load_at, self._jobs = now, self._jobs + change
        return self._load

    def _grow_if_busy(self) -> None:
        is_settled = self.size == len(self.running) and self._load_at >= self._rest_until
        if is_settled and self.size < self.workers and self._load >= self.busy_load + self.size:
            if self.may_grow():
                self._keepers.append(keeper := asyncio.create_task(self._keep_a_worker()))
                keeper.add_done_callback(self._keepers.remove)
            else:
                self._rest_until = self._load_at + CHECK_SECONDS

    async def _keep_a_worker(self) -> None:
        worker = None
        try:
            worker = await Worker.start(self.niceness)
            async with asyncio.timeout(self.patience_seconds + HUNG_SECONDS):
                await worker.do(partial(_import, self.modules))
            self.running.append(worker)
            # The queue that grew while it started is no reason for yet another.
            self._rest_until = time.monotonic() + LOAD_SECONDS
            await self._until_calm(worker)
        except Exception as error:
            log.warning("A worker process was lost (%r), so the bot does its work for now.", error)
            self._rest_until = time.monotonic() + REST_SECONDS
        finally:
            if worker in self.running:
                self.running.remove(worker)
            if worker:
                await worker.stop()

    async def _until_calm(self, worker: Worker) -> None:
        """Returns when the load no longer needs this worker. Raises if it dies or hangs."""
        needed_at = time.monotonic()
        while worker.jobs or time.monotonic() < needed_at + CALM_SECONDS:
            await asyncio.wait([worker.ended], timeout=CHECK_SECONDS)
            if worker.ended.done():
                raise NotDone(f"exit code {worker.process.returncode}")
            if worker.seconds_behind > self.patience_seconds + HUNG_SECONDS:
                raise NotDone("no answer")
            if self._count() >= CALM_SHARE * (self.busy_load + self.running.index(worker)):
                needed_at = time.monotonic()


def _do(locale: str, work: Callable[..., T], *arguments: object) -> T:
    with speaking(locale):
        return work(*arguments)


def _import(modules: tuple[str, ...]) -> None:
    for module in modules:
        importlib.import_module(module)
