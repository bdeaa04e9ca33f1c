"""Showing a person their tables."""

from collections.abc import Mapping, Sequence
from dataclasses import dataclass

from bot.features.games import Presentation
from bot.features.tables.screens import own_tables
from bot.ui.reply import Reply
from storage import players
from storage.database import Reader


@dataclass
class Lister:
    database: Reader
    presentations: Mapping[str, Presentation]

    async def send(self, reply: Reply, heading: str, entries: Sequence[own_tables.Line]) -> None:
        people = await players.by_id(self.database, {each for line in entries for each in line.table.players})
        screen = own_tables.screen(heading, entries, people, self.presentations)
        await reply.send(screen, private=not reply.in_dm)
