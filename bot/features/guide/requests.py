"""What shows the home card, and what its games' buttons, `/help` and `/games` do."""

import logging
import re
from collections.abc import Callable, Iterable, Mapping, Sequence
from contextlib import nullcontext
from dataclasses import dataclass

import discord
from cachetools import TTLCache
from discord import app_commands

from bot.features.games import Form, GameSpec
from bot.features.guide import home, pages
from bot.features.guide.ids import FriendsId, GamesId, HelpId, HomeId
from bot.features.guide.offer import Offer
from bot.features.servers import settings as server_settings
from bot.features.tables.requests.starting import Starting
from bot.features.tables.requests.venues import must_be_able_to_post
from bot.games.interface import Options
from bot.runtime.custom_ids import UNKNOWN
from bot.runtime.locales import Locales
from bot.runtime.ports import DiscordPort, Undelivered
from bot.ui import interactions, locales
from bot.ui.payloads import LONGEST_OPTION, MOST_SUGGESTIONS, clipped
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.language import speaking, tr
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from bot.values.shortcuts import Shortcut
from storage import personal, tables
from storage.database import Database

ANSWER_EVERY_SECONDS = 60

log = logging.getLogger(__name__)


@dataclass
class Guide:
    database: Database
    specs: Mapping[str, GameSpec]
    shortcuts: Sequence[Shortcut]
    starting: Starting
    rate_limit: UserRateLimit

    async def card(self, server_id: int | None) -> Screen:
        """Returns the home card of a server or, with None, of a DM."""
        return home.card(await self._offer(server_id), self.shortcuts, in_dm=server_id is None)

    async def show_card(self, reply: Reply, *, private: bool) -> None:
        self.rate_limit.spend(reply, Cost.LOOK_UP)
        if not private:
            reply.expect_public()
        async with nullcontext() if private else locales.for_everyone(reply.interaction):
            await reply.send(await self.card(reply.interaction.guild_id), private=private)

    async def card_tapped(self, reply: Reply, control: HomeId) -> None:
        offer = await self._on_offer(reply)
        if control.game is None:
            await reply.send(pages.overview(offer), private=True)
            return
        spec = self._game(offer, reply.entered or control.game)
        self.rate_limit.spend(reply, Cost.LOOK_UP)
        screen = (
            home.table_game(offer, spec, in_dm=reply.in_dm)
            if spec.presentation
            else home.other_game(spec, reply.interaction.id, _why_no_machine(reply, offer))
        )
        await reply.send(screen, private=True)

    async def friends_tapped(self, reply: Reply, control: FriendsId) -> None:
        spec = self._game(await self._on_offer(reply), control.game)
        ways: dict[int | None, Options] = {None: {}}
        ways.update(enumerate(spec.with_friends.values()))
        if not spec.presentation or control.way not in ways:
            raise Refusal(UNKNOWN)
        await self.starting.with_friends(reply, spec.key, ways[control.way])

    async def help_tapped(self, reply: Reply, control: HelpId) -> None:
        offer = await self._on_offer(reply)
        spec = self._game(offer, reply.entered or control.game)
        await reply.update(pages.how_to_play(offer, spec, control.page or 0))

    async def games(self, reply: Reply, players: int | None) -> None:
        await reply.send(pages.games(await self._on_offer(reply), players, 0), private=True)

    async def games_tapped(self, reply: Reply, control: GamesId) -> None:
        await reply.update(pages.games(await self._on_offer(reply), control.players, control.page))

    async def _offer(self, server_id: int | None) -> Offer:
        return Offer.of(self.specs, await server_settings.load(self.database, server_id or 0))

    async def _on_offer(self, reply: Reply) -> Offer:
        if not (offer := await self._offer(reply.interaction.guild_id)).games:
            raise Refusal(home.ALL_OFF)
        return offer

    def _game(self, offer: Offer, key: str) -> GameSpec:
        if key not in self.specs:
            raise Refusal(tr("That game is not installed just now."))
        offer.settings.allow_game(key)
        return self.specs[key]


def _why_no_machine(reply: Reply, offer: Offer) -> str | None:
    if reply.in_dm:
        return tr("This is played in a server's channel. Mention me in one.")
    try:
        offer.settings.allow_machines(interactions.home_channel(reply.interaction))
        must_be_able_to_post(reply)
    except Refusal as refusal:
        return str(refusal)
    return None


class Greeter:
    """Posts the home card where no command has asked for it: in a new server, and for a mention or a DM."""

    def __init__(
        self, guide: Guide, discord_port: DiscordPort, languages: Locales, clock: Callable[[], float]
    ) -> None:
        self._guide, self._discord_port, self._locales = guide, discord_port, languages
        self._answered_in = TTLCache[int, None](maxsize=10_000, ttl=ANSWER_EVERY_SECONDS, timer=clock)

    async def joined(self, server: discord.Guild) -> None:
        for channel in filter(None, (server.system_channel, *server.text_channels)):
            if (allowed := channel.permissions_for(server.me)).send_messages:
                # Nobody has asked yet. Only a Community server's locale is anything but English.
                with speaking(await self._locale(server.id) or str(server.preferred_locale)):
                    await self._post(
                        server.id, channel.id, f"hi {server.id}", may_attach=allowed.attach_files
                    )
                return

    async def heard(self, message: discord.Message) -> None:
        server, channel = message.guild, message.channel
        if message.author.bot or message.is_system() or channel.id in self._answered_in:
            return
        if isinstance(channel, discord.DMChannel):
            may_speak, may_attach = True, True
        elif server and not server.unavailable and _mentions_the_bot(message, server):
            allowed, in_thread = channel.permissions_for(server.me), isinstance(channel, discord.Thread)
            may_speak = allowed.send_messages_in_threads if in_thread else allowed.send_messages
            may_attach = allowed.attach_files
        else:
            return
        self._answered_in[channel.id] = None
        # In a live game, the hand must stay the last thing in a DM.
        if may_speak and (server or not await self._is_at_a_live_table(message.author.id)):
            server_id = server.id if server else None
            with speaking(await self._locale(server_id) or await self._locales.of_user(message.author.id)):
                await self._post(server_id, channel.id, str(message.id), may_attach=may_attach)

    async def _locale(self, server_id: int | None) -> str:
        return (await server_settings.load(self._guide.database, server_id or 0)).language

    async def _is_at_a_live_table(self, user_id: int) -> bool:
        database = self._guide.database
        own = await personal.of_user(database, user_id)
        return any([await tables.channels_where_present(database, player, is_live=True) for player in own])

    async def _post(self, server_id: int | None, channel_id: int, nonce: str, *, may_attach: bool) -> None:
        card = await self._guide.card(server_id)
        try:
            await self._discord_port.post(channel_id, card if may_attach else card.in_words(), nonce)
        except Undelivered as error:
            log.info("The home card was not posted in channel %s: %s", channel_id, error)


def _mentions_the_bot(message: discord.Message, server: discord.Guild) -> bool:
    """Whether a message names the bot, or its own role. A reply to one of its messages is not enough."""
    return server.me.id in message.raw_mentions or any(
        role.tags and role.tags.bot_id == server.me.id for role in message.role_mentions
    )


def suggest_forms(forms: Iterable[Form], typing: str, players: object) -> list[app_commands.Choice[str]]:
    """Suggests the forms whose name, alias or headcount fits the typing, and that seat `players` if given."""
    words = re.findall(r"\w+", typing.casefold())

    def fits(form: Form, word: str) -> bool:
        if word.isdecimal() and len(word) <= 2 and form.least <= int(word) <= form.most:
            return True
        # A lone digit is a headcount, not the start of "32-card".
        names = f"{form.option} {' '.join(map(str, form.names))} for players".casefold()
        return not (word.isdecimal() and len(word) == 1) and word in names

    return [
        app_commands.Choice(
            name=clipped(f"{form.names[0]} · {form.headcount} · {form.blurb}", LONGEST_OPTION),
            value=form.option,
        )
        for form in forms
        if all(fits(form, word) for word in words)
        and (not isinstance(players, int) or form.least <= players <= form.most)
    ][:MOST_SUGGESTIONS]
