"""`/euchre learn`, and its buttons."""

from dataclasses import dataclass

from bot.features.lesson import screens
from bot.features.lesson.screens import LessonId
from bot.games.scene import Sitter
from bot.ui import avatars
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.names import plain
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
        user = reply.interaction.user
        own = Preferences.read(await preferences.of_user(self.database, user.id))
        learner = Sitter(plain(user.display_name), username=user.name, avatar=avatars.path_of(user))
        return screens.after(control, learner, own.deck)
