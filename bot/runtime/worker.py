"""A process that does a pool's jobs in order. Jobs and outcomes cross its standard streams as pickles.

It is not `multiprocessing`'s, which would leave a helper process behind for as long as the bot runs.
"""

import asyncio
import os
import pickle
import signal
import sys
import time
import traceback
from collections import deque
from collections.abc import Callable
from contextlib import suppress
from pathlib import Path
from typing import Any, NamedTuple, TypeVar

T = TypeVar("T")
_LENGTH_BYTES = 4


class NotDone(Exception):
    """The worker has gone, or the job could not be sent to it."""


class _Sent(NamedTuple):
    at: float
    outcome: asyncio.Future[bytes | None]


class Worker:
    def __init__(self, process: asyncio.subprocess.Process) -> None:
        self.process = process
        self.jobs = deque[_Sent]()
        self.ended = asyncio.create_task(self._listen())

    @classmethod
    async def start(cls, niceness: int) -> "Worker":
        pipe, command = asyncio.subprocess.PIPE, f"from {__name__} import serve; serve({niceness})"
        # It must find every module that the bot has found, and none in the working folder besides.
        environment = os.environ | {"PYTHONPATH": os.pathsep.join(sys.path)}
        return cls(
            await asyncio.create_subprocess_exec(
                sys.executable, "-Pc", command, stdin=pipe, stdout=pipe, env=environment, limit=1 << 20
            )
        )

    @property
    def seconds_behind(self) -> float:
        return time.monotonic() - self.jobs[0].at if self.jobs else 0

    async def do(self, job: Callable[[], T]) -> T:
        assert self.process.stdin
        if self.ended.done():
            raise NotDone
        try:
            self.process.stdin.write(_framed(job))
        except (pickle.PicklingError, AttributeError, TypeError) as error:
            raise NotDone from error
        self.jobs.append(sent := _Sent(time.monotonic(), asyncio.get_running_loop().create_future()))
        if (outcome := await sent.outcome) is None:
            raise NotDone
        value: T
        value, failure = pickle.loads(outcome)
        if failure:
            raise failure
        return value

    async def stop(self) -> None:
        with suppress(ProcessLookupError):
            self.process.kill()
        await asyncio.shield(self.ended)

    async def _listen(self) -> None:
        """Hands each outcome to its job, until the process has ended."""
        stream = self.process.stdout
        assert stream
        with suppress(asyncio.IncompleteReadError, OSError):
            while True:
                length = int.from_bytes(await stream.readexactly(_LENGTH_BYTES))
                self._finish_oldest(await stream.readexactly(length))
        await self.process.wait()
        while self.jobs:
            self._finish_oldest(None)

    def _finish_oldest(self, outcome: bytes | None) -> None:
        if not (future := self.jobs.popleft().outcome).done():
            future.set_result(outcome)


def serve(niceness: int) -> None:
    """The worker's own side. It ends with the bot, however that ends, because its input closes."""
    # Ctrl-C reaches the whole process group, and it is for the bot to stop its workers.
    signal.signal(signal.SIGINT, signal.SIG_IGN)
    if hasattr(os, "nice"):
        os.nice(niceness)
    with suppress(OSError):
        # If Linux must kill for memory, let it be this and not the bot.
        Path("/proc/self/oom_score_adj").write_text("1000")
    jobs, outcomes = sys.stdin.buffer, os.dup(1)
    # A job that prints must not write among the outcomes.
    os.dup2(2, 1)
    with suppress(BrokenPipeError), os.fdopen(outcomes, "wb") as stream:
        while length := int.from_bytes(jobs.read(_LENGTH_BYTES)):
            try:
                outcome = _framed((pickle.loads(jobs.read(length))(), None))
            except Exception as error:
                # A traceback does not cross to another process.
                error.add_note(traceback.format_exc())
                outcome = _framed((None, error))
            stream.write(outcome)
            stream.flush()


def _framed(value: Any) -> bytes:
    data = pickle.dumps(value, pickle.HIGHEST_PROTOCOL)
    return len(data).to_bytes(_LENGTH_BYTES) + data
