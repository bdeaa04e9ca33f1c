"""`/leaderboard`, and the controls under it."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Annotated

from msgspec import Meta
from msgspec.structs import replace

from bot.features.leaderboards.requests.pages import FetchedPage, fetch_pages, picture_of
from bot.features.leaderboards.roll_call import RollCall
from bot.render.boards.leaders import draw_leaders
from bot.render.boards.page import PICTURED, draw_page
from bot.runtime.custom_ids import UNKNOWN, CustomId, Number
from bot.runtime.ports import DiscordPort
from bot.text.boards import leaderboard as words
from bot.ui import interactions, locales
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.boards import Board, Measure
from bot.values.language import Phrase, tr
from bot.values.refusal import Refusal
from bot.values.screen import Button, Option, Row, Screen, Select
from storage.boards import Period
from storage.database import Database
from storage.players import Player

OWN = "own"
LEADERS = "leaders"
PAGE_LINES = 10
# Translators: Four of these buttons share a line of 24 letters.
_PERIOD_BUTTONS = {
    Period.DAY: Phrase("Today", context="period button"),
    Period.WEEK: Phrase("Week", context="period button"),
    Period.MONTH: Phrase("Month", context="period button"),
    Period.SEASON: Phrase("Season", context="period button"),
    Period.ALL: Phrase("All time", context="period button"),
}


class BoardId(CustomId, frozen=True):
    forms = ("board:{asker}:{board}:{period}:{page}:{control}",)

    asker: Number
    board: str
    period: Period
    page: Annotated[int, Meta(ge=0, lt=10**9)] = 0
    # Apart from `OWN`, it only tells a message's controls apart.
    control: str = ""


@dataclass
class Boards:
    database: Database
    discord_port: DiscordPort
    clock: Callable[[], float]
    boards: Mapping[str, Board]
    rate_limit: UserRateLimit

    async def asked(self, reply: Reply, board: str, period: Period | None) -> None:
        asker = await interactions.member(self.database, reply.interaction)
        period = period or (Period.DAY if Period.DAY in _periods(self.boards.get(board)) else Period.ALL)
        query = self._allowed(reply, BoardId(asker.id, board, period))
        reply.expect_public()
        async with locales.for_everyone(reply.interaction):
            await reply.send(await self._screen(asker, query), private=False)

    async def tapped(self, reply: Reply, control: BoardId) -> None:
        """Turns the asker's board in place. Anyone else gets a private one, with their own rank on it."""
        tapper = await interactions.member(self.database, reply.interaction)
        query = self._allowed(reply, replace(control, asker=tapper.id, board=reply.entered or control.board))
        if control.asker != tapper.id:
            await reply.send(await self._screen(tapper, query), private=True)
            return
        async with locales.for_everyone(reply.interaction, in_place=True):
            await reply.update(await self._screen(tapper, query))

    def _allowed(self, reply: Reply, query: BoardId) -> BoardId:
        """Returns the query with a period that its board has. Raises `Refusal`."""
        if query.board != LEADERS and query.board not in self.boards:
            raise Refusal(UNKNOWN)
        self.rate_limit.spend(reply, Cost.LOOK_UP)
        has_period = query.period in _periods(self.boards.get(query.board))
        return query if has_period else replace(query, period=Period.WEEK)

    async def _screen(self, asker: Player, query: BoardId) -> Screen:
        roll, period = RollCall(self.database, self.discord_port, asker.server_id), query.period

        async def fetch(boards: list[Board], rows: range) -> list[FetchedPage]:
            return await fetch_pages(self.database, roll, asker, boards, period, rows, self.clock())

        if query.board == LEADERS:
            pages = tuple(fetched.page for fetched in await fetch(list(self.boards.values()), range(1)))
            leaders = (page.leader.person for page in pages if page.leader)
            picture = picture_of(draw_leaders, pages, words.leaders_alt_text(pages), leaders)
            # A phone has no room for both the picture and a line for each board.
            return Screen(
                words.leaders_heading(pages, asker.name),
                _choices(self.boards, query),
                picture,
                text_alone=words.leaders_text(pages, asker.name),
            )

        async def turn_to(page: int) -> tuple[BoardId, FetchedPage]:
            [fetched] = await fetch(
                [self.boards[query.board]], range(page * PAGE_LINES, (page + 1) * PAGE_LINES)
            )
            return replace(query, page=page), fetched

        query, fetched = await turn_to(query.page)
        if (
            query.control == OWN
            and fetched.own_position is not None
            and fetched.page.own not in fetched.page.lines
        ):
            query, fetched = await turn_to(fetched.own_position // PAGE_LINES)
        elif query.page and not fetched.page.lines:
            # An old button can point past the end, as when a new week has begun.
            query, fetched = await turn_to(0)
        pictured = (line.person for line in fetched.page.lines[:PICTURED])
        picture = picture_of(draw_page, fetched.page, words.page_alt_text(fetched.page), pictured)
        controls = (*_paging(query, fetched), *_choices(self.boards, query))
        return Screen(words.page_text(fetched.page, asker.name), controls, picture)


def _periods(board: Board | None) -> list[Period]:
    return [
        period for period in Period if period is not Period.DAY or (board and board.measure is Measure.PAR)
    ]


def _paging(query: BoardId, fetched: FetchedPage) -> tuple[Row, ...]:
    if not (query.page or fetched.has_more):
        return ()

    def to(label: str, page: int, control: str, *, possible: bool) -> Button:
        return Button(label, str(replace(query, page=page, control=control)) if possible else None)

    return (
        (
            # Translators: The four buttons of a board's pages share a line of 24 letters.
            to(tr("Top", context="board page"), 0, "top", possible=query.page > 0),
            to(tr("Previous", context="board page"), query.page - 1, "previous", possible=query.page > 0),
            to(tr("Next", context="board page"), query.page + 1, "next", possible=fetched.has_more),
            to(tr("My rank", context="board page"), query.page, OWN, possible=True),
        ),
    )


def _choices(boards: Mapping[str, Board], query: BoardId) -> tuple[Row, ...]:
    top = replace(query, page=0)
    offered = _periods(boards.get(query.board))
    if Period.DAY in offered:
        # Five would wrap on a phone, and the heading names the one that is shown.
        offered.remove(query.period)
    periods = tuple(
        Button(
            str(_PERIOD_BUTTONS[period]),
            str(replace(top, period=period, control="period")),
            "primary" if period is query.period else "secondary",
        )
        for period in offered
    )
    options = (
        Option(tr("All the leaders"), LEADERS),
        *(Option(str(board.name), key) for key, board in boards.items()),
    )
    return periods, Select(tr("Choose a board"), str(replace(top, control="board")), options)
