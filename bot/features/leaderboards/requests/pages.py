"""From stored standings to what a page shows."""

from collections.abc import Callable, Iterable, Sequence
from typing import NamedTuple, TypeVar

from PIL.Image import Image

from bot.features.leaderboards.ratings import FIRST_RATING
from bot.features.leaderboards.roll_call import RollCall
from bot.features.servers import settings as server_settings
from bot.text.boards import scores
from bot.values.boards import Board, Line, Measure, Page, Person
from bot.values.language import tr
from bot.values.screen import Picture
from storage import boards, seasons
from storage.boards import Ladder, Period, Standing
from storage.database import Reader
from storage.players import Player

Subject = TypeVar("Subject")


class FetchedPage(NamedTuple):
    page: Page
    has_more: bool
    own_position: int | None


def stored_as(board: Board, period: Period) -> str:
    """Returns the name under which a board's standings for a period are stored."""
    if board.measure is Measure.PAR:
        return boards.DAILY
    if board.measure is Measure.FORTUNE:
        return boards.FORTUNE if period is Period.ALL else boards.ALL_WINNINGS
    if board.measure is Measure.NIGHTS:
        return boards.CLUB
    return (boards.rating if board.measure is Measure.RATING else boards.winnings)(board.key)


async def ladder_of(database: Reader, server_id: int, board: Board, period: Period, now: float) -> Ladder:
    today = (await server_settings.load(database, server_id)).day(now)
    return await boards.ladder(database, server_id, stored_as(board, period), period, today)


async def fetch_pages(
    database: Reader,
    roll: RollCall,
    asker: Player,
    wanted: Sequence[Board],
    period: Period,
    rows: range,
    now: float,
) -> list[FetchedPage]:
    """Reads the same rows of several boards, with one look-up of members for them all."""
    ladders = [await ladder_of(database, asker.server_id, board, period, now) for board in wanted]
    stretches = await roll.stretches(ladders, rows)
    season = await seasons.current_season(database, asker.server_id)
    title = tr("Season {number}", number=season) if period is Period.SEASON else str(scores.PERIODS[period])
    fetched_pages = []
    for board, ladder, found in zip(wanted, ladders, stretches, strict=True):
        on_page = next((each for each in found.shown if each.player_id == asker.id), None)
        own = on_page or await boards.standing_of(database, ladder, asker.id)
        page = Page(
            board,
            title,
            scores.scored_by(board.measure, all_time=period is Period.ALL),
            tuple(line(board, period, each, own=each is own) for each in found.shown),
            line(board, period, own, own=True) if own else None,
        )
        fetched_pages.append(FetchedPage(page, found.has_more, own.position if own else None))
    return fetched_pages


def person_of(stored: Standing | Player) -> Person:
    return Person(stored.name, stored.username, stored.avatar)


def picture_of(
    draw: Callable[[Subject], Image], subject: Subject, alt_text: str, people: Iterable[Person]
) -> Picture:
    """A board's or a card's picture, with these people's faces."""
    avatars = tuple(dict.fromkeys(each.avatar for each in people if each.avatar))
    return Picture(draw, subject, alt_text, low_priority=True, avatars=avatars, awaits_avatars=True)


def line(board: Board, period: Period, standing: Standing, *, own: bool = False) -> Line:
    all_time = period is Period.ALL
    start = FIRST_RATING if all_time and board.measure is Measure.RATING else 0
    return Line(
        standing.rank,
        person_of(standing),
        scores.score(board.measure, start + standing.score, all_time=all_time),
        scores.detail(board.measure, standing.games, standing.wins, standing.best),
        provisional=not standing.proven,
        own=own,
        is_down=standing.score <= 0,
    )
