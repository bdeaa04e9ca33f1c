"""People who tap what they see: mostly their move, but also twice, too late, or not at all."""

import re

from bot.values.screen import Button, Select

FIRST_USER = 101
# These would draw, or search.
_LEFT_ALONE = ("review:", "slots:pays")
# Under this, a night or a league could be changed or ended behind the back of the run's plan.
_ORGANISERS = re.compile(r"(club|league):\d+:more")


def controls(screen):
    """Each as its custom id, and the value that goes with it."""
    found = []
    for row in screen.rows:
        if isinstance(row, Select):
            found += [(row.custom_id, option.value) for option in row.options]
        else:
            found += [(each.custom_id, "") for each in row if isinstance(each, Button) and each.custom_id]
    found = [control for control in found if not _ORGANISERS.fullmatch(control[0])]
    return [control for control in found if not control[0].startswith(_LEFT_ALONE)]


class People:
    def __init__(self, run, rng):
        self.run, self.rng, self.plan, self.note = run, rng, run.plan, run.faults.note
        self.everyone = list(range(FIRST_USER, FIRST_USER + run.plan.people + 2))
        self.players, self.moderator = self.everyone[:-2], self.everyone[-1]
        self._tapped = []

    def pause(self):
        """The seconds until anyone next does anything."""
        return self.rng.choice([0.2, 1, 3, 5, 8]) * self.rng.random()

    def say(self, user, command, options=None, **details):
        namespace = tuple((options or {}).items())
        self.run.process.hear(
            user, command, namespace=namespace, is_moderator=user == self.moderator, **details
        )

    def tap(self, user, message, custom_id, entered=""):
        if custom_id.startswith("ask"):
            custom_id = "move" + custom_id.removeprefix("ask")
            entered = self.rng.choice(["all", "10", "25", "40", "lots"])
        self._tapped.append((user, message, custom_id, entered))
        details = {"entered": entered, "is_moderator": user == self.moderator}
        self.run.process.hear(user, custom_id, message, **details)
        if self.rng.random() < self.plan.mischief / 2:
            self.note("double taps")
            self.run.process.hear(user, custom_id, message, **details)

    def tap_one(self, user, *words):
        """False if they see nothing of the kind."""
        if offered := self.offered(user, *words):
            self.tap(user, *self.rng.choice(offered))
        return bool(offered)

    def tap_stale(self):
        if earlier := [tap for tap in self._tapped[-12:] if tap[1].id in self.run.chat.messages]:
            self.note("stale taps")
            self.tap(*self.rng.choice(earlier))

    def tap_anything(self, user):
        if self.tap_one(user):
            self.note("taps at random")

    def offered(self, user, *words):
        """The controls that a user can see, and whose ids hold any of the words."""
        return [
            (message, *control)
            for message in self.run.chat.seen_by(user)
            if message.screen.rows
            for control in controls(message.screen)
            if not words or any(word in control[0] for word in words)
        ]
