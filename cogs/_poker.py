"""The commands and the feats that every poker has."""

from typing import Literal

import discord
from discord import app_commands

from bot.features.tables.requests.topping_up import ToppingUp
from bot.games.interface import Options
from bot.games.poker import feats
from bot.plugin import Feat, Services, TableGameCog, respond
from bot.render.poker import signs
from bot.values.language import Phrase, Text

Suggestions = list[app_commands.Choice[str]]
Betting = Literal["limit", "no-limit"]
Format = Literal["cash", "tournament"]
POKER_NIGHT: dict[Text, Options] = {Phrase("Poker night"): {"format": "tournament"}}
# The options of `start` that are the same in every poker, as Discord describes them.
OPTIONS = {
    "buy_in": "The chips that each player brings, or a tournament's fee (default: 200)",
    "format": "cash (default): come and go; tournament: one fee, rising stakes, the last with chips wins",
    "hands": "How many hands a cash game has (default: 10)",
}


def rare_hand(game: str, name: Text) -> Feat:
    return Feat(
        key=f"{game}_rare_hand",
        name=name,
        how=Phrase("Win with quads or a straight flush"),
        line=Phrase("{name} won with four of a kind or a straight flush!"),
        done_by=feats.rare_hand,
        draw_sign=signs.rare_hand,
    )


def huge_pot(game: str, name: Text) -> Feat:
    return Feat(
        key=f"{game}_huge_pot",
        name=name,
        how=Phrase("Win a pot of two buy-ins"),
        line=Phrase("{name} took a huge pot!"),
        done_by=feats.huge_pot,
        draw_sign=signs.huge_pot,
    )


class PokerCog(TableGameCog):
    """A subclass adds `start` and `rules`. `game` is its key."""

    game: str

    def __init__(self, services: Services) -> None:
        super().__init__(services)
        self.topping_up = ToppingUp(services.activities, services.displays, self.moves.lister)

    @app_commands.command(description="Make the round's first bet")
    @app_commands.describe(amount="Such as: 25, 1.5k, half pot, pot, all (default: the least)")
    async def bet(self, interaction: discord.Interaction, amount: str = "") -> None:
        await respond(interaction, self.moves.typed, self.game, f"bet {amount}")

    @app_commands.command(name="raise", description="Raise the bet")
    @app_commands.describe(
        amount="The total to raise to, such as: 50, 1.5k, half pot, pot, all (default: the least)"
    )
    async def raise_to(self, interaction: discord.Interaction, amount: str = "") -> None:
        await respond(interaction, self.moves.typed, self.game, f"raise {amount}")

    @app_commands.command(description="Match the bet")
    async def call(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.moves.typed, self.game, "call")

    @app_commands.command(description="Stay in without betting")
    async def check(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.moves.typed, self.game, "check")

    @app_commands.command(description="Give up this hand")
    async def fold(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.moves.typed, self.game, "fold")

    @app_commands.command(description="Add chips from your wallet to your stack, from the next deal")
    @app_commands.describe(amount="How many chips (default: up to the buy-in)")
    async def topup(self, interaction: discord.Interaction, amount: str = "") -> None:
        await respond(interaction, self.topping_up.typed, self.game, amount)

    @bet.autocomplete("amount")
    async def suggest_bets(self, interaction: discord.Interaction, typing: str) -> Suggestions:
        return await self._amounts(interaction, "bet ", typing)

    @raise_to.autocomplete("amount")
    async def suggest_raises(self, interaction: discord.Interaction, typing: str) -> Suggestions:
        return await self._amounts(interaction, "raise ", typing)

    async def _amounts(self, interaction: discord.Interaction, verb: str, typing: str) -> Suggestions:
        found = await self.moves.suggestions(interaction, self.game, verb + typing)
        return [
            app_commands.Choice(name=each.name, value=each.value.removeprefix(verb))
            for each in found
            if each.value.startswith(verb)
        ]
