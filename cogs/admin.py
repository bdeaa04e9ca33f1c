"""`/settings`."""

from typing import Literal

import discord
from discord import app_commands
from discord.ext import commands

from bot.features.chips.history import MemberHistoryId
from bot.features.chips.requests import ChipsRequests
from bot.features.guide.requests import suggest_forms
from bot.features.imports.handler import Imports
from bot.features.imports.privacy import IMPORT_DATA
from bot.features.imports.requests import ImportRequests
from bot.features.imports.screens import ImportId
from bot.features.leaderboards.requests.seasons import SeasonId, Seasons
from bot.features.roles.requests import RoleRequests
from bot.features.roles.screens import OfferId
from bot.features.servers import days, languages
from bot.features.servers.departures import GuildCleanups
from bot.features.servers.requests import set_up, settings
from bot.features.servers.requests.check import Check
from bot.games.euchre.variants.house_rules import HOUSE_RULES
from bot.ui.interactions import home_channel, offer_choices, options
from bot.ui.payloads import MOST_SUGGESTIONS
from bot.ui.reply import respond
from bot.wiring import Club


@app_commands.allowed_contexts(guilds=True, dms=False)
@app_commands.default_permissions(manage_guild=True)
class SettingsCog(commands.GroupCog, group_name="settings", group_description="This server's settings"):
    def __init__(
        self,
        requests: settings.SettingsRequests,
        seasons: Seasons,
        wallets: ChipsRequests,
        checker: Check,
        roles: RoleRequests,
        imports: ImportRequests,
    ) -> None:
        self.requests, self.seasons, self.wallets, self.checker = requests, seasons, wallets, checker
        self.roles, self.imports = roles, imports

    @app_commands.command(description="Show this server's settings")
    async def show(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.requests.change, lambda unchanged: unchanged)

    @app_commands.command(description="Try all that the bot needs of Discord from this channel, and report")
    async def check(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.checker.run)

    @app_commands.command(description="Say whether this channel is one for tables, or for slots")
    @app_commands.describe(
        kind="Tables, or the slot machines", allow="Once any channel is named, only named ones are allowed"
    )
    async def channel(
        self, interaction: discord.Interaction, kind: Literal["tables", "slots"], allow: settings.ChannelRule
    ) -> None:
        await respond(
            interaction, self.requests.change, settings.channel(kind, allow, home_channel(interaction))
        )

    @app_commands.command(description="Turn a game on or off")
    @app_commands.describe(game="Which game", on="Whether it can be started")
    async def game(
        self,
        interaction: discord.Interaction,
        game: str,
        on: bool,
    ) -> None:
        await respond(interaction, self.requests.change, settings.game(game, on=on))

    @app_commands.command(description="Set how long a person has for a move")
    @app_commands.describe(seconds="From 30 to 600")
    async def turn(self, interaction: discord.Interaction, seconds: int) -> None:
        await respond(interaction, self.requests.change, settings.numbers(turn_seconds=seconds))

    @app_commands.command(description="Set the free chips, and the most that can be bet")
    @app_commands.describe(
        starting="What a newcomer has",
        daily="What /chips daily gives",
        largest_stake="The most for a seat, as a stake or a buy-in",
        largest_bet="The most for one spin, on all its lines together",
        daily_gifts="The most that one person can give away in a day. 1000000000 is no cap.",
    )
    async def chips(
        self,
        interaction: discord.Interaction,
        starting: int | None = None,
        daily: int | None = None,
        largest_stake: int | None = None,
        largest_bet: int | None = None,
        daily_gifts: int | None = None,
    ) -> None:
        change = settings.numbers(
            starting_chips=starting,
            daily_chips=daily,
            largest_stake=largest_stake,
            largest_bet=largest_bet,
            daily_gifts=daily_gifts,
        )
        await respond(interaction, self.requests.change, change)

    @app_commands.command(
        description="Set the Euchre that /euchre start opens. What you leave out is as standard."
    )
    @app_commands.describe(
        variant="The usual variant",
        **{key: str(rule.explanation) for key, rule in HOUSE_RULES.items()},
    )
    async def euchre(
        self,
        interaction: discord.Interaction,
        variant: str | None = None,
        target: int | None = None,
        win_by: int | None = None,
        hands: int | None = None,
        stick_the_dealer: bool | None = None,
        canadian_loner: bool | None = None,
        defend_alone: bool | None = None,
        farmers_hand: Literal["redeal", "go-under"] | None = None,
        no_trump: bool | None = None,
        bennies: int | None = None,
        top_trumps: Literal["jokers", "deuces"] | None = None,
        call_for_best: bool | None = None,
        loner_needs_five: bool | None = None,
        natural_trump: bool | None = None,
        ace_no_face: bool | None = None,
        discard_upcard: bool | None = None,
    ) -> None:
        await respond(
            interaction, self.requests.change, settings.usual_options("euchre", options(interaction))
        )

    @euchre.autocomplete("variant")
    async def suggest_variants(
        self, interaction: discord.Interaction, typing: str
    ) -> list[app_commands.Choice[str]]:
        spec = self.requests.games.get("euchre")
        return suggest_forms(spec.forms if spec else (), typing, None)

    @app_commands.command(description="Set when this server's day turns, for the daily deal and daily chips")
    @app_commands.describe(zone="A city, country or zone, such as Chicago, UK or EST (default: UTC)")
    async def timezone(self, interaction: discord.Interaction, zone: str) -> None:
        change = settings.timezone(zone, self.requests.activities.clock())
        await respond(interaction, self.requests.change, change)

    @timezone.autocomplete("zone")
    async def suggest_zones(
        self, interaction: discord.Interaction, typing: str
    ) -> list[app_commands.Choice[str]]:
        zones = days.zones_like(typing)[:MOST_SUGGESTIONS]
        return [app_commands.Choice(name=zone.replace("_", " "), value=zone) for zone in zones]

    @app_commands.command(description="Set the language of this server's public messages")
    @app_commands.describe(language="With automatic, each is in the language of whoever opened it")
    async def language(self, interaction: discord.Interaction, language: str) -> None:
        await respond(interaction, self.requests.change, settings.language(language))

    @app_commands.command(description="Post yesterday's best at the daily deal in this channel, once a day")
    @app_commands.describe(on="False stops it (default: true)")
    async def daily(self, interaction: discord.Interaction, on: bool = True) -> None:
        await respond(interaction, self.requests.post_daily_here, on=on)

    @app_commands.command(description="Keep the picture of a rare hand or a big spin in its channel")
    @app_commands.describe(on="False stops it (default: true)")
    async def moments(self, interaction: discord.Interaction, on: bool = True) -> None:
        await respond(interaction, self.requests.change, settings.moments(on=on))

    @app_commands.command(description="Start a new season of the leaderboards")
    async def season(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.seasons.offer)

    @app_commands.command(description="Correct someone's wallet. Their history will show that you did.")
    @app_commands.describe(member="Whose wallet", change="Such as: +500, -1k, -all")
    async def wallet(self, interaction: discord.Interaction, member: discord.User, change: str) -> None:
        await respond(interaction, self.wallets.correct, member, change)

    @app_commands.command(description="Page through someone's transfers")
    @app_commands.describe(member="Whose")
    async def history(self, interaction: discord.Interaction, member: discord.User) -> None:
        await respond(interaction, self.wallets.show_member_history, member)

    @app_commands.command(
        description="Sell a role or give it to a board's leader. With neither, take it off."
    )
    @app_commands.describe(
        role="One that cannot moderate, below your highest and mine",
        price="Its price in /chips shop",
        board="Whoever leads this board has it",
        period="Of that board (default: all time)",
    )
    async def role(
        self,
        interaction: discord.Interaction,
        role: discord.Role,
        price: int | None = None,
        board: str | None = None,
        period: Literal["week", "month", "season", "all"] | None = None,
    ) -> None:
        await respond(interaction, self.roles.offer, role, price, board, period)

    @app_commands.command(name="import", description="Set wallets from a file, after a preview, or undo that")
    @app_commands.describe(
        file="Ids and balances: a CSV, a workbook, or another bot's JSON. Leave it out to undo.",
        scale="Multiplies each balance. Such as: 0.1, 1/1000, 50%",
    )
    async def import_(
        self, interaction: discord.Interaction, file: discord.Attachment | None = None, scale: str = "1"
    ) -> None:
        await respond(interaction, self.imports.asked, file, scale)

    @app_commands.command(description="Download everyone's wallet and the boards, as CSV")
    async def export(self, interaction: discord.Interaction) -> None:
        await respond(interaction, self.imports.export)

    @commands.Cog.listener("on_ready")
    @commands.Cog.listener("on_guild_join")
    @commands.Cog.listener("on_guild_remove")
    async def servers_changed(self, *_: object) -> None:
        await self.requests.servers_changed()


async def setup(bot: Club) -> None:
    services, registry = bot.services, bot.services.registry
    activities, discord_port = services.activities, services.discord_port
    seasons = Seasons(services.database, services.clock)
    wallets = ChipsRequests(services.database, services.clock, registry.games)
    roles = RoleRequests(activities, discord_port, registry.boards)
    imports = ImportRequests(activities, registry.boards, services.rate_limit)
    requests, check = (
        settings.SettingsRequests(activities, services.displays, registry.games),
        Check(activities, discord_port, services.pacer),
    )
    cog = SettingsCog(requests, seasons, wallets, check, roles, imports)
    offer_choices(cog.language, "language", languages.choices())

    def list_the_games() -> None:
        offer_choices(cog.game, "game", {key: key for key in registry.boards if key in registry.games})
        offer_choices(cog.role, "board", registry.board_names)

    registry.add_handlers(GuildCleanups(discord_port), Imports())
    registry.add_routes(
        {
            SeasonId: seasons.tapped,
            MemberHistoryId: wallets.member_history_tapped,
            OfferId: roles.confirmed,
            ImportId: imports.tapped,
            set_up.SetUpId: set_up.SetUp(requests, check).tapped,
        }
    )
    registry.shortcuts.append(set_up.SHORTCUT)
    registry.when_loaded.append(list_the_games)
    registry.add_personal_data(IMPORT_DATA)
    await bot.add_cog(cog)
