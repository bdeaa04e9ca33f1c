"""Runs spins for the runtime, and pays their prizes."""

import logging

from msgspec.structs import asdict, replace

from bot.features.badges import earning
from bot.features.chips.wallets import Wallet
from bot.features.leaderboards import standings
from bot.features.servers import settings as server_settings
from bot.features.slots import pacing, play
from bot.features.slots.affordability import affordability_of
from bot.features.slots.feats import BIG_SPIN
from bot.features.slots.screens import SpinScreens
from bot.features.slots.spin import GAME, Spin
from bot.runtime.activities import Activities, ActivityHandler, Batch
from bot.runtime.activity import TransitionContext
from bot.runtime.uplink import Uplink
from storage import spins
from storage.activities import ActivityRow
from storage.database import Transaction
from storage.ledger import Reason

# Animations are dear to draw and to send. Past this many at once a spin goes without, for the tables' sake.
MOST_ANIMATIONS = 4
# For each machine on a server: the big wins that stay in the channel.
MOST_KEPT, KEPT_SECONDS = 3, 3_600

log = logging.getLogger(__name__)


class Spins(ActivityHandler[Spin]):
    snapshot_type = Spin
    screens = SpinScreens()
    missing = unreadable = play.ROUND_IS_OVER

    def __init__(self, uplink: Uplink) -> None:
        self._uplink = uplink
        # The spins whose animation is on its way, and when each will be given up.
        self._animating: dict[int, float] = {}
        # By spin: when it was kept in the channel, and on which server and machine. A restart forgets them.
        self._kept: dict[int, tuple[float, int, str]] = {}

    def decode(self, snapshot: str) -> Spin:
        spin = super().decode(snapshot)
        # JSON of the right shape can still name a machine that does not exist.
        _ = spin.state and spin.state.rules.machine
        return spin

    def keeps(self, activity: Spin) -> bool:
        """Keeps a spin for its "Share" button. Buying the next on its message deletes it."""
        return activity.may_be_shared

    async def store_effects(
        self, transaction: Transaction, before: Spin | None, after: Spin, change: TransitionContext
    ) -> Spin:
        if before is None or before.step != after.step:
            after = await _pay(Wallet(transaction, after.server_id, after.player, change.now), after, change)
            after = self._within_limit(after, change)
            if BIG_SPIN.done_by(after.view) and not after.is_abandoned:
                await earning.award(transaction, after.player, [BIG_SPIN.key])
                if (await server_settings.load(transaction, after.server_id)).moments:
                    after = self._kept_if_rare(after, change.now)
        if after.is_seen or not after.turning:
            self._animating.pop(after.id, None)
        if not after.is_open:
            await spins.close(transaction, after.player, after.id)
        return after

    async def when_due(self, activities: Activities, activity: Spin) -> None:
        await activities.change(activity, play.go_on)

    def with_fresh_time(self, activity: Spin, change: TransitionContext) -> Spin:
        return pacing.stand_still(activity, change)

    def when_seen(self, activity: Spin, change: TransitionContext) -> Spin:
        return pacing.when_seen(activity, change)

    async def give_up(self, batch: Batch, row: ActivityRow) -> Spin:
        """Closes a spin that will not load, and refunds its bet if unfinished. Paid prizes are kept."""
        log.error("%s stood at %s", row.key, row.snapshot)
        bought = await spins.get(batch.transaction, row.key.id)
        assert bought
        if bought.won is None:
            wallet = Wallet(batch.transaction, row.server_id, bought.player, batch.now)
            await wallet.receive(f"spin:{bought.id}:refund", wallet.bank, bought.bet, Reason.REFUND, GAME)
        await spins.close(batch.transaction, bought.player, bought.id)
        return Spin(
            id=bought.id, server_id=row.server_id, channel_id=row.channel_id, player=bought.player, state=None
        )

    def _kept_if_rare(self, spin: Spin, now: float) -> Spin:
        """Marks a big win to stay in the channel, unless its machine has had its few for this hour."""
        where = spin.server_id, spin.view.rules.machine_key
        self._kept = {other: kept for other, kept in self._kept.items() if kept[0] > now - KEPT_SECONDS}
        # A change that could not be stored is tried again, and must not count against itself.
        if sum(kept[1:] == where for other, kept in self._kept.items() if other != spin.id) >= MOST_KEPT:
            return spin
        self._kept[spin.id] = now, *where
        return replace(spin, stays=True)

    def _within_limit(self, spin: Spin, change: TransitionContext) -> Spin:
        self._animating = {other: due for other, due in self._animating.items() if due > change.now}
        if len(self._animating) >= (1 if self._uplink.is_slow else MOST_ANIMATIONS):
            return pacing.stand_still(spin, change)
        self._animating[spin.id] = spin.due
        return spin


async def _pay(wallet: Wallet, spin: Spin, change: TransitionContext) -> Spin:
    assert spin.state
    for step, chips in change.each(play.Prize):
        await wallet.receive(f"spin:{spin.id}:{step}", wallet.bank, chips, Reason.PAYOUT, GAME)
    if spin.view.over and (finished := await spins.finish(wallet.transaction, spin.id, spin.state.won)):
        await standings.count_spin(wallet.transaction, finished)
    return replace(spin, **asdict(await affordability_of(wallet, spin.state.rules)))
