"""`/euchre daily`, and its buttons."""

from dataclasses import dataclass

from bot.features.daily import attempts, screens
from bot.features.daily.day import Day
from bot.features.daily.ids import DailyId
from bot.features.servers import settings as server_settings
from bot.features.tables.requests import finding
from bot.features.tables.table import AnyTable
from bot.runtime.activities import Activities
from bot.runtime.custom_ids import UNKNOWN
from bot.runtime.displays import Displays
from bot.ui import interactions, locales
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.phrases import countdown, lines
from bot.values.refusal import Refusal
from storage import daily, players


@dataclass
class DailyRequests:
    activities: Activities
    displays: Displays

    async def play(self, reply: Reply) -> None:
        """Deals today's attempt, or shows it again, or tells how it went."""
        database = self.activities.database
        own = await interactions.players_of(database, reply.interaction)
        if len(own) > 1:
            raise Refusal(
                tr("Each of your servers has its own daily deal. Use this in the one that you mean.")
            )
        self.displays.must_have_room()
        async with self.activities.batch() as batch:
            table = await attempts.todays(batch, own[0])
        if not table.is_final:
            await self.displays.answer_privately(reply, table, own[0].id, anew=True)
            return
        result = None
        if table.parent:
            day = await self._day_of(table)
            async with database.transaction() as transaction:
                result = await attempts.result(transaction, day, table)
        settings = await server_settings.load(database, table.server_id)
        next_deal = countdown(settings.day_ends(self.activities.clock()))
        await reply.send(screens.afterwards(table, result, next_deal), private=True)

    async def tapped(self, reply: Reply, control: DailyId) -> None:
        if control.action == "play":
            await self.play(reply)
        else:
            await self._share(
                reply, *await finding.table_and_player(self.activities, reply.interaction, control.table or 0)
            )

    async def _share(self, reply: Reply, table: AnyTable, player: int) -> None:
        database, day = self.activities.database, await self._day_of(table)
        if not ((attempt := await daily.attempt(database, player, day.day)) and attempt.points):
            raise Refusal(tr("You have no score for that day."))
        name = (await players.by_id(database, [player]))[player].name
        if reply.in_dm or not interactions.may_post(reply.interaction):
            how = tr("To post it, use `/euchre daily` in a channel, or copy it.")
            await reply.tell(lines(screens.shared(day.day, name, attempt.points, day.par).text, f"-# {how}"))
            return
        async with locales.for_everyone(reply.interaction):
            screen = screens.shared(day.day, name, attempt.points, day.par)
        async with database.transaction() as transaction:
            if not await daily.mark_shared(transaction, attempt.table_id, is_shared=True):
                raise Refusal(tr("You have already shared that score."))
        try:
            await reply.send(screen, private=False)
        except Exception:
            async with database.transaction() as transaction:
                await daily.mark_shared(transaction, attempt.table_id, is_shared=False)
            raise

    async def _day_of(self, table: AnyTable) -> Day:
        if not (table.parent and table.parent.kind == Day.kind):
            raise Refusal(UNKNOWN)
        return await self.activities.get(Day, table.parent.id)
