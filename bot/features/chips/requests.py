"""What `/chips` does."""

from collections.abc import AsyncIterator, Mapping
from contextlib import asynccontextmanager
from dataclasses import replace

import discord

from bot import names
from bot.features.chips import gifts
from bot.features.chips.wallets import DAY_SECONDS, Wallet
from bot.features.tables.requests import finding
from bot.features.tables.screens.parts import countdown, lines
from bot.screen import Screen
from bot.text.phrases import counted
from bot.ui.bot import Club, now
from bot.ui.reply import Reply
from storage import ledger, players
from storage.ledger import Line, Reason
from storage.players import Player

HISTORY_LINES = 15


async def balance(club: Club, reply: Reply) -> None:
    async with _wallet(club, reply) as wallet:
        chips, has_daily = await wallet.balance(), await wallet.has_claimed_daily()
        held = await ledger.held_for(wallet.transaction, wallet.account)
    await reply.tell(
        lines(
            f"You have **{counted(chips, 'chip')}**.",
            f"You have also put {held:,} into a game that is still being played." if held else None,
            None if has_daily else "-# Today's `/chips daily` is waiting for you.",
        )
    )


async def daily(club: Club, reply: Reply) -> None:
    async with _wallet(club, reply) as wallet:
        given, chips = await wallet.claim_daily(), await wallet.balance()
    tomorrow = countdown((wallet.now // DAY_SECONDS + 1) * DAY_SECONDS)
    opening = f"Here are {counted(given, 'chip')}." if given else "You have had today's chips."
    await reply.tell(f"{opening} You have **{chips:,}**, and can ask again {tomorrow}.")


async def give(club: Club, reply: Reply, member: discord.User | discord.Member, amount: str) -> None:
    giver = await finding.member(club, reply.interaction)
    receiver = await finding.named(club, giver.server_id, member)
    async with _wallet(club, reply) as wallet:
        chips = await gifts.give(wallet, replace(wallet, player=receiver.id), amount, reply.interaction.id)
    text = f"{names.escaped(giver.name)} gave {names.escaped(receiver.name)} **{counted(chips, 'chip')}**."
    await reply.send(Screen(text), private=False)


async def history(club: Club, reply: Reply) -> None:
    async with _wallet(club, reply) as wallet:
        chips = await wallet.balance()
        found = await ledger.history(wallet.transaction, wallet.account, HISTORY_LINES)
    people = await players.by_id(club.database, [line.other for line in found if line.other])
    rows = (f"`{line.change:>+7,}` {_cause(club, line, people)} · {countdown(line.at)}" for line in found)
    await reply.tell(lines(f"You have **{counted(chips, 'chip')}**. The latest first:", *rows))


@asynccontextmanager
async def _wallet(club: Club, reply: Reply) -> AsyncIterator[Wallet]:
    player = await finding.member(club, reply.interaction)
    async with club.database.transaction() as transaction:
        yield Wallet(transaction, player.server_id, player.id, now())


def _cause(club: Club, line: Line, people: Mapping[int, Player]) -> str:
    game = club.listings[line.game].name if line.game in club.listings else "a game"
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
