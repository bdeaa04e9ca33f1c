"""A player's messages other than their hand: pointers to it, reminders, and news of a seat or table."""

from bot.features.games import Presentation
from bot.features.tables.ids import Action
from bot.features.tables.records import Stage
from bot.features.tables.screens.channel import title
from bot.features.tables.screens.parts import TableContext, button, link_to_table
from bot.features.tables.screens.status import called_off, ending, proposal, time_left, while_away
from bot.runtime.ports import Address
from bot.values.language import tr
from bot.values.phrases import lines
from bot.values.screen import Link, Row, Screen


def dms_are_closed() -> Screen:
    return Screen(
        tr(
            "I cannot DM you, so your hand is here, where only you can see it. "
            "If it goes missing, tap **My hand** on the table."
        )
    )


def in_channel(context: TableContext) -> Screen:
    table = context.activity
    if table.stage is Stage.ENDED:
        if not table.channel_id:
            return Screen(tr("This game is over."))
        return Screen(tr("This game is over. The result is on the table."), (link_to_table(context),))
    controls: Row = (*link_to_table(context), button(table, tr("Show it here"), Action.HAND))
    return Screen(tr("Your hand is now in the channel, where only you can see it."), (controls,))


def reminder(context: TableContext, player: int, dm: Address | None, *, dms_closed: bool) -> Screen:
    table = context.activity
    seat, user_id = table.seat_of(player), context.players[player].user_id
    pings = (user_id,) if user_id else ()
    if seat is None or table.state is None:
        return Screen(f"<@{user_id}> {notice(context, player)}", (link_to_table(context),), pings=pings)
    why = tr("I cannot DM you, so open your hand here.") if dms_closed else None
    proposed = proposal(context) if table.is_asked_to_end(seat) else None
    url = dm and f"https://discord.com/channels/@me/{dm.channel_id}/{dm.message_id}"
    control = (
        Link(tr("Go to my hand"), url) if url else button(table, tr("Open my hand"), Action.HAND, "primary")
    )
    if turn := table.asked(seat):
        if url:
            # It lies right under the hand, so it is one line with no button.
            return Screen(
                f"<@{user_id}> [{tr('Your turn')}](<{url}>) · {time_left(table, turn)}", pings=pings
            )
        called = tr("{name}, it's your turn", name=f"<@{user_id}>")
        text = lines(f"{called} · {time_left(table, turn)}", proposed, why)
    elif not table.is_open:
        text = tr("{name}, your game is over.", name=f"<@{user_id}>")
    else:
        text = f"<@{user_id}> {proposed or while_away(table, seat)}"
    return Screen(text, ((control,),), pings=pings)


def without_a_hand(context: TableContext, presentation: Presentation, player: int) -> Screen:
    table = context.activity
    text = lines(f"-# {title(table, presentation)}", notice(context, player))
    return Screen(text, (link_to_table(context),))


def notice(context: TableContext, player: int) -> str:
    table = context.activity
    if player in table.barred:
        if table.stage is not Stage.LOBBY:
            return tr("The host removed you from this table. `/games` shows how to open another.")
        return tr("The host removed you from this table. To get back in, ask them to use `/table invite`.")
    if table.state is None:
        return tr("You have been invited back to this table.") if table.is_open else called_off(table)
    has_sat = any(each.player == player for each in table.handovers)
    return lines(
        tr("You cashed out, and someone else has bought the seat.")
        if has_sat
        else tr("You have no seat here."),
        None if table.is_open else ending(context, player),
    )
