"""The requests of a lobby: calls, invitations, removals, and the host's options."""

from collections.abc import Mapping
from dataclasses import dataclass

from bot.features.games import Presentation
from bot.features.servers import settings as server_settings
from bot.features.tables import admission, lobby
from bot.features.tables.handler import channel_locale
from bot.features.tables.ids import OptionsId
from bot.features.tables.requests import finding
from bot.features.tables.screens import options as screens
from bot.features.tables.table import AnyTable
from bot.runtime.activities import Activities
from bot.runtime.activity import TransitionContext
from bot.runtime.displays import Displays
from bot.ui import interactions
from bot.ui.reply import Reply
from bot.values.language import Phrase, speaking, tr
from bot.values.names import escaped
from bot.values.phrases import countdown
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage import calls, players
from storage.players import Player

MOST_CALLED = 20
CALL_EVERY_SECONDS = 1_800
_CALLS = Phrase("{name} is looking for players for **{game}**.")
_INVITES = Phrase("{name} is holding a seat for you at **{game}**.")
_HAS_RAISED = Phrase("{name} has raised the stake or the pace of **{game}**.")


@dataclass
class Gathering:
    activities: Activities
    displays: Displays
    presentations: Mapping[str, Presentation]

    async def notify(self, reply: Reply, *, on: bool) -> None:
        player = await interactions.member(self.activities.database, reply.interaction)
        async with self.activities.database.transaction() as transaction:
            await calls.set_on_call(transaction, player.id, on=on)
        await reply.tell(
            tr(
                "You will be mentioned when a host here taps **Call players**: at most once in 30 minutes. "
                "`/table notify on:False` stops that."
            )
            if on
            else tr("You will no longer be called to tables here.")
        )

    async def call(self, reply: Reply, table: AnyTable, player: int) -> None:
        lobby.must_be_lobby(table)
        if player != table.host or table.terms.private:
            raise Refusal(tr("Only the host can call players, and not to a private table."))
        async with self.activities.database.transaction() as transaction:
            now, last = self.activities.clock(), await calls.last(transaction, table.server_id)
            if last and 0 <= now - last < CALL_EVERY_SECONDS:
                raise Refusal(
                    tr(
                        "Players have just been called on this server. The next call can go out "
                        "{when}, and `/table invite` works meanwhile.",
                        when=countdown(last + CALL_EVERY_SECONDS),
                    )
                )
            users = await calls.call(
                transaction, table.server_id, now, MOST_CALLED, (*table.players, *table.barred)
            )
        if not users:
            raise Refusal(tr("Nobody else here has asked to be called. They can with `/table notify`."))
        await self._announce(reply, table, player, users, _CALLS)

    async def invite(self, reply: Reply, table: AnyTable, player: int, guest: Player) -> None:
        if guest.user_id is None:
            raise Refusal(tr("That person is no longer here."))
        table = await self.activities.change(table, admission.invite, player, guest.id)
        await self._announce(reply, table, player, [guest.user_id], _INVITES)

    async def remove(self, reply: Reply, table: AnyTable, player: int, other: Player) -> None:
        await self.activities.change(table, admission.remove, player, other.id)
        await reply.tell(
            tr(
                "{name} has been removed, and cannot join again unless you invite them.",
                name=escaped(other.name),
            )
        )

    async def ask_to_confirm(self, reply: Reply, before: AnyTable, table: AnyTable) -> None:
        """Mentions the players who must join again on new terms, since they may believe that they are in."""
        people = await players.by_id(self.activities.database, table.to_confirm[len(before.to_confirm) :])
        if table.host and (users := [each.user_id for each in people.values() if each.user_id]):
            await self._announce(reply, table, table.host, users, _HAS_RAISED)

    async def _announce(
        self, reply: Reply, table: AnyTable, player: int, users: list[int], news: Phrase
    ) -> None:
        """Mentions users in the channel, and brings the lobby down below that, so that "Join" is in view."""
        caller = (await players.by_id(self.activities.database, [player]))[player]
        with speaking(await channel_locale(self.activities.database, table)):
            title = self.presentations[table.game_key].words.title(table.rules)
            said = tr(news, name=escaped(caller.name), game=title)
            way_in = (
                tr("Tap **Join** below.")
                if reply.channel_id == table.channel_id
                else tr("Tap **Join** in {channel}.", channel=f"<#{table.channel_id}>")
            )
        text = " ".join((*(f"<@{user}>" for user in users), said, way_in))
        await reply.send(Screen(text, pings=tuple(users)), private=False)
        if reply.channel_id == table.channel_id:
            self.displays.bring_down(table)


@dataclass
class OptionsRequests:
    activities: Activities
    displays: Displays
    presentations: Mapping[str, Presentation]
    gathering: Gathering

    async def tapped(self, reply: Reply, control: OptionsId) -> None:
        table, player = await finding.table_and_player(self.activities, reply.interaction, control.table)
        lobby.must_be_host(table, player)
        settings = await server_settings.load(self.activities.database, table.server_id)
        words, picked = self.presentations[table.game_key].words, control.value or reply.entered

        def choose(table: AnyTable, change: TransitionContext) -> AnyTable:
            for menu in (each for each in screens.menus(table, words) if each.key == control.menu):
                for value in (each for each in menu.values if str(each.value) == picked):
                    after = lobby.set_options(table, change, player, menu.sets(value))
                    if after.is_for_chips and (after.price > table.price or not table.is_for_chips):
                        settings.allow_stake(after.price)
                    return after
            raise Refusal(tr("That does not go with the table as it now is, so nothing has changed."))

        if control.value:
            await self.displays.answer_in_place(reply, table, after=self.activities.change(table, choose))
            return
        before = table
        if control.menu not in (None, screens.ALL):
            table = await self.activities.change(table, choose)
        key = picked if control.menu == screens.ALL else control.menu
        screen = screens.screen(table, words, key, settings.largest_stake)
        await (reply.update(screen) if control.menu else reply.send(screen, private=True))
        await self.gathering.ask_to_confirm(reply, before, table)
