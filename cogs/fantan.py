"""`/fantan`."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.tables.requests import moves
from bot.features.tables.requests.opening import start as open_table
from bot.games import GAMES
from bot.games.fantan.game import NAME, SEATING
from bot.presentations import Form, Listing, Look
from bot.render.fantan import EXAMPLE, draw_example, draw_hand, draw_table
from bot.screen import Picture
from bot.text.fantan import BLURB, EXAMPLE_ALT_TEXT, PRIMER, FanTanWords
from bot.ui.bot import Club
from bot.ui.reply import replying

GAME = "fantan"
LOOK = Look(
    FanTanWords(), draw_table, draw_hand, hints=True, example=Picture(draw_example, EXAMPLE, EXAMPLE_ALT_TEXT)
)


class FanTanCog(commands.GroupCog, group_name=GAME, group_description=f"Play {NAME}"):
    def __init__(self, club: Club) -> None:
        self.club = club

    @app_commands.command(description=f"Open a {NAME} table in this channel")
    @app_commands.describe(
        players=f"How many seats, {SEATING.least} to {SEATING.most} (default: whoever joins)",
        opening="How it starts: any seven (default), or the seven of diamonds",
        stake="Chips that each player puts in; the winners share them",
    )
    async def start(
        self,
        interaction: discord.Interaction,
        players: int | None = None,
        opening: Literal["any-seven", "seven-of-diamonds"] | None = None,
        stake: int | None = None,
    ) -> None:
        await open_table(self.club, interaction, GAME)

    @app_commands.command(description="Play a card")
    @app_commands.describe(card="Such as: 7D, 10s, jack of hearts")
    async def play(self, interaction: discord.Interaction, card: str) -> None:
        await moves.typed(self.club, interaction, GAME, card)

    @app_commands.command(description=f"How to play {NAME}")
    async def rules(self, interaction: discord.Interaction) -> None:
        async with replying(interaction) as reply:
            await reply.send(LOOK.rules(GAMES[GAME].rules()), private=True)

    @play.autocomplete("card")
    async def suggest_cards(
        self, interaction: discord.Interaction, typing: str
    ) -> list[app_commands.Choice[str]]:
        return await moves.suggestions(self.club, interaction, GAME, typing)


async def setup(club: Club) -> None:
    club.looks[GAME] = LOOK
    club.listings[GAME] = Listing(NAME, f"/{GAME} start", PRIMER, [Form(SEATING.least, SEATING.most, BLURB)])
    await club.add_cog(FanTanCog(club))
