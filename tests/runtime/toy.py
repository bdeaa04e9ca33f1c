"""The smallest activity that uses all of the runtime: a number that goes up when its timer rings."""

from contextlib import asynccontextmanager

from msgspec.structs import replace

from bot.runtime.activities import Kind
from bot.runtime.activity import Activity, Timer
from bot.runtime.screens import Screens
from bot.screen import Screen
from storage import notes
from storage.activities import Key
from tests.bench import CHANNEL, running

NOW, FRESH_SECONDS = 1000, 500
# The clock stands still, so one is due at once and the other never.
PAST, FUTURE = NOW - 1, NOW + 3600


class Toy(Activity, frozen=True, kw_only=True):
    kind = "toy"

    count: int = 0
    due: float | None = None
    gets_fresh_time: bool = False
    awaits_taps: bool = False
    # Up to this count, it falls due each time that it has been seen.
    steps: int = 0
    raises: bool = False
    is_over: bool = False
    is_set_aside: bool = False
    part_of: int | None = None
    ended_parts: tuple[int, ...] = ()

    @property
    def parent(self):
        return Key(self.kind, self.part_of) if self.part_of else None

    @property
    def timer(self):
        return None if self.due is None else Timer(self.due, self.gets_fresh_time, self.awaits_taps)

    @property
    def is_open(self):
        return not self.is_over


def count_up(toy, change):
    return replace(toy, count=toy.count + 1, due=None)


def end(toy, change):
    return replace(toy, is_over=True, due=None)


def setting(toy, change, **fields):
    return replace(toy, **fields)


class ToyScreens(Screens):
    def public(self, context):
        toy = context.activity
        return Screen("Set aside" if toy.is_set_aside else "Over" if toy.is_over else str(toy.count))


class Toys(Kind):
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

    def when_child_ends(self, activity, change, child):
        return replace(activity, ended_parts=(*activity.ended_parts, child.id))


@asynccontextmanager
async def started(database, chat=None, *, now=NOW, toys=None):
    kinds = [toys or Toys()]
    async with running(database, chat, shows={Toy.kind}, kinds=kinds, clock=lambda: now) as runtime:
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
