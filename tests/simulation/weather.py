"""What befalls the whole bot at once: outages, bans, long limits, and a step of its clock."""

from tests.simulation.chat import CHANNEL
from tests.simulation.faults import Outage
from tests.simulation.virtual_time import now

# The chance at each of the people's steps, and how many a seed has at most.
CHANCE, MOST = 0.08, 3


class Weather:
    def __init__(self, run, rng):
        self._run, self._faults, self._rng = run, run.faults, rng
        self._left = 1 if run.plan.weather == ("step",) else MOST

    def change(self):
        kinds = self._run.plan.weather
        if kinds and self._left and not self._faults.outage and self._rng.random() < CHANCE:
            self._left -= 1
            kind = self._rng.choice(kinds)
            if kind == "ban":
                self._ban()
            elif kind == "hold":
                self._hold()
            elif kind == "step":
                self._step()
            else:
                self._outage(kind)

    def _ban(self):
        self._faults.note("global bans", seconds := self._rng.choice([5, 20, 60]))
        limits = self._run.chat.limits
        limits.banned_until = max(limits.banned_until, now() + seconds)

    def _hold(self):
        self._faults.note("long limits on a channel", seconds := self._rng.choice([25, 120]))
        channel_id = self._rng.choice([CHANNEL, *self._run.chat.threads])
        held_until = self._run.chat.limits.held_until
        # The bot may have been told of the earlier one, and rightly waits for it.
        held_until[channel_id] = max(held_until.get(channel_id, 0), now() + seconds)

    def _step(self):
        if not self._faults.clock_error:
            self._faults.clock_error = self._rng.choice([-1, 1]) * self._rng.choice([30, 600, 7200])
            self._faults.stepped_at = now()
            way = "forward" if self._faults.clock_error > 0 else "back"
            self._faults.note(f"steps of the clock {way}", self._faults.clock_error)

    def _outage(self, kind):
        is_blip = kind == "gateway" and self._rng.random() < 0.25
        seconds = self._rng.uniform(1, 9) if is_blip else min(self._rng.uniform(15, 120) for _ in range(2))
        outage = Outage(kind, now(), now() + seconds, is_harsh=self._rng.random() < 0.5)
        self._faults.note(f"outages of the {kind}", f"{seconds:.1f} s, harsh: {outage.is_harsh}")
        self._faults.outages.append(outage)
        self._run.process.hear_of_outage()
