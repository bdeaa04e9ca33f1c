"""`/chips`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.chips import requests as chips
from bot.ui.bot import Club
from bot.ui.reply import replying


@app_commands.allowed_contexts(guilds=True, dms=False)
class ChipsCog(commands.GroupCog, group_name="chips", group_description="Your play chips on this server"):
    def __init__(self, club: Club) -> None:
        self.club = club

    @app_commands.command(description="How many chips you have")
    async def balance(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await chips.balance(self.club, reply)

    @app_commands.command(description="Collect today's free chips")
    async def daily(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await chips.daily(self.club, reply)

    @app_commands.command(description="Give some of your chips to someone")
    @app_commands.describe(member="Who gets them", amount="Such as: 50, 1,000, 1.5k, all")
    async def give(self, interaction: discord.Interaction, member: discord.User, amount: str) -> None:
        async with replying(interaction) as reply:
            await chips.give(self.club, reply, member, amount)

    @app_commands.command(description="Where your chips came from and went")
    async def history(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await chips.history(self.club, reply)


async def setup(club: Club) -> None:
    await club.add_cog(ChipsCog(club))
