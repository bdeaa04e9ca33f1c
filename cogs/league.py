"""`/league`."""

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.tables.requests.starting import PaceName
from bot.features.tables.terms import TablePace
from bot.features.tournaments.ids import LeagueId, Outcome, ResultsId, RulingId
from bot.features.tournaments.leagues import forms
from bot.features.tournaments.leagues.handler import Leagues
from bot.features.tournaments.privacy import LEAGUE_DATA
from bot.features.tournaments.requests.leagues import LeagueRequests
from bot.features.tournaments.requests.rulings import RulingRequests
from bot.features.tournaments.requests.shortcuts import LEAGUE_SHORTCUT, FindLeagueId, LeagueShortcut
from bot.ui.interactions import offer_choices
from bot.ui.reply import respond
from bot.wiring import Club


@app_commands.allowed_contexts(guilds=True, dms=False)
class LeagueCog(commands.GroupCog, group_name="league", group_description="A round robin, at a round a week"):
    def __init__(self, requests: LeagueRequests, rulings: RulingRequests) -> None:
        self.requests, self.rulings = requests, rulings

    @app_commands.command(description="Post the sign-up for a league, for 2 to 32 players or pairs")
    @app_commands.describe(
        game="What it plays", hands="For Euchre: hands in a fixture, 1 to 16 (default: a whole game)"
    )
    async def open(self, interaction: discord.Interaction, game: str, hands: int | None = None) -> None:
        await respond(interaction, self.requests.open, game, hands)

    @app_commands.command(description="Enter the league")
    @app_commands.describe(
        partner="For pairs: your partner, who must agree", name="For pairs: what yours is called"
    )
    async def join(
        self, interaction: discord.Interaction, partner: discord.User | None = None, name: str | None = None
    ) -> None:
        await respond(interaction, self.requests.join, partner, name)

    @app_commands.command(description="Leave the league for good. Once it has begun, you cannot come back.")
    async def leave(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.leave)

    @app_commands.command(description="Draw the fixtures, and begin the first week")
    async def start(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.start)

    @app_commands.command(description="Open your next fixture, and invite the others to it")
    @app_commands.describe(
        pace="slow (default): 24 hours a turn; relaxed: 10 minutes a turn; live; fast: 20 seconds a turn",
        opponent="To play your fixture against them, early if need be",
    )
    async def play(
        self, interaction: discord.Interaction, pace: PaceName = "slow", opponent: discord.User | None = None
    ) -> None:
        await respond(interaction, self.requests.play, TablePace(pace), opponent)

    @app_commands.command(description="Have someone stand in for one of your pair, in your next fixture")
    @app_commands.describe(member="Who plays", instead_of="Whose seat they take (default: your partner's)")
    async def substitute(
        self, interaction: discord.Interaction, member: discord.User, instead_of: discord.User | None = None
    ) -> None:
        await respond(interaction, self.requests.substitute, member, instead_of)

    @app_commands.command(description="Who meets whom this round, and all your own fixtures")
    async def fixtures(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.show, "fixtures")

    @app_commands.command(description="Everyone's place and points")
    async def standings(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.show, "standings")

    @app_commands.command(description="Set or correct a fixture's result, as its organiser")
    @app_commands.describe(
        winner="Someone on the side that won",
        loser="Someone on the other side",
        outcome="win (default); draw; nobody, for no points to either; or undo, to take a ruling back",
        round="If they meet twice: the round's number (default: you are asked)",
    )
    async def result(
        self,
        interaction: discord.Interaction,
        winner: discord.User,
        loser: discord.User,
        outcome: Outcome = "win",
        round: int | None = None,
    ) -> None:
        await respond(interaction, self.rulings.result, (winner, loser), outcome, round)

    @app_commands.command(description="End the league now, with no champion")
    async def end(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.end)


async def setup(bot: Club) -> None:
    services, registry = bot.services, bot.services.registry
    leagues = LeagueRequests(services.activities, services.displays, registry.games)
    rulings = RulingRequests(services.activities, leagues)
    cog = LeagueCog(leagues, rulings)

    def list_the_forms() -> None:
        leagues.on_offer = forms.on_offer(registry.games)
        names = {
            key: f"{form.name}, {'in pairs' if form.size > 1 else 'singly'}"
            for key, (_, form) in leagues.on_offer.items()
        }
        offer_choices(cog.open, "game", names)

    registry.when_loaded.append(list_the_forms)
    registry.add_handlers(Leagues(registry.games))
    registry.add_routes({LeagueId: leagues.tapped, ResultsId: rulings.browse, RulingId: rulings.tapped})
    registry.add_routes({FindLeagueId: LeagueShortcut(leagues).tapped})
    registry.shortcuts.append(LEAGUE_SHORTCUT)
    registry.add_personal_data(LEAGUE_DATA)
    await bot.add_cog(cog)
