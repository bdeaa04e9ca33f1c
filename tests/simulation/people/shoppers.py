"""A moderator who imports wallets and offers roles, and people who spend those chips on the roles."""

import asyncio
from types import SimpleNamespace

from tests.simulation.checks import roles
from tests.simulation.people.tapping import People
from tests.simulation.roles import LEADERS_ROLE, PRICES
from tests.simulation.virtual_time import now

# In the other bot's file, but never on this server.
_STRANGERS = (201, 202, 203)
# The limit on imports goes by the real clock, so a seed stays well under it.
_MOST_FILES = 6


class Shoppers(People):
    def __init__(self, run, rng):
        super().__init__(run, rng)
        self._roles, self._steps_left, self._files_left = run.chat.roles, rng.randint(40, 120), _MOST_FILES
        self._roles.absent.update(_STRANGERS)
        self._offers = [(LEADERS_ROLE, {"board": "chips"}), *((r, {"price": p}) for r, p in PRICES.items())]

    @property
    def are_done(self):
        history = self.run.history
        is_working = any(job.is_moving_chips for job in history.latest("import"))
        is_selling = any(purchase.is_open for purchase in history.latest("purchase"))
        return not (self._steps_left or is_working or is_selling) and now() > roles.settled_at(self.run)

    def pause(self):
        return super().pause() * self.rng.choice([1, 1, 5]) if self._steps_left else 30

    def act(self):
        if not self._steps_left:
            return
        self._steps_left -= 1
        if self.rng.random() < self.plan.mischief:
            self.tap_stale()
        elif self._offers:
            self._offer(*self._offers.pop())
        else:
            weights = {
                self._shop: 26,
                self._import: 12,
                self._bar_the_bot: 1.5,
                self._leave: 0.4,
                self._offer: 1,
            }
            self.rng.choices(list(weights), list(weights.values()))[0]()

    def tap(self, user, *control):
        if user not in self._roles.absent:
            super().tap(user, *control)

    def _offer(self, role=LEADERS_ROLE, terms=None):
        """With no terms, the leader's role goes on offer or comes off."""
        terms = terms or self.rng.choice([{"board": "chips"}, {}])
        self.say(self.moderator, "/settings role", {"role": SimpleNamespace(id=role), **terms})

    def _shop(self):
        user = self.rng.choice(self.players)
        if not (user in self._roles.absent or self.tap_one(user, "chips:shop")):
            self.say(user, "/chips shop")

    def _import(self):
        luck = self.rng.random()
        if luck < 0.05:
            self.say(self.moderator, "/settings import")
        elif luck < 0.8 and (offered := self.offered(self.moderator, "settings:import")):
            weights = [
                {"confirm": 6, "undo": 1, "cancel": 1}[each[1].split(":")[-1]] for each in offered[-3:]
            ]
            self.tap(self.moderator, *self.rng.choices(offered[-3:], weights)[0])
        elif self._files_left:
            self._files_left -= 1
            self.say(self.moderator, "/settings import", {"file": self._file()})

    def _file(self):
        users = self.rng.sample([*self.players, *_STRANGERS], self.rng.randint(1, len(self.players) + 3))
        balances = {user: self.rng.choice([0, 500, 1000, 1300, 1700, 1700, 5000]) for user in users}
        # An id has to be as long as Discord's.
        rows = (f"<@{user:018}>,{chips}" for user, chips in balances.items())
        data = "\n".join(["user_id,balance", *rows]).encode()
        return SimpleNamespace(size=len(data), read=lambda: asyncio.sleep(0.1, data), balances=balances)

    def _bar_the_bot(self):
        if now() > self._roles.barred_until:
            self.note("spells without Manage Roles", seconds := self.rng.choice([5, 30, 90]))
            self._roles.barred_until, self._roles.is_told = now() + seconds, self.rng.random() < 0.3

    def _leave(self):
        self.note("members who left", user := self.rng.choice(self.players))
        self._roles.absent.add(user)
        self._roles.changed_at = now()
