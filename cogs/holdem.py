"""`/holdem`."""

import discord
from discord import app_commands

from bot.games.holdem.figures import earned
from bot.games.holdem.game import GAME as RULES
from bot.games.holdem.rules import HoldemRules
from bot.games.poker.rules import LEAST_PLAYERS
from bot.plugin import (
    TERMS,
    Board,
    Club,
    Figures,
    Form,
    GameSpec,
    Measure,
    PaceName,
    Phrase,
    Presentation,
    respond,
)
from bot.render.holdem import draw_emblem, draw_hand, draw_table
from bot.text.holdem import BLURB, PRIMER, HoldemWords, figures_told
from cogs._poker import OPTIONS, POKER_NIGHT, Betting, Format, PokerCog, huge_pot, rare_hand

GAME, NAME = "holdem", f"{HoldemRules.name} poker"
SPEC = GameSpec(
    key=GAME,
    name=Phrase("{game} poker", game=HoldemRules.name),
    game=RULES,
    primer=PRIMER,
    emoji="🤠",
    lasts=Phrase("A hand takes about a minute, and you can leave after any."),
    forms=[Form(LEAST_PLAYERS, HoldemRules.most_players, BLURB)],
    board=Board(GAME, Phrase("Hold'em poker"), Measure.TABLES, "/holdem start", draw_emblem, order=35),
    presentation=Presentation(HoldemWords(), draw_table, draw_hand),
    with_friends=POKER_NIGHT,
    figures=Figures(earned, figures_told),
    feats=(rare_hand(GAME, Phrase("Hold'em monster")), huge_pot(GAME, Phrase("Hold'em fortune"))),
)


class HoldemCog(PokerCog, group_name=GAME, group_description=f"Play {NAME}"):
    game = GAME

    @app_commands.command(description=f"Open a table of {NAME} in this channel")
    @app_commands.describe(
        players="How many seats, 2 to 9 (default: whoever joins)",
        big_blind="The least bet; the small blind is half of it (default: 2)",
        betting="Any amount, or fixed bets (default: no-limit)",
        **OPTIONS,
        **TERMS,
    )
    async def start(
        self,
        interaction: discord.Interaction,
        players: int | None = None,
        big_blind: int | None = None,
        buy_in: int | None = None,
        betting: Betting | None = None,
        format: Format | None = None,
        hands: int | None = None,
        pace: PaceName | None = None,
        private: bool | None = None,
    ) -> None:
        # It reads the options that were given by name, and hands them to the game.
        await respond(interaction, self.starting.start, GAME)

    @app_commands.command(description=f"How to play {NAME}")
    @app_commands.describe(betting="Which betting to explain (default: no-limit)")
    async def rules(self, interaction: discord.Interaction, betting: Betting | None = None) -> None:
        await respond(interaction, self.rulebook.asked, GAME)


async def setup(bot: Club) -> None:
    bot.services.registry.add_game(SPEC)
    await bot.add_cog(HoldemCog(bot.services))
