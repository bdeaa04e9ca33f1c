"""Buying a role: paid for first, and then either given or refunded, whatever stops in between."""

import asyncio
from contextlib import suppress
from dataclasses import dataclass, field
from typing import cast
from weakref import WeakValueDictionary

from msgspec.structs import replace

from bot.features.chips.wallets import Wallet
from bot.features.roles import giving
from bot.features.roles.giving import Obstacle, Withheld
from bot.features.servers.settings import RoleOffer
from bot.runtime.activities import Activities, ActivityHandler, Batch, Unreadable
from bot.runtime.activity import Activity, Timer, TransitionContext
from bot.runtime.ports import DiscordPort, Gone, TryLater
from bot.runtime.tasks import TAKE_UP_SECONDS
from storage import players, purchases
from storage.activities import ActivityRow
from storage.database import Transaction
from storage.ledger import Reason
from storage.players import Player
from storage.purchases import PurchaseRow

_LONGEST_WAIT_SECONDS = 600


class Purchase(Activity, frozen=True, kw_only=True):
    kind = "purchase"

    player: int
    offer: RoleOffer
    # When to ask Discord again. None once it has answered.
    due: float | None = None
    tries: int = 0
    # An `Obstacle`: why it was refunded or, while it is open, why the role is no longer to be asked for.
    refusal: str | None = None

    @property
    def timer(self) -> Timer | None:
        return None if self.due is None else Timer(self.due, restarts_after_outage=False)

    @property
    def is_open(self) -> bool:
        return self.due is not None

    @property
    def named(self) -> tuple[int, ...]:
        return (self.player,)


@dataclass
class Purchases(ActivityHandler[Purchase]):
    discord_port: DiscordPort
    # By purchase. With two tries at once, one could refund it while the other's request is still on its way.
    trying: WeakValueDictionary[int, asyncio.Lock] = field(default_factory=WeakValueDictionary)

    snapshot_type = Purchase

    async def store_effects(
        self, transaction: Transaction, before: Purchase | None, after: Purchase, change: TransitionContext
    ) -> Purchase:
        wallet = Wallet(transaction, after.server_id, after.player, change.now)
        if before is None:
            await wallet.pay(f"purchase:{after.id}", wallet.bank, after.offer.price, Reason.PURCHASE)
        elif after.refusal and not after.is_open:
            key = f"purchase:{after.id}:refund"
            await wallet.receive(key, wallet.bank, after.offer.price, Reason.PURCHASE_REFUND)
        return after

    async def when_due(self, activities: Activities, activity: Purchase) -> None:
        await complete(activities, self.discord_port, activity)

    async def give_up(self, batch: Batch, row: ActivityRow) -> Purchase:
        """Leaves the refund to the timer, which first sees whether the role was given."""
        player, role, chips = await purchases.get(batch.transaction, row.key.id)
        return Purchase(
            id=row.key.id,
            server_id=row.server_id,
            channel_id=0,
            player=player,
            offer=RoleOffer(role, chips),
            due=batch.now + TAKE_UP_SECONDS,
            refusal=Obstacle.FAULT,
        )


async def already_made(batch: Batch, player: int, role: int, after: int) -> Purchase | None:
    """Returns the purchase that a tap only repeats: one under way, or one later than `after`."""
    if last := (await purchases.latest(batch.transaction, player)).get(role):
        with suppress(Unreadable):
            purchase = await batch.get(Purchase, last)
            return purchase if purchase.is_open or last > after else None
    return None


async def has_bought(activities: Activities, player: int, role: int) -> bool:
    """Whether a player's last purchase of a role went unrefunded."""
    async with activities.batch() as batch:
        purchase = await already_made(batch, player, role, after=0)
    return purchase is not None and not purchase.refusal


async def pay(batch: Batch, player: Player, offer: RoleOffer) -> Purchase:
    row = PurchaseRow(player.id, offer.role, offer.price)
    purchase_id = await purchases.add(batch.transaction, row, batch.now)
    draft = Purchase(id=purchase_id, server_id=player.server_id, channel_id=0, player=player.id, offer=offer)
    return await batch.add(draft, _wait)


async def complete(activities: Activities, discord_port: DiscordPort, purchase: Purchase) -> Purchase:
    """Tries to give the role, and ends the purchase, with a refund if refused, or sets it to retry."""
    trying = cast("Purchases", activities.handlers[Purchase.kind]).trying
    async with trying.setdefault(purchase.id, asyncio.Lock()):
        if not (purchase := await activities.get(Purchase, purchase.id)).is_open:
            return purchase
        [buyer] = (await players.by_id(activities.database, [purchase.player])).values()
        try:
            refusal = await _deliver(discord_port, buyer, purchase)
        except TryLater:
            # It may have been given all the same, so this is no ground for a refund.
            return await activities.change(purchase, _wait)
        return await activities.change(purchase, _end, refusal)


async def _deliver(discord_port: DiscordPort, buyer: Player, purchase: Purchase) -> str | None:
    """Gives the role, or returns why the buyer is without it. Raises `TryLater` while that is not known."""
    if buyer.user_id is None:
        return Obstacle.BUYER_LEFT
    try:
        if purchase.refusal:
            raise Withheld(purchase.refusal)
        await giving.give(discord_port, buyer.server_id, buyer.user_id, purchase.offer)
    except Gone:
        return Obstacle.BUYER_LEFT
    except Withheld as withheld:
        # An earlier try may have gone through unanswered.
        member = (await discord_port.members(buyer.server_id, [buyer.user_id])).get(buyer.user_id)
        return None if member and purchase.offer.role in member.roles else withheld.obstacle
    return None


def _wait(purchase: Purchase, change: TransitionContext) -> Purchase:
    if purchase.tries and not purchase.is_open:
        return purchase
    seconds = min(TAKE_UP_SECONDS * max(1, purchase.tries) ** 2, _LONGEST_WAIT_SECONDS)
    return replace(purchase, due=change.now + seconds, tries=purchase.tries + 1)


def _end(purchase: Purchase, change: TransitionContext, refusal: str | None) -> Purchase:
    return replace(purchase, due=None, refusal=refusal) if purchase.is_open else purchase
