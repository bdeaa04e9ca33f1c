"""`/stud`."""

from typing import Literal

import discord
from discord import app_commands

from bot.games.stud.figures import earned
from bot.games.stud.game import GAME as RULES
from bot.games.stud.rules import LEAST_PLAYERS, MOST_PLAYERS
from bot.plugin import (
    TERMS,
    Board,
    Club,
    Figures,
    Form,
    GameSpec,
    Measure,
    PaceName,
    Presentation,
    TableGameCog,
    respond,
)
from bot.render.stud import draw_emblem, draw_hand, draw_table
from bot.text.stud import BLURB, NAME, PRIMER, StudWords
from bot.text.stud.results import figures_told

GAME = "stud"
PRESENTATION = Presentation(StudWords(), draw_table, draw_hand)
Suggestions = list[app_commands.Choice[str]]
Betting = Literal["limit", "no-limit"]
SPEC = GameSpec(
    key=GAME,
    name=NAME,
    game=RULES,
    primer=PRIMER,
    emoji="💰",
    lasts="A hand takes about 2 minutes, and you can leave after any.",
    forms=[Form(LEAST_PLAYERS, MOST_PLAYERS, BLURB)],
    board=Board(GAME, "Stud", Measure.TABLES, "/stud start", draw_emblem, order=40),
    presentation=PRESENTATION,
    figures=Figures(earned, figures_told),
)


class StudCog(TableGameCog, group_name=GAME, group_description=f"Play {NAME}, a seven-card stud"):
    @app_commands.command(description=f"Open a table of {NAME} in this channel")
    @app_commands.describe(
        players="How many seats, 2 to 7 (default: whoever joins)",
        ante="What everyone puts in each hand; the least bet is two antes (default: 5)",
        buy_in="The chips that each player brings (default: 200)",
        betting="Fixed bets, or any amount (default: limit)",
        kickers="Between two pairs of sevens, the other cards decide (default: they split)",
        hands="How many hands to play (default: 10)",
        **TERMS,
    )
    async def start(
        self,
        interaction: discord.Interaction,
        players: int | None = None,
        ante: int | None = None,
        buy_in: int | None = None,
        betting: Betting | None = None,
        kickers: bool | None = None,
        hands: int | None = None,
        pace: PaceName | None = None,
        private: bool | None = None,
    ) -> None:
        # It reads the options that were given by name, and hands them to the game.
        await respond(interaction, self.starting.start, GAME)

    @app_commands.command(description="Make the round's first bet")
    @app_commands.describe(amount="Such as: 25, 1.5k, half pot, pot, all (default: the least)")
    async def bet(self, interaction: discord.Interaction, amount: str = "") -> None:
        await respond(interaction, self.moves.typed, GAME, f"bet {amount}")

    @app_commands.command(name="raise", description="Raise the bet")
    @app_commands.describe(
        amount="The total to raise to, such as: 50, 1.5k, half pot, pot, all (default: the least)"
    )
    async def raise_to(self, interaction: discord.Interaction, amount: str = "") -> None:
        await respond(interaction, self.moves.typed, GAME, f"raise {amount}")

    @app_commands.command(description="Match the bet")
    async def call(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.moves.typed, GAME, "call")

    @app_commands.command(description="Stay in without betting")
    async def check(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.moves.typed, GAME, "check")

    @app_commands.command(description="Give up this hand")
    async def fold(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.moves.typed, GAME, "fold")

    @app_commands.command(description="Take your last card face up")
    async def up(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.moves.typed, GAME, "up")

    @app_commands.command(description="Take your last card face down")
    async def down(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.moves.typed, GAME, "down")

    @app_commands.command(description=f"How to play {NAME}")
    @app_commands.describe(betting="Which betting to explain (default: limit)")
    async def rules(self, interaction: discord.Interaction, betting: Betting | None = None) -> None:
        await respond(interaction, self.rulebook.asked, GAME)

    @bet.autocomplete("amount")
    async def suggest_bets(self, interaction: discord.Interaction, typing: str) -> Suggestions:
        return await self._amounts(interaction, "bet ", typing)

    @raise_to.autocomplete("amount")
    async def suggest_raises(self, interaction: discord.Interaction, typing: str) -> Suggestions:
        return await self._amounts(interaction, "raise ", typing)

    async def _amounts(self, interaction: discord.Interaction, verb: str, typing: str) -> Suggestions:
        found = await self.moves.suggestions(interaction, GAME, verb + typing)
        return [
            app_commands.Choice(name=each.name, value=each.value.removeprefix(verb))
            for each in found
            if each.value.startswith(verb)
        ]


async def setup(bot: Club) -> None:
    bot.services.registry.add_game(SPEC)
    await bot.add_cog(StudCog(bot.services))
