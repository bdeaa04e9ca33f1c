"""People who look in now and then for weeks, and are at several tables of every pace."""

from unittest.mock import Mock

import discord

from tests.simulation.history import Stage
from tests.simulation.people.tables import TablePeople
from tests.simulation.virtual_time import EPOCH, now

HOUR = 3_600
TABLES = 5


def as_member(user):
    member = Mock(spec=discord.Member, id=user, bot=False, display_name=chr(user - 36))
    member.configure_mock(name="", avatar=None, guild_avatar=None)
    return member


class Regulars(TablePeople):
    @property
    def are_done(self):
        return not (self._want_a_table or self.history.open_tables())

    @property
    def _want_a_table(self):
        return len(self.history.of("table")) < TABLES and now() < EPOCH + 30 * 24 * HOUR

    @property
    def _here(self):
        return [user for user in self.players if now() >= self._back_at[user]]

    def pause(self):
        if self._here or not self.run.process.is_at_rest:
            return super().pause()
        return min(min(self._back_at[user] for user in self.players) - now(), self.rng.uniform(1, 12) * HOUR)

    def act(self):
        if self._here:
            super().act()
        for user in self._here:
            if self.rng.random() < 0.15:
                hours = self.rng.choices([0.05, 1, 8, 30, 400], [20, 20, 40, 8, 1])[0]
                self._back_at[user] = now() + hours * HOUR * self.rng.uniform(0.5, 1.5)

    def lead(self):
        user, luck = self.rng.choice(self._here), self.rng.random()
        if self._want_a_table and luck < 0.3:
            pace = self.rng.choice(["slow", "slow", "slow", "relaxed", "live", "fast"])
            options = self.plan.options | {"pace": pace, "private": luck < 0.04}
            is_in_dm = luck > 0.24 and user not in self.run.chat.closed_dms
            self.say(user, f"/{self.plan.game} start", options, **({"channel_id": user} if is_in_dm else {}))
        elif self.rng.random() < self.plan.mischief:
            self.rng.choice([self.make_mischief, self._look_around])(user)

    def play(self, table):
        if table.version >= self.plan.patience and (here := self._here_at(table)):
            self.say(self.rng.choice(here), "/table leave", channel_id=self.place(table))
            self.tap_one(here[0], f"table:{table.id}:which:leave")
        elif table.stage is Stage.LOBBY and self._here:
            self._gather(table)
        self.take_turns(table)

    def _gather(self, table):
        user, luck = self.rng.choice(self._here), self.rng.random()
        if user != self.history.user(table.host):
            self.tap_one(user, f"table:{table.id}:join")
        elif luck < 0.1 + 0.3 * table.terms.private:
            guest = self.rng.choice(self.players)
            member = as_member(guest)
            command = self.rng.choice(["/table invite"] * 4 + ["/table remove"])
            self.say(user, command, {"member": member}, channel_id=table.channel_id)
        elif luck < 0.2:
            self.tap_one(user, f"table:{table.id}:options")
        elif luck < 0.45:
            self.tap_one(user, *(f"table:{table.id}:options{menu}" for menu in (":pace", ":stake", ":all")))
        elif luck > 0.85:
            self.tap_one(user, f"table:{table.id}:start")

    def _look_around(self, user):
        if (
            not self.tap_one(user, ":sit", ":which:hand", ":call", ":share", ":undo:", ":time:")
            or self.rng.random() < 0.3
        ):
            self.say(user, self.rng.choice(["/table list", "/table notify"]))

    def _here_at(self, table):
        return [user for user in self.history.users(table.present_players) if user in self._here]
