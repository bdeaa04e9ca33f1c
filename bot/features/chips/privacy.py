"""The export and deletion of a person's chips."""

from bot.features.chips.wallets import Wallet
from bot.features.personal_data import PersonalData
from bot.runtime.activities import Batch
from storage import export, personal
from storage.players import Player


async def _close_wallet(batch: Batch, player: Player) -> None:
    grants = await Wallet(batch.transaction, player.server_id, player.id, batch.now).close()
    await personal.remember_grants(batch.transaction, player, grants)


WALLET_DATA = PersonalData(
    export=export.exporters("wallet", "transfers", "corrections_made"), forget=_close_wallet, order=20
)
