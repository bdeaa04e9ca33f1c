"""What every game's `start` and `rules` commands do. Their options are the game's own, by name."""

import discord

from bot.games import GAMES
from bot.tables.lobby import Wanted
from bot.tables.table import AnyTable
from bot.ui import answers, finding
from bot.ui.club import Club
from bot.ui.reply import Reply, replying


async def start(club: Club, interaction: discord.Interaction, game: str) -> None:
    async with replying(interaction) as reply:
        channel_id = finding.channel_for_table(interaction)
        options = dict(iter(interaction.namespace))
        stake = options.pop("stake", 0)
        host = await finding.member(club, interaction)
        table = await club.tables.open(Wanted(host.server_id, channel_id, game, options, stake), host.id)
        await announce(club, reply, table, host.id)


async def announce(club: Club, reply: Reply, table: AnyTable, host: int) -> None:
    club.publisher.display(table).hand(host).joined_by = reply
    await answers.with_new_table_message(club, reply, table)


async def rules(club: Club, interaction: discord.Interaction, game: str) -> None:
    async with replying(interaction) as reply:
        await reply.tell(club.looks[game].words.rules(GAMES[game].rules(**dict(iter(interaction.namespace)))))
