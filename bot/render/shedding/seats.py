"""What each seat's plate says."""

from typing import Any

from bot.games.scene import Scene
from bot.games.shedding.events import Drew, Passed
from bot.games.shedding.view import View
from bot.render.drawing.palette import CORAL, MIST
from bot.render.table.badges import Tag
from bot.render.table.plates import Plate
from bot.values.language import Phrase, tr


def plate_of(scene: Scene[View[Any, Any]], seat: int, pieces: Phrase) -> Plate:
    """`pieces` counts tiles or cards, with the blank `n`."""
    view, count = scene.view, scene.view.counts[seat]
    turns = [(n, turn) for n, turn in enumerate(view.turns, 1) if turn.seat == seat]
    last = turns[-1][1] if turns and not scene.earlier_sitter(seat, (turns[-1][0],)) else None
    was_stuck = scene.to_act and seat not in scene.to_act and isinstance(last, Drew | Passed)
    held = tr("{pieces}!", pieces=tr(pieces, n=1)) if count == 1 else tr(pieces, n=count)
    stuck = (
        Phrase("Drew", context="shedding") if isinstance(last, Drew) else Phrase("Passed", context="shedding")
    )
    return Plate(
        scene.sitters[seat],
        right=held if count else tr("Out", context="shedding"),
        right_colour=CORAL if count == 1 else MIST,
        tags=(Tag(tr(stuck), MIST),) if was_stuck else (),
        to_act=seat in scene.to_act,
        is_viewer=seat == view.seat,
    )
