"""The cloth, and the empty places marked on it."""

from collections.abc import Callable
from enum import Enum, auto
from functools import lru_cache
from typing import Any

from PIL import Image, ImageOps

from bot.games.shedding.view import View
from bot.render.felt import WIDTH
from bot.render.palette import (
    BRASS,
    CREAM,
    FELT,
    FELT_EDGE,
    FELT_LINE,
    GOLD,
    INK,
    MIST,
    NIGHT,
    WHITE,
    WOOD,
    Colour,
    mix,
)
from bot.render.sketch import CLEAR, Ink, Sketch
from bot.render.sprites import Sprite, glowing, panel, put
from bot.scene import Scene


class Place(Enum):
    """How an empty place looks. Those of the viewer's own pieces are marked only in their hand's picture."""

    SHUT = auto()
    OWN = auto()
    OPEN = auto()
    OWN_AND_OPEN = auto()


# Fill, edge, the edge's width, and lettering.
_PLACES: dict[Place, tuple[Ink, Ink, int, Colour]] = {
    Place.SHUT: ((0, 0, 0, 30), (*FELT_LINE, 60), 2, mix(FELT, FELT_LINE, 0.5)),
    Place.OWN: ((0, 0, 0, 60), MIST, 2, WHITE),
    Place.OPEN: ((*NIGHT, 170), GOLD, 5, GOLD),
    Place.OWN_AND_OPEN: (GOLD, CREAM, 3, INK),
}


def place_of(scene: Scene[View[Any, Any]], piece: object) -> Place:
    own = piece in scene.view.hand
    if scene.to_act and piece in scene.view.open_places:
        return Place.OWN_AND_OPEN if own else Place.OPEN
    return Place.OWN if own else Place.SHUT


def empty_place(place: Place, width: int, height: int, label: Callable[[Colour], Sprite]) -> Sprite:
    fill, edge, rim, colour = _PLACES[place]
    sprite = panel(width, height, 10, fill, edge, rim).copy()
    put(sprite, label(colour), width / 2, height / 2)
    return glowing(sprite, GOLD) if place is Place.OWN_AND_OPEN else sprite


def mat(height: int) -> Image.Image:
    """The felt with square shoulders and a thin rail, because these layouts reach into its corners."""
    return _mat(height).copy()


@lru_cache(4)
def _mat(height: int) -> Image.Image:
    light = Image.radial_gradient("L").resize((WIDTH, height), Image.Resampling.BILINEAR)
    cloth = ImageOps.colorize(light, FELT, FELT_EDGE, blackpoint=30, whitepoint=240)
    surround = Sketch(WIDTH, height, oversample=2)
    surround.box(0, 0, WIDTH + 1, height + 1, 0, NIGHT)
    for inset, ink in ((4, mix(WOOD, BRASS, 0.2)), (8, WOOD), (15, BRASS), (18, CLEAR)):
        surround.box(inset, inset, WIDTH - inset, height - inset, 44 - inset, ink)
    rail = surround.finish()
    cloth.paste(rail, mask=rail)
    return cloth
