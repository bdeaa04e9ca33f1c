"""One seed, from an empty database to the last check."""

import asyncio
import logging
import traceback
from contextlib import closing
from pathlib import Path
from random import Random
from tempfile import TemporaryDirectory
from unittest.mock import patch

from tests.simulation.chat import Chat
from tests.simulation.checks import (
    chips,
    ending,
    imports,
    limits,
    messages,
    moves,
    names,
    nights,
    offers,
    paces,
    places,
    roles,
    seasons,
    seats,
    secrets,
    spins,
    turns,
)
from tests.simulation.checks.broken import Broken
from tests.simulation.coverage import count
from tests.simulation.faults import Faults
from tests.simulation.history import History, empty_database
from tests.simulation.people.nights import NightPeople
from tests.simulation.people.regulars import Regulars
from tests.simulation.people.seasons import SeasonPeople
from tests.simulation.people.shoppers import Shoppers
from tests.simulation.people.spinners import Spinners
from tests.simulation.people.tables import TablePeople
from tests.simulation.plan import plan_for
from tests.simulation.process import RETRY_SECONDS, Process
from tests.simulation.virtual_time import VirtualLoop, now
from tests.simulation.weather import Weather

_PROMISES = (
    ending,
    chips,
    imports,
    roles,
    names,
    moves,
    seats,
    spins,
    nights,
    places,
    seasons,
    secrets,
    messages,
    turns,
    limits,
    offers,
    paces,
)
LINGERING_SECONDS = 120
# A commit waits for the disk, unless that is memory.
_MEMORY = "/dev/shm" if Path("/dev/shm").is_dir() else None


class Run(logging.Handler):
    def __init__(self, seed, crash_at=None):
        super().__init__()
        self.seed, self.crash_at, self.plan = seed, crash_at, plan_for(seed)
        self.faults = Faults(self.plan, Random(f"faults {seed}"), crash_at)
        self.chat, self.excuses = Chat(self.faults, self.plan.allows_threads), set()
        self.broken = None

    @property
    def report(self):
        crash = f" --crash-at {self.crash_at}" if self.crash_at else ""
        return (
            f"Seed {self.seed} ({self.plan.game}, {self.plan.form}) broke a promise. {self.broken}\n"
            f"Replay it: uv run python -m tests.benchmarks.faults --replay {self.seed}{crash}"
        )

    def emit(self, record):
        """The bot survives its own bugs by logging them, so here the log is a failure."""
        if record.exc_info:
            self.broken = self.broken or Broken(
                "errors", "".join(traceback.format_exception(record.exc_info[1]))
            )

    async def play(self):
        rng = Random(f"people {self.seed}")
        if self.plan.begins_at:
            await asyncio.sleep(self.plan.begins_at - now())
        at_night = SeasonPeople if self.plan.is_season else NightPeople
        people = {"slots": Spinners, "night": at_night, "server": Shoppers}.get(
            self.plan.game, Regulars if self.plan.weeks else TablePeople
        )(self, rng)
        running = asyncio.create_task(self.process.keep_running())
        try:
            await self._until_over(people, rng, running)
        finally:
            running.cancel()
            await asyncio.wait([running])
        for promise in _PROMISES:
            promise.check(self)
        messages.check_spins(self)

    async def _until_over(self, people, rng, running):
        weather, busy_at = Weather(self, Random(f"weather {self.seed}")), now()
        while not self.broken:
            # People go on tapping for a while after their last game, and then leave the bot to finish.
            have_gone = now() > busy_at + LINGERING_SECONDS and people.are_done
            pause = people.pause() if self.process.is_up else 300 if self.plan.weeks else 5
            await asyncio.sleep(max(pause, 30 * have_gone))
            busy_at = busy_at if people.are_done else now()
            if running.done():
                running.result()
            ending.check_progress(self)
            if self.faults.outage or not self.process.is_up:
                continue
            # The bot puts off what a limit holds, with no task to show for it.
            is_held = now() < max([self.chat.limits.banned_until, *self.chat.limits.held_until.values()]) + 1
            if people.are_done and self.process.is_at_rest and self.history.is_all_shown() and not is_held:
                return
            is_retrying = now() < self.faults.last_setback + RETRY_SECONDS + 1
            if rng.random() < 0.15 and not (is_retrying or is_held) and self.process.is_at_rest:
                messages.check(self)
                paces.check_at_rest(self)
            weather.change()
            if not (self.faults.outage or have_gone):
                people.act()
        raise self.broken


def simulate(seed, crash_at=None):
    """The finished run. Its `broken` is None if every promise was kept."""
    run = Run(seed, crash_at)
    with TemporaryDirectory(dir=_MEMORY) as folder:
        path = Path(folder, "club.db")
        path.write_bytes(empty_database())
        run.history = History(path, run.faults)
        run.process = Process(path, run.plan, run.chat, run.faults)
        with (
            closing(run.history),
            run.process.plugged_in(),
            patch.object(logging.getLogger(), "handlers", [run]),
            asyncio.Runner(loop_factory=VirtualLoop) as runner,
        ):
            try:
                runner.run(run.play())
            except Broken as broken:
                run.broken = broken
            except Exception:
                run.broken = Broken("errors", traceback.format_exc())
            count(run)
    return run
