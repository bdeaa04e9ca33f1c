"""The channel's message during and after the game."""

from msgspec.structs import replace

from bot import names
from bot.features.tables import buying_in, leaving
from bot.features.tables.screens import club_table
from bot.features.tables.screens.parts import button, lines, scene
from bot.features.tables.screens.status import status
from bot.features.tables.table import AnyTable, Stage
from bot.presentations import Look
from bot.runtime.ports import Showing
from bot.screen import Button, Picture, Row, Screen
from bot.text.phrases import counted
from bot.ui.custom_ids import Action


def screen(showing: Showing, look: Look) -> Screen:
    table, words = showing.table, look.words
    if table.is_sealed:
        return replace(club_table.sealed(showing), rows=_controls(table, look))
    seats, pings = club_table.seat_call(showing) if table.fixture else (None, ())
    text = lines(
        title(table, look) + _at_stake(table),
        seats,
        words.table(scene(showing, None, names.escaped)),
        status(showing, look, None),
    )
    alt_text = words.alt_text(scene(showing, None, names.plain))
    return Screen(
        text, _controls(table, look), Picture(look.draw_table, scene(showing, None), alt_text), pings
    )


def title(table: AnyTable, look: Look) -> str:
    return club_table.title(table.fixture) if table.fixture else f"**{look.words.title(table.rules)}**"


def _controls(table: AnyTable, look: Look) -> tuple[Row, ...]:
    if table.stage is Stage.ENDED:
        again = () if table.fixture else (button(table, "Play again", Action.AGAIN, "success"),)
        review = (Button("Review", f"review:{table.id}"),) if look.reviews and not table.is_sealed else ()
        return ((*again, *review),) if again or review else ()
    controls = (
        button(table, "My hand", Action.HAND, "primary"),
        button(table, "Rules", Action.RULES),
        button(table, "Leave", Action.LEAVE),
        *((button(table, "Buy in", Action.BUY_IN, "success"),) if buying_in.has_vacancy(table) else ()),
        *ways_to_end(table),
    )
    return (controls,)


def ways_to_end(table: AnyTable) -> tuple[Button, ...]:
    if leaving.last_side(table):
        return (button(table, "Take the win", Action.WIN, "success"),)
    if any(seat.agrees_to_end for seat in table.seats):
        return (button(table, "Agree to end", Action.END, "danger"),)
    return ()


def _at_stake(table: AnyTable) -> str:
    if table.is_practice:
        return "" if table.fixture else " · practice"
    return f" · for {counted(table.stake * len(table.seats), 'chip')}" if table.stake else ""
