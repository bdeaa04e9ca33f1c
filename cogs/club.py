"""`/club`."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.tournaments.night import Format
from bot.features.tournaments.requests import NightRequests
from bot.ui.reply import respond


@app_commands.allowed_contexts(guilds=True, dms=False)
class ClubCog(
    commands.GroupCog, group_name="club", group_description="An evening of Euchre with changing partners"
):
    def __init__(self, requests: NightRequests) -> None:
        self.requests = requests

    @app_commands.command(description="Post the sign-up for a club night, for 4 to 64 people")
    @app_commands.describe(
        format="Progressive (default): keep your own points. Duplicate: every table gets the same deals.",
        rounds="How many rounds, 1 to 12 (default: 4)",
        hands="Hands in a round, 1 to 16 (default: 4)",
    )
    async def open(
        self,
        interaction: discord.Interaction,
        format: Literal["progressive", "duplicate"] = "progressive",
        rounds: int = 4,
        hands: int = 4,
    ) -> None:
        await respond(interaction, self.requests.open, Format(format), rounds, hands)

    @app_commands.command(description="Begin the first round, or the next one without waiting")
    async def start(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.start)

    @app_commands.command(description="Everyone's place and total")
    async def standings(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.standings)

    @app_commands.command(description="End the club night now, with the rounds that are finished")
    async def end(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.end)
