"""The rules of a game, a page at a time."""

from collections.abc import Callable, Mapping
from dataclasses import dataclass
from typing import Any

from bot.features.games import Presentation
from bot.features.servers import settings as server_settings
from bot.features.tables.ids import Action, RulesId, TableId
from bot.features.tables.table import AnyTable
from bot.games import GAMES
from bot.games.interface import Options
from bot.runtime.custom_ids import UNKNOWN
from bot.text import pages
from bot.ui import interactions
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage.database import Database


@dataclass
class Rulebook:
    database: Database
    presentations: Mapping[str, Presentation]
    rate_limit: UserRateLimit

    async def asked(self, reply: Reply, game: str) -> None:
        await reply.send(
            await self._as_played_here(reply, game, interactions.options(reply.interaction), 0), private=True
        )

    async def tapped(self, reply: Reply, control: RulesId) -> None:
        if control.game not in self.presentations:
            raise Refusal(UNKNOWN)
        given: Options = {control.option: control.value} if control.option and control.value else {}
        await reply.update(await self._as_played_here(reply, control.game, given, control.page))

    async def of_table(self, reply: Reply, table: AnyTable, number: int | None) -> None:
        screen = self._page(
            reply, table.game_key, table.rules, number or 0, lambda n: TableId(table.id, Action.RULES, n)
        )
        await (reply.send(screen, private=True) if number is None else reply.update(screen))

    async def _as_played_here(self, reply: Reply, game: str, given: Options, number: int) -> Screen:
        """Returns a page of the rules, with the options that the game's `start` would add on this server."""
        settings = await server_settings.load(self.database, reply.interaction.guild_id or 0)
        rules = GAMES[game].rules(**settings.options(game, given))
        # As the rules have it, since what was typed may not fit an id.
        option: list[Any] = [part for name in given for part in (name, str(getattr(rules, name)))]
        notice = f"\n**{server_settings.GAME_IS_OFF}**" if game in settings.games_off else ""
        return self._page(reply, game, rules, number, lambda n: RulesId(game, n, *option), notice)

    def _page(
        self,
        reply: Reply,
        game: str,
        rules: object,
        number: int,
        custom_id: Callable[[int], object],
        notice: str = "",
    ) -> Screen:
        presentation = self.presentations[game]
        text = presentation.words.rules(rules).replace("\n", f"{notice}\n", 1)
        screen = pages.page(text, number, custom_id, picture=presentation.example())
        if screen.picture:
            self.rate_limit.spend(reply, Cost.LOOK_UP)
        return screen
