"""The buttons of a table that are not moves."""

from collections.abc import Awaitable, Callable, Mapping
from dataclasses import dataclass
from functools import partial
from random import Random

from bot.features.games import Presentation
from bot.features.tables import admission, cash_seat, interventions, leaving, lobby, notes, play
from bot.features.tables.ids import Action, TableId
from bot.features.tables.records import Ending
from bot.features.tables.requests import finding, sharing
from bot.features.tables.requests.commands import leave_table
from bot.features.tables.requests.gathering import Gathering
from bot.features.tables.requests.rulebook import Rulebook
from bot.features.tables.requests.starting import Starting
from bot.features.tables.screens.cash_seat import dearer
from bot.features.tables.screens.leaving import warning
from bot.features.tables.screens.status import called_off
from bot.features.tables.table import AnyTable, Table
from bot.runtime.activities import Activities
from bot.runtime.displays import Displays
from bot.runtime.pool import Pool, Unavailable
from bot.text.signs import signs_shown
from bot.ui import interactions
from bot.ui.rate_limit import Cost, UserRateLimit
from bot.ui.reply import Reply
from bot.values.language import tr
from bot.values.refusal import Refusal
from bot.values.screen import Screen
from storage import tables
from storage.activities import Key


@dataclass
class Buttons:
    activities: Activities
    displays: Displays
    presentations: Mapping[str, Presentation]
    starting: Starting
    rulebook: Rulebook
    gathering: Gathering
    search_pool: Pool
    rate_limit: UserRateLimit

    async def tapped(self, reply: Reply, control: TableId) -> None:
        if control.action is Action.MODERATE and await finding.not_loaded(self.activities, [control.table]):
            await self._close_unloaded(reply, Key(Table.kind, control.table))
            return
        table, player = await finding.table_and_player(self.activities, reply.interaction, control.table)
        if table.ending is Ending.SET_ASIDE:
            raise Refusal(called_off(table))
        change = partial(self._change, reply, table, player)
        on_hand = partial(self._change_on_hand, reply, table, player)
        join = partial(lobby.join, team=control.number, revision=control.revision or 0)
        requests: dict[Action, Callable[[], Awaitable[object]]] = {
            Action.JOIN: lambda: change(join),
            Action.START: lambda: change(lobby.start),
            Action.BACK: lambda: change(leaving.come_back),
            Action.END: lambda: change(leaving.ask_to_end),
            Action.PLAY_ON: lambda: change(leaving.play_on),
            Action.WIN: lambda: change(leaving.take_the_win),
            Action.AHEAD: lambda: change(partial(play.decide_ahead, hand=control.number)),
            Action.CLAIM: lambda: on_hand(partial(interventions.claim, decision=control.number)),
            Action.UNDO: lambda: on_hand(partial(interventions.undo, decision=control.number)),
            Action.GIVE_TIME: lambda: on_hand(partial(interventions.give_time, offer=control.number)),
            Action.LEAVE: lambda: self._leave(reply, table, player),
            Action.FORFEIT: lambda: self._forfeit(reply, table, player),
            Action.STAY: lambda: reply.update(Screen(tr("You stay in the game."))),
            Action.RULES: lambda: self.rulebook.of_table(reply, table, control.number),
            Action.AGAIN: lambda: self.starting.again(reply, table, player),
            Action.HAND: lambda: self._hand(reply, table, player),
            Action.BUY_IN: lambda: self._buy_in(reply, table, player, control.number or table.price),
            Action.TOP_UP: lambda: on_hand(partial(cash_seat.top_up, amount=str(control.number))),
            Action.SIT_OUT: lambda: change(cash_seat.sit_out),
            Action.DEAL_IN: lambda: change(cash_seat.deal_in),
            Action.SIT: lambda: on_hand(admission.take_a_seat),
            Action.CALL: lambda: self.gathering.call(reply, table, player),
            Action.SHARE: lambda: sharing.share(self.activities, self.displays, reply, table, player),
            Action.HINT: lambda: self._hint(reply, table, player),
            Action.MODERATE: lambda: self._moderate(reply, table, player),
        }
        await requests[control.action]()

    async def _change(
        self, reply: Reply, table: AnyTable, player: int, transition: leaving.SeatChange
    ) -> None:
        await self.displays.answer_in_place(
            reply, table, player, self.activities.change(table, transition, player)
        )

    async def _leave(self, reply: Reply, table: AnyTable, player: int) -> None:
        try:
            await self._change(reply, table, player, partial(leaving.leave, sure=False))
        except leaving.WouldCost as cost:
            await reply.send(warning(cost.table, cost.seat), private=True)

    async def _forfeit(self, reply: Reply, table: AnyTable, player: int) -> None:
        await reply.update(Screen(await leave_table(self.activities, table, player)))

    async def _hand(self, reply: Reply, table: AnyTable, player: int) -> None:
        if player not in table.players:
            raise Refusal(
                tr(
                    "You have no seat at this table, but you are welcome to watch. "
                    "`/games` shows how to open one."
                )
            )
        await self.displays.answer_privately(reply, table, player)

    async def _change_on_hand(
        self, reply: Reply, table: AnyTable, player: int, transition: leaving.SeatChange
    ) -> None:
        """Makes a change, and answers with the player's hand, which is new if it has seated them."""
        await self.displays.answer_privately(
            reply, table, player, self.activities.change(table, transition, player)
        )

    async def _buy_in(self, reply: Reply, table: AnyTable, player: int, agreed: int) -> None:
        try:
            await self._change_on_hand(reply, table, player, partial(admission.buy_in, agreed=agreed))
        except admission.CostsMore as dearer_seat:
            await reply.send(dearer(table, dearer_seat.chips), private=True)

    async def _hint(self, reply: Reply, table: AnyTable, player: int) -> None:
        if not table.terms.hints:
            raise Refusal(tr("Hints are only for practice tables."))
        await self.displays.answer_privately(reply, table, player, self._advise(reply, table, player))

    async def _advise(self, reply: Reply, table: AnyTable, player: int) -> None:
        if (turn := table.asked(table.seat_of(player))) is None:
            return
        self.rate_limit.spend(reply, Cost.LOOK_UP)
        view = table.view(turn.seat)
        try:
            best, *_ = await self.search_pool.run_yielding(table.game.advise, view, Random(turn.decision))
        except Unavailable:
            raise Refusal(
                tr("The computer is too busy for a hint just now. Try again in a moment.")
            ) from None
        move = self.presentations[table.game_key].words.suggestion(view, best.move)
        hint = signs_shown(f"💡 **{move}.** {best.reason}")
        self.displays.change_note(table, lambda note: notes.with_hint(note, turn, hint))

    async def _moderate(self, reply: Reply, table: AnyTable, player: int) -> None:
        _must_moderate(reply)
        await self.activities.change(table, leaving.end_as_moderator, player)
        await reply.update(Screen(tr("That table has closed.")))

    async def _close_unloaded(self, reply: Reply, key: Key) -> None:
        """Closes a table whose game is missing. That needs no rules: the ledger says whose the chips are."""
        _must_moderate(reply)
        listed = await tables.get(self.activities.database, key.id)
        if listed and listed.server_id == reply.interaction.guild_id and listed.status == "open":
            await self.activities.quarantine(key)
        await reply.update(Screen(tr("That table has closed, and any chips have gone back.")))


def _must_moderate(reply: Reply) -> None:
    if not interactions.is_moderator(reply.interaction):
        raise Refusal(tr("That takes the Manage Messages or Manage Server permission."))
