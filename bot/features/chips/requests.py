"""What `/chips`, `/settings wallet` and `/settings history` do."""

from collections.abc import AsyncIterator, Callable, Mapping
from contextlib import asynccontextmanager
from dataclasses import dataclass, replace

import discord

from bot.features.chips import gifts, history
from bot.features.chips.wallets import Wallet
from bot.features.games import GameSpec
from bot.runtime.custom_ids import CustomId
from bot.ui import interactions, locales
from bot.ui.reply import Reply
from bot.values import names
from bot.values.language import tr
from bot.values.phrases import countdown, lines
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage import ledger, players, standings
from storage.database import Database
from storage.ledger import Account
from storage.players import Player


class FreeChipsId(CustomId, frozen=True):
    forms = ("chips:daily",)


@dataclass
class ChipsRequests:
    database: Database
    clock: Callable[[], float]
    games: Mapping[str, GameSpec]

    async def balance(self, reply: Reply) -> None:
        async with self._wallet(reply) as wallet:
            chips, daily = await wallet.balance(), await wallet.next_daily()
            held = await standings.held_for(wallet.transaction, wallet.account)
        await reply.tell(
            lines(
                tr("You have **{n} chip**.", "You have **{n} chips**.", n=chips),
                tr("You also have {chips} in a game that is still being played.", chips=held)
                if held
                else None,
                f"-# {daily.advice()}",
            )
        )

    async def daily(self, reply: Reply) -> None:
        async with self._wallet(reply) as wallet:
            given, chips = await wallet.claim_daily(), await wallet.balance()
            due = (await wallet.next_daily()).due
        assert due
        opening = (
            tr("Here is {n} chip.", "Here are {n} chips.", n=given)
            if given
            else tr("You have had today's chips.")
        )
        rest = tr("You have **{chips}**, and can ask again {when}.", chips=chips, when=countdown(due))
        await reply.tell(f"{opening} {rest}")

    async def give(self, reply: Reply, member: discord.User | discord.Member, amount: str) -> None:
        giver = await interactions.member(self.database, reply.interaction)
        receiver = await interactions.named(self.database, giver.server_id, member)
        async with self._wallet(reply) as wallet:
            chips = await gifts.give(
                wallet, replace(wallet, player=receiver.id), amount, reply.interaction.id
            )
        async with locales.for_everyone(reply.interaction):
            text = tr(
                "{giver} gave {receiver} **{n} chip**.",
                "{giver} gave {receiver} **{n} chips**.",
                giver=names.escaped(giver.name),
                receiver=names.escaped(receiver.name),
                n=chips,
            )
            await reply.send(Screen(text), private=False)

    async def show_history(self, reply: Reply) -> None:
        await reply.send(await self._history(reply, 0), private=True)

    async def history_tapped(self, reply: Reply, control: history.HistoryId) -> None:
        await reply.update(await self._history(reply, control.page))

    async def show_member_history(self, reply: Reply, member: discord.User) -> None:
        server_id = interactions.managed_server(reply.interaction)
        owner = await players.find(self.database, server_id, member.id)
        await reply.send(await self._member_history(server_id, owner, 0), private=True)

    async def member_history_tapped(self, reply: Reply, control: history.MemberHistoryId) -> None:
        server_id = interactions.managed_server(reply.interaction)
        owner = (await players.by_id(self.database, [control.player])).get(control.player)
        await reply.update(await self._member_history(server_id, owner, control.page))

    async def correct(self, reply: Reply, member: discord.User, change: str) -> None:
        interactions.managed_server(reply.interaction)
        moderator = await interactions.member(self.database, reply.interaction)
        owner = await interactions.named(self.database, moderator.server_id, member)
        async with self._wallet(reply) as own:
            wallet = replace(own, player=owner.id)
            chips = await gifts.correct(wallet, change, moderator.id, reply.interaction.id)
            balance = await wallet.balance()
        has = tr(
            "{name} now has **{n} chip** ({change}).",
            "{name} now has **{n} chips** ({change}).",
            name=names.escaped(owner.name),
            n=balance,
            change=history.as_change(chips),
        )
        await reply.tell(f"{has} " + tr("Their history shows that you made the correction."))

    @asynccontextmanager
    async def _wallet(self, reply: Reply) -> AsyncIterator[Wallet]:
        player = await interactions.member(self.database, reply.interaction)
        async with self.database.transaction() as transaction:
            yield Wallet(transaction, player.server_id, player.id, self.clock())

    async def _history(self, reply: Reply, number: int) -> Screen:
        async with self._wallet(reply) as wallet:
            chips = await wallet.balance()
        return await self._page(wallet.account, chips, number)

    async def _member_history(self, server_id: int, owner: Player | None, number: int) -> Screen:
        """Shows a moderator a page of someone's history, without opening a wallet for them."""
        if owner and owner.user_id and owner.server_id == server_id:
            wallet = Account(server_id, "wallet", owner.id)
            if (chips := await ledger.balance(self.database, wallet)) is not None:
                return await self._page(wallet, chips, number, owner)
        raise Refusal(tr("That person has no wallet on this server."))

    async def _page(self, wallet: Account, chips: int, number: int, owner: Player | None = None) -> Screen:
        page = await history.page_of(self.database, wallet, number)
        people = await players.by_id(self.database, filter(None, (each.line.other for each in page.entries)))
        return history.screen(page, chips, people, self.games, owner)
