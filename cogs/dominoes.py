"""`/dominoes`."""

from typing import Literal

import discord
from discord import app_commands

from bot.games.dominoes.feats import out_on_a_double
from bot.games.dominoes.game import GAME as RULES
from bot.games.dominoes.game import NAME, SEATING
from bot.games.shedding.figures import earned
from bot.plugin import (
    TERMS,
    Board,
    Club,
    Feat,
    Figures,
    Form,
    GameSpec,
    LeagueForm,
    Measure,
    PaceName,
    Phrase,
    Presentation,
    TableGameCog,
    respond,
)
from bot.render.boards import signs
from bot.render.dominoes import EXAMPLE, draw_emblem, draw_example, draw_hand, draw_table
from bot.text.dominoes import BLURB, EXAMPLE_ALT_TEXT, PRIMER, DominoesWords
from bot.text.shedding import figures_told
from bot.values.screen import Picture

GAME = "dominoes"
PRESENTATION = Presentation(
    DominoesWords(),
    draw_table,
    draw_hand,
    hints=True,
    example=lambda: Picture(draw_example, EXAMPLE, str(EXAMPLE_ALT_TEXT), low_priority=True),
)
NO_HANDS = Phrase("A game of dominoes is a single deal, so `hands` is only for Euchre.")
DOUBLE_OUT = Feat(
    key="out-on-a-double",
    name=Phrase("Double out"),
    how=Phrase("Win at dominoes by going out on a double"),
    line=Phrase("{name} went out on a double!"),
    done_by=out_on_a_double,
    draw_sign=signs.double,
)
SPEC = GameSpec(
    key=GAME,
    name=NAME,
    game=RULES,
    primer=PRIMER,
    emoji="🔺",
    lasts=Phrase("A game takes about 3 minutes."),
    forms=[Form(SEATING.least, SEATING.most, BLURB)],
    league_forms=[LeagueForm(GAME, Phrase("Dominoes"), {"players": 2}, why_no_hands=NO_HANDS)],
    board=Board(GAME, Phrase("Dominoes"), Measure.RATING, "/dominoes start", draw_emblem, order=20),
    presentation=PRESENTATION,
    figures=Figures(earned, figures_told),
    feats=[DOUBLE_OUT],
)


class DominoesCog(TableGameCog, group_name=GAME, group_description="Play Sevens dominoes"):
    @app_commands.command(description="Open a Sevens dominoes table in this channel")
    @app_commands.describe(
        players=f"How many seats, {SEATING.least} to {SEATING.most} (default: whoever joins)",
        lead="How it starts: the highest double (default), any tile, or one from the boneyard",
        stake="Chips that each player puts in; the winners share them",
        **TERMS,
    )
    async def start(
        self,
        interaction: discord.Interaction,
        players: int | None = None,
        lead: Literal["double", "any", "boneyard"] | None = None,
        stake: int | None = None,
        pace: PaceName | None = None,
        private: bool | None = None,
    ) -> None:
        # It reads the options that were given by name, and hands them to the game.
        await respond(interaction, self.starting.start, GAME)

    @app_commands.command(description="Play a tile")
    @app_commands.describe(tile="Such as: 6-3, 63, double six")
    async def play(self, interaction: discord.Interaction, tile: str) -> None:
        await respond(interaction, self.moves.typed, GAME, tile)

    @app_commands.command(description="How to play Sevens dominoes")
    async def rules(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.rulebook.asked, GAME)

    @play.autocomplete("tile")
    async def suggest_tiles(
        self, interaction: discord.Interaction, typing: str
    ) -> list[app_commands.Choice[str]]:
        return await self.moves.suggestions(interaction, GAME, typing)


async def setup(bot: Club) -> None:
    bot.services.registry.add_game(SPEC)
    await bot.add_cog(DominoesCog(bot.services))
