"""`/settings season`."""

from collections.abc import Callable
from dataclasses import dataclass

from bot.runtime.custom_ids import CustomId, Number
from bot.ui.interactions import managed_server
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.screen import Button, Screen
from storage import seasons
from storage.database import Database


class SeasonId(CustomId, frozen=True):
    """Names the season that it starts, so that a second tap starts no other."""

    forms = ("settings:season:{number}",)

    number: Number


@dataclass
class Seasons:
    database: Database
    clock: Callable[[], float]

    async def offer(self, reply: Reply) -> None:
        number = await seasons.current_season(self.database, managed_server(reply.interaction)) + 1
        text = tr("Start a new season? Its leaderboards count from now. All-time boards and wallets stay.")
        confirm = Button(tr("Start a new season"), str(SeasonId(number)), "danger")
        await reply.send(Screen(text, ((confirm,),)), private=True)

    async def tapped(self, reply: Reply, control: SeasonId) -> None:
        server_id = managed_server(reply.interaction)
        async with self.database.transaction() as transaction:
            number = await seasons.current_season(transaction, server_id)
            if control.number == number + 1:
                number = await seasons.start_season(transaction, server_id, self.clock())
        await reply.update(Screen(tr("Season {number} has begun.", number=number)))
