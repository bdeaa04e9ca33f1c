"""The commands and taps that reach a machine."""

import asyncio
from dataclasses import dataclass
from fractions import Fraction

from bot.features.chips.wallets import Wallet
from bot.features.slots import buying, paytable, play, screens
from bot.features.slots.affordability import Affordability, affordability_of
from bot.features.slots.buying import NeedsConfirmation, Voucher
from bot.features.slots.ids import BetId, PaytableId, PickId, QuestionId, ShareId, rules_of
from bot.features.slots.spin import Spin
from bot.games.amounts import is_share, read_amount
from bot.games.slots.moves import Pick
from bot.games.slots.rules import LARGEST_BET, Rules, checked_rules, machine_called
from bot.runtime.activities import Activities
from bot.runtime.displays import Displays
from bot.text.slots import spin as words
from bot.ui import interactions, locales
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage import messages, spins
from storage.activities import Key
from storage.players import Player


@dataclass
class SlotsRequests:
    activities: Activities
    displays: Displays
    rate_limit: UserRateLimit

    async def spin(self, reply: Reply, machine: str | None, bet: str | None, lines: int | None) -> None:
        player, rules = await self._spinner(reply), checked_rules(machine, 1, lines)
        if bet is not None:
            affordability = await self._affordability(player, rules)
            rules = checked_rules(machine, _read_bet(bet, affordability, rules.lines), lines)
        try:
            await self._play(reply, player, rules, None)
        except NeedsConfirmation:
            question = screens.question(reply.interaction.id, rules, await self._affordability(player, rules))
            await reply.send(question, private=True)

    async def answered(self, reply: Reply, control: QuestionId) -> None:
        """Buys or declines a spin that needed confirming. The spin gets a public message of its own."""
        player, voucher = await self._spinner(reply), Voucher.for_command(control.command)
        rules = rules_of(control)
        is_bought = await voucher.is_spent(self.activities.database, player.server_id)
        if control.answer == "spin-once" and not is_bought:
            await self._buy(reply, player, rules, voucher, is_its_answer=False)
            is_bought = True
        await reply.update(Screen(words.bought(rules) if is_bought else tr(words.KEPT)))

    async def bet_tapped(self, reply: Reply, control: BetId) -> None:
        """Spins again, or offers another bet. A changed bet is kept only in the message's buttons."""
        rules, player = rules_of(control), await self._owner(reply, control.after)
        voucher = Voucher.after(control.after, names_price=control.action == "spin-priced")
        async with self.displays.taking_over(Key(Spin.kind, control.after), reply):
            if await voucher.is_spent(self.activities.database, player.server_id):
                await self._excuse_second_tap(reply, player)
            elif control.action == "bet":
                await self._offer(reply, player, rules, control.after)
            else:
                try:
                    await self._play(reply, player, rules, voucher)
                except NeedsConfirmation:
                    await self._offer(reply, player, rules, control.after)

    async def picked(self, reply: Reply, control: PickId) -> None:
        await self._owner(reply, control.spin)
        spin = await self.activities.get(Spin, control.spin)
        pick = self.activities.change(spin, play.pick, control.round, Pick(control.tile - 1))
        await self.displays.answer_in_place(reply, spin, after=pick)

    async def share(self, reply: Reply, control: ShareId) -> None:
        """Leaves a spin's picture in the channel, with the machine below it."""
        await self._owner(reply, control.spin)
        async with self.displays.takeover_lock(Key(Spin.kind, control.spin)):
            try:
                spin = await self.activities.get(Spin, control.spin)
            except Refusal:
                raise Refusal(play.NOT_TO_SHARE) from None
            await self.displays.answer_in_place(reply, spin, after=self._share(reply, spin))

    async def _share(self, reply: Reply, spin: Spin) -> None:
        async with self.activities.batch() as batch:
            await batch.change(spin, play.share)
            await self.displays.reserve_answer(batch.transaction, spin, reply)

    async def paytable(self, reply: Reply, key: str | None, page: int = 0) -> None:
        self.rate_limit.spend(reply, Cost.LOOK_UP)
        machine, server_id = machine_called(key), reply.interaction.guild_id
        observed = await spins.totals(self.activities.database, server_id, machine.key) if server_id else None
        # The first call works out the odds, which would hold everyone else up.
        screen = await asyncio.to_thread(paytable.screen, machine, page, observed)
        await reply.show_privately(screen)

    async def paytable_tapped(self, reply: Reply, control: PaytableId) -> None:
        await self.paytable(reply, control.machine, control.page or 0)

    async def _offer(self, reply: Reply, player: Player, rules: Rules, after: int) -> None:
        """Shows the machine ready for a bet, lowered if the wallet has shrunk since the button was drawn."""
        affordability = await self._affordability(player, rules)
        if not affordability.allow(rules):
            rules = affordability.lower(rules) or rules
        async with locales.for_everyone(reply.interaction, in_place=True):
            screen = screens.ready(after, player, rules, affordability)
        await reply.update(screen)

    async def _play(self, reply: Reply, player: Player, rules: Rules, voucher: Voucher | None) -> None:
        """Buys a spin, and shows it on the tapped message or as the command's answer."""
        spin = await self._buy(reply, player, rules, voucher, is_its_answer=True)
        await (self.displays.answer_in_place if reply.tapped_id else self.displays.answer_in_channel)(
            reply, spin
        )

    async def _buy(
        self, reply: Reply, player: Player, rules: Rules, voucher: Voucher | None, *, is_its_answer: bool
    ) -> Spin:
        assert reply.channel_id
        async with self.activities.batch() as batch:
            spin = await buying.buy(batch, player, rules, reply.channel_id, reply.parent_channel_id, voucher)
            if is_its_answer:
                await self.displays.reserve_answer(batch.transaction, spin, reply)
        return spin

    async def _excuse_second_tap(self, reply: Reply, player: Player) -> None:
        """Refuses a second tap on a spent button, unless its spin is still playing on that message."""
        database = self.activities.database
        playing = await spins.open_spin(database, player.id)
        if not (playing and await messages.public_id(database, Key(Spin.kind, playing)) == reply.tapped_id):
            raise Refusal(buying.SPENT)

    async def _spinner(self, reply: Reply) -> Player:
        player = await interactions.member(self.activities.database, reply.interaction)
        interactions.channel_for_table(reply.interaction)
        return player

    async def _owner(self, reply: Reply, spin_id: int) -> Player:
        player, bought = await self._spinner(reply), await spins.get(self.activities.database, spin_id)
        if bought is None or bought.player != player.id:
            raise Refusal(tr("That is someone else's machine. `/slots spin` gives you your own."))
        return player

    async def _affordability(self, player: Player, rules: Rules) -> Affordability:
        async with self.activities.batch() as batch:
            return await affordability_of(
                Wallet(batch.transaction, player.server_id, player.id, batch.now), rules
            )


def _read_bet(text: str, affordability: Affordability, lines: int) -> int:
    """Reads a typed bet as chips a line. A figure that is too large is left for the purchase to refuse.

    `all` is the most that wallet and server allow, and `half` makes the whole spin cost half the wallet.
    """
    covered = min(affordability.balance, affordability.largest_spin) // lines
    try:
        return read_amount(text, most=max(1, min(covered, LARGEST_BET)))
    except Refusal:
        # Any share of a wallet that covers no bet is the least one, which it then falls short of.
        whole = Fraction(affordability.balance, lines)
        if whole < 1 and is_share(text):
            return 1
        return read_amount(text, most=LARGEST_BET, whole=whole)
