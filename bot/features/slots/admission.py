"""Whether this person may spin this bet here. Every such check is in `admit`."""

from bot.features.chips.wallets import Wallet
from bot.features.servers import settings as server_settings
from bot.features.slots import spin
from bot.games.slots.rules import Rules
from bot.refusal import Refusal


async def admit(wallet: Wallet, home_channel: int, rules: Rules) -> None:
    """Runs in the transaction that takes the bet. Raises `Refusal`."""
    if earlier := await spin.load(wallet.transaction, wallet.player):
        place = earlier.place
        link = f"https://discord.com/channels/{wallet.server_id}/{place.channel_id}/{place.message_id or ''}"
        cause = "Finish your bonus round first" if earlier.view.picking else "Your last spin is still playing"
        raise Refusal(f"{cause}: {link}")
    settings = await server_settings.load(wallet.transaction, wallet.server_id)
    settings.allow_spin(home_channel, rules.cost)
    await wallet.must_cover(rules.cost)
