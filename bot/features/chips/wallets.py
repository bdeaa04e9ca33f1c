"""A player's chips. Each function works inside the transaction of whatever causes it."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass

from bot.features.chips.daily import Daily
from bot.features.leaderboards import standings
from bot.features.servers import settings as server_settings
from bot.values.language import tr
from bot.values.refusal import Refusal
from storage import ledger, personal
from storage.database import Transaction
from storage.ledger import Account, Reason, Transfer


class Short(Refusal):
    """A wallet cannot cover an amount."""

    def __init__(self, has: int, needs: int, daily: Daily) -> None:
        short = tr(
            "That takes {n} chip, and you have {has}.",
            "That takes {n} chips, and you have {has}.",
            n=needs,
            has=has,
        )
        super().__init__(f"{short} {daily.advice()}")
        self.daily = daily


@dataclass(frozen=True)
class Wallet:
    transaction: Transaction
    server_id: int
    player: int
    now: float

    @property
    def account(self) -> Account:
        return Account(self.server_id, "wallet", self.player)

    @property
    def bank(self) -> Account:
        return Account(self.server_id, "bank")

    async def balance(self) -> int:
        """Returns the wallet's chips. A newcomer's wallet is first opened with their starting chips."""
        if (chips := await ledger.balance(self.transaction, self.account)) is not None:
            return chips
        await ledger.open_account(self.transaction, self.account)
        settings = await server_settings.load(self.transaction, self.server_id)
        return await self._grant("welcome", settings.starting_chips, Reason.WELCOME)

    async def must_cover(self, chips: int) -> None:
        if (has := await self.balance()) < chips:
            raise Short(has, chips, await self.next_daily())

    async def pay(self, key: str, to: Account, chips: int, reason: Reason, game: str | None = None) -> bool:
        """Pays chips out, or raises `Short`. Returns False if this key has been paid before."""
        has = await self.balance()
        try:
            return await self._record(Transfer(key, self.now, self.account, to, chips, reason, game))
        except ledger.Overdraft:
            raise Short(has, chips, await self.next_daily()) from None

    async def receive(
        self, key: str, source: Account, chips: int, reason: Reason, game: str | None = None
    ) -> bool:
        """Takes chips in. Returns False if there are none, or this key has been paid before.

        Chips for someone whose data has been deleted go on to the bank.
        """
        await self.balance()
        transfer = Transfer(key, self.now, source, self.account, chips, reason, game)
        received = chips > 0 and await self._record(transfer)
        if received and await personal.is_unlinked(self.transaction, self.player):
            await self.pay(f"closing:{key}", self.bank, chips, Reason.CLOSING)
        return received

    async def correct(self, key: str, change: int, moderator: int) -> bool:
        """Adds or removes chips for a moderator. Returns False if this key has been paid before."""
        await self.balance()
        source, target = (self.bank, self.account) if change > 0 else (self.account, self.bank)
        return await self._record(
            Transfer(key, self.now, source, target, abs(change), Reason.CORRECTION, made_by=moderator)
        )

    async def claim_daily(self) -> int:
        """Gives the daily chips and returns how many: 0 if they were already claimed today."""
        settings = await server_settings.load(self.transaction, self.server_id)
        return await self._grant(await self._today(), settings.daily_chips, Reason.DAILY)

    async def next_daily(self) -> Daily:
        settings = await server_settings.load(self.transaction, self.server_id)
        is_taken = await self._has_had(await self._today())
        return Daily(settings.daily_chips, settings.day_ends(self.now) if is_taken else None)

    async def close(self) -> list[str]:
        """Gives the chips back to the bank. Returns the grants that this person must not have again."""
        if chips := await ledger.balance(self.transaction, self.account):
            await self.pay(f"closing:{self.player}", self.bank, chips, Reason.CLOSING)
        return [grant for grant in ("welcome", await self._today()) if await self._has_had(grant)]

    async def _record(self, transfer: Transfer) -> bool:
        """Writes a transfer to the ledger and counts it on the leaderboards. Nothing else may write one."""
        if made := await ledger.record(self.transaction, transfer):
            await standings.count_transfer(self.transaction, transfer)
        return made

    async def _today(self) -> str:
        return f"daily:{(await server_settings.load(self.transaction, self.server_id)).day(self.now)}"

    def _key(self, grant: str) -> str:
        kind, _, day = grant.partition(":")
        return f"{kind}:{self.player}:{day}".rstrip(":")

    async def _has_had(self, grant: str) -> bool:
        if await ledger.has(self.transaction, self.server_id, self._key(grant)):
            return True
        return await personal.had_grant(self.transaction, self.server_id, self.player, grant)

    async def _grant(self, grant: str, chips: int, reason: Reason) -> int:
        if await self._has_had(grant):
            return 0
        await self.receive(self._key(grant), self.bank, chips, reason)
        return chips


async def open_each(
    transaction: Transaction, server_id: int, players: Collection[int], now: float
) -> dict[int, int]:
    """Opens any missing wallets and returns all the balances. No player may have deleted their data."""
    held = await ledger.balances(transaction, server_id, players)
    new = [player for player in players if player not in held]
    accounts = [Account(server_id, "bank"), *(Account(server_id, "wallet", player) for player in new)]
    await ledger.open_accounts(transaction, accounts)
    welcomes = dict.fromkeys(new, (await server_settings.load(transaction, server_id)).starting_chips)
    await correct_each(transaction, server_id, welcomes, now, "welcome", Reason.WELCOME)
    return held | welcomes


async def correct_each(
    transaction: Transaction,
    server_id: int,
    changes: Mapping[int, int],
    now: float,
    cause: str,
    reason: Reason,
    moderator: int | None = None,
) -> None:
    """Moves chips between the bank and many open wallets at once."""
    bank, transfers = Account(server_id, "bank"), []
    for player, change in changes.items():
        wallet = Account(server_id, "wallet", player)
        source, target = (bank, wallet) if change > 0 else (wallet, bank)
        if change:
            transfers.append(
                Transfer(f"{cause}:{player}", now, source, target, abs(change), reason, made_by=moderator)
            )
    await ledger.record_each(transaction, transfers)
    await standings.count_grants(transaction, server_id, transfers)
