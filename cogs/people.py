"""`/preferences` and `/privacy`."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.people.privacy import PLAYER_DATA
from bot.features.people.requests.preferences import PreferencesRequests
from bot.features.people.requests.privacy import Privacy, PrivacyId
from bot.features.servers import languages
from bot.ui.interactions import offer_choices
from bot.ui.reply import respond
from bot.wiring import Club


class PreferencesCog(commands.Cog):
    def __init__(self, requests: PreferencesRequests) -> None:
        self.requests = requests

    @app_commands.command(description="See or change how your games are shown, on every server")
    @app_commands.describe(
        hand="A picture, or light: no picture, quick, and good with a screen reader",
        deck="Four colours give each suit its own",
        auto_play="Play a card or tile for you when it is the only legal one",
        language="Of the messages that only you see. Automatic follows Discord.",
    )
    async def preferences(
        self,
        interaction: discord.Interaction,
        hand: Literal["picture", "light", "automatic"] | None = None,
        deck: Literal["two-colour", "four-colour"] | None = None,
        auto_play: bool | None = None,
        language: str | None = None,
    ) -> None:
        await respond(interaction, self.requests.change)


class PrivacyCog(commands.GroupCog, group_name="privacy", group_description="What is stored about you"):
    def __init__(self, privacy: Privacy) -> None:
        self.privacy = privacy

    @app_commands.command(description="What this bot stores, and for how long")
    async def about(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.privacy.about)

    @app_commands.command(description="Get a copy of your data")
    async def export(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.privacy.export)

    @app_commands.command(description="Delete your data. It asks first.")
    async def delete(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.privacy.offer_deletion)


async def setup(bot: Club) -> None:
    services, registry = bot.services, bot.services.registry
    privacy = Privacy(
        services.activities, services.displays, services.rate_limit, registry.personal_data, registry.failures
    )
    registry.add_routes({PrivacyId: privacy.tapped})
    registry.add_personal_data(PLAYER_DATA)
    cog = PreferencesCog(PreferencesRequests(services.database, services.displays))
    offer_choices(cog.preferences, "language", languages.choices())
    await bot.add_cog(cog)
    await bot.add_cog(PrivacyCog(privacy))
