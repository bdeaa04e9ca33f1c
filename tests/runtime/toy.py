"""The smallest activity that uses all of the runtime: a number that goes up when its timer rings.

It can also have readers, ask one of them for a move, and bring news.
"""

from contextlib import asynccontextmanager

from msgspec.structs import replace

from bot.runtime.activities import ActivityHandler
from bot.runtime.activity import Activity, Prompt, Timer
from bot.runtime.screens import PrivateScreens
from bot.values.screen import Button, Screen
from storage import notes
from storage.activities import Key
from tests.bench import CHANNEL, running

CONTROLS = ((Button("Tap", "toy"),),)
NOW, FRESH_SECONDS = 1000, 500
# The clock stands still, so one is due at once and the other never.
PAST, FUTURE = NOW - 1, NOW + 3600


class Toy(Activity, frozen=True, kw_only=True):
    kind = "toy"

    count: int = 0
    due: float | None = None
    restarts_after_outage: bool = False
    awaits_taps: bool = False
    # Up to this count, it falls due each time that it has been seen.
    steps: int = 0
    raises: bool = False
    is_over: bool = False
    is_set_aside: bool = False
    part_of: int | None = None
    ended_parts: tuple[int, ...] = ()
    people: tuple[int, ...] = ()
    expected: tuple[int, ...] = ()
    # The player who is asked for a move. The count numbers the decision.
    turn: int | None = None
    wants_reminder: bool = False
    # News for each reader, and for the channel.
    letter: str | None = None
    headline: str | None = None
    # A moment that stays in the channel.
    moment: str | None = None

    @property
    def parent(self):
        return Key(self.kind, self.part_of) if self.part_of else None

    @property
    def timer(self):
        if self.due is None:
            return None
        return Timer(self.due, self.restarts_after_outage, self.awaits_taps, self.turn)

    @property
    def is_open(self):
        return not self.is_over

    @property
    def named(self):
        return self.people

    @property
    def readers(self):
        return self.people

    @property
    def expected_readers(self):
        return self.expected

    def prompt(self, player):
        return Prompt(self.count, self.wants_reminder) if player == self.turn else None

    def notify_key(self, player):
        return self.letter


def count_up(toy, change):
    return replace(toy, count=toy.count + 1, due=None, turn=None)


def end(toy, change):
    return replace(toy, is_over=True, due=None, turn=None)


def setting(toy, change, **fields):
    return replace(toy, **fields)


class ToyScreens(PrivateScreens):
    def dms_are_closed(self):
        return Screen("Your DMs are closed")

    def public(self, context):
        toy = context.activity
        text = "Set aside" if toy.is_set_aside else "Over" if toy.is_over else str(toy.count)
        return Screen(text, CONTROLS)

    def follows_chat(self, activity):
        return True

    def signpost(self, activity):
        return Screen("In a thread", CONTROLS) if activity.came_from and activity.parent_channel_id else None

    def notify_key(self, activity):
        return activity.headline

    def keepsake_key(self, activity):
        return activity.moment

    def keepsake(self, context):
        return Screen(context.activity.moment)

    def must_show_key(self, activity):
        return activity.moment

    def private(self, context, recipient):
        toy = context.activity
        words = "Last hand" if toy.is_over else "Your turn" if toy.turn == recipient.player else "Hand"
        return Screen(f"{words} {toy.count}{', no table' if context.channel_error else ''}")

    def refresh_key(self, activity, player):
        return activity.count, activity.turn, activity.is_over

    def moved_to_channel(self, context):
        return Screen("In the channel")

    def reminder(self, context, player, dm, *, dms_closed):
        return Screen(f"Call {context.activity.count}", pings=(player,))


class Toys(ActivityHandler):
    snapshot_type = Toy
    screens = ToyScreens()

    def __init__(self):
        self.decoded = set()

    def decode(self, snapshot):
        toy = super().decode(snapshot)
        self.decoded.add(toy.id)
        return toy

    async def store_effects(self, transaction, before, after, change):
        await notes.write(transaction, f"toy {after.id}", str(after.count))
        return after

    async def when_due(self, activities, activity):
        if activity.raises:
            raise LookupError("The toy is broken.")
        await activities.change(activity, count_up)

    async def give_up(self, batch, row):
        return Toy(id=row.key.id, server_id=1, channel_id=CHANNEL, is_over=True, is_set_aside=True)

    def with_fresh_time(self, activity, change):
        return activity if activity.due is None else replace(activity, due=change.now + FRESH_SECONDS)

    def when_seen(self, activity, change):
        waits = activity.due is None and activity.count < activity.steps
        return replace(activity, due=change.now) if waits else activity

    def when_prompted(self, activity, change, player):
        is_late = activity.restarts_after_outage and change.now + FRESH_SECONDS - activity.due > 3
        return self.with_fresh_time(activity, change) if is_late else activity

    def when_child_ends(self, activity, change, child):
        return replace(activity, ended_parts=(*activity.ended_parts, child.id))


@asynccontextmanager
async def started(database, chat=None, *, now=NOW, toys=None):
    handlers = [toys or Toys()]
    async with running(database, chat, shows={Toy.kind}, handlers=handlers, clock=lambda: now) as runtime:
        await runtime.timers.resume()
        yield runtime


async def add(runtime, number, **fields):
    async with runtime.activities.batch() as batch:
        return await batch.add(Toy(id=number, server_id=1, channel_id=CHANNEL), setting, **fields)


async def damage(database, toy):
    """The new version keeps a running bot from using the snapshot that it holds."""
    async with database.transaction() as transaction:
        await transaction.run(
            "UPDATE activities SET snapshot = 'torn', version = version + 1 WHERE (kind, id) = (?, ?)",
            *toy.key,
        )
