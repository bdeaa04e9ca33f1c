"""The buttons of a table that are not moves."""

from collections.abc import Awaitable, Callable
from contextlib import suppress
from functools import partial
from random import Random
from typing import NamedTuple

from bot.features.servers import settings as server_settings
from bot.features.tables import buying_in, leaving, lobby, play
from bot.features.tables.requests import finding, opening
from bot.features.tables.screens.parts import button
from bot.features.tables.screens.status import CALLED_OFF
from bot.features.tables.table import AnyTable, Ending, Stage
from bot.refusal import Refusal
from bot.runtime.pool import Unavailable
from bot.runtime.ports import Address, Undelivered
from bot.screen import Screen
from bot.ui import answers
from bot.ui.bot import Club
from bot.ui.custom_ids import Action, TableId
from bot.ui.reply import Reply

# A hint that stayed under the hand would read as advice on later turns.
HINT_SECONDS = 30


class Tap(NamedTuple):
    club: Club
    reply: Reply
    table: AnyTable
    player: int
    number: int | None


async def tapped(club: Club, reply: Reply, custom_id: str) -> None:
    control = TableId.read(custom_id)
    table = await club.tables.get(control.table)
    player = await finding.tapper(club, reply.interaction, table)
    if table.ending is Ending.SET_ASIDE:
        raise Refusal(CALLED_OFF[table.ending])
    await _HANDLERS[control.action](Tap(club, reply, table, player, control.number))


def farewell(table: AnyTable) -> str:
    """What to tell someone who has just left."""
    if table.cash_game and table.state is not None:
        return "You have left the table" + (
            "." if table.is_practice else ", and your stack goes to your wallet."
        )
    if table.stage is Stage.PLAYING:
        return "You have left, and the computer has your seat. To come back, tap **My hand** on the table."
    if table.ending is Ending.FORFEIT:
        return "Your opponents had all gone, so you win."
    return "You have left the table."


def _changing(transition: leaving.SeatChange) -> Callable[[Tap], Awaitable[None]]:
    async def handle(tap: Tap) -> None:
        async with answers.with_tapped(tap.club, tap.reply, tap.table, tap.player):
            await tap.club.tables.change(tap.table.id, transition, tap.player)

    return handle


async def _join(tap: Tap) -> None:
    async with answers.with_tapped(tap.club, tap.reply, tap.table, tap.player) as display:
        await tap.club.tables.change(tap.table.id, lobby.join, tap.player, tap.number)
        display.hand(tap.player).joined_by = tap.reply


async def _start(tap: Tap) -> None:
    async with answers.with_tapped(tap.club, tap.reply, tap.table, tap.player) as display:
        await tap.club.tables.change(tap.table.id, lobby.start, tap.player)
        display.hand(tap.player).joined_by = tap.reply


async def _leave(tap: Tap) -> None:
    try:
        async with answers.with_tapped(tap.club, tap.reply, tap.table, tap.player):
            await tap.club.tables.change(tap.table.id, leaving.leave, tap.player, sure=False)
    except leaving.WouldCost:
        await tap.reply.send(_asking_first(tap.table), private=True)


def _asking_first(table: AnyTable) -> Screen:
    question = "Leave this game? " + (
        "You fold this hand, and your stack goes to your wallet."
        if table.cash_game
        else f"The computer takes your seat, and you forfeit{' your stake' if table.stake else ''} "
        "unless you come back before the end."
    )
    controls = (button(table, "Leave the game", Action.FORFEIT, "danger"), button(table, "Stay", Action.STAY))
    return Screen(question, (controls,))


async def _forfeit(tap: Tap) -> None:
    table = await tap.club.tables.change(tap.table.id, leaving.leave, tap.player)
    await tap.reply.update(Screen(farewell(table)))


async def _stay(tap: Tap) -> None:
    await tap.reply.update(Screen("You stay in the game."))


async def _hand(tap: Tap) -> None:
    if tap.player not in tap.table.players:
        raise Refusal(
            "You have no seat at this table, but you are welcome to watch. `/games` shows how to open one."
        )
    answer = answers.with_current if tap.reply.on_private_message else answers.with_new_hand
    await answer(tap.club, tap.reply, tap.table, tap.player)


async def _buy_in(tap: Tap) -> None:
    """Answered with the hand, since someone who was only watching has none yet."""
    hand = tap.club.publisher.display(tap.table).hand(tap.player)
    with hand.answering():
        await tap.club.tables.change(tap.table.id, buying_in.buy_in, tap.player)
        await (hand.answer_tap if tap.reply.on_private_message else hand.answer_anew)(tap.reply)


async def _ahead(tap: Tap) -> None:
    async with answers.with_tapped(tap.club, tap.reply, tap.table, tap.player):
        await tap.club.tables.change(tap.table.id, play.decide_ahead, tap.player, tap.number)


async def _hint(tap: Tap) -> None:
    table, tables = tap.table, tap.club.tables
    turn = table.asked(table.seat_of(tap.player))
    if not table.allows_hints:
        raise Refusal("Hints are only for practice tables.")
    if turn is None:
        raise Refusal("It is not your turn, so there is nothing to decide yet.")
    view = table.view(turn.seat)
    try:
        # Seeded by the decision, so that asking twice gives the same hint.
        best, *_ = await tables.thinker.run(table.game.advise, view, Random(turn.decision))
    except Unavailable:
        raise Refusal("The computer is too busy for a hint just now. Try again in a moment.") from None
    move = tap.club.looks[table.game_key].words.suggestion(view, best.move)
    address = await tap.reply.send(Screen(f"💡 **{move}**\n{best.reason}"), private=True)
    tables.chores.set_alarm(address, HINT_SECONDS, partial(_take_away, tap.club, address))


async def _take_away(club: Club, address: Address) -> None:
    with suppress(Undelivered):
        await club.publisher.courier.delete(address)


async def _rules(tap: Tap) -> None:
    await tap.reply.send(tap.club.looks[tap.table.game_key].rules(tap.table.rules), private=True)


async def _moderate(tap: Tap) -> None:
    if not finding.is_moderator(tap.reply.interaction):
        raise Refusal("That takes the Manage Messages or Manage Server permission.")
    await tap.club.tables.change(tap.table.id, leaving.end_as_moderator, tap.player)
    await tap.reply.update(Screen("That table has closed."))


async def _again(tap: Tap) -> None:
    if tap.table.stage is not Stage.ENDED or tap.table.fixture:
        raise Refusal("That table cannot be played again now.")
    finding.channel_for_table(tap.reply.interaction)
    opening.must_have_room(tap.club)
    settings = await server_settings.load(tap.club.database, tap.table.server_id)
    wanted = opening.allowed(tap.reply.interaction, settings, lobby.Wanted.again(tap.table))
    table = await tap.club.tables.open(wanted, tap.player)
    if table.version == 1:
        await opening.announce(tap.club, tap.reply, table, tap.player)
    else:
        tap.club.publisher.display(table).hand(tap.player).joined_by = tap.reply
        await tap.reply.tell("You have your seat at the new table, further down this channel.")


_HANDLERS: dict[Action, Callable[[Tap], Awaitable[None]]] = {
    Action.JOIN: _join,
    Action.START: _start,
    Action.LEAVE: _leave,
    Action.FORFEIT: _forfeit,
    Action.STAY: _stay,
    Action.HAND: _hand,
    Action.RULES: _rules,
    Action.BACK: _changing(leaving.come_back),
    Action.END: _changing(leaving.ask_to_end),
    Action.WIN: _changing(leaving.take_the_win),
    Action.MODERATE: _moderate,
    Action.AGAIN: _again,
    Action.BUY_IN: _buy_in,
    Action.AHEAD: _ahead,
    Action.HINT: _hint,
}
