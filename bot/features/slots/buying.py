"""Paying for a spin, in the transaction that turns its reels."""

from typing import NamedTuple, Self

from bot.features.chips.wallets import Wallet
from bot.features.servers import settings as server_settings
from bot.features.slots import play
from bot.features.slots.affordability import Affordability
from bot.features.slots.spin import GAME, Spin
from bot.games.slots.rules import Rules
from bot.runtime.activities import Batch
from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal
from storage import activities, ledger, messages, spins
from storage.activities import Key
from storage.database import Reader
from storage.ledger import Reason
from storage.players import Player

SPENT = Phrase("That button has bought its spin already, so this tap cost nothing.")


class NeedsConfirmation(Exception):
    """Raised when a spin costs over half the wallet, and its price has not been named."""


class Voucher(NamedTuple):
    """A button that buys one spin, however often it is tapped."""

    key: str
    names_price: bool = False
    # The spin whose message it is on.
    follows: int | None = None

    @classmethod
    def after(cls, spin_id: int, *, names_price: bool = False) -> Self:
        return cls(f"spin:{spin_id}:again", names_price, spin_id)

    @classmethod
    def for_command(cls, command: str) -> Self:
        return cls(f"spin:asked:{command}", names_price=True)

    async def is_spent(self, database: Reader, server_id: int) -> bool:
        return await ledger.has(database, server_id, self.key)


async def buy(
    batch: Batch,
    player: Player,
    rules: Rules,
    channel_id: int,
    parent_channel_id: int | None,
    voucher: Voucher | None,
) -> Spin:
    """Charges for a spin and starts it. `voucher` is the button that was tapped, or None for a command."""
    transaction, server_id = batch.transaction, player.server_id
    if voucher and await voucher.is_spent(transaction, server_id):
        raise Refusal(SPENT)
    await _must_have_finished(batch, player)
    (await server_settings.load(transaction, server_id)).allow_spin(
        parent_channel_id or channel_id, rules.cost
    )
    wallet = Wallet(transaction, server_id, player.id, batch.now)
    if Affordability(await wallet.balance()).is_steep(rules) and not (voucher and voucher.names_price):
        raise NeedsConfirmation
    spin_id = await spins.add(
        transaction, server_id, player.id, rules.machine_key, rules.cost, wallet.now, rules.lines
    )
    await wallet.pay(
        voucher.key if voucher else f"spin:{spin_id}:bet", wallet.bank, rules.cost, Reason.BET, GAME
    )
    if voucher and voucher.follows:
        # It may have been stored for its "Share" button, which now goes.
        await activities.delete(transaction, Key(Spin.kind, voucher.follows))
    draft = Spin(
        id=spin_id,
        server_id=server_id,
        channel_id=channel_id,
        parent_channel_id=parent_channel_id,
        player=player.id,
        state=None,
    )
    return await batch.add(draft, play.start, rules)


async def _must_have_finished(batch: Batch, player: Player) -> None:
    if spin_id := await spins.open_spin(batch.transaction, player.id):
        earlier = await batch.get(Spin, spin_id)
        message_id = await messages.public_id(batch.transaction, earlier.key)
        link = f"https://discord.com/channels/{player.server_id}/{earlier.channel_id}/{message_id or ''}"
        if earlier.view.picking:
            raise Refusal(tr("Finish your bonus round first: {link}", link=link))
        raise Refusal(tr("Your last spin is still playing: {link}", link=link))
