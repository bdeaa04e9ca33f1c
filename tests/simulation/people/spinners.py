"""Someone at a slot machine."""

from tests.simulation.people.tapping import People


class Spinners(People):
    def __init__(self, run, rng):
        super().__init__(run, rng)
        self._taps_left = rng.randint(3, 25)

    @property
    def are_done(self):
        return self._taps_left <= 0

    def act(self):
        if self.are_done:
            return
        self._taps_left -= 1
        [user], luck = self.players, self.rng.random()
        if luck < self.plan.mischief / 2:
            self.tap_anything(self.rng.choice(self.everyone))
        elif luck < self.plan.mischief:
            self.tap_stale()
        elif (offered := self.offered(user, "move:", "slots:")) and luck < 0.95:
            for control in self.rng.sample(offered, min(len(offered), self.rng.randint(1, 2))):
                self.tap(user, *control)
        elif luck > 0.8 or not self.run.chat.messages:
            self.say(user, "/slots spin", {name: str(value) for name, value in self.plan.options.items()})
