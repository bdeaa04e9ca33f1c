"""Every change to an activity: read, decided and stored in one transaction, and only then announced."""

import logging
from abc import ABC, abstractmethod
from collections.abc import AsyncIterator, Callable, Sequence
from contextlib import asynccontextmanager, suppress
from dataclasses import dataclass, field
from random import Random
from typing import Any, Generic
from weakref import WeakValueDictionary

import msgspec
from msgspec.structs import replace

from bot.runtime.activity import A, Activity, P, Timing, Transition, TransitionContext
from bot.runtime.downtime import DowntimeInterval
from bot.runtime.screens import Screens
from bot.values.language import Phrase, Text, spoken, tr
from bot.values.refusal import Refusal
from storage import activities as rows
from storage.activities import ActivityRow, Key
from storage.database import Database, Reader, Transaction

log = logging.getLogger(__name__)


class Unreadable(Refusal):
    """A stored snapshot that this code cannot play. Its `__cause__` says why."""


class NotLoaded(Refusal):
    """The cog that plays an activity is missing or failed to load. The activity waits for it, untouched."""


class ActivityHandler(ABC, Generic[A]):
    """What a feature tells the runtime about one kind of activity."""

    snapshot_type: type[A]
    screens: Screens[A] | None = None
    # What to tell someone who asks for one that is not there, or will not load.
    missing: Text = Phrase("That is over.")
    unreadable: Text = missing

    def decode(self, snapshot: str) -> A:
        """Raises `NotLoaded` if the snapshot must wait, and anything else if it can never be played."""
        return msgspec.json.decode(snapshot, type=self.snapshot_type)

    def keeps(self, activity: A) -> bool:
        """Whether this snapshot is still stored once its end has been shown."""
        return True

    async def store_effects(
        self, transaction: Transaction, before: A | None, after: A, change: TransitionContext
    ) -> A:
        """Stores what goes with a change, such as chips moving. Returns the snapshot to be stored."""
        return after

    @abstractmethod
    async def when_due(self, activities: "Activities", activity: A) -> None:
        """Makes the change that the activity's timer was set for. No transaction is open, so it may wait."""

    @abstractmethod
    async def give_up(self, batch: "Batch", row: ActivityRow) -> A:
        """Returns the chips and seats of an activity that cannot go on, and makes its last snapshot."""

    def with_fresh_time(self, activity: A, change: TransitionContext) -> A:
        return activity

    def after_downtime(
        self, activity: A, change: TransitionContext, intervals: Sequence[DowntimeInterval]
    ) -> A:
        """Puts a timer off by the downtime since its `since`, and sets `since` to now."""
        return activity

    def when_seen(self, activity: A, change: TransitionContext) -> A:
        """The transition for when the channel's message shows this version, or cannot be reached."""
        return activity

    def when_prompted(self, activity: A, change: TransitionContext, player: int) -> A:
        """The transition for when a player is first shown their turn, which starts its clock."""
        return activity

    def when_child_ends(self, activity: A, change: TransitionContext, child: Activity) -> A:
        return activity

    def when_child_moves(self, activity: A, change: TransitionContext, child: Activity) -> A:
        return activity


@dataclass
class Activities:
    """Loads and changes activities. Every stored change goes through here."""

    database: Database
    clock: Callable[[], float]
    rng: Random
    timing: Timing
    # Told of each committed snapshot. It sets the timer, and has the messages show it.
    announce: Callable[[Activity], None]
    # By kind. The registry fills it as the cogs load.
    handlers: dict[str, ActivityHandler[Any]] = field(default_factory=dict)
    # Committed snapshots that something still holds, which saves decoding them again.
    _cache: WeakValueDictionary[Key, Any] = field(default_factory=WeakValueDictionary)

    async def get(self, snapshot_type: type[A], number: int) -> A:
        activity: A = await self.by_key(Key(snapshot_type.kind, number))
        return activity

    async def by_key(self, key: Key) -> Any:
        """Loads an activity. One that cannot be read is quarantined, unless it had already ended."""
        try:
            return await self.load(self.database, key)
        except Unreadable as error:
            row = await rows.get(self.database, key)
            if row is None or (row.shown and row.due is None):
                log.warning("%s, which is over, will not load: %r", key, error.__cause__)
                raise
            log.error("%s will not load, and is set aside: %r", key, error.__cause__)
            return await self.quarantine(key)

    async def load(self, database: Reader, key: Key) -> Any:
        if (handler := self.handlers.get(key.kind)) is None:
            raise NotLoaded(
                tr("That part of the bot is not running just now. Nothing is lost: tell its host.")
            )
        if (row := await rows.get(database, key)) is None:
            raise Refusal(handler.missing)
        if (cached := self._cache.get(key)) and cached.version == row.version:
            return cached
        try:
            return handler.decode(row.snapshot)
        except NotLoaded:
            raise
        except Exception as error:
            raise Unreadable(handler.unreadable) from error

    async def change(self, activity: A, transition: Transition[A, P], *args: P.args, **kwargs: P.kwargs) -> A:
        """Applies the transition to the activity as it now stands, which may be newer than the one given."""
        async with self.batch() as batch:
            return await batch.change(activity, transition, *args, **kwargs)

    async def give_fresh_time(self, activity: Activity) -> None:
        """Restarts an activity's clock. It is always stored, so that its messages are refreshed too."""
        async with self.batch() as batch:
            before, change = await batch.get(type(activity), activity.id), self.new_context()
            if not before.is_open:
                return
            after = self.handlers[activity.kind].with_fresh_time(self.next_version(before), change)
            await batch.store(before, after, change)

    async def seen(self, activity: A) -> None:
        when_seen = self.handlers[activity.kind].when_seen

        def if_current(current: A, change: TransitionContext) -> A:
            # A transition is given the next version.
            is_current = current.version <= self.next_version(activity).version
            return when_seen(current, change) if is_current else current

        await self._change_if_need_be(activity, if_current)

    async def prompted(self, activity: A, player: int) -> None:
        def if_still_asked(current: A, change: TransitionContext) -> A:
            asked, shown = current.prompt(player), activity.prompt(player)
            if asked and shown and asked.decision == shown.decision:
                current = self.handlers[activity.kind].when_prompted(current, change, player)
            return current

        # It may have been given fresh time while the prompt was on its way.
        await self._change_if_need_be(self._cache.get(activity.key, activity), if_still_asked)

    async def _change_if_need_be(self, activity: A, transition: Transition[A, []]) -> None:
        """Applies a transition only if it would change the given snapshot, to save a transaction."""
        if transition(activity, self.new_context()) is not activity:
            await self.change(activity, transition)

    @asynccontextmanager
    async def batch(self) -> AsyncIterator["Batch"]:
        """Opens one transaction for several changes, and announces them once it has committed."""
        async with self.database.transaction() as transaction:
            batch = Batch(self, transaction)
            yield batch
            await batch.tell_parents()
        # Only the last version of each, since no message could have shown the others.
        for activity in {each.key: each for each in batch.changed}.values():
            self._cache[activity.key] = activity
            self.announce(activity)

    async def quarantine(self, key: Key) -> Activity:
        """Ends an activity that cannot go on, and keeps a copy of its snapshot for the host."""
        async with self.batch() as batch:
            row = await rows.get(batch.transaction, key)
            assert row
            await rows.quarantine(batch.transaction, key)
            remains: Activity = await self.handlers[key.kind].give_up(batch, row)
            return await batch.write(replace(remains, version=row.version + 1), row.version, has_ended=True)

    def next_version(self, activity: A) -> A:
        return replace(activity, version=max(activity.version + 1, self.database.first_number))

    def new_context(self) -> TransitionContext:
        return TransitionContext(self.clock(), self.rng, self.timing)


class Batch:
    """The changes to activities within one transaction."""

    def __init__(self, activities: Activities, transaction: Transaction) -> None:
        self._activities, self.transaction = activities, transaction
        self.changed: list[Activity] = []
        self._ended: list[Activity] = []
        self._moved: list[Activity] = []

    @property
    def now(self) -> float:
        return self._activities.clock()

    async def get(self, snapshot_type: type[A], number: int) -> A:
        activity: A = await self._activities.load(self.transaction, Key(snapshot_type.kind, number))
        return activity

    async def add(self, draft: A, transition: Transition[A, P], *args: P.args, **kwargs: P.kwargs) -> A:
        change = self._activities.new_context()
        return await self.store(None, transition(draft, change, *args, **kwargs), change)

    async def change(self, activity: A, transition: Transition[A, P], *args: P.args, **kwargs: P.kwargs) -> A:
        before = await self.get(type(activity), activity.id)
        change, draft = self._activities.new_context(), self._activities.next_version(before)
        after = transition(draft, change, *args, **kwargs)
        return before if after == draft else await self.store(before, after, change)

    async def edit(self, activity: A, **fields: object) -> A:
        return await self.change(activity, lambda current, _: replace(current, **fields))

    async def is_put_away(self, activity: Activity) -> bool:
        """Whether an activity's end has been shown, and its messages are no longer tracked."""
        row = await rows.get(self.transaction, activity.key)
        return activity.is_final and row is not None and row.shown

    async def rewrite(self, activity: Activity) -> None:
        """Replaces an ended activity's snapshot without announcing it, which would post its end again."""
        row = await rows.get(self.transaction, activity.key)
        assert row
        after = self._activities.next_version(activity)
        snapshot = msgspec.json.encode(after).decode()
        await rows.save(self.transaction, row._replace(version=after.version, snapshot=snapshot), row.version)

    async def store(self, before: A | None, after: A, change: TransitionContext) -> A:
        if before is None:
            parent = after.parent and await self._load_if_sound(after.parent)
            after = replace(after, locale=parent.locale if parent else spoken())
        after = await self._activities.handlers[after.kind].store_effects(
            self.transaction, before, after, change
        )
        if before and before.channel_id != after.channel_id:
            self._moved.append(after)
        has_ended = before is not None and before.is_open and not after.is_open
        await self.write(after, before.version if before else None, has_ended=has_ended)
        if (named := set(after.named)) != set(before.named if before else ()):
            await rows.set_participants(self.transaction, after.key, named)
        return after

    async def write(self, activity: A, over_version: int | None, *, has_ended: bool) -> A:
        row = ActivityRow(
            activity.key,
            activity.server_id,
            activity.channel_id,
            activity.version,
            due=timer.due if (timer := activity.timer) else None,
            shown=self._activities.handlers[activity.kind].screens is None,
            snapshot=msgspec.json.encode(activity).decode(),
        )
        if over_version is None:
            await rows.add(self.transaction, row, activity.parent)
        else:
            await rows.save(self.transaction, row, over_version)
        self.changed.append(activity)
        if has_ended:
            self._ended.append(activity)
        return activity

    async def tell_parents(self) -> None:
        """Tells parents of children that ended or moved. It runs last, as a parent may have ended them."""
        for child in self._ended:
            if parent := await self._parent_of(child.key):
                await self.change(parent, self._activities.handlers[parent.kind].when_child_ends, child)
        for child in self._moved:
            if parent := await self._parent_of(child.key):
                await self.change(parent, self._activities.handlers[parent.kind].when_child_moves, child)

    async def _parent_of(self, child: Key) -> Any:
        key = await rows.parent(self.transaction, child)
        return key and await self._load_if_sound(key)

    async def _load_if_sound(self, parent: Key) -> Any:
        """Loads a parent. A damaged one gives None, so that it cannot undo its child's move."""
        with suppress(Unreadable):
            return await self._activities.load(self.transaction, parent)
        return None
