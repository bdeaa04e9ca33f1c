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
from bot.text.boards.scores import PERIODS
from bot.ui import interactions
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.boards import Board, Measure
from bot.values.refusal import Refusal
from bot.values.screen import Button, Option, Row, Screen, Select
from storage.boards import Period
from storage.database import Database
from storage.players import Player

OWN = "own"
LEADERS = "leaders"
PAGE_LINES = 10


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
        await reply.send(await self._screen(reply, asker, BoardId(asker.id, board, period)), private=False)

    async def tapped(self, reply: Reply, control: BoardId) -> None:
        """Turns the asker's board in place. Anyone else gets a private one, with their own rank on it."""
        tapper = await interactions.member(self.database, reply.interaction)
        query = replace(control, asker=tapper.id, board=reply.entered or control.board)
        screen = await self._screen(reply, tapper, query)
        await (reply.update(screen) if control.asker == tapper.id else reply.send(screen, private=True))

    async def _screen(self, reply: Reply, asker: Player, query: BoardId) -> Screen:
        if query.board != LEADERS and query.board not in self.boards:
            raise Refusal(UNKNOWN)
        if query.period not in _periods(self.boards.get(query.board)):
            query = replace(query, period=Period.WEEK)
        self.rate_limit.spend(reply, Cost.LOOK_UP)
        roll, period = RollCall(self.database, self.discord_port, asker.server_id), query.period
        if reply.interaction.message is None:
            reply.expect_public()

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
            to("Top", 0, "top", possible=query.page > 0),
            to("Previous", query.page - 1, "previous", possible=query.page > 0),
            to("Next", query.page + 1, "next", possible=fetched.has_more),
            to("My rank", query.page, OWN, possible=True),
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
            PERIODS[period].removeprefix("This ").capitalize(),
            str(replace(top, period=period, control="period")),
            "primary" if period is query.period else "secondary",
        )
        for period in offered
    )
    options = (
        Option("All the leaders", LEADERS),
        *(Option(str(board.name), key) for key, board in boards.items()),
    )
    return periods, Select("Choose a board", str(replace(top, control="board")), options)
