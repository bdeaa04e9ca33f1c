"""What the sheets of both pokers share."""

from bot.games.scene import Scene
from tests.sheets.people import sitters


def scene_of(table, seat, **changes):
    view = table.view(seat)
    fields = {"to_act": () if changes.get("holding") else view.to_act} | changes
    return Scene(view, sitters(len(view.table.seats)), **fields)


def table_and_hand(draw_table, draw_hand, caption, table, seat=0, **changes):
    yield caption, draw_table(scene_of(table, None, **changes))
    yield f"hand: {caption}", draw_hand(scene_of(table, seat, **changes))
