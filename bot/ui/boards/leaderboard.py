"""`/leaderboard`, and the controls under it."""

import re
from collections.abc import Mapping
from typing import NamedTuple

from bot.boards import Board
from bot.games.interface import Refusal
from bot.render.boards.leaders import draw_leaders
from bot.render.boards.page import draw_page
from bot.screen import Button, Option, Picture, Row, Screen, Select
from bot.text.boards import leaderboard as words
from bot.text.boards.scores import PERIODS
from bot.ui import custom_ids, finding
from bot.ui.boards.members import RollCall
from bot.ui.boards.reading import Reading, read
from bot.ui.club import Club
from bot.ui.reply import Reply
from storage.boards import Period
from storage.players import Player

PREFIX = "board:"
LEADERS = "leaders"
PAGE_LINES = 10


class Place(NamedTuple):
    """`board:<asker>:<board>:<period>:<page>:<control>`. The last only tells a message's controls apart."""

    asker: int
    board: str
    period: Period
    page: int = 0

    def custom_id(self, control: str) -> str:
        return f"{PREFIX}{self.asker}:{self.board}:{self.period}:{self.page}:{control}"

    @classmethod
    def read(cls, custom_id: str) -> "Place":
        form = rf"{PREFIX}([0-9]{{1,18}}):(\w+):({'|'.join(Period)}):([0-9]{{1,9}}):\w+"
        if not (found := re.fullmatch(form, custom_id)):
            raise Refusal(custom_ids.UNKNOWN)
        return cls(int(found[1]), found[2], Period(found[3]), int(found[4]))


async def asked(boards: Mapping[str, Board], club: Club, reply: Reply, board: str, period: Period) -> None:
    asker = await finding.member(club, reply.interaction)
    await reply.send(await _screen(boards, club, reply, asker, Place(asker.id, board, period)), private=False)


async def tapped(boards: Mapping[str, Board], club: Club, reply: Reply, custom_id: str) -> None:
    """The asker turns their own board. Anyone else gets a private one, with their own rank on it."""
    place, tapper = Place.read(custom_id), await finding.member(club, reply.interaction)
    wanted = place._replace(asker=tapper.id, board=reply.entered or place.board)
    screen = await _screen(boards, club, reply, tapper, wanted, to_own=custom_id.endswith(":own"))
    if place.asker == tapper.id:
        await reply.update(screen)
    else:
        await reply.send(screen, private=True)


async def _screen(
    boards: Mapping[str, Board],
    club: Club,
    reply: Reply,
    asker: Player,
    place: Place,
    *,
    to_own: bool = False,
) -> Screen:
    if place.board != LEADERS and place.board not in boards:
        raise Refusal(custom_ids.UNKNOWN)
    roll = RollCall(club, reply.interaction)
    await roll.note(reply.interaction.user)
    if place.board == LEADERS:
        readings = await read(club.database, roll, asker, list(boards.values()), place.period, range(1))
        pages = tuple(reading.page for reading in readings)
        picture = Picture(draw_leaders, pages, words.leaders_alt_text(pages))
        return Screen(words.leaders_text(pages, asker.name), _choices(boards, place), picture)

    async def turn_to(page: int) -> tuple[Place, Reading]:
        rows = range(page * PAGE_LINES, (page + 1) * PAGE_LINES)
        [reading] = await read(club.database, roll, asker, [boards[place.board]], place.period, rows)
        return place._replace(page=page), reading

    place, reading = await turn_to(place.page)
    if to_own and reading.own_position is not None and reading.page.own not in reading.page.lines:
        place, reading = await turn_to(reading.own_position // PAGE_LINES)
    elif place.page and not reading.page.lines:
        # An old button can point past the end, as when a new week has begun.
        place, reading = await turn_to(0)
    picture = Picture(draw_page, reading.page, words.page_alt_text(reading.page))
    controls = (*_paging(place, reading), *_choices(boards, place))
    return Screen(words.page_text(reading.page, asker.name), controls, picture)


def _paging(place: Place, reading: Reading) -> tuple[Row, ...]:
    if not (place.page or reading.has_more):
        return ()

    def to(label: str, page: int, control: str, *, possible: bool) -> Button:
        return Button(label, place._replace(page=page).custom_id(control) if possible else None)

    return (
        (
            to("Top", 0, "top", possible=place.page > 0),
            to("Previous", place.page - 1, "previous", possible=place.page > 0),
            to("Next", place.page + 1, "next", possible=reading.has_more),
            to("My rank", place.page, "own", possible=True),
        ),
    )


def _choices(boards: Mapping[str, Board], place: Place) -> tuple[Row, ...]:
    top = place._replace(page=0)
    periods = tuple(
        Button(
            PERIODS[period].removeprefix("This ").capitalize(),
            top._replace(period=period).custom_id("period"),
            "primary" if period is place.period else "secondary",
        )
        for period in Period
    )
    options = (
        Option("All the leaders", LEADERS),
        *(Option(board.name, key) for key, board in boards.items()),
    )
    return periods, Select("Choose a board", top.custom_id("board"), options)
