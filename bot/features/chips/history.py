"""A wallet's transfers a page at a time, with each run of spins as one entry."""

from collections.abc import AsyncGenerator, AsyncIterator, Mapping, Sequence
from contextlib import aclosing
from functools import partial
from typing import NamedTuple

from bot.features.games import GameSpec
from bot.runtime.custom_ids import CustomId, Number
from bot.text import pages
from bot.values import names
from bot.values.language import Phrase, tr
from bot.values.phrases import countdown, figure, lines
from bot.values.screen import Screen
from storage import ledger
from storage.database import BATCH_ROWS, Reader
from storage.ledger import Account, Reason, StatementLine
from storage.players import Player

# An entry can take two lines of a phone's screen.
ENTRIES_A_PAGE = 10
_CAUSES = {
    Reason.WELCOME: Phrase("starting chips"),
    Reason.DAILY: Phrase("daily chips"),
    Reason.PRIZE: Phrase("the daily deal", context="transfer"),
    Reason.GIFT: Phrase("gift from {name}"),
    Reason.CORRECTION: Phrase("correction by {name}"),
    Reason.CLOSING: Phrase("given back"),
    Reason.BET: Phrase("put into {game}"),
    Reason.PAYOUT: Phrase("paid out by {game}"),
    Reason.REFUND: Phrase("returned by {game}"),
    Reason.WALKOVER: Phrase("walk-out at {game}"),
    Reason.IMPORT: Phrase("import by {name}"),
    Reason.IMPORT_UNDONE: Phrase("import undone by {name}"),
    Reason.PURCHASE: Phrase("a role from the shop"),
    Reason.PURCHASE_REFUND: Phrase("refund for a role"),
}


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
        tr("{name} has **{n} chip**.", "{name} has **{n} chips**.", name=names.escaped(owner.name), n=chips)
        if owner
        else tr("You have **{n} chip**.", "You have **{n} chips**.", n=chips),
        *(
            f"`{as_change(entry.line.change):>7}` {_cause(entry, people, games)} · {countdown(entry.line.at)}"
            for entry in page.entries
        ),
        "-# " + tr("Page {number}, the latest first", number=page.number + 1) if page.entries else None,
    )
    control = partial(MemberHistoryId, owner.id) if owner else HistoryId
    turners = pages.turners(page.number, control, is_last=page.is_last)
    return Screen(text, (turners,) if turners else ())


def as_change(chips: int) -> str:
    """Reads "+500" or "-200", as a moderator would type it."""
    return ("-" if chips < 0 else "+") + figure(abs(chips))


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
    if entry.spins and entry.won:
        return tr("{n} spin, which won {won}", "{n} spins, which won {won}", n=entry.spins, won=entry.won)
    if entry.spins:
        return tr("{n} spin, which won nothing", "{n} spins, which won nothing", n=entry.spins)
    game = games[line.game].name if line.game and line.game in games else tr("a game", context="transfer")
    name = names.escaped(people[line.other].name) if line.other else tr("someone", context="transfer")
    if line.reason is Reason.GIFT and line.change < 0:
        return tr("gift to {name}", name=name)
    return tr(_CAUSES[line.reason], game=game, name=name)
