"""Tracks which real Discord message fills one role, such as a player's DM hand, and posts and edits it."""

import secrets
from contextlib import suppress

from msgspec.structs import replace

from bot.runtime.messages.delivery import NoRoom
from bot.runtime.messages.sweeper import Sweeper
from bot.runtime.ports import Address, Gone, Lapsed, Unreachable
from bot.values.screen import Screen
from storage import messages
from storage.activities import Key
from storage.errors import StorageError
from storage.messages import MessageRow, Role


class Rows:
    """The changes to one activity's rows that are yet to be stored. A full disk loses none of them."""

    def __init__(self, sweeper: Sweeper, key: Key) -> None:
        self.sweeper, self.key = sweeper, key
        # By name. None deletes the row.
        self.unsaved: dict[str, MessageRow | None] = {}

    async def save(self) -> None:
        """Stores the changes in one transaction, and hands the obsolete rows to the sweeper."""
        if not self.unsaved:
            return
        async with self.sweeper.delivery.activities.database.transaction() as transaction:
            for name, row in (saving := dict(self.unsaved)).items():
                await (
                    messages.save(transaction, row) if row else messages.delete(transaction, name, self.key)
                )
        for name, row in saving.items():
            if name in self.unsaved and self.unsaved[name] is row:
                del self.unsaved[name]
                if row and row.state == "obsolete":
                    self.sweeper.sweep(row)


class TrackedMessage:
    """One role's message: at most one that is live, and one that is being posted."""

    def __init__(self, rows: Rows, role: Role, player: int, *, stores_token: bool) -> None:
        self._rows, self._role, self._player = rows, role, player
        self._delivery, self._doomed = rows.sweeper.delivery, rows.sweeper.doomed
        # A write at every tap is worth it only where the token may be the one way to the message.
        self._stores_token = stores_token or role == "panel"
        self.address: Address | None = None
        # None when it is not known what the message shows: after a restart, or an edit that failed.
        self.shown: Screen | None = None
        # The news that its reader has had through it, or the key of the last keepsake above it.
        self.announced: str | None = None
        # A post or a command's answer that may or may not have arrived.
        self._posting: MessageRow | None = None

    def restore(self, row: MessageRow) -> None:
        if row.message_id:
            self.address = Address(row.channel_id, row.message_id, row.token, row.is_original)
            self.announced = row.announced
        else:
            self._posting = row

    def is_in(self, channel_id: int) -> bool:
        return self.address is not None and self.address.channel_id == channel_id

    def has_announced(self, news: str | None) -> bool:
        """Whether its reader has had all of some news through it. That a part is withdrawn is no news."""
        return {*(news or "").split()} <= {*(self.announced or "").split()}

    async def show(self, channel_id: int, screen: Screen) -> None:
        """Edits the message, or posts it if it is not in that channel, is gone, or is too old to edit."""
        await self._look_for_answer()
        is_rationed = self.address and not self._shows(screen) and self._delivery.is_rationed(self.address)
        if self.is_in(channel_id) and (self._posting or is_rationed):
            with suppress(Unreachable):
                await self.post(channel_id, screen)
        if not self.is_in(channel_id):
            await self.post(channel_id, screen)
        try:
            await self.edit(screen)
        except Lapsed:
            await self.show(channel_id, screen)
        except Gone:
            try:
                await self.post(channel_id, screen)
            except Unreachable:
                self.retire()
                raise
            await self.edit(screen)

    async def edit(self, screen: Screen) -> None:
        """Edits the live message if it differs. A token that fails is dropped, and `Lapsed` is raised."""
        if (address := self.address) is None:
            return
        if address.message_id in self._doomed:
            raise Gone
        if self._shows(screen):
            return
        try:
            await self._edit(address, screen)
        except (Gone, Lapsed, Unreachable) as error:
            if address.token:
                self.address = address.without_token()
                raise Lapsed from error
            raise

    async def probe(self, screen: Screen) -> None:
        """Edits the message without its token, even if it is current, to test the channel's permissions."""
        if self.address:
            await self._edit(self.address.without_token(), screen)

    async def leave_as(self, keepsake: Screen, key: str, screen: Screen) -> None:
        """Turns the live message into a keepsake, and posts `screen` silently below it. `edit` must follow.

        The old message stays the live one until the new one has arrived. So wherever this is stopped, the
        next update finishes it, or else edits the keepsake back or deletes it.
        """
        assert self.address
        try:
            await self.edit(keepsake)
        except Lapsed:
            await self.edit(keepsake)
        await self.post(self.address.channel_id, screen, key, keeps_old=True)

    async def post(
        self, channel_id: int, screen: Screen, news: str | None = None, *, keeps_old: bool = False
    ) -> None:
        """Posts a message in place of the live one. With `news` it makes a sound, unless it `keeps_old`.

        An earlier try may turn out to have arrived, with what there was to show then, so `edit` must follow.
        """
        earlier = self._posting
        if earlier and (
            earlier.token or earlier.channel_id != channel_id or news not in (None, earlier.announced)
        ):
            self.abandon_post()
            earlier = None
        silent = keeps_old or (self.address is not None and not (screen.pings or news))
        row = earlier or self._row(secrets.token_hex(12), channel_id, news or self.announced)
        try:
            with self._delivery.request("post", channel_id):
                self._posting = self._rows.unsaved[row.name] = row
                await self._rows.save()
                message_id = await self._delivery.discord_port.post(
                    channel_id, screen, row.name, silent=silent
                )
        except (NoRoom, StorageError, Unreachable, Gone) as error:
            # This try did not arrive. Gone also says that the earlier one did, and has been deleted.
            if not earlier or isinstance(error, Gone):
                self._drop_post()
            elif isinstance(error, Unreachable):
                self.abandon_post()
            if earlier and isinstance(error, Gone):
                return await self.post(channel_id, screen, news, keeps_old=keeps_old)
            raise
        self._drop_post()
        if keeps_old and self.address:
            self._rows.sweeper.kept[self.address.message_id] = None
            self.release()
        self.adopt(Address(channel_id, message_id), None if earlier else screen, row.announced)
        return None

    def adopt(self, address: Address, shown: Screen | None, announced: str | None) -> bool:
        """Makes a message the live one, unless it is already obsolete. Returns whether it did."""
        if address.message_id in self._doomed:
            return False
        if self._posting or not (self.address and self.address.message_id == address.message_id):
            self._rows.sweeper.adopted[address.message_id] = None
        self.abandon_post()
        before = self._live_row()
        if self.address and self.address.message_id != address.message_id:
            self.retire()
        self.address, self.shown, self.announced = address, shown, announced
        if (row := self._live_row()) and row != before:
            self._rows.unsaved[row.name] = row
        return True

    def retire(self) -> None:
        """Makes the live message obsolete."""
        row = self._live_row()
        self.release()
        if row and row.message_id and row.message_id not in self._doomed:
            self._doomed[row.message_id] = None
            # A token may lapse, and only a panel cannot be deleted without one.
            self._make_obsolete(row if self._role == "panel" else row._replace(token=None))

    def release(self) -> None:
        """Leaves the live message in Discord as it is, and stops tracking it."""
        if self.address:
            self._rows.unsaved[str(self.address.message_id)] = None
        self.address = self.shown = None

    def abandon_post(self) -> None:
        """Has the sweeper look for a post that may have arrived, and is no longer wanted."""
        row = self._posting
        self._drop_post()
        if row and not row.token:
            self._make_obsolete(row)

    async def _edit(self, address: Address, screen: Screen) -> None:
        with self._delivery.edit_request(address):
            shown, self.shown = self.shown, None
            await self._delivery.discord_port.edit(address, screen, shown)
            self.shown = screen

    async def _look_for_answer(self) -> None:
        """Adopts a command's answer that arrived unheard, just before a crash or a timeout."""
        if (row := self._posting) and row.token:
            with (
                suppress(Gone, Lapsed, Unreachable),
                self._delivery.request("edit", row.channel_id, row.token),
            ):
                if message_id := await self._delivery.discord_port.find_answer(row.token):
                    self.adopt(Address(row.channel_id, message_id, row.token, is_original=True), None, None)
            self._drop_post()

    def _shows(self, screen: Screen) -> bool:
        """Whether the message already shows a screen. Pings are ignored, since an edit makes none."""
        return self.shown is not None and replace(self.shown, pings=screen.pings) == screen

    def _drop_post(self) -> None:
        if self._posting:
            self._rows.unsaved[self._posting.name] = None
        self._posting = None

    def _make_obsolete(self, row: MessageRow) -> None:
        self._rows.unsaved[row.name] = row._replace(state="obsolete", player_id=0, announced=None)

    def _row(self, name: str, channel_id: int, announced: str | None) -> MessageRow:
        return MessageRow(
            name, "posting", *self._rows.key, self._role, self._player, channel_id, announced=announced
        )

    def _live_row(self) -> MessageRow | None:
        if (address := self.address) is None:
            return None
        kept = address if self._stores_token else address.without_token()
        row = self._row(str(kept.message_id), kept.channel_id, self.announced)
        return row._replace(
            state="live", message_id=kept.message_id, token=kept.token, is_original=kept.is_original
        )
