"""`/euchre learn`, and its buttons."""

from dataclasses import dataclass

from bot.features.lesson import screens
from bot.features.lesson.screens import LessonId
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.preferences import Preferences
from bot.values.screen import Screen
from storage import preferences
from storage.database import Database


@dataclass
class Lesson:
    database: Database
    rate_limit: UserRateLimit

    async def begin(self, reply: Reply) -> None:
        await reply.send(await self._screen(reply, LessonId(0)), private=True)

    async def tapped(self, reply: Reply, control: LessonId) -> None:
        await reply.update(await self._screen(reply, control))

    async def _screen(self, reply: Reply, control: LessonId) -> Screen:
        self.rate_limit.spend(reply, Cost.REVIEW_STEP)
        own = Preferences.read(await preferences.of_user(self.database, reply.interaction.user.id))
        return screens.after(control, reply.interaction.user.display_name, own.deck)
