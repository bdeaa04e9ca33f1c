"""Answering a tap or a command with a table's own messages."""

from collections.abc import AsyncIterator
from contextlib import asynccontextmanager

from bot.features.tables.table import AnyTable
from bot.runtime.messages.subject import Display
from bot.ui.bot import Club
from bot.ui.reply import Reply


@asynccontextmanager
async def with_tapped(club: Club, reply: Reply, table: AnyTable, player: int) -> AsyncIterator[Display]:
    """After the body has made its change, the tapped message shows it: the hand, or the table."""
    display = club.publisher.display(table)
    surface = display.hand(player) if reply.on_private_message else display.message
    with surface.answering():
        yield display
        await surface.answer_tap(reply)


async def with_current(club: Club, reply: Reply, table: AnyTable, player: int) -> None:
    """The tapped message catches up, and nothing changes."""
    async with with_tapped(club, reply, table, player):
        pass


async def with_new_table_message(club: Club, reply: Reply, table: AnyTable) -> None:
    message = club.publisher.display(table).message
    with message.answering():
        await message.answer_anew(reply)


async def with_new_hand(club: Club, reply: Reply, table: AnyTable, player: int) -> None:
    hand = club.publisher.display(table).hand(player)
    with hand.answering():
        await hand.answer_anew(reply)
