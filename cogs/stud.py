"""`/stud`."""

import discord
from discord import app_commands

from bot.games.poker.rules import LEAST_PLAYERS
from bot.games.stud import feats
from bot.games.stud.figures import earned
from bot.games.stud.game import GAME as RULES
from bot.games.stud.rules import StudRules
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
    respond,
)
from bot.render.poker import signs
from bot.render.stud import draw_emblem, draw_hand, draw_table
from bot.text.stud import BLURB, PRIMER, StudWords, figures_told
from cogs._poker import OPTIONS, POKER_NIGHT, Betting, Format, PokerCog, huge_pot, rare_hand

GAME, NAME = "stud", f"{StudRules.name} poker"
PRESENTATION = Presentation(StudWords(), draw_table, draw_hand)
SEVENS = Feat(
    key="stud_sevens",
    name=Phrase("Sevens take all"),
    how=Phrase("Take a pot with a pair of sevens"),
    line=Phrase("{name} showed sevens, and took it all!"),
    done_by=feats.sevens,
    draw_sign=signs.seven,
)
SPEC = GameSpec(
    key=GAME,
    name=Phrase("{game} poker", game=StudRules.name),
    game=RULES,
    primer=PRIMER,
    emoji="💰",
    lasts=Phrase("A hand takes about 2 minutes, and you can leave after any."),
    forms=[Form(LEAST_PLAYERS, StudRules.most_players, BLURB)],
    board=Board(GAME, Phrase("Stud poker"), Measure.TABLES, "/stud start", draw_emblem, order=40),
    presentation=PRESENTATION,
    with_friends=POKER_NIGHT,
    figures=Figures(earned, figures_told),
    feats=(rare_hand(GAME, Phrase("Stud monster")), huge_pot(GAME, Phrase("Stud fortune")), SEVENS),
)


class StudCog(PokerCog, group_name=GAME, group_description=f"Play {NAME}, a seven-card stud"):
    game = GAME

    @app_commands.command(description=f"Open a table of {NAME} in this channel")
    @app_commands.describe(
        players="How many seats, 2 to 7 (default: whoever joins)",
        ante="What everyone puts in each hand; the least bet is two antes (default: 5)",
        betting="Fixed bets, or any amount (default: limit, but no-limit in a tournament)",
        kickers="Between two pairs of sevens, the other cards decide (default: they split)",
        **OPTIONS,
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
        format: Format | None = None,
        hands: int | None = None,
        pace: PaceName | None = None,
        private: bool | None = None,
    ) -> None:
        # It reads the options that were given by name, and hands them to the game.
        await respond(interaction, self.starting.start, GAME)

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


async def setup(bot: Club) -> None:
    bot.services.registry.add_game(SPEC)
    await bot.add_cog(StudCog(bot.services))
