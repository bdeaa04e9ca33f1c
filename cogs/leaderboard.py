"""`/leaderboard` and `/stats`."""

from functools import partial

import discord
from discord import app_commands
from discord.ext import commands

from bot.boards import Board, Measure
from bot.features.leaderboards import requests as leaderboard
from bot.features.leaderboards import stats
from bot.text.boards.scores import PERIODS
from bot.ui.bot import Club
from bot.ui.reply import replying
from storage.boards import Period

BOARDS = {
    board.key: board
    for board in (
        Board("euchre", "Euchre", Measure.RATING, "/euchre start"),
        Board("dominoes", "Dominoes", Measure.RATING, "/dominoes start"),
        Board("fantan", "Fan Tan", Measure.RATING, "/fantan start"),
        Board("stud", "Stud", Measure.TABLES, "/stud start"),
        Board("slots", "Slots", Measure.SPINS, "/slots spin"),
        Board("chips", "Chips", Measure.FORTUNE, "/chips daily"),
    )
}


class LeaderboardCog(commands.Cog):
    def __init__(self, club: Club) -> None:
        self.club = club

    @app_commands.command(name="leaderboard", description="Who leads on this server, and where you stand")
    @app_commands.guild_only()
    @app_commands.describe(game="Which board (default: the leaders of all)", period="Default: all time")
    @app_commands.choices(
        game=[app_commands.Choice(name=board.name, value=key) for key, board in BOARDS.items()],
        period=[app_commands.Choice(name=name, value=key) for key, name in PERIODS.items()],
    )
    async def board(
        self, interaction: discord.Interaction, game: str = leaderboard.LEADERS, period: str = "all"
    ) -> None:
        async with replying(interaction) as reply:
            await leaderboard.asked(BOARDS, self.club, reply, game, Period(period))

    @app_commands.command(description="Games, wins, streaks and ratings")
    @app_commands.guild_only()
    @app_commands.describe(member="Whose (default: yours)")
    async def stats(self, interaction: discord.Interaction, member: discord.User | None = None) -> None:
        async with replying(interaction) as reply:
            await stats.asked(BOARDS.values(), self.club, reply, member or interaction.user)


async def setup(club: Club) -> None:
    club.routes[leaderboard.PREFIX] = partial(leaderboard.tapped, BOARDS)
    await club.add_cog(LeaderboardCog(club))
