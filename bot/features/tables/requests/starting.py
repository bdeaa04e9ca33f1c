"""Every game's `start` command, whose options are the game's own by name, and the buttons like it."""

from collections.abc import Collection
from dataclasses import dataclass
from typing import Literal

from msgspec.structs import replace

from bot.features.chips.wallets import Wallet
from bot.features.servers import settings as server_settings
from bot.features.servers.settings import ServerSettings
from bot.features.tables import lobby, opening
from bot.features.tables.ids import PlayId
from bot.features.tables.requests import finding, venues
from bot.features.tables.requests.venues import Venue
from bot.features.tables.table import AnyTable, Table
from bot.features.tables.terms import TablePace, Terms
from bot.games.interface import Options
from bot.runtime.activities import Activities
from bot.runtime.custom_ids import UNKNOWN
from bot.runtime.displays import Displays
from bot.ui import interactions
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.refusal import Refusal
from storage import players

# The options that every game's `start` has, as Discord describes them.
TERMS = {
    "pace": "live (default); fast: 20 seconds a turn; relaxed: 10 minutes a turn; slow: 24 hours a turn",
    "private": "Only those whom you invite can sit down",
}
PaceName = Literal["fast", "live", "relaxed", "slow"]


@dataclass
class Starting:
    activities: Activities
    displays: Displays
    games: Collection[str]

    async def start(self, reply: Reply, game: str) -> None:
        self.displays.must_have_room()
        given = interactions.options(reply.interaction)
        pace, private = TablePace(given.pop("pace", TablePace.LIVE)), given.pop("private", False)
        terms = Terms(stake=given.pop("stake", 0), pace=pace, private=private)
        if reply.in_dm:
            await self._start_alone(reply, game, given, Terms(pace=pace))
            return
        await self._host(reply, game, given, terms, venues.here(reply))

    async def with_friends(self, reply: Reply, game: str, given: Options) -> None:
        """Opens a lobby here, or else where the server allows tables."""
        self.displays.must_have_room()
        settings = await server_settings.load(self.activities.database, reply.interaction.guild_id or 0)
        await self._host(reply, game, given, Terms(), venues.nearest(reply, settings))

    async def _host(self, reply: Reply, game: str, given: Options, terms: Terms, venue: Venue) -> None:
        host = await interactions.member(self.activities.database, reply.interaction)
        settings = await server_settings.load(self.activities.database, host.server_id)
        settings.allow_table(game, venue.home_channel_id)
        draft: AnyTable = Table(
            id=0,
            server_id=host.server_id,
            channel_id=venue.channel_id,
            parent_channel_id=venue.parent_channel_id,
            game_key=game,
            options=settings.options(game, given),
            terms=terms,
            invited=(host.id,) if terms.private else (),
        )
        if cash_game := draft.buy_in_game:
            draft = replace(draft, options=cash_game.within(draft.options, settings.largest_stake))
        await self._open(reply, draft, settings, host.id, may_be_free="buy_in" not in given)

    async def again(self, reply: Reply, old: AnyTable, player: int) -> None:
        if old.is_open or old.terms.occasion:
            raise Refusal(tr("That table cannot be played again now."))
        self.displays.must_have_room()
        settings = await server_settings.load(self.activities.database, old.server_id)
        people = await players.by_id(self.activities.database, old.players)
        draft = lobby.rematch(old, gone=[each.id for each in people.values() if each.user_id is None])
        if old.terms.alone and reply.on_private_message:
            settings.allow_game(old.game_key)
            await self._deal_alone(reply, replace(draft, channel_id=0, parent_channel_id=None), player)
            return
        if reply.channel_id == old.channel_id:
            interactions.channel_for_table(reply.interaction)
        else:
            await interactions.must_be_able_to_play_in(reply.interaction, old.server_id, old.home_channel_id)
        settings.allow_table(old.game_key, old.home_channel_id)
        await self._open(reply, draft, settings, player, may_be_free=not old.terms.counts)

    async def play_now(self, reply: Reply, control: PlayId) -> None:
        """Deals a private game against computers, or shows the one that an earlier tap dealt."""
        if control.game not in self.games:
            raise Refusal(UNKNOWN)
        for table, player, _ in await finding.sittings(self.activities, reply.interaction):
            if table.game_key == control.game and not (table.channel_id or table.terms.occasion):
                await self.displays.answer_privately(reply, table, player, anew=True)
                return
        self.displays.must_have_room()
        await self._start_alone(reply, control.game, {}, Terms())

    async def _start_alone(self, reply: Reply, game: str, given: Options, terms: Terms) -> None:
        """Deals a game with no channel, on the newest of the asker's servers that has the game on."""
        for player in await interactions.players_of(self.activities.database, reply.interaction):
            settings = await server_settings.load(self.activities.database, player.server_id)
            if game not in settings.games_off:
                options = settings.options(game, given)
                draft: AnyTable = Table(
                    id=0,
                    server_id=player.server_id,
                    channel_id=0,
                    game_key=game,
                    options=options,
                    terms=terms,
                )
                await self._deal_alone(reply, draft, player.id)
                return
        raise Refusal(server_settings.GAME_IS_OFF)

    async def _deal_alone(self, reply: Reply, draft: AnyTable, player: int) -> None:
        async with self.activities.batch() as batch:
            table = await opening.open_alone(batch, draft, player)
        await self.displays.answer_privately(reply, table, player, anew=True)

    async def _open(
        self, reply: Reply, draft: AnyTable, settings: ServerSettings, player: int, *, may_be_free: bool
    ) -> None:
        terms, price = replace(draft.terms, turn_seconds=settings.turn_seconds), lobby.lay_out(draft).price
        async with self.activities.batch() as batch:
            wallet = Wallet(batch.transaction, draft.server_id, player, batch.now)
            # A cash game has no stake of 0, so for someone who cannot buy in it becomes free practice.
            if (
                draft.buy_in_game
                and may_be_free
                and price > min(await wallet.balance(), settings.largest_stake)
            ):
                terms = replace(terms, counts=False, hints=True)
            else:
                settings.allow_stake(price)
            table = await opening.open_lobby(batch, replace(draft, terms=terms), player)
        if reply.channel_id != table.channel_id:
            await reply.tell(
                tr("You have your seat at the new table, in {channel}.", channel=f"<#{table.channel_id}>")
            )
        elif table.version == 1:
            await self.displays.answer_in_channel(reply, table, player)
        else:
            self.displays.note_seated(reply, table, player)
            await reply.tell(tr("You have your seat at the new table, further down this channel."))
