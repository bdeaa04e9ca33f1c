"""One message that is kept up to date, and posted at most once."""

import secrets
from collections.abc import Awaitable, Callable
from contextlib import suppress

from bot.runtime.budgets import Route
from bot.runtime.ports import Address, Courier, Gone, Lapsed, TryLater, Unreachable
from bot.screen import Screen
from storage.database import Database, Transaction
from storage.messages import MessageRow

PLACEHOLDER = Screen("One moment…")


class Post:
    def __init__(
        self,
        database: Database,
        courier: Courier,
        row: MessageRow,
        save: Callable[[Transaction, MessageRow], Awaitable[None]],
        *,
        is_panel: bool = False,
        stores_token: bool = False,
    ) -> None:
        self._database, self._courier, self._row, self._save = database, courier, row, save
        # A write at every tap is worth it only where the token may be the one way to the message.
        self._is_panel, self._stores_token = is_panel, is_panel or stores_token
        self.address = (
            Address(row.channel_id, row.message_id, row.token) if row.channel_id and row.message_id else None
        )
        # A command's answer may have arrived, just before a crash or a timeout.
        self._answered_by = None if row.message_id else row.token
        # None when it is not known what the message shows: after a restart, or an edit that timed out.
        self.shown: Screen | None = None
        # The news that its reader has had through it. It is stored, so that none is announced twice.
        self.announced = row.announced
        # An old message where a new one is refused, as in DMs that have been closed since.
        self._irreplaceable: int | None = None
        # A post that may have arrived is still wanted, though its channel has since refused the bot.
        self._awaits_channel = False
        self._replaced = (
            [Address(row.channel_id, row.replaced_id)] if row.channel_id and row.replaced_id else []
        )

    @property
    def route(self) -> Route | None:
        return (self.address.token or self.address.channel_id) if self.address else None

    @property
    def unsettled_in(self) -> int | None:
        """The channel of a post that may have arrived. Even to delete it, it must be posted again."""
        return self._unsettled[0]

    @property
    def may_be_posted_anew(self) -> bool:
        return bool(self._row.nonce or (self.address and self._should_replace(self.address)))

    async def show(self, channel_id: int, screen: Screen, *, however_old: bool = False) -> None:
        """Edits the message, or posts it if it is not in that channel or is too old."""
        if token := self._answered_by:
            with suppress(Gone, Lapsed):
                if message_id := await self._courier.find_answer(token):
                    self.address = Address(channel_id, message_id, token, is_original=True)
            self._answered_by = None
        if self.address is None or self.address.channel_id != channel_id:
            return await self.send(channel_id, screen)
        with suppress(Gone):
            if self.address.token and (self._awaits_channel or not self._row.nonce):
                with suppress(Lapsed):
                    return await self.edit(screen)
            is_edit = however_old or screen == self.shown or not self._should_replace(self.address)
            if self._row.nonce or not is_edit:
                with suppress(Unreachable):
                    return await self.send(channel_id, screen)
                self._irreplaceable = self.address.message_id
            self.drop_token()
            await self.edit(screen)
            # If it takes edits but no posts, as closed DMs do, there is nothing to wait for.
            self._awaits_channel = False
            return None
        return await self.send(channel_id, screen)

    def _should_replace(self, address: Address) -> bool:
        return address.message_id != self._irreplaceable and self._courier.is_old(address)

    async def edit(self, screen: Screen) -> None:
        if self.address and screen != self.shown:
            shown, self.shown = self.shown, None
            await self._courier.edit(self.address, screen, shown)
            self.shown = screen

    async def send(self, channel_id: int, screen: Screen, news: str | None = None) -> None:
        """Posts the message anew, and takes the old one away. With `news` it makes a sound."""
        self._awaits_channel = False
        if self._row.nonce:
            try:
                await self._make_room()
            except TryLater:
                # While deletions fail, the newest message is kept true, and no more are posted.
                with suppress(Gone, Lapsed, Unreachable):
                    await self.edit(screen)
                raise
        if self.unsettled_in not in (None, channel_id):
            await self.clear_up()
        silent = self.address is not None and not (screen.pings or news)
        tried_before = self._row.nonce is not None
        nonce = self._unsettled[1] or secrets.token_hex(12)
        await self._store(self._row._replace(nonce=f"{channel_id}:{nonce}"))
        try:
            message_id = await self._courier.post(channel_id, screen, nonce, silent=silent)
        except Unreachable:
            self._awaits_channel = tried_before
            if not tried_before:
                await self._store(self._row._replace(nonce=None))
            raise
        # An earlier try may have arrived after all, with what there was to show then.
        self._take(Address(channel_id, message_id), None if tried_before else screen)
        self.announced = news or self.announced
        # If this fails, the row's nonce still leads to the new message.
        await self._make_room()
        await self._store(self._as_row())
        with suppress(TryLater):
            await self.clear_up()
        try:
            await self.edit(screen)
        except Gone:
            # The nonce led to a message that has been deleted since.
            await self.send(channel_id, screen, news)

    async def adopt(self, address: Address | None, shown: Screen | None) -> None:
        """Makes this the message that is kept up to date, in place of any other."""
        self._take(address, shown)
        with suppress(TryLater):
            await self.clear_up()

    async def remove(self) -> None:
        self.announced = None
        await self.adopt(None, None)

    async def forget(self) -> None:
        """For a message that cannot even be deleted. It is taken up again if it is tapped."""
        self.address = None
        await self.remove()

    def drop_token(self) -> None:
        self.address = self.address and Address(self.address.channel_id, self.address.message_id)

    async def clear_up(self) -> None:
        """Stores where the message is, and deletes any others."""
        with suppress(TryLater):
            await self._make_room()
        await self._store(self._as_row()._replace(nonce=self._row.nonce))
        while self._replaced:
            await self._delete_oldest()
            await self._store(self._as_row()._replace(nonce=self._row.nonce))
        # Last, since the row has room for only one replaced message.
        if self._row.nonce and not self._awaits_channel:
            await self._find_unsettled()
            await self.clear_up()

    async def _make_room(self) -> None:
        """The row holds one replaced message, in its own channel. A crash would leave any other for good."""
        while self._replaced and not self._is_panel:
            if [old.message_id for old in self._replaced] == [self._as_row().replaced_id]:
                return
            await self._delete_oldest()

    async def _delete_oldest(self) -> None:
        with suppress(Gone, Lapsed, Unreachable):
            await self._courier.delete(self._replaced[0])
        del self._replaced[0]

    @property
    def _unsettled(self) -> tuple[int | None, str]:
        """The channel and nonce of a post that may have arrived. Some rows hold only the nonce."""
        channel_id, _, nonce = (self._row.nonce or "").rpartition(":")
        return int(channel_id) if channel_id else None, nonce

    async def _find_unsettled(self) -> None:
        """It is no longer wanted, and the only way to learn its id is to post with its nonce again."""
        channel_id, nonce = self._unsettled
        if channel_id:
            with suppress(Unreachable):
                message_id = await self._courier.post(channel_id, PLACEHOLDER, nonce, silent=True)
                if not (self.address and self.address.message_id == message_id):
                    self._replaced.append(Address(channel_id, message_id))
        await self._store(self._as_row())

    def _take(self, address: Address | None, shown: Screen | None) -> None:
        """A message that was waiting to be deleted is spared if it is taken up again."""
        if not self._is_panel:
            # It may have lapsed, and only a panel cannot be deleted without it.
            self.drop_token()
        known = [*self._replaced, *([self.address] if self.address else [])]
        self._replaced = [old for old in known if not (address and old.message_id == address.message_id)]
        self.address, self.shown, self._answered_by, self._awaits_channel = address, shown, None, False

    def _as_row(self) -> MessageRow:
        """Holds one replaced message too, so that a crash before it is deleted does not leave it for good."""
        if (address := self.address or next(iter(self._replaced), None)) is None:
            return MessageRow()
        token = self.address.token if self.address and self._stores_token else None
        if self._is_panel:
            row = MessageRow(address.channel_id, address.message_id, token, announced=self.announced)
            return row if self.address else MessageRow()
        replaced = (old.message_id for old in self._replaced if old.channel_id == address.channel_id)
        message_id = self.address.message_id if self.address else None
        return MessageRow(address.channel_id, message_id, token, None, next(replaced, None), self.announced)

    async def _store(self, row: MessageRow) -> None:
        if row != self._row:
            async with self._database.transaction() as transaction:
                await self._save(transaction, row)
            self._row = row
