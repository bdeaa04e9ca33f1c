"""The private message of someone who has no hand at a table: what has become of it, or of their seat."""

from bot.features.games import Presentation
from bot.features.tables.screens import status
from bot.features.tables.screens.channel import title
from bot.features.tables.screens.parts import TableContext, link_to_table
from bot.features.tables.table import Stage
from bot.text.phrases import lines
from bot.values.screen import Screen


def screen(context: TableContext, presentation: Presentation, player: int) -> Screen:
    table = context.activity
    text = lines(f"-# {title(table, presentation)}", notice(context, player))
    return Screen(text, (link_to_table(context),))


def notice(context: TableContext, player: int) -> str:
    table = context.activity
    if player in table.barred:
        if table.stage is not Stage.LOBBY:
            return "The host removed you from this table. `/games` shows how to open another."
        return "The host removed you from this table. To get back in, ask them to use `/table invite`."
    if table.state is None:
        return "You have been invited back to this table." if table.is_open else status.called_off(table)
    has_sat = any(each.player == player for each in table.handovers)
    return lines(
        "You cashed out, and someone else has bought the seat." if has_sat else "You have no seat here.",
        None if table.is_open else status.ending(context, player),
    )
