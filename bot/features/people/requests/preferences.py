"""What `/preferences` does."""

from dataclasses import dataclass

import msgspec

from bot.features.people.preferences import screen
from bot.runtime.displays import Displays
from bot.ui import interactions, locales
from bot.ui.reply import Reply
from bot.values.language import speaking
from bot.values.preferences import Preferences
from storage import personal, preferences
from storage.database import Database


@dataclass
class PreferencesRequests:
    database: Database
    displays: Displays

    async def change(self, reply: Reply) -> None:
        """Saves any preferences that were given, and shows them all."""
        user_id, given = reply.interaction.user.id, interactions.options(reply.interaction)
        async with self.database.transaction() as transaction:
            before = Preferences.read(await preferences.of_user(transaction, user_id))
            after = msgspec.convert(msgspec.to_builtins(before) | given, Preferences)
            if after != before:
                await preferences.save(transaction, user_id, msgspec.json.encode(after).decode())
        for player in await personal.of_user(self.database, user_id):
            self.displays.reread(player)
        # Their language may have just changed.
        with speaking(await locales.of_asker(reply.interaction)):
            await reply.send(screen(after), private=True)
