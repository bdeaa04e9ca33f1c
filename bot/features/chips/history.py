"""A wallet's transfers a page at a time, with each run of spins as one entry."""

from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from contextlib import aclosing
from functools import partial
from typing import NamedTuple

from bot.features.games import GameSpec
from bot.runtime.custom_ids import CustomId, Number
from bot.text import pages
from bot.values import names
from bot.values.phrases import countdown, counted, lines
from bot.values.screen import Screen
from storage import ledger
from storage.database import BATCH_ROWS, Reader
from storage.ledger import Account, Reason, StatementLine
from storage.players import Player

# An entry can take two lines of a phone's screen.
ENTRIES_A_PAGE = 10


class HistoryId(CustomId, frozen=True):
    forms = ("chips:history:{page}",)

    page: Number


class MemberHistoryId(CustomId, frozen=True):
    """Turns the page of a member's history, for a moderator."""

    forms = ("settings:history:{player}:{page}",)

    player: Number
    page: Number


class HistoryItem(NamedTuple):
    """One transfer, or a run of spins with the time of its latest and the sum of them all."""

    line: StatementLine
    spins: int = 0
    won: int = 0


class HistoryPage(NamedTuple):
    number: int
    entries: Sequence[HistoryItem]
    is_last: bool


async def page_of(database: Reader, wallet: Account, number: int) -> HistoryPage:
    """Returns a page of a wallet's history, counted from 0, or the last page if there are fewer."""
    reached, entries = 0, list[HistoryItem]()
    async with aclosing(_entries(database, wallet)) as newest_first:
        async for entry in newest_first:
            if len(entries) == ENTRIES_A_PAGE:
                if reached == number:
                    return HistoryPage(reached, entries, is_last=False)
                reached, entries = reached + 1, []
            entries.append(entry)
    return HistoryPage(reached, entries, is_last=True)


def screen(
    page: HistoryPage,
    chips: int,
    people: Mapping[int, Player],
    games: Mapping[str, GameSpec],
    owner: Player | None = None,
) -> Screen:
    """Shows a page of history: the reader's own, or `owner`'s to a moderator."""
    text = lines(
        f"{f'{names.escaped(owner.name)} has' if owner else 'You have'} **{counted(chips, 'chip')}**.",
        *(
            f"`{entry.line.change:>+7,}` {_cause(entry, people, games)} · {countdown(entry.line.at)}"
            for entry in page.entries
        ),
        f"-# Page {page.number + 1}, the latest first" if page.entries else None,
    )
    control = partial(MemberHistoryId, owner.id) if owner else HistoryId
    turners = pages.turners(page.number, control, is_last=page.is_last)
    return Screen(text, (turners,) if turners else ())


async def _entries(database: Reader, wallet: Account) -> AsyncGenerator[HistoryItem, None]:
    run = None
    async for line in _lines(database, wallet):
        if line.game == "slots" and line.reason is not Reason.REFUND:
            run = run or HistoryItem(line._replace(change=0))
            run = HistoryItem(
                run.line._replace(change=run.line.change + line.change),
                run.spins + (line.reason is Reason.BET),
                run.won + max(0, line.change),
            )
            continue
        if run:
            yield run
        run = None
        yield HistoryItem(line)
    if run:
        yield run


async def _lines(database: Reader, wallet: Account) -> AsyncIterator[StatementLine]:
    """Yields a wallet's transfers, newest first, in short reads that hold nobody else up."""
    before = None
    while found := await ledger.history(database, wallet, BATCH_ROWS, before):
        for line in found:
            yield line
        before = found[-1].id


def _cause(entry: HistoryItem, people: Mapping[int, Player], games: Mapping[str, GameSpec]) -> str:
    line = entry.line
    if entry.spins:
        return f"{counted(entry.spins, 'spin')}, which won {f'{entry.won:,}' if entry.won else 'nothing'}"
    game = games[line.game].name if line.game and line.game in games else "a game"
    other = names.escaped(people[line.other].name) if line.other else "someone"
    return {
        Reason.WELCOME: "starting chips",
        Reason.DAILY: "daily chips",
        Reason.PRIZE: "the daily deal",
        Reason.GIFT: f"gift {'from' if line.change > 0 else 'to'} {other}",
        Reason.CORRECTION: f"correction by {other}",
        Reason.CLOSING: "given back",
        Reason.BET: f"put into {game}",
        Reason.PAYOUT: f"paid out by {game}",
        Reason.REFUND: f"returned by {game}",
        Reason.WALKOVER: f"walk-out at {game}",
        Reason.IMPORT: f"import by {other}",
        Reason.IMPORT_UNDONE: f"import undone by {other}",
        Reason.PURCHASE: "a role from the shop",
        Reason.PURCHASE_REFUND: "refund for a role",
    }[line.reason]
