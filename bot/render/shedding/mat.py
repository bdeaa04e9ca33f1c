"""The cloth, and the empty places marked on it."""

from collections.abc import Callable
from enum import Enum, auto
from typing import Any

from PIL import Image

from bot.games.scene import Scene
from bot.games.shedding.view import View
from bot.render.drawing.caches import ART
from bot.render.drawing.palette import (
    CREAM,
    FELT,
    FELT_EDGE,
    FELT_LINE,
    GOLD,
    INK,
    MIST,
    NIGHT,
    WHITE,
    Colour,
    mix,
)
from bot.render.drawing.sprites import Sprite, glowing, panel, put
from bot.render.table.felt import Rail, felt


class Marking(Enum):
    """How an empty place looks. Those of the viewer's own pieces are marked only in their hand's picture."""

    SHUT = auto()
    OWN = auto()
    OPEN = auto()
    OWN_AND_OPEN = auto()


# Fill, edge, the edge's width, and lettering. Opaque, to cover the shut place printed on the cloth.
_STYLES: dict[Marking, tuple[Colour, Colour, int, Colour]] = {
    Marking.SHUT: (mix(FELT, FELT_EDGE, 0.7), mix(FELT, FELT_LINE, 0.25), 2, mix(FELT, FELT_LINE, 0.5)),
    Marking.OWN: (FELT_EDGE, MIST, 2, WHITE),
    Marking.OPEN: (mix(FELT_EDGE, NIGHT, 0.6), GOLD, 5, GOLD),
    Marking.OWN_AND_OPEN: (GOLD, CREAM, 3, INK),
}


def is_over(scene: Scene[View[Any, Any]]) -> bool:
    """A forfeit gives winners to a game that was not played out."""
    return scene.holding or bool(scene.winners)


def marking_of(scene: Scene[View[Any, Any]], piece: object) -> Marking:
    own = piece in scene.view.hand
    if not is_over(scene) and piece in scene.view.open_places:
        return Marking.OWN_AND_OPEN if own else Marking.OPEN
    return Marking.OWN if own else Marking.SHUT


def empty_place(marking: Marking, width: int, height: int, label: Callable[[Colour], Sprite]) -> Sprite:
    fill, edge, rim, colour = _STYLES[marking]
    sprite = (
        _lit(width, height) if marking is Marking.OWN_AND_OPEN else panel(width, height, 10, fill, edge, rim)
    ).copy()
    put(sprite, label(colour), sprite.width / 2, sprite.height / 2)
    return sprite


@ART.keep
def _lit(width: int, height: int) -> Sprite:
    return glowing(panel(width, height, 10, *_STYLES[Marking.OWN_AND_OPEN][:3]), GOLD)


def mat(height: int) -> Image.Image:
    """The felt with square shoulders and a thin rail, because these layouts reach into its corners."""
    return felt(height, rail=Rail.SQUARE)
