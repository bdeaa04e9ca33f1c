"""Registers the game, and adds its commands."""

import discord
from discord import app_commands

from bot.plugin import (
    TERMS,
    Board,
    Club,
    Form,
    GameSpec,
    Measure,
    PaceName,
    Presentation,
    TableGameCog,
    respond,
)
from sevenfold.game import NAME, Sevenfold
from sevenfold.pictures import draw_emblem, draw_table
from sevenfold.words import BLURB, PRIMER, SevenfoldWords

KEY = "sevenfold"
SPEC = GameSpec(
    key=KEY,
    name=NAME,
    game=Sevenfold(),
    primer=PRIMER,
    forms=[Form(2, 2, BLURB)],
    board=Board(KEY, NAME, Measure.RATING, f"/{KEY} start", draw_emblem),
    presentation=Presentation(SevenfoldWords(), draw_table, draw_hand=draw_table),
)


class SevenfoldCog(TableGameCog, group_name=KEY, group_description=f"Play {NAME}"):
    @app_commands.command(description=f"Open a {NAME} table in this channel")
    @app_commands.describe(stake="Chips that each player puts in; the winner takes them", **TERMS)
    async def start(
        self,
        interaction: discord.Interaction,
        stake: int | None = None,
        pace: PaceName | None = None,
        private: bool | None = None,
    ) -> None:
        # `start` reads the options from the interaction, by name.
        await respond(interaction, self.starting.start, KEY)

    @app_commands.command(description="Play a card")
    @app_commands.describe(card="Its number")
    async def play(self, interaction: discord.Interaction, card: str) -> None:
        await respond(interaction, self.moves.typed, KEY, card)

    @app_commands.command(description=f"How to play {NAME}")
    async def rules(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.rulebook.asked, KEY)


async def setup(bot: Club) -> None:
    bot.services.registry.add_game(SPEC)
    await bot.add_cog(SevenfoldCog(bot.services))
