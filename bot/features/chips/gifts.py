"""Chips that move because a person says so: a gift, or a moderator's correction."""

from contextlib import suppress

from bot.features.chips.wallets import Wallet
from bot.features.servers import settings as server_settings
from bot.games.amounts import MOST_CHIPS, read_amount
from bot.values.language import tr
from bot.values.phrases import countdown, in_chips
from bot.values.refusal import Refusal
from storage import ledger
from storage.ledger import Reason


async def give(giver: Wallet, receiver: Wallet, amount: str, request: int) -> int:
    """Makes a gift and returns its size. `request` identifies the command, which may be delivered twice."""
    if giver.player == receiver.player:
        raise Refusal(tr("You cannot give chips to yourself."))
    key = f"gift:{request}"
    if await ledger.has(giver.transaction, giver.server_id, key):
        raise Refusal(tr("That gift has already been made."))
    if not (has := await giver.balance()):
        raise Refusal(tr("You have no chips to give.") + f" {(await giver.next_daily()).advice()}")
    chips = _read_gift(amount, has)
    await _must_be_within_cap(giver, chips)
    # A newcomer's starting chips come first, or the gift would open their wallet without them.
    await receiver.balance()
    await giver.pay(key, receiver.account, chips, Reason.GIFT)
    return chips


async def _must_be_within_cap(giver: Wallet, chips: int) -> None:
    settings = await server_settings.load(giver.transaction, giver.server_id)
    if (cap := settings.daily_gifts) == MOST_CHIPS:
        return
    if not cap:
        raise Refusal(tr("This server's moderators have turned gifts off."))
    given = await ledger.given_since(giver.transaction, giver.account, settings.day_began(giver.now))
    if given + chips > cap:
        a_day = in_chips(cap)
        capped = (
            tr(
                "This server caps gifts at {chips} a day, so you can give {left} more today.",
                chips=a_day,
                left=cap - given,
            )
            if given < cap
            else tr("This server caps gifts at {chips} a day, so you can give no more today.", chips=a_day)
        )
        raise Refusal(
            f"{capped} " + tr("A new day begins {when}.", when=countdown(settings.day_ends(giver.now)))
        )


def _read_gift(amount: str, has: int) -> int:
    """Reads a gift's amount. Too much is left for the wallet to refuse, which says how to get more."""
    try:
        return read_amount(amount, most=has, whole=has)
    except Refusal:
        with suppress(Refusal):
            return read_amount(amount, whole=has)
        raise


async def correct(wallet: Wallet, change: str, moderator: int, request: int) -> int:
    """Applies a moderator's change and returns it. It needs a sign, or it might mean the new balance."""
    change, has = change.strip().replace("\N{MINUS SIGN}", "-"), await wallet.balance()
    sign, amount = change[:1], change[1:]
    if sign == "+" and any(map(str.isdigit, amount)):
        chips = read_amount(amount)
    elif sign == "-" and has:
        chips = -read_amount(amount, most=has, whole=has)
    else:
        holds = tr("That wallet has {n} chip.", "That wallet has {n} chips.", n=has)
        raise Refusal(f"{holds} " + tr("Say what to add or take away, such as `+500` or `-200`."))
    if not await wallet.correct(f"correction:{request}", chips, moderator):
        raise Refusal(tr("That correction has already been made."))
    return chips
