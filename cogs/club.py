"""`/club`."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.tournaments.ids import NightId, UnscheduleId
from bot.features.tournaments.nights.handler import Nights
from bot.features.tournaments.nights.night import Format
from bot.features.tournaments.nights.weekly.handler import Schedules
from bot.features.tournaments.nights.weekly.times import DAYS
from bot.features.tournaments.privacy import NIGHT_DATA
from bot.features.tournaments.requests.nights import NightRequests
from bot.features.tournaments.requests.schedules import Play, ScheduleRequests
from bot.features.tournaments.requests.shortcuts import NIGHT_SHORTCUT, FindNightId, NightShortcut
from bot.render.boards.emblems import club_trophy
from bot.ui.reply import respond
from bot.values.boards import Board, Measure
from bot.values.language import Phrase
from bot.wiring import Club

FormatName = Literal["progressive", "duplicate", "pairs"]
_PLAY = {
    "format": "Progressive (default): partners change. Duplicate: all get the same deals. Pairs: they stay.",
    "rounds": "How many rounds, 1 to 12 (default: 4)",
    "hands": "Hands in a round, 1 to 16 (default: 4)",
}


@app_commands.allowed_contexts(guilds=True, dms=False)
class ClubCog(
    commands.GroupCog, group_name="club", group_description="An evening of Euchre for the whole server"
):
    def __init__(self, requests: NightRequests, schedules: ScheduleRequests) -> None:
        self.requests, self.schedules = requests, schedules

    @app_commands.command(description="Post the sign-up for a club night, for 4 to 64 people")
    @app_commands.describe(**_PLAY)
    async def open(
        self,
        interaction: discord.Interaction,
        format: FormatName = "progressive",
        rounds: int = 4,
        hands: int = 4,
    ) -> None:
        await respond(interaction, self.requests.open, Format(format), rounds, hands)

    @app_commands.command(description="Hold a night here every week, which starts by itself (Manage Server)")
    @app_commands.describe(day="Which day", time="In the server's time zone, such as 19:30 or 7pm", **_PLAY)
    @app_commands.choices(day=[app_commands.Choice(name=day, value=day) for day in DAYS])
    async def schedule(
        self,
        interaction: discord.Interaction,
        day: str,
        time: str,
        format: FormatName = "progressive",
        rounds: int = 4,
        hands: int = 4,
    ) -> None:
        await respond(interaction, self.schedules.schedule, day, time, Play(Format(format), rounds, hands))

    @app_commands.command(description="Take a weekly night off the schedule (Manage Server)")
    async def unschedule(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.schedules.unschedule)

    @app_commands.command(description="Sign up for a night of pairs with a partner, who then names you")
    @app_commands.describe(member="Your partner")
    async def partner(self, interaction: discord.Interaction, member: discord.User) -> None:
        await respond(interaction, self.requests.partner, member)

    @app_commands.command(description="Begin the first round, or the next one without waiting")
    async def start(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.start)

    @app_commands.command(description="Everyone's place and total")
    async def standings(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.standings)

    @app_commands.command(description="End the club night now, with the rounds that are finished")
    async def end(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.end)


async def setup(bot: Club) -> None:
    services, registry = bot.services, bot.services.registry
    nights, schedules = (
        NightRequests(services.activities, services.displays),
        ScheduleRequests(services.activities),
    )
    registry.add_board(
        Board("club", Phrase("Club nights"), Measure.NIGHTS, "/club open", club_trophy, order=80)
    )
    registry.add_handlers(Nights(services.discord_port, services.search_pool), Schedules())
    registry.add_routes({NightId: nights.tapped, UnscheduleId: schedules.tapped})
    registry.add_routes({FindNightId: NightShortcut(nights).tapped})
    registry.shortcuts.append(NIGHT_SHORTCUT)
    registry.add_personal_data(NIGHT_DATA)
    await bot.add_cog(ClubCog(nights, schedules))
