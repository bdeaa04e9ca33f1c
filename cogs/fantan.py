"""`/fantan`."""

from typing import Literal

import discord
from discord import app_commands

from bot.games.fantan.feats import out_on_a_seven
from bot.games.fantan.game import GAME as RULES
from bot.games.fantan.game import NAME, SEATING
from bot.games.shedding.figures import earned
from bot.plugin import (
    TERMS,
    Board,
    Club,
    Feat,
    Figures,
    Form,
    GameSpec,
    Measure,
    PaceName,
    Phrase,
    Presentation,
    TableGameCog,
    respond,
)
from bot.render.boards import signs
from bot.render.fantan import EXAMPLE, draw_emblem, draw_example, draw_hand, draw_table
from bot.text.fantan import BLURB, EXAMPLE_ALT_TEXT, PRIMER, FanTanWords
from bot.text.shedding import figures_told
from bot.values.screen import Picture

GAME = "fantan"
PRESENTATION = Presentation(
    FanTanWords(),
    draw_table,
    draw_hand,
    hints=True,
    example=lambda: Picture(draw_example, EXAMPLE, str(EXAMPLE_ALT_TEXT), low_priority=True),
)
LAST_SEVEN = Feat(
    key="out-on-a-seven",
    name=Phrase("Last seven"),
    how=Phrase("Win at Fan Tan by going out on a seven"),
    line=Phrase("{name} kept a seven to the very end, and went out on it!"),
    done_by=out_on_a_seven,
    draw_sign=signs.last_seven,
)
SPEC = GameSpec(
    key=GAME,
    name=NAME,
    game=RULES,
    primer=PRIMER,
    emoji="🪭",
    lasts=Phrase("A game takes about 5 minutes."),
    forms=[Form(SEATING.least, SEATING.most, BLURB)],
    board=Board(GAME, NAME, Measure.RATING, "/fantan start", draw_emblem, order=30),
    presentation=PRESENTATION,
    figures=Figures(earned, figures_told),
    feats=[LAST_SEVEN],
)


class FanTanCog(TableGameCog, group_name=GAME, group_description=f"Play {NAME}"):
    @app_commands.command(description=f"Open a {NAME} table in this channel")
    @app_commands.describe(
        players=f"How many seats, {SEATING.least} to {SEATING.most} (default: whoever joins)",
        opening="How it starts: any seven (default), or the seven of diamonds",
        stake="Chips that each player puts in; the winners share them",
        **TERMS,
    )
    async def start(
        self,
        interaction: discord.Interaction,
        players: int | None = None,
        opening: Literal["any-seven", "seven-of-diamonds"] | None = None,
        stake: int | None = None,
        pace: PaceName | None = None,
        private: bool | None = None,
    ) -> None:
        # It reads the options that were given by name, and hands them to the game.
        await respond(interaction, self.starting.start, GAME)

    @app_commands.command(description="Play a card")
    @app_commands.describe(card="Such as: 7D, 10s, jack of hearts")
    async def play(self, interaction: discord.Interaction, card: str) -> None:
        await respond(interaction, self.moves.typed, GAME, card)

    @app_commands.command(description=f"How to play {NAME}")
    async def rules(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.rulebook.asked, GAME)

    @play.autocomplete("card")
    async def suggest_cards(
        self, interaction: discord.Interaction, typing: str
    ) -> list[app_commands.Choice[str]]:
        return await self.moves.suggestions(interaction, GAME, typing)


async def setup(bot: Club) -> None:
    bot.services.registry.add_game(SPEC)
    await bot.add_cog(FanTanCog(bot.services))
