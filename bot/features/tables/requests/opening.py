"""What every game's `start` and `rules` commands do. Their options are the game's own, by name."""

import discord
from msgspec.structs import replace

from bot.features.servers import settings as server_settings
from bot.features.servers.settings import ServerSettings
from bot.features.tables import lobby
from bot.features.tables.lobby import Wanted
from bot.features.tables.requests import finding
from bot.features.tables.table import AnyTable
from bot.games import GAMES
from bot.refusal import Refusal
from bot.ui import answers
from bot.ui.bot import Club
from bot.ui.reply import Reply, replying


async def start(club: Club, interaction: discord.Interaction, game: str) -> None:
    async with replying(interaction) as reply:
        channel_id = finding.channel_for_table(interaction)
        must_have_room(club)
        given = dict(iter(interaction.namespace))
        stake = given.pop("stake", 0)
        host = await finding.member(club, interaction)
        settings = await server_settings.load(club.database, host.server_id)
        wanted = Wanted(host.server_id, channel_id, game, settings.options(game, given), stake)
        table = await club.tables.open(allowed(interaction, settings, wanted), host.id)
        await announce(club, reply, table, host.id)


def must_have_room(club: Club) -> None:
    if club.publisher.pacer.is_overloaded:
        raise Refusal(
            "The club is so busy that another table would slow everyone down. Try again in a few minutes."
        )


def allowed(interaction: discord.Interaction, settings: ServerSettings, wanted: Wanted) -> Wanted:
    """The table as this server's settings have it. Raises `Refusal` if they rule it out."""
    settings.allow_table(wanted.game_key, finding.home_channel(interaction))
    settings.allow_stake(lobby.lay_out(0, wanted).price)
    return replace(wanted, turn_seconds=settings.turn_seconds)


async def announce(club: Club, reply: Reply, table: AnyTable, host: int) -> None:
    club.publisher.display(table).hand(host).joined_by = reply
    await answers.with_new_table_message(club, reply, table)


async def rules(club: Club, interaction: discord.Interaction, game: str) -> None:
    async with replying(interaction) as reply:
        await reply.tell(club.looks[game].words.rules(GAMES[game].rules(**dict(iter(interaction.namespace)))))
