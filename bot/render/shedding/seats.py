"""What each seat's plate says."""

from typing import Any

from bot.games.scene import Scene
from bot.games.shedding.events import Drew, Passed
from bot.games.shedding.view import View
from bot.render.drawing.palette import CORAL, GOLD, MIST
from bot.render.shedding.mat import is_over
from bot.render.table.badges import Tag
from bot.render.table.plates import Plate


def plate_of(scene: Scene[View[Any, Any]], seat: int, noun: str) -> Plate:
    view, tags = scene.view, []
    turns = [(n, turn) for n, turn in enumerate(view.turns, 1) if turn.seat == seat]
    last = turns[-1][1] if turns and not scene.earlier_sitter(seat, (turns[-1][0],)) else None
    if seat in scene.winners:
        tags.append(Tag("Winner", GOLD))
    if not is_over(scene) and view.counts[seat] == 1:
        tags.append(Tag("Last one!", CORAL))
    if scene.to_act and seat not in scene.to_act and isinstance(last, Drew | Passed):
        tags.append(Tag("Drew" if isinstance(last, Drew) else "Passed", MIST))
    if seat == view.dealer:
        tags.append(Tag("Dealer"))
    count = view.counts[seat]
    return Plate(
        scene.sitters[seat],
        left="You" if seat == view.seat else "",
        right=f"{count} {noun}{'s' * (count != 1)}" if count else "Out",
        tags=tuple(tags),
        to_act=seat in scene.to_act,
    )
