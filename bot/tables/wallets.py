"""A player's chips. Each function works inside the transaction of whatever causes it."""

from dataclasses import dataclass

from bot.games.interface import Refusal
from storage import ledger
from storage.database import Transaction
from storage.ledger import Account, Reason, Transfer

STARTING_CHIPS = 1_000
DAILY_CHIPS = 200
DAY_SECONDS = 86_400


class Short(Refusal):
    """A wallet cannot cover an amount."""

    def __init__(self, has: int, needs: int) -> None:
        super().__init__(f"That takes {needs:,} chips, and you have {has:,}. `/chips daily` gives you more.")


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
        """A newcomer is given their starting chips first."""
        if (chips := await ledger.balance(self.transaction, self.account)) is not None:
            return chips
        welcome = Transfer(
            f"welcome:{self.player}", self.now, self.bank, self.account, STARTING_CHIPS, Reason.WELCOME
        )
        await ledger.record(self.transaction, welcome)
        return STARTING_CHIPS

    async def must_cover(self, chips: int) -> None:
        if (has := await self.balance()) < chips:
            raise Short(has, chips)

    async def pay(self, key: str, to: Account, chips: int, reason: Reason, game: str | None = None) -> bool:
        """Raises `Short`. False if this key has been paid before."""
        has = await self.balance()
        try:
            transfer = Transfer(key, self.now, self.account, to, chips, reason, game)
            return await ledger.record(self.transaction, transfer)
        except ledger.Overdraft:
            raise Short(has, chips) from None

    async def receive(
        self, key: str, source: Account, chips: int, reason: Reason, game: str | None = None
    ) -> bool:
        """False if there is nothing to receive, or this key has been paid before."""
        await self.balance()
        transfer = Transfer(key, self.now, source, self.account, chips, reason, game)
        return chips > 0 and await ledger.record(self.transaction, transfer)

    async def claim_daily(self) -> int:
        """What was given: nothing for a second claim in one UTC day."""
        return DAILY_CHIPS if await self.receive(self._daily_key, self.bank, DAILY_CHIPS, Reason.DAILY) else 0

    async def has_claimed_daily(self) -> bool:
        return await ledger.has(self.transaction, self.server_id, self._daily_key)

    @property
    def _daily_key(self) -> str:
        return f"daily:{self.player}:{int(self.now // DAY_SECONDS)}"
