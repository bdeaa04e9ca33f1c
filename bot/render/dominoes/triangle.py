"""The triangle, with the boneyard and the seats in the corner that it leaves free."""

from collections.abc import Callable, Sequence

from PIL import Image

from bot.games.dominoes.game import DominoesView
from bot.games.dominoes.tiles import TILES, Tile
from bot.games.scene import Scene
from bot.render.dominoes.tiles import back, face, pips
from bot.render.drawing.caches import ART, BACKDROPS
from bot.render.drawing.icons import tick
from bot.render.drawing.sketch import Point
from bot.render.drawing.sprites import Sprite, put
from bot.render.shedding.mat import Cloth, Marking, blank_place, marked_place, marking_of
from bot.render.shedding.seats import plate_of
from bot.render.table.badges import Tag, badge
from bot.render.table.felt import WIDTH, Rail, felt
from bot.render.table.plates import draw_plate
from bot.values.language import Phrase, tr

_TILES = Phrase("{n} tile", "{n} tiles")
_SIDE = 62
_ACROSS, _MARGIN = 136, 58
_LEFT, _RIGHT, _UPPER, _LOWER = 572, 842, 190, 82
# Clockwise, by the number of players: how far across, how far up from the near rail, and how wide.
_SEATS = {
    2: ((780, _LOWER, 380), (780, _UPPER, 380)),
    3: ((_LEFT, _LOWER, 262), (_RIGHT - 135, _UPPER, 262), (_RIGHT, _LOWER, 262)),
    4: ((_LEFT, _LOWER, 262), (_LEFT, _UPPER, 262), (_RIGHT, _UPPER, 262), (_RIGHT, _LOWER, 262)),
}


def tabletop(scene: Scene[DominoesView], cloth: Cloth) -> Image.Image:
    view = scene.view
    picture = triangle(cloth, view.placed, lambda tile: marking_of(scene, tile))
    _draw_boneyard(picture, view.boneyard, _centre(cloth, Tile(4, 6))[1] + 10)
    for seat, (x, up, width) in enumerate(_SEATS[len(view.counts)]):
        draw_plate(picture, plate_of(scene, seat, _TILES), x, cloth.bottom - up, width)
    return picture


def triangle(cloth: Cloth, placed: Sequence[Tile], marking_for: Callable[[Tile], Marking]) -> Image.Image:
    picture = _printed(cloth).copy()
    for tile in TILES:
        if tile in placed:
            put(picture, face(tile, _SIDE), *_centre(cloth, tile))
        elif (marking := marking_for(tile)) is not Marking.SHUT:
            put(picture, _marked_place(tile, marking), *_centre(cloth, tile))
    if placed:
        x, y = _centre(cloth, placed[-1])
        put(picture, face(placed[-1], _SIDE, lit=True), x, y)
        put(picture, tick(30), x, y - _SIDE / 2 - 2)
    return picture


def _centre(cloth: Cloth, tile: Tile) -> Point:
    down = (cloth.bottom - cloth.top - 2 * _MARGIN) / 6
    return WIDTH / 2 + (tile.column - 3) * _ACROSS, cloth.top + _MARGIN + tile.row * down


@BACKDROPS.keep
def _printed(cloth: Cloth) -> Image.Image:
    picture = felt(cloth.height, cloth.top, cloth.bottom, Rail.SQUARE)
    for tile in TILES:
        put(picture, blank_place(2 * _SIDE, _SIDE), *_centre(cloth, tile))
    return picture


@ART.keep
def _marked_place(tile: Tile, marking: Marking) -> Sprite:
    return marked_place(marking, 2 * _SIDE, _SIDE, lambda ink: pips(tile, _SIDE - 6, ink))


def _draw_boneyard(onto: Image.Image, count: int, y: float) -> None:
    if count:
        step = min(36, 170 // max(count - 1, 1))
        for n in range(count):
            put(onto, back(42), 850 + (n - (count - 1) / 2) * step, y)
        put(onto, badge(Tag(tr("Boneyard: {count}", count=count))), 850, y + 50)
