"""A person's tables as a list, each with a button: for `/table list`, and to ask which one is meant."""

from collections.abc import Mapping, Sequence
from typing import NamedTuple

from bot.features.games import Presentation
from bot.features.tables.records import Stage
from bot.features.tables.screens.channel import title_for
from bot.features.tables.screens.parts import seat_names
from bot.features.tables.screens.status import time_left
from bot.features.tables.table import AnyTable
from bot.values.language import tr
from bot.values.names import escaped
from bot.values.phrases import lines, listed
from bot.values.screen import Button, Screen, in_rows
from storage.players import Player

# In a DM they come from every server. So many lines stay within a message's length.
MOST_LISTED = 15


class ListedTable(NamedTuple):
    table: AnyTable
    seat: int
    label: str
    custom_id: object


def screen(
    heading: str,
    entries: Sequence[ListedTable],
    people: Mapping[int, Player],
    presentations: Mapping[str, Presentation],
) -> Screen:
    said, buttons = [heading], []
    for number, (table, seat, label, custom_id) in enumerate(entries[:MOST_LISTED], 1):
        where = f" · <#{table.channel_id}>" if table.channel_id else ""
        title = title_for(table, presentations[table.game_key], seat, people)
        if len(table.players) == 1 and table.stage is not Stage.LOBBY:
            title = tr("{title} with computers", title=title)
        said += [f"`{number}` {title}", f"-# {_state(table, seat, people)}{where}"]
        buttons.append(
            Button(f"{number} · {label}", str(custom_id), "primary" if table.asked(seat) else "secondary")
        )
    if (more := len(entries) - MOST_LISTED) > 0:
        said.append("-# " + tr("And {more} more.", context="games", more=more))
    return Screen(lines(*said), in_rows(buttons))


def _state(table: AnyTable, seat: int, people: Mapping[int, Player]) -> str:
    if table.stage is Stage.LOBBY:
        state = tr("A seat is held for you: tap **Join**") if table.seats[seat].away else tr("In the lobby")
        if begin_by := table.terms.occasion and table.terms.occasion.begin_by:
            return f"{state} · " + tr("begin by {date}", date=f"<t:{begin_by:.0f}:f>")
        return state
    if table.seats[seat].away:
        return tr("You have left")
    if turn := table.asked(seat):
        return f"🟢 {tr('Your turn')} · {time_left(table, turn)}"
    if not table.turns:
        return tr("Waiting for the next hand")
    names = seat_names(table, people)
    return tr("Waiting for {names}", names=listed(escaped(names[turn.seat]) for turn in table.turns[:2]))
