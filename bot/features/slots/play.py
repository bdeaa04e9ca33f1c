"""Each change to a spin, with the chips that it moves, inside the wallet's transaction."""

from random import Random

from msgspec.structs import replace

from bot.features.chips.wallets import Wallet
from bot.features.leaderboards import standings
from bot.features.slots.admission import admit
from bot.features.slots.ports import Asking
from bot.features.slots.spin import Snapshot, Spin, save
from bot.games.slots.flow import SPINNER
from bot.games.slots.game import SLOTS
from bot.games.slots.moves import Go, Move, Pick
from bot.games.slots.rules import Rules
from bot.refusal import Refusal
from storage import ledger, spins
from storage.database import Reader
from storage.ledger import Reason
from storage.spins import SpinRow

GAME = "slots"
ROUND_IS_OVER = "That bonus round is over."


async def buy(wallet: Wallet, asking: Asking, rules: Rules, after: int | None, rng: Random) -> Spin:
    """Takes the bet, and turns the reels. `after` is the spin whose "Spin again" was tapped."""
    await admit(wallet, asking.home_channel, rules)
    spin_id = await spins.add(
        wallet.transaction, wallet.server_id, wallet.player, rules.machine_key, rules.cost, wallet.now
    )
    key = f"spin:{spin_id}:bet" if after is None else _again(after)
    if not await wallet.pay(key, wallet.bank, rules.cost, Reason.BET, GAME):
        raise Refusal("That button has bought its spin already.")
    spin = Spin(spin_id, asking.player, Snapshot(state=SLOTS.start(rules, rng).state), asking.place)
    return await _move(wallet, spin, Go.SPIN, rng)


async def was_followed(database: Reader, server_id: int, spin_id: int) -> bool:
    """Whether that spin's "Spin again" has been used."""
    return await ledger.has(database, server_id, _again(spin_id))


async def pick(wallet: Wallet, spin: Spin, round_number: int, move: Pick, rng: Random) -> Spin:
    """A round is one decision, so quick taps on two tiles both count."""
    if not spin.view.picking or round_number != spin.view.round_number:
        raise Refusal(ROUND_IS_OVER)
    return await _move(wallet, spin, move, rng)


async def go_on(wallet: Wallet, spin: Spin, rng: Random) -> Spin:
    """Makes the move that makes itself or, in a bonus round, all the picks that are left."""
    if move := SLOTS.forced(spin.view):
        return await _move(wallet, spin, move, rng)
    while spin.view.picking:
        spin = await _move(wallet, spin, SLOTS.on_timeout(spin.view, rng), rng, timed_out=True)
    return spin


async def call_off(wallet: Wallet, row: SpinRow) -> None:
    """For a spin that cannot be played on: what it has paid is kept, and its bet goes back."""
    if row.won is None:
        await wallet.receive(f"spin:{row.id}:refund", wallet.bank, row.bet, Reason.REFUND, GAME)
    await spins.close(wallet.transaction, row.player)


async def _move(wallet: Wallet, spin: Spin, move: Move, rng: Random, *, timed_out: bool = False) -> Spin:
    step, number = SLOTS.apply(spin.snapshot.state, SPINNER, move, rng), spin.snapshot.step + 1
    if chips := sum(payment.chips for payment in step.payments):
        await wallet.receive(f"spin:{spin.id}:{number}", wallet.bank, chips, Reason.PAYOUT, GAME)
    if step.outcome and (finished := await spins.finish(wallet.transaction, spin.id, step.state.won)):
        await standings.count_spin(wallet.transaction, finished)
    snapshot = Snapshot(state=step.state, step=number, balance=await wallet.balance(), timed_out=timed_out)
    spin = replace(spin, snapshot=snapshot)
    await save(wallet.transaction, spin)
    return spin


def _again(spin_id: int) -> str:
    return f"spin:{spin_id}:again"
