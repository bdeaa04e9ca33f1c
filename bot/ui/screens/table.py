"""The channel's message during and after the game."""

from bot import names
from bot.screen import Button, Picture, Screen
from bot.tables import leaving
from bot.tables.publishing.ports import Showing
from bot.tables.table import AnyTable, Stage
from bot.text.phrases import counted
from bot.ui.custom_ids import Action
from bot.ui.look import Look
from bot.ui.screens.parts import button, lines, scene
from bot.ui.screens.status import status


def screen(showing: Showing, look: Look) -> Screen:
    table, words = showing.table, look.words
    text = lines(
        f"**{words.title(table.rules)}**" + _at_stake(table),
        words.table(scene(showing, None, names.escaped)),
        status(showing, look, None),
    )
    picture = Picture(
        look.draw_table, scene(showing, None), words.alt_text(scene(showing, None, names.plain))
    )
    if table.stage is Stage.ENDED:
        review = (Button("Review", f"review:{table.id}"),) if look.reviews else ()
        return Screen(text, ((button(table, "Play again", Action.AGAIN, "success"), *review),), picture)
    controls = (
        button(table, "My hand", Action.HAND, "primary"),
        button(table, "Rules", Action.RULES),
        button(table, "Leave", Action.LEAVE),
        *((button(table, "Buy in", Action.BUY_IN, "success"),) if _has_vacancy(table) else ()),
        *ways_to_end(table),
    )
    return Screen(text, (controls,), picture)


def ways_to_end(table: AnyTable) -> tuple[Button, ...]:
    if leaving.last_side(table):
        return (button(table, "Take the win", Action.WIN, "success"),)
    if any(seat.agrees_to_end for seat in table.seats):
        return (button(table, "Agree to end", Action.END, "danger"),)
    return ()


def _at_stake(table: AnyTable) -> str:
    if table.is_practice:
        return " · practice"
    return f" · for {counted(table.stake * len(table.seats), 'chip')}" if table.stake else ""


def _has_vacancy(table: AnyTable) -> bool:
    return table.cash_game is not None and bool(table.cash_game.vacancies(table.state))
