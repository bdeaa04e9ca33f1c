"""Chips that one player gives another."""

from bot.games.amounts import read_amount
from bot.games.interface import Refusal
from bot.tables.wallets import Wallet
from storage import ledger
from storage.ledger import Reason


async def give(giver: Wallet, receiver: Wallet, amount: str, request: int) -> int:
    """Returns the chips given. `request` identifies the command, which may be delivered twice."""
    if giver.player == receiver.player:
        raise Refusal("You cannot give chips to yourself.")
    key = f"gift:{request}"
    if await ledger.has(giver.transaction, giver.server_id, key):
        raise Refusal("That gift has already been made.")
    if not (has := await giver.balance()):
        raise Refusal("You have no chips to give. `/chips daily` gives you some.")
    chips = read_amount(amount, most=has)
    # A newcomer's starting chips come first, or the gift would open their wallet without them.
    await receiver.balance()
    await giver.pay(key, receiver.account, chips, Reason.GIFT)
    return chips
