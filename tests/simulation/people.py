"""People who tap what they see: mostly their move, but also twice, too late, or not at all."""

from bot.screen import Button, Select
from bot.tables.publishing.table_message import BURIED_UNDER
from bot.tables.table import Stage
from tests.simulation.chat import CHANNEL
from tests.simulation.process import PACE
from tests.simulation.virtual_time import now

FIRST_USER = 101
# One seed is one table, and these would open another, draw, or search.
_LEFT_ALONE = (":again", "review:", "slots:pays")


def controls(screen):
    """Each as its custom id, and the value that goes with it."""
    found = []
    for row in screen.rows:
        if isinstance(row, Select):
            found += [(row.custom_id, option.value) for option in row.options]
        else:
            found += [(each.custom_id, "") for each in row if isinstance(each, Button) and each.custom_id]
    return [control for control in found if not any(word in control[0] for word in _LEFT_ALONE)]


class People:
    def __init__(self, run, rng):
        self.run, self.rng, self.plan, self.note = run, rng, run.plan, run.faults.note
        self.everyone = list(range(FIRST_USER, FIRST_USER + run.plan.people + 2))
        self.players, self.moderator = self.everyone[:-2], self.everyone[-1]
        self._tapped = []

    def tap(self, user, message, custom_id, entered=""):
        if custom_id.startswith("ask"):
            custom_id = "move" + custom_id.removeprefix("ask")
            entered = self.rng.choice(["all", "10", "25", "40", "lots"])
        self._tapped.append((user, message, custom_id, entered))
        self.run.process.hear(user, custom_id, message, entered=entered, is_moderator=user == self.moderator)
        if self.rng.random() < self.plan.mischief / 2:
            self.note("double taps")
            self.run.process.hear(user, custom_id, message, entered=entered)

    def tap_stale(self):
        if earlier := [tap for tap in self._tapped[-12:] if tap[1].id in self.run.chat.messages]:
            self.note("stale taps")
            self.tap(*self.rng.choice(earlier))

    def tap_anything(self, user):
        if offered := self.offered(user):
            self.note("taps at random")
            self.tap(user, *self.rng.choice(offered))

    def offered(self, user, *words):
        """The controls that a user can see, and whose ids hold any of the words."""
        return [
            (message, *control)
            for message in self.run.chat.seen_by(user)
            if message.screen.rows
            for control in controls(message.screen)
            if not words or any(word in control[0] for word in words)
        ]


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
            self.run.process.hear(user, "/spin")


class TablePeople(People):
    def __init__(self, run, rng):
        super().__init__(run, rng)
        run.chat.closed_dms |= {user for user in self.everyone if rng.random() < self.plan.closed_dms}
        self._back_at = dict.fromkeys(self.everyone, 0)
        self._users, self._has_deleted = {}, False
        self._way_out = rng.choice(["/table leave", "/table end"])

    @property
    def are_done(self):
        return (table := self.run.history.latest()) is not None and table.stage is Stage.ENDED

    def act(self):
        table = self.run.history.latest()
        if self.run.faults.is_troubled and self.rng.random() < 0.85:
            return
        if table is None:
            self.run.process.hear(self.players[0], "/start", namespace=tuple(self.plan.options.items()))
            return
        if not self._users.keys() >= set(table.players):
            self._users = {player.id: player.user_id for player in self.run.history.people().values()}
        if self.rng.random() < self.plan.mischief:
            self._make_mischief(self.rng.choice(self.everyone))
        if table.version >= self.plan.patience and table.people:
            user = self._users[self.rng.choice(table.people)]
            self.run.process.hear(user, self.rng.choice([self._way_out, self._way_out, "/table leave"]))
        elif table.stage is Stage.LOBBY:
            self._gather(table)
        for turn in table.turns:
            user = self._users.get(table.seats[turn.seat].player)
            if not turn.automatic and now() >= self._back_at[user]:
                self._take_turn(user, turn)

    def _gather(self, table):
        seated = [self._users[player] for player in table.people]
        coming = [user for user in self.players if user not in seated and now() >= self._back_at[user]]
        for user in coming[: self.rng.randint(1, 4)]:
            self._tap_one(user, ":join")
        if not coming:
            self._tap_one(self._users[table.host], ":start")

    def _take_turn(self, user, turn):
        offered, luck = self.offered(user, f":{turn.decision}:"), self.rng.random()
        offered = [control for control in offered if not control[1].startswith("table")]
        if luck < self.plan.mischief / 8:
            self._back_at[user] = now() + self.rng.choice([0.6, 1, 1.2, 4]) * PACE.turn_seconds
        elif not offered:
            if luck < 0.4:
                self._tap_one(user, ":hand")
        elif luck > 0.9:
            _, custom_id, value = self.rng.choice(offered)
            text = f"{custom_id.split(':')[3].partition('#')[0]} {value}".strip()
            self.run.process.hear(user, "/play", entered=text)
        else:
            # Two different moves at once, as from two thumbs.
            for _ in range(2 if luck > 0.87 else 1):
                self.tap(user, *self.rng.choice(offered))

    def _tap_one(self, user, *words):
        if offered := self.offered(user, *words):
            self.tap(user, *self.rng.choice(offered))

    def _make_mischief(self, user):
        hear = self.run.process.hear
        weights = {
            self.tap_stale: 8,
            lambda: self.tap_anything(user): 3,
            lambda: self._tap_one(user, ":back", ":buy", ":ahead", ":win", ":end", ":forfeit"): 8,
            lambda: self._tap_one(self.moderator, ":moderate"): 0.3,
            lambda: hear(user, "/table hand"): 1,
            lambda: hear(user, "/table show"): 1,
            lambda: hear(user, "/table leave"): 1.5,
            lambda: hear(user, "/table end", is_moderator=user == self.moderator): 0.7,
            lambda: self.run.chat.closed_dms.add(user): 0.5,
            self._bury_the_table: 1,
            self._delete_the_table: 1,
        }
        self.rng.choices(list(weights), list(weights.values()))[0]()

    def _bury_the_table(self):
        if self.run.process.is_up:
            self.note("tables buried in chat")
            for _ in range(BURIED_UNDER):
                self.run.process.club.publisher.count_chat(CHANNEL, 0)

    def _delete_the_table(self):
        """Once, and before the end: the bot leaves a result deleted, and a channel that keeps deleting."""
        public = [each for each in self.run.chat.seen_by(None) if not each.screen.pings]
        if public and self.run.is_at_rest and not (self._has_deleted or self.are_done):
            self._has_deleted = True
            self.note("table messages deleted", public[-1].id)
            del self.run.chat.messages[public[-1].id]
            self.run.process.club.publisher.notice_deleted(CHANNEL, {public[-1].id})
