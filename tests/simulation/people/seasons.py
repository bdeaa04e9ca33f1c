"""People at a club that runs itself for weeks: weekly nights, and a whole league with no-shows."""

from tests.simulation.history import Phase, Stage
from tests.simulation.people.regulars import Regulars, as_member
from tests.simulation.virtual_time import now

NIGHTS = 3


class SeasonPeople(Regulars):
    def __init__(self, run, rng):
        super().__init__(run, rng)
        self._options = self.plan.options
        self._no_shows = rng.sample(self.players, rng.choice([0, 1, 1]))
        # By night: who means to come.
        self._coming = {}

    @property
    def are_done(self):
        tournaments = [*self.history.latest("night"), *self.history.latest("league")]
        is_over = self.history.of("league") and all(each.is_final for each in tournaments)
        return is_over and len(self.history.of("night")) >= NIGHTS and not self.history.schedules()

    def pause(self):
        """Those who have signed up are back for the start."""
        starts = [night.starts_at - now() for night in self.history.latest("night") if night.is_open]
        if any(seconds < 0 for seconds in starts):
            self._back_at |= {user: 0 for user in self.players if user not in self._no_shows}
        return min([super().pause(), *(max(seconds + 1, 2) for seconds in starts)])

    def lead(self):
        user = self.rng.choice(self._here)
        if self.rng.random() < self.plan.mischief / 2:
            self.make_mischief(user)
        self._keep_the_schedule()
        for night in self.history.latest("night"):
            self._sign_up(night, user)
        if not self.history.of("league"):
            self.say(self.players[0], "/league open", {"game": self.plan.form, "hands": 1})
        elif (league := self.history.latest("league")[-1]).phase == "sign-up":
            self._enter(league, user)
        elif league.is_open:
            self._compete(league, user)

    def play(self, table):
        if table.stage is Stage.LOBBY:
            for user in self.history.users(seat.player for seat in table.seats if seat.away):
                if user in self._here and user not in self._no_shows and self.rng.random() < 0.3:
                    self.tap_one(user, f"table:{table.id}:join")
        self.take_turns(table)

    def _keep_the_schedule(self):
        nights = self.history.latest("night")
        if not self.history.has_settings():
            self.say(self.moderator, "/settings timezone", {"zone": self._options["zone"]})
        elif not (self.history.schedules() or nights):
            self.say(self.moderator, "/club schedule", self._options["night"])
        elif self.history.schedules() and len(nights) >= NIGHTS and not nights[-1].is_open:
            self.say(self.moderator, "/club unschedule")

    def _sign_up(self, night, user):
        if night.id not in self._coming:
            self._coming[night.id] = self.rng.sample(self.players, self.rng.randint(1, len(self.players)))
        is_out = user not in self.history.users(night.everyone)
        is_minded = night.phase is Phase.SIGN_UP or self.rng.random() < 0.1
        if night.is_open and is_out and is_minded and user in self._coming[night.id]:
            self.tap_one(user, f"club:{night.id}:join")

    def _enter(self, league, user):
        number, entered = self.players.index(user), self.history.users(league.entered)
        if len(entered) >= len(self.players):
            self.say(self.rng.choice([self.players[0], self.moderator]), "/league start")
        elif user not in entered and league.size == 2:
            self.say(user, "/league join", {"partner": as_member(self.players[number ^ 1])})
        elif user not in entered:
            self.say(user, "/league join")

    def _compete(self, league, user):
        luck = self.rng.random()
        if luck < 0.04 and user not in self._no_shows:
            self.say(user, "/league play", {"pace": self.rng.choice(["slow", "slow", "relaxed", "live"])})
        elif luck < 0.05:
            self.say(user, self.rng.choice(["/league standings", "/league fixtures"]))
        elif luck < 0.052:
            self.say(user, "/league substitute", {"member": as_member(self.everyone[-2])})
        elif luck < 0.053:
            winner, loser = map(as_member, self.rng.sample(self.players, 2))
            self.say(self.moderator, "/league result", {"winner": winner, "loser": loser})
        elif luck < 0.055:
            self.tap_one(self.moderator, "ruling:")
        for table in self.history.open_tables():
            if table.stage is Stage.LOBBY and luck > 0.9:
                self.tap_one(self.everyone[-2], f"table:{table.id}:join")
