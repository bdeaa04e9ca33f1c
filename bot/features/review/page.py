"""One position of a finished game, as one person is looking at it."""

import asyncio
from collections.abc import Sequence
from dataclasses import dataclass, replace

from bot.features.review import archive
from bot.features.review.bookmark import Bookmark
from bot.features.sitters import sitter_of
from bot.features.tables.screens.parts import earlier_sitters, seat_names
from bot.features.tables.table import AnyTable
from bot.games.euchre.review.record import DealRecord
from bot.games.euchre.review.replay import Position, Unreplayable, replay
from bot.games.scene import Scene, Sitter
from bot.runtime.activities import Activities
from bot.runtime.custom_ids import UNKNOWN
from bot.values.refusal import Refusal
from storage import players
from storage.players import Player


@dataclass(frozen=True)
class Page:
    bookmark: Bookmark
    table: AnyTable
    sitters: tuple[Sitter, ...]
    asker: Player
    deals: Sequence[DealRecord]
    # Empty if this deal cannot be replayed.
    positions: Sequence[Position]
    may_share: bool = False

    @property
    def position(self) -> Position:
        return self.positions[self.bookmark.step]

    @property
    def seat(self) -> int | None:
        """The asker's seat, or None for an onlooker."""
        return self.table.seat_of(self.asker.id)

    @property
    def choices(self) -> dict[Bookmark, Position]:
        """The positions of this deal that the asker's own decisions led to."""
        return {
            self.bookmark._replace(step=step): position
            for step, position in enumerate(self.positions)
            if position.chosen_by(self.asker.id)
        }


def choices_in_game(page: Page) -> dict[Bookmark, Position]:
    """Finds the asker's decisions in the whole game. Replaying is slow, so the judge's process runs it."""
    choices: dict[Bookmark, Position] = {}
    for deal, record in enumerate(page.deals):
        bookmark = Bookmark(page.bookmark.table, deal)
        choices |= replace(page, bookmark=bookmark, positions=_replayed(page.table, record)).choices
    return choices


async def page_at(activities: Activities, bookmark: Bookmark, asker: Player) -> Page:
    table, deals = await archive.reviewable(activities, bookmark.table, asker.server_id)
    if bookmark.deal >= len(deals) or bookmark.step > len(deals[bookmark.deal].moves):
        raise Refusal(UNKNOWN)
    positions = await asyncio.to_thread(_replayed, table, deals[bookmark.deal])
    people = await players.by_id(activities.database, table.players)
    sitters = tuple(
        sitter_of(people[seat.player]) if seat.player else Sitter(name, computer=True)
        for seat, name in zip(table.seats, seat_names(table, people), strict=True)
    )
    if positions:
        view = positions[bookmark.step].view
        scene = Scene(view, sitters, earlier=earlier_sitters(table, people, None))
        sitters = scene.at(table.game.moment(view)).sitters
    return Page(bookmark, table, sitters, asker, deals, positions)


def _replayed(table: AnyTable, record: DealRecord) -> list[Position]:
    try:
        return replay(table.rules, record)
    except Unreplayable:
        return []
