"""People at a table, and at its rematch."""

import math

from bot.games import GAMES
from bot.games.poker.game import Poker
from tests.simulation.chat import CHANNEL, OTHER_CHANNEL
from tests.simulation.history import Stage
from tests.simulation.people.tapping import People
from tests.simulation.process import PACE
from tests.simulation.virtual_time import now

# A late "Play again" opens yet another table, so there has to be a last one.
MOST_TABLES = 3
_TOP_UPS = ({}, {}, {"amount": "3"}, {"amount": "900"})


def _command_for(game, move):
    """The command that makes a move, and its options."""
    if not isinstance(GAMES[game], Poker):
        return f"/{game} play", {"tile" if game == "dominoes" else "card": move}
    verb, _, amount = move.partition(" ")
    return f"/{game} {verb}", {"amount": amount} if amount else {}


class TablePeople(People):
    def __init__(self, run, rng):
        super().__init__(run, rng)
        run.chat.closed_dms |= {user for user in self.everyone if rng.random() < self.plan.closed_dms}
        self.history, self._back_at = run.history, dict.fromkeys(self.everyone, 0)
        self._way_out, self._has_deleted = rng.choice(["/table leave", "/table end"]), False
        # The bot may be down, or refuse.
        self._tries_for_a_rematch = 4 * self.plan.rematch

    @property
    def are_done(self):
        return bool(self.history.of("table")) and not (self.history.open_tables() or self._want_a_rematch)

    @property
    def _want_a_rematch(self):
        return self._tries_for_a_rematch and len(self.history.of("table")) == 1

    def act(self):
        if self.run.faults.is_troubled and self.rng.random() < 0.85:
            return
        self.lead()
        self._mind_the_channel()
        self._delete_a_thread()
        for table in self.history.open_tables():
            self.play(table)

    def lead(self):
        """All that is not done at an open table."""
        if not self.history.of("table"):
            self.say(self.players[0], f"/{self.plan.game} start", self.plan.options)
            return
        if self.rng.random() < self.plan.mischief:
            self.make_mischief(self.rng.choice(self.everyone))
        if self.plan.has_neighbour and len(self.history.of("table")) == 1 and self.history.open_tables():
            self.say(self.everyone[-2], f"/{self.plan.game} start", self.plan.options)
        if self._want_a_rematch and not self.history.open_tables():
            self._tries_for_a_rematch -= 1
            for user in self.rng.sample(self.players, self.rng.randint(1, len(self.players))):
                self.tap_one(user, ":again")

    def play(self, table):
        if table.version >= self.plan.patience and table.present_players:
            way_out = self.rng.choice([self._way_out, self._way_out, "/table leave"])
            self.say(
                self.history.user(self.rng.choice(table.present_players)),
                way_out,
                channel_id=table.channel_id,
            )
        elif table.stage is Stage.LOBBY:
            self._gather(table)
        self.take_turns(table)

    def place(self, table):
        """Where its people type."""
        return table.channel_id or CHANNEL

    def take_turns(self, table):
        for turn in table.turns:
            if not turn.automatic:
                user = self.history.user(table.seats[turn.seat].player)
                if now() >= self._back_at[user]:
                    self._take_turn(user, table, turn)

    def tap(self, user, message, custom_id, entered=""):
        if not custom_id.endswith(":again") or (
            self.plan.rematch and len(self.history.of("table")) < MOST_TABLES
        ):
            super().tap(user, message, custom_id, entered)

    def make_mischief(self, user):
        channel_id = self.rng.choice([self.place(t) for t in self.history.open_tables()] or [CHANNEL])
        is_poker = isinstance(GAMES.get(self.plan.game), Poker)
        weights = {
            self.tap_stale: 8,
            lambda: self.tap_anything(user): 3,
            lambda: self.tap_one(user, ":back", ":buy", ":ahead", ":win", ":end", ":on", ":forfeit"): 8,
            lambda: self.tap_one(user, ":react", ":page:", ":undo:", ":time:"): 6,
            lambda: self.tap_one(user, ":out", ":in", ":topup"): 4 * is_poker,
            lambda: self.say(
                user, f"/{self.plan.game} topup", self.rng.choice(_TOP_UPS), channel_id=channel_id
            ): 4 * is_poker,
            lambda: self.tap_one(self.moderator, ":moderate"): 0.3,
            lambda: self.say(user, "/table hand", channel_id=channel_id): 1,
            lambda: self.say(user, "/table show", channel_id=channel_id): 1,
            lambda: self.say(user, "/table show", channel_id=OTHER_CHANNEL): 0.3,
            lambda: self.say(user, "/table leave", channel_id=channel_id): 1.5,
            lambda: self.say(user, "/table end", channel_id=channel_id): 0.7,
            lambda: self.run.chat.closed_dms.add(user): 0.5,
            lambda: self._bury(channel_id): 1,
            self._delete_a_table: 1,
        }
        self.rng.choices(list(weights), list(weights.values()))[0]()

    def _gather(self, table):
        seated = self.history.users(
            player for each in self.history.open_tables() for player in each.present_players
        )
        wallets = self.history.versions()[-1].wallets
        short = self.history.users(player for player, chips in wallets.items() if chips < table.price)
        coming = [u for u in self.players if u not in seated + short and now() >= self._back_at[u]]
        for user in coming[: self.rng.randint(1, 4)]:
            self.tap_one(user, f"table:{table.id}:join", f"table:{table.follows}:again")
        if not coming:
            self.tap_one(self.history.user(table.host), f"table:{table.id}:start")

    def _take_turn(self, user, table, turn):
        offered, luck = self.offered(user, f":{table.id}:{turn.decision}:"), self.rng.random()
        if luck < self.plan.mischief / 8 or self.rng.random() < self.plan.dawdling:
            self._back_at[user] = now() + self.rng.choice([0.6, 1, 1.2, 4]) * PACE.turn_seconds
        elif luck > 0.5 and self.tap_one(user, f"table:{table.id}:claim:"):
            self.note("claims")
        elif not offered:
            if luck < 0.4:
                self.tap_one(user, f"table:{table.id}:hand")
        elif luck > 0.9:
            _, custom_id, value = self.rng.choice(offered)
            text = f"{custom_id.split(':')[3].partition('#')[0]} {value}".strip()
            self.say(user, *_command_for(table.game_key, text), entered=text, channel_id=self.place(table))
        else:
            # Two different moves at once, as from two thumbs.
            for _ in range(2 if luck > 0.87 else 1):
                self.tap(user, *self.rng.choice(offered))

    def _mind_the_channel(self):
        """A moderator shuts the bot out, once, and the players may take their table elsewhere."""
        chat, tables = self.run.chat, self.history.open_tables()
        if self.plan.lost_seconds and tables and not chat.lost_until and self.rng.random() < 0.2:
            channel_id = self.rng.choice([CHANNEL, *(self.place(table) for table in tables)])
            self.note(f"channels lost for {'good' if self.plan.lost_seconds == math.inf else 'a while'}")
            chat.lost_until[channel_id] = now() + self.plan.lost_seconds
        for table in tables:
            if table.channel_id in chat.lost_until and table.present_players and self.rng.random() < 0.08:
                user = self.history.user(self.rng.choice(table.present_players))
                self.say(user, "/table show", channel_id=OTHER_CHANNEL)

    def _delete_a_thread(self):
        chat = self.run.chat
        if self.plan.deletes_thread and chat.threads and not chat.deleted_threads and self.rng.random() < 0.2:
            self.note("threads deleted", thread := self.rng.choice(list(chat.threads)))
            chat.delete_thread(thread)
            self.run.process.hear_of_deleted_thread(thread)

    def _bury(self, channel_id):
        if self.run.process.is_up:
            self.note("tables buried in chat")
            self.run.process.hear_chatter(channel_id)

    def _delete_a_table(self):
        """Once, and before its end: the bot leaves a result deleted, and a channel that keeps deleting."""
        open_ids = [f"table:{table.id}:leave" for table in self.history.open_tables()]
        if open_ids and self.run.process.is_at_rest and not self._has_deleted:
            for message, *_ in self.offered(None, *open_ids)[-1:]:
                self._has_deleted = True
                self.note("table messages deleted", message.id)
                self.run.chat.removed.append(self.run.chat.messages.pop(message.id))
                self.run.chat.removed_at[message.id] = now()
                self.run.process.hear_of_deletion(message)
