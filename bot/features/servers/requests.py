"""What `/settings` does. A server can open it to anyone, so each use checks the permission again."""

from collections.abc import Callable
from typing import Literal

import discord
from msgspec.structs import replace

from bot import names
from bot.features.chips import gifts
from bot.features.chips.wallets import Wallet
from bot.features.servers import settings as server_settings
from bot.features.servers.settings import ServerSettings
from bot.features.tables.requests import finding
from bot.features.tables.table import Options
from bot.games import GAMES
from bot.games.amounts import MOST_CHIPS
from bot.refusal import Refusal
from bot.screen import Button, Screen
from bot.text.phrases import counted, listed
from bot.ui import custom_ids
from bot.ui.bot import Club, now
from bot.ui.reply import Reply, replying
from storage import seasons

Change = Callable[[ServerSettings], ServerSettings]
ChannelRule = Literal["here", "not here", "everywhere"]
NEW_SEASON = "settings:season:"


def managed_server(interaction: discord.Interaction) -> int:
    permissions = interaction.permissions
    if interaction.guild_id is None or not (permissions.manage_guild or permissions.administrator):
        raise Refusal("Settings take the Manage Server permission, and are changed in the server itself.")
    return interaction.guild_id


async def change(club: Club, interaction: discord.Interaction, changed: Change) -> None:
    """Answers with all the settings as they then stand."""
    async with replying(interaction) as reply:
        server_id = managed_server(interaction)
        async with club.database.transaction() as transaction:
            before = await server_settings.load(transaction, server_id)
            if (settings := changed(before)) != before:
                await server_settings.save(transaction, server_id, settings)
        saved = "" if settings == before else "\n-# Saved. Tables that are already open go on as they were."
        await reply.tell(_summary(club, settings) + saved)


def numbers(**given: int | None) -> Change:
    return lambda settings: replace(settings, **{name: n for name, n in given.items() if n is not None})


def channel(kind: Literal["tables", "slots"], rule: ChannelRule, channel_id: int) -> Change:
    field = "table_channels" if kind == "tables" else "slots_channels"

    def changed(settings: ServerSettings) -> ServerSettings:
        others = tuple(each for each in getattr(settings, field) if each != channel_id)
        if rule == "not here" and not others:
            raise Refusal(
                f"That would leave {kind} no channel. First allow them `here` in another, or turn games off."
            )
        return replace(settings, **{field: {"here": (*others, channel_id), "not here": others}.get(rule, ())})

    return changed


def game(key: str, *, on: bool) -> Change:
    def changed(settings: ServerSettings) -> ServerSettings:
        off = set(settings.games_off) - {key} if on else {*settings.games_off, key}
        return replace(settings, games_off=tuple(sorted(off)))

    return changed


def usual_options(key: str, options: Options) -> Change:
    def changed(settings: ServerSettings) -> ServerSettings:
        GAMES[key].rules(**options)
        # The variant comes first, because it decides which of the others apply.
        ordered = dict(sorted(options.items(), key=lambda option: option[0] != "variant"))
        return replace(settings, usual_options=settings.usual_options | {key: ordered})

    return changed


async def correct_wallet(club: Club, reply: Reply, member: discord.User, change: str) -> None:
    managed_server(reply.interaction)
    moderator = await finding.member(club, reply.interaction)
    owner = await finding.named(club, moderator.server_id, member)
    async with club.database.transaction() as transaction:
        wallet = Wallet(transaction, owner.server_id, owner.id, now())
        chips = await gifts.correct(wallet, change, moderator.id, reply.interaction.id)
        balance = await wallet.balance()
    await reply.tell(
        f"{names.escaped(owner.name)} now has **{counted(balance, 'chip')}** ({chips:+,}). "
        "Their history shows that you made the correction."
    )


async def offer_season(club: Club, reply: Reply) -> None:
    number = await seasons.current_season(club.database, managed_server(reply.interaction)) + 1
    text = "Start a new season? Its leaderboards count from now. All-time boards and wallets stay."
    confirm = Button("Start a new season", f"{NEW_SEASON}{number}", "danger")
    await reply.send(Screen(text, ((confirm,),)), private=True)


async def tapped(club: Club, reply: Reply, custom_id: str) -> None:
    """The button names the season that it starts, so that a second tap starts no other."""
    server_id = managed_server(reply.interaction)
    if not custom_id.startswith(NEW_SEASON):
        raise Refusal(custom_ids.UNKNOWN)
    async with club.database.transaction() as transaction:
        number = await seasons.current_season(transaction, server_id)
        if custom_id == f"{NEW_SEASON}{number + 1}":
            number = await seasons.start_season(transaction, server_id, now())
    await reply.update(Screen(f"Season {number} has begun."))


def _summary(club: Club, settings: ServerSettings) -> str:
    def channels(ids: tuple[int, ...]) -> str:
        return ", ".join(f"<#{each}>" for each in ids) or "every channel"

    def limit(chips: int) -> str:
        return "no limit" if chips == MOST_CHIPS else counted(chips, "chip")

    def usual(key: str, options: Options) -> str:
        words, rules = club.looks[key].words, GAMES[key].rules(**options)
        return " · ".join([words.title(rules), *words.house_rules(rules)])

    rows = {
        "Tables": channels(settings.table_channels),
        "Slots": channels(settings.slots_channels),
        "Turned off": listed(club.listings[key].name for key in settings.games_off) or "nothing",
        "Turn time": f"{settings.turn_seconds or club.tables.pace.turn_seconds:g} seconds",
        "Starting chips": f"{settings.starting_chips:,}",
        "Daily chips": f"{settings.daily_chips:,}",
        "Largest stake or buy-in": limit(settings.largest_stake),
        "Largest spin": limit(settings.largest_bet),
        **{
            f"Usual {club.listings[key].name}": usual(key, each)
            for key, each in settings.usual_options.items()
        },
    }
    return "\n".join(["## Settings", *(f"**{name}:** {value}" for name, value in rows.items())])
