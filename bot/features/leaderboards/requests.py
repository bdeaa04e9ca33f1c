"""`/leaderboard`, and the controls under it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from bot.boards import Board
from bot.features.leaderboards.members import RollCall
from bot.features.leaderboards.pages import FetchedPage, fetch_pages
from bot.features.tables.requests import finding
from bot.refusal import Refusal
from bot.render.boards.leaders import draw_leaders
from bot.render.boards.page import draw_page
from bot.screen import Button, Option, Picture, Row, Screen, Select
from bot.text.boards import leaderboard as words
from bot.text.boards.scores import PERIODS
from bot.ui import custom_ids
from bot.ui.bot import Club
from bot.ui.reply import Reply
from storage.boards import Period
from storage.players import Player

PREFIX = "board:"
LEADERS = "leaders"
PAGE_LINES = 10


class BoardQuery(NamedTuple):
    """`board:<asker>:<board>:<period>:<page>:<control>`. The last only tells a message's controls apart."""

    asker: int
    board: str
    period: Period
    page: int = 0

    def custom_id(self, control: str) -> str:
        return f"{PREFIX}{self.asker}:{self.board}:{self.period}:{self.page}:{control}"

    @classmethod
    def read(cls, custom_id: str) -> "BoardQuery":
        form = rf"{PREFIX}([0-9]{{1,18}}):(\w+):({'|'.join(Period)}):([0-9]{{1,9}}):\w+"
        if not (found := re.fullmatch(form, custom_id)):
            raise Refusal(custom_ids.UNKNOWN)
        return cls(int(found[1]), found[2], Period(found[3]), int(found[4]))


async def asked(boards: Mapping[str, Board], club: Club, reply: Reply, board: str, period: Period) -> None:
    asker = await finding.member(club, reply.interaction)
    await reply.send(
        await _screen(boards, club, reply, asker, BoardQuery(asker.id, board, period)), private=False
    )


async def tapped(boards: Mapping[str, Board], club: Club, reply: Reply, custom_id: str) -> None:
    """The asker turns their own board. Anyone else gets a private one, with their own rank on it."""
    query, tapper = BoardQuery.read(custom_id), await finding.member(club, reply.interaction)
    wanted = query._replace(asker=tapper.id, board=reply.entered or query.board)
    screen = await _screen(boards, club, reply, tapper, wanted, to_own=custom_id.endswith(":own"))
    if query.asker == tapper.id:
        await reply.update(screen)
    else:
        await reply.send(screen, private=True)


async def _screen(
    boards: Mapping[str, Board],
    club: Club,
    reply: Reply,
    asker: Player,
    query: BoardQuery,
    *,
    to_own: bool = False,
) -> Screen:
    if query.board != LEADERS and query.board not in boards:
        raise Refusal(custom_ids.UNKNOWN)
    roll = RollCall(club, reply.interaction)
    await roll.note(reply.interaction.user)
    if query.board == LEADERS:
        fetched_pages = await fetch_pages(
            club.database, roll, asker, list(boards.values()), query.period, range(1)
        )
        pages = tuple(fetched.page for fetched in fetched_pages)
        picture = Picture(draw_leaders, pages, words.leaders_alt_text(pages))
        return Screen(words.leaders_text(pages, asker.name), _choices(boards, query), picture)

    async def turn_to(page: int) -> tuple[BoardQuery, FetchedPage]:
        rows = range(page * PAGE_LINES, (page + 1) * PAGE_LINES)
        [fetched] = await fetch_pages(club.database, roll, asker, [boards[query.board]], query.period, rows)
        return query._replace(page=page), fetched

    query, fetched = await turn_to(query.page)
    if to_own and fetched.own_position is not None and fetched.page.own not in fetched.page.lines:
        query, fetched = await turn_to(fetched.own_position // PAGE_LINES)
    elif query.page and not fetched.page.lines:
        # An old button can point past the end, as when a new week has begun.
        query, fetched = await turn_to(0)
    picture = Picture(draw_page, fetched.page, words.page_alt_text(fetched.page))
    controls = (*_paging(query, fetched), *_choices(boards, query))
    return Screen(words.page_text(fetched.page, asker.name), controls, picture)


def _paging(query: BoardQuery, fetched: FetchedPage) -> tuple[Row, ...]:
    if not (query.page or fetched.has_more):
        return ()

    def to(label: str, page: int, control: str, *, possible: bool) -> Button:
        return Button(label, query._replace(page=page).custom_id(control) if possible else None)

    return (
        (
            to("Top", 0, "top", possible=query.page > 0),
            to("Previous", query.page - 1, "previous", possible=query.page > 0),
            to("Next", query.page + 1, "next", possible=fetched.has_more),
            to("My rank", query.page, "own", possible=True),
        ),
    )


def _choices(boards: Mapping[str, Board], query: BoardQuery) -> tuple[Row, ...]:
    top = query._replace(page=0)
    periods = tuple(
        Button(
            PERIODS[period].removeprefix("This ").capitalize(),
            top._replace(period=period).custom_id("period"),
            "primary" if period is query.period else "secondary",
        )
        for period in Period
    )
    options = (
        Option("All the leaders", LEADERS),
        *(Option(board.name, key) for key, board in boards.items()),
    )
    return periods, Select("Choose a board", top.custom_id("board"), options)
