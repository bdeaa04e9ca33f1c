"""What `/chips` and `/settings wallet` do."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

import discord

from bot import names
from bot.features.chips import gifts
from bot.features.chips.wallets import DAY_SECONDS, Wallet
from bot.presentations import Listing
from bot.screen import Screen
from bot.text.phrases import countdown, counted, lines
from bot.ui import interactions
from bot.ui.reply import Reply
from storage import ledger, players
from storage.database import Database
from storage.ledger import Line, Reason
from storage.players import Player

HISTORY_LINES = 15


@dataclass
class ChipsRequests:
    database: Database
    clock: Callable[[], float]
    listings: Mapping[str, Listing]

    async def balance(self, reply: Reply) -> None:
        async with self._wallet(reply) as wallet:
            chips, has_daily = await wallet.balance(), await wallet.has_claimed_daily()
            held = await ledger.held_for(wallet.transaction, wallet.account)
        await reply.tell(
            lines(
                f"You have **{counted(chips, 'chip')}**.",
                f"You have also put {held:,} into a game that is still being played." if held else None,
                None if has_daily else "-# Today's `/chips daily` is waiting for you.",
            )
        )

    async def daily(self, reply: Reply) -> None:
        async with self._wallet(reply) as wallet:
            given, chips = await wallet.claim_daily(), await wallet.balance()
        tomorrow = countdown((wallet.now // DAY_SECONDS + 1) * DAY_SECONDS)
        opening = f"Here are {counted(given, 'chip')}." if given else "You have had today's chips."
        await reply.tell(f"{opening} You have **{chips:,}**, and can ask again {tomorrow}.")

    async def give(self, reply: Reply, member: discord.User | discord.Member, amount: str) -> None:
        giver = await interactions.member(self.database, reply.interaction)
        receiver = await interactions.named(self.database, giver.server_id, member)
        async with self._wallet(reply) as wallet:
            chips = await gifts.give(
                wallet, replace(wallet, player=receiver.id), amount, reply.interaction.id
            )
        text = (
            f"{names.escaped(giver.name)} gave {names.escaped(receiver.name)} **{counted(chips, 'chip')}**."
        )
        await reply.send(Screen(text), private=False)

    async def history(self, reply: Reply) -> None:
        async with self._wallet(reply) as wallet:
            chips = await wallet.balance()
            found = await ledger.history(wallet.transaction, wallet.account, HISTORY_LINES)
        people = await players.by_id(self.database, [line.other for line in found if line.other])
        rows = (f"`{line.change:>+7,}` {self._cause(line, people)} · {countdown(line.at)}" for line in found)
        await reply.tell(lines(f"You have **{counted(chips, 'chip')}**. The latest first:", *rows))

    async def correct(self, reply: Reply, member: discord.User, change: str) -> None:
        interactions.managed_server(reply.interaction)
        moderator = await interactions.member(self.database, reply.interaction)
        owner = await interactions.named(self.database, moderator.server_id, member)
        async with self._wallet(reply) as own:
            wallet = replace(own, player=owner.id)
            chips = await gifts.correct(wallet, change, moderator.id, reply.interaction.id)
            balance = await wallet.balance()
        await reply.tell(
            f"{names.escaped(owner.name)} now has **{counted(balance, 'chip')}** ({chips:+,}). "
            "Their history shows that you made the correction."
        )

    @asynccontextmanager
    async def _wallet(self, reply: Reply) -> AsyncIterator[Wallet]:
        player = await interactions.member(self.database, reply.interaction)
        async with self.database.transaction() as transaction:
            yield Wallet(transaction, player.server_id, player.id, self.clock())

    def _cause(self, line: Line, people: Mapping[int, Player]) -> str:
        game = self.listings[line.game].name if line.game and line.game in self.listings else "a game"
        other = names.escaped(people[line.other].name) if line.other else "someone"
        return {
            Reason.WELCOME: "starting chips",
            Reason.DAILY: "daily chips",
            Reason.GIFT: f"gift {'from' if line.change > 0 else 'to'} {other}",
            Reason.CORRECTION: f"correction by {other}",
            Reason.CLOSING: "given back",
            Reason.BET: f"put into {game}",
            Reason.PAYOUT: f"paid out by {game}",
            Reason.REFUND: f"returned by {game}",
        }[line.reason]
