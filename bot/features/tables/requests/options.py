"""The lobby's "Options", and the button on its tip."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.features.games import Presentation
from bot.features.servers import settings as server_settings
from bot.features.tables import options
from bot.features.tables.ids import OptionsId
from bot.features.tables.requests import finding
from bot.features.tables.requests.gathering import Gathering
from bot.features.tables.screens import options as screens
from bot.features.tables.table import AnyTable
from bot.runtime.activities import Activities
from bot.runtime.activity import TransitionContext
from bot.runtime.displays import Displays
from bot.ui.reply import Reply
from bot.values.refusal import Refusal


@dataclass
class OptionsRequests:
    activities: Activities
    displays: Displays
    presentations: Mapping[str, Presentation]
    gathering: Gathering

    async def tapped(self, reply: Reply, control: OptionsId) -> None:
        table, player = await finding.table_and_player(self.activities, reply.interaction, control.table)
        options.must_be_host(table, player)
        settings = await server_settings.load(self.activities.database, table.server_id)
        words, picked = self.presentations[table.game_key].words, control.value or reply.entered

        def choose(table: AnyTable, change: TransitionContext) -> AnyTable:
            for menu in (each for each in screens.menus(table, words) if each.key == control.menu):
                for value in (each for each in menu.values if str(each.value) == picked):
                    after = options.choose(table, change, player, menu.sets(value))
                    if after.is_for_chips and (after.price > table.price or not table.is_for_chips):
                        settings.allow_stake(after.price)
                    return after
            raise Refusal("That does not go with the table as it now is, so nothing has changed.")

        if control.value:
            await self.displays.answer_in_place(reply, table, after=self.activities.change(table, choose))
            return
        before = table
        if control.menu not in (None, screens.ALL):
            table = await self.activities.change(table, choose)
        key = picked if control.menu == screens.ALL else control.menu
        screen = screens.screen(table, words, key, settings.largest_stake)
        await (reply.update(screen) if control.menu else reply.send(screen, private=True))
        await self.gathering.ask_to_confirm(reply, before, table)
