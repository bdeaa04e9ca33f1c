"""`Display`: the state that one activity's messages share, such as its newest snapshot and players' names."""

from abc import abstractmethod
from collections.abc import AsyncIterator, Callable, Hashable
from contextlib import asynccontextmanager, suppress
from typing import Any

from bot.runtime import locales
from bot.runtime.activity import Activity
from bot.runtime.messages.sweeper import Sweeper
from bot.runtime.messages.tracked import Rows, TrackedMessage
from bot.runtime.messages.updater import Updater
from bot.runtime.screens import Context, Screens
from bot.values.language import Text, speaking
from bot.values.preferences import Preferences
from bot.values.refusal import Refusal
from storage import activities, messages, players
from storage.errors import StorageError
from storage.messages import Role

# In place of a player, for the message that everyone sees.
EVERYONE = 0


class Display:
    def __init__(
        self,
        activity: Activity,
        screens: Screens[Any],
        sweeper: Sweeper,
        new_message: Callable[["Display", int], "LiveMessage"],
        on_done: Callable[["Display"], None],
    ) -> None:
        self.screens, self.delivery = screens, sweeper.delivery
        self.rows, self._new_message, self._on_done = Rows(sweeper, activity.key), new_message, on_done
        self.activity = activity
        # The last version that every message was told to show. None if only a tap has brought it into memory.
        self.refreshed_version: int | None = None
        self.players: dict[int, players.Player] = {}
        self.note: Hashable = None
        self.server_locale = ""
        self._messages: dict[int, LiveMessage] = {}
        self._tracked: dict[tuple[Role, int], TrackedMessage] = {}
        self._is_loaded = False

    def message(self, player: int) -> "LiveMessage":
        if player not in self._messages:
            self._messages[player] = self._new_message(self, player)
        return self._messages[player]

    def tracked(self, role: Role, player: int = EVERYONE) -> TrackedMessage:
        """Returns the tracker of one of the messages. It knows no address until `context` has been read."""
        if (role, player) not in self._tracked:
            stores_token = self.screens.stores_token
            self._tracked[role, player] = TrackedMessage(self.rows, role, player, stores_token=stores_token)
        return self._tracked[role, player]

    def hold(self, activity: Activity) -> None:
        """Keeps a snapshot, if it is newer than the one held."""
        if activity.version > (before := self.activity).version:
            self.activity = activity
            self.message(EVERYONE).notice(before, activity)

    def refresh(self) -> None:
        self.refreshed_version = self.activity.version
        for player in (EVERYONE, *self.activity.readers):
            self.message(player)
        for message in self._messages.values():
            message.refresh()
        # It may have no message at all.
        self.close_if_done()

    def channel_changed(self, *, moved: bool) -> None:
        """Refreshes every message, since private ones link to the public one and show its error."""
        if not self.is_forgotten:
            self.refresh()
            for message in self._messages.values() if moved else ():
                message.notice_moved()

    async def mark_unshown(self) -> None:
        """Stores that a waiting activity has a message to send, so that a restart would still send it."""
        if self.refreshed_version is None and self.activity.is_open:
            # A full disk is no reason to keep it out of sight.
            with suppress(StorageError):
                async with self.delivery.activities.database.transaction() as transaction:
                    await activities.mark_shown(transaction, self.activity.key, is_shown=False)
            self.refresh()

    @property
    def is_forgotten(self) -> bool:
        """Whether the activity had ended and left memory, and is back only for a late tap."""
        return self.refreshed_version is None and not self.activity.is_open

    @property
    def channel_error(self) -> Text | None:
        """Why the channel's message cannot be kept up to date, if it cannot."""
        if self.is_forgotten:
            return None
        places, channel_id = self.delivery.pacer.places, self.activity.channel_id
        return places.why_not(channel_id, "edit" if self.tracked("channel").is_in(channel_id) else "post")

    def locale(self, player: int) -> str:
        """The language of a player's messages or, for `EVERYONE`, of those in the channel."""
        if person := self.players.get(player):
            return Preferences.read(person.preferences).locale
        return self.server_locale or self.activity.locale

    def known(self) -> Context[Any]:
        address = self.tracked("channel").address
        plain = address and address.without_token()
        return Context(self.activity, self.players, plain, self.channel_error, self.note)

    async def context(self) -> Context[Any]:
        """Returns what the screens are made from, reading any missing rows and names from the database."""
        if not self._is_loaded:
            await self._load()
        while missing := {*self.activity.named, *self._messages} - {EVERYONE} - self.players.keys():
            self.players |= await players.by_id(self.delivery.activities.database, missing)
            if not missing <= self.players.keys():
                raise LookupError(f"{self.activity.key} names players who do not exist: {missing}")
        return self.known()

    async def _load(self) -> None:
        database, key = self.delivery.activities.database, self.activity.key
        # A tap can bring a snapshot that it read just before the end.
        self.hold(await self.delivery.activities.load(database, key))
        stored = await messages.of(database, key)
        self.server_locale = await locales.of_server(database, self.activity.server_id)
        row = await activities.get(database, key) if self.refreshed_version is None else None
        if self._is_loaded:
            return
        self._is_loaded = True
        for each in stored:
            self.tracked(each.role, each.player_id).restore(each)
        # One that was set aside no longer knows its people, but their messages are still there.
        for player in {each.player_id for each in stored} - {EVERYONE, *self.activity.readers}:
            self.message(player).refresh()
        # One that was put away in a lost channel tries again.
        if row and self.activity.is_open and (self.channel_error or not row.shown):
            self.refresh()

    @property
    def is_done(self) -> bool:
        """Whether the display can leave memory: all is shown, and a restart would have nothing to do."""
        if self.delivery.outages.is_unavailable(self.activity.server_id) and self.channel_error:
            return False
        timer = self.activity.timer
        is_settled = self.activity.is_final or (timer is not None and not timer.restarts_after_outage)
        is_shown = self.refreshed_version is None or (
            is_settled and self.refreshed_version == self.activity.version
        )
        return is_shown and all(message.is_idle for message in self._messages.values())

    def close_if_done(self) -> None:
        if self.is_done:
            self._on_done(self)


class LiveMessage(Updater):
    """A message that is kept up to date with its activity. It may skip states that come quickly."""

    def __init__(self, display: Display, *tracked: TrackedMessage, player: int = EVERYONE) -> None:
        super().__init__(display.delivery, display.activity.key)
        self.display, self._tracked, self._player = display, tracked, player

    @abstractmethod
    async def catch_up(self, context: Context[Any]) -> None: ...

    def notice(self, before: Activity, after: Activity) -> None:
        """Called on the public message for every change, even one that will never be shown by itself."""

    def notice_moved(self) -> None:
        """Called on each message when the public one has been reposted."""

    def on_idle(self) -> None:
        self.display.close_if_done()

    async def update(self) -> None:
        try:
            context = await self.display.context()
            with speaking(self.display.locale(self._player)):
                await self.catch_up(context)
        except Refusal:
            # A late tap has brought back an activity that is no longer stored.
            return
        except Exception:
            await self.display.rows.save()
            raise
        for each in self._tracked:
            each.abandon_post()
        await self.display.rows.save()

    @asynccontextmanager
    async def answering(self) -> AsyncIterator[Context[Any]]:
        """Locks the message while a tap is answered with it. An update follows, to repair any failure."""
        with self.paused():
            async with self.lock:
                self.stop_waiting()
                try:
                    context = await self.display.context()
                    with speaking(self.display.locale(self._player)):
                        yield context
                    await self.display.rows.save()
                finally:
                    self.refresh()
