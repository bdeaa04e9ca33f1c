"""What someone is asked before they leave, and told afterwards."""

from bot.features.tables.ids import Action
from bot.features.tables.screens.parts import button
from bot.features.tables.table import AnyTable, Ending, Stage
from bot.presentations import Presentation
from bot.screen import Screen


def warning(table: AnyTable, presentation: Presentation) -> Screen:
    controls = (button(table, "Leave the game", Action.FORFEIT, "danger"), button(table, "Stay", Action.STAY))
    return Screen(f"Leave this game? {presentation.words.seats.warnings[table.is_for_chips]}", (controls,))


def farewell(table: AnyTable, presentation: Presentation) -> str:
    if table.ending is Ending.FORFEIT:
        return "Your opponents had all gone, so you win."
    if table.state is None or (table.stage is Stage.ENDED and table.keeps_seats):
        return "You have left the table."
    return presentation.words.seats.farewells[table.is_for_chips]
