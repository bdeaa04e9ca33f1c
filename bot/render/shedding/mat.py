"""The empty places that are marked on the cloth."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from msgspec import Struct

from bot.games.scene import Scene
from bot.games.shedding.view import View, is_over
from bot.render.drawing.palette import (
    CREAM,
    FELT,
    FELT_EDGE,
    GOLD,
    INK,
    MIST,
    WHITE,
    Colour,
    mix,
)
from bot.render.drawing.sprites import Sprite, panel, put


class Marking(Enum):
    """How an empty place looks. Those of the viewer's own pieces are marked only in their hand's picture."""

    SHUT = auto()
    OWN = auto()
    OPEN = auto()
    OWN_AND_OPEN = auto()


# Fill, edge, the edge's width, and ink. Opaque, to cover the blank place that is printed on the cloth.
_STYLES: dict[Marking, tuple[Colour, Colour, int, Colour]] = {
    Marking.OWN: (FELT_EDGE, MIST, 2, WHITE),
    Marking.OPEN: (FELT_EDGE, GOLD, 5, GOLD),
    Marking.OWN_AND_OPEN: (GOLD, CREAM, 3, INK),
}
# A place that is shut is blank, so that the eye goes to those that matter.
_BLANK = mix(FELT, FELT_EDGE, 0.6)


class Cloth(Struct, frozen=True):
    """A picture's height, and where the layout begins and ends in it."""

    height: int
    top: int
    bottom: int


def marking_of(scene: Scene[View[Any, Any]], piece: object) -> Marking:
    own = piece in scene.view.hand
    if not is_over(scene) and piece in scene.view.open_places:
        return Marking.OWN_AND_OPEN if own else Marking.OPEN
    return Marking.OWN if own else Marking.SHUT


def blank_place(width: int, height: int) -> Sprite:
    return panel(width, height, 10, _BLANK)


def marked_place(marking: Marking, width: int, height: int, label: Callable[[Colour], Sprite]) -> Sprite:
    fill, edge, rim, colour = _STYLES[marking]
    sprite = panel(width, height, 10, fill, edge, rim).copy()
    put(sprite, label(colour), width / 2, height / 2)
    return sprite
