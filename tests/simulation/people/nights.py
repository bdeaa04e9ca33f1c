"""People at a club night: they sign up, play, come late, leave early, and wander off to other tables."""

from tests.simulation.history import Phase, Stage
from tests.simulation.people.tables import TablePeople

LEAST_PEOPLE = 4


class NightPeople(TablePeople):
    def __init__(self, run, rng):
        super().__init__(run, rng)
        self._organiser = self.players[0]
        self._on_time = self.players[: max(LEAST_PEOPLE, len(self.players) - rng.choice([0, 0, 1, 2]))]
        self._latecomers = self.players[len(self._on_time) :]
        self._skip_breaks = rng.random() < 0.4
        self._wanderers = rng.sample(self.players, rng.choice([0, 0, 1]))

    @property
    def are_done(self):
        nights = self.history.latest("night")
        return bool(nights) and nights[-1].phase is Phase.OVER and not self.history.open_tables()

    def lead(self):
        if not self.history.of("night"):
            self.say(self._organiser, "/club open", self.plan.options)
            return
        night, luck = self.history.latest("night")[-1], self.rng.random()
        if self.rng.random() < self.plan.mischief:
            self.rng.choice([self.make_mischief, self._meddle])(self.rng.choice(self.everyone))
        if night.phase is Phase.OVER:
            return
        if len(self.history.versions()) >= self.plan.patience:
            self._end(self.rng.choice([self._organiser, self.moderator]))
        elif night.phase is Phase.SIGN_UP:
            self._sign_up(night)
        elif self._latecomers and luck < 0.1:
            self.note("latecomers")
            self._tap_night(self._latecomers.pop(), "join")
        elif night.phase is Phase.BREAK and self._skip_breaks and luck > 0.7:
            self._start()

    def play(self, table):
        """A wanderer soon gives up on their own table, and comes back to the night."""
        if table.host and (table.stage is Stage.PLAYING or self.rng.random() < 0.1):
            self.say(self.history.user(table.host), "/table leave")
        for seat in table.seats:
            if seat.away and self.rng.random() < 0.05:
                self._tap_night(self.history.user(seat.player), "join")
        self.take_turns(table)

    def _sign_up(self, night):
        coming = [user for user in self._on_time if user not in self.history.users(night.entrants)]
        for user in coming[: self.rng.randint(1, 5)]:
            self._tap_night(user, "join")
        if not coming and self._wanderers:
            self.note("people at another table as a night begins")
            self.say(self._wanderers.pop(), "/euchre start", {"hands": 1, "level": "normal"})
        elif not coming or self.rng.random() < self.plan.mischief / 3:
            self._start()

    def _start(self):
        starts = self.rng.choice([1, 1, 2, 3])
        if starts > 1:
            self.note("starts at once")
        for user in self.rng.choices([self._organiser, self._organiser, self.moderator], k=starts):
            if self.rng.random() < 0.3 or not self._tap_night(user, "start"):
                self.say(user, "/club start")

    def _end(self, user):
        if not self._tap_night(user, "end"):
            self.say(user, "/club end")

    def _meddle(self, user):
        weights = {
            lambda: self._tap_night(user, "join"): 3,
            lambda: self._tap_night(user, "leave"): 3,
            lambda: self._tap_night(user, "place"): 2,
            lambda: self.say(user, "/club standings"): 2,
            lambda: self.say(user, "/club start"): 1,
            lambda: self._end(user): 0.5,
        }
        self.rng.choices(list(weights), list(weights.values()))[0]()

    def _tap_night(self, user, action):
        return self.tap_one(user, *(f"club:{night_id}:{action}" for night_id in self.history.of("night")))
