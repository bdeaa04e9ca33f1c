"""One seed, from an empty database to the last check."""

import asyncio
import logging
import traceback
from contextlib import closing, contextmanager
from functools import partial
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from bot.tables.service import RETRY_SECONDS
from tests.simulation import disk, network
from tests.simulation.chat import Chat
from tests.simulation.checks import chips, ending, messages, moves, secrets, spins
from tests.simulation.checks.broken import Broken
from tests.simulation.faults import Faults
from tests.simulation.history import History, empty_database
from tests.simulation.people import Spinners, TablePeople
from tests.simulation.plan import plan_for
from tests.simulation.process import Process
from tests.simulation.virtual_time import VirtualLoop, now

# A commit waits for the disk, unless that is memory.
_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None


class Run(logging.Handler):
    def __init__(self, seed, crash_at=None):
        super().__init__()
        self.seed, self.crash_at, self.plan = seed, crash_at, plan_for(seed)
        self.faults = Faults(self.plan, Random(f"faults {seed}"), crash_at)
        self.chat, self.strays = Chat(self.faults), set()
        self.broken = None

    @property
    def report(self):
        crash = f" --crash-at {self.crash_at}" if self.crash_at else ""
        return (
            f"Seed {self.seed} ({self.plan.game}, {self.plan.form}) broke a promise. {self.broken}\n"
            f"Replay it: uv run python -m tests.benchmarks.faults --replay {self.seed}{crash}"
        )

    @property
    def is_at_rest(self):
        """Only the people's task is left, and the one that waits for a crash."""
        return self.process.is_up and len(asyncio.all_tasks()) == 2

    def emit(self, record):
        """The bot survives its own bugs by logging them, so here the log is a failure."""
        if record.exc_info:
            self.broken = self.broken or Broken(
                "errors", "".join(traceback.format_exception(record.exc_info[1]))
            )

    async def play(self):
        at_machine = self.plan.game == "slots"
        rng = Random(f"people {self.seed}")
        people = (Spinners if at_machine else TablePeople)(self, rng)
        running = asyncio.create_task(self.process.keep_running())
        try:
            await self._until_over(people, rng, running)
        finally:
            running.cancel()
            await asyncio.wait([running])
        ending.check(self)
        chips.check(self)
        (spins if at_machine else moves).check(self)
        secrets.check(self)
        (messages.check_spins if at_machine else messages.check_table)(self)

    async def _until_over(self, people, rng, running):
        while not self.broken:
            await asyncio.sleep(rng.choice([0.2, 1, 3, 5, 8]) * rng.random() if self.process.is_up else 5)
            if running.done():
                running.result()
            ending.check_progress(self)
            if not self.process.is_up:
                continue
            if people.are_done and self.is_at_rest and self._is_shown():
                return
            is_retrying = now() < self.faults.last_setback + RETRY_SECONDS + 1
            if self.plan.game != "slots" and rng.random() < 0.15 and not is_retrying and self.is_at_rest:
                messages.check_table(self)
            people.act()
        raise self.broken

    def _is_shown(self):
        """With a full disk the last note of a table waits for a restart, so it is given one."""
        if self.history.is_all_over():
            return True
        if self.plan.game != "slots" and self.faults.setbacks and not self.faults.disk_is_full:
            self.faults.crashed.set()
        return False


def simulate(seed, crash_at=None):
    """The finished run. Its `broken` is None if every promise was kept."""
    run = Run(seed, crash_at)
    with TemporaryDirectory(dir=_MEMORY) as folder:
        path = Path(folder, "club.db")
        path.write_bytes(empty_database())
        run.history = History(path, run.plan.game, run.faults)
        run.process = Process(path, run.plan, run.chat, run.faults)
        with closing(run.history), _plugged_in(run), asyncio.Runner(loop_factory=VirtualLoop) as runner:
            try:
                runner.run(run.play())
            except Broken as broken:
                run.broken = broken
            except Exception:
                run.broken = Broken("errors", traceback.format_exc())
            _count(run)
    return run


def _count(run):
    counts, last = run.faults.counts, run.history.latest()
    counts["commits"] = run.faults.commit_points // 2
    counts["taps and commands"] = len(run.process.interactions)
    counts["screens delivered"] = len(run.chat.shown)
    counts["stray answers"] = len(run.strays)
    if run.plan.game == "slots":
        for final in {version.id: version.stored for version in run.history.versions()}.values():
            counts.update(
                ["spins", *(f"bonus rounds: {each.bonus.name.lower()}" for each in final.state.rounds_ended)]
            )
            counts["free spins"] += final.state.free_spins_played
    elif last:
        counts.update(f"moves: {entry['mover']}" for entry in run.history.journal() if entry["mover"])
        counts[f"endings: {last.ending}"] += 1
        counts["tables with chips"] += bool(last.nets)
        tables = [version.stored for version in run.history.versions()]
        counts["leavers"] += len({seat.player for table in tables for seat in table.seats if seat.away})


@contextmanager
def _plugged_in(run):
    with (
        patch("aiosqlite.connect", partial(disk.Connection, run.faults)),
        patch("bot.ui.reply.Reply", network.Reply),
        patch.object(logging.getLogger(), "handlers", [run]),
    ):
        yield
