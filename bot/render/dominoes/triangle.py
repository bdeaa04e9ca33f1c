"""The triangle, with the boneyard and the seats in the corner that it leaves free."""

from collections.abc import Callable, Sequence

from PIL import Image

from bot.games.dominoes.game import DominoesView
from bot.games.dominoes.tiles import TILES, Tile
from bot.games.scene import Scene
from bot.render.dominoes.tiles import back, face
from bot.render.drawing.caches import ART, BACKDROPS
from bot.render.drawing.icons import tick
from bot.render.drawing.lettering import BOLD, text
from bot.render.drawing.palette import MIST, PAPER
from bot.render.drawing.sprites import Sprite, put
from bot.render.shedding.mat import Marking, empty_place, marking_of, mat
from bot.render.shedding.seats import plate_of
from bot.render.table.badges import Tag, badge
from bot.render.table.banner import throw_confetti
from bot.render.table.felt import WIDTH
from bot.render.table.plates import draw_plate

_SIDE = 62
_ACROSS, _MARGIN = 135, 62
_LEFT, _RIGHT, _UPPER, _LOWER = 584, 844, 192, 78
# Clockwise, by the number of players: how far across, and how far up from the bottom.
_SEATS = {
    2: ((_LEFT, _LOWER), (_RIGHT, _LOWER)),
    3: ((_LEFT, _LOWER), ((_LEFT + _RIGHT) / 2, _UPPER), (_RIGHT, _LOWER)),
    4: ((_LEFT, _LOWER), (_LEFT, _UPPER), (_RIGHT, _UPPER), (_RIGHT, _LOWER)),
}


def tabletop(scene: Scene[DominoesView], height: int) -> Image.Image:
    view, picture = scene.view, cloth(height)
    if scene.winners:
        throw_confetti(picture, 12, height - 12)
    draw_triangle(picture, view.placed, lambda tile: marking_of(scene, tile))
    _draw_boneyard(picture, view.boneyard)
    for seat, (x, up) in enumerate(_SEATS[len(view.counts)]):
        draw_plate(picture, plate_of(scene, seat, "tile"), x, height - up)
    return picture


def cloth(height: int) -> Image.Image:
    """A new picture to draw on, with every place shut."""
    return _cloth(height).copy()


@BACKDROPS.keep
def _cloth(height: int) -> Image.Image:
    picture = mat(height)
    for tile in TILES:
        put(picture, _empty_place(tile, Marking.SHUT), *_centre(tile, height))
    return picture


def draw_triangle(onto: Image.Image, placed: Sequence[Tile], marking_for: Callable[[Tile], Marking]) -> None:
    """On a `cloth`."""
    for tile in TILES:
        if tile in placed:
            put(onto, face(tile, _SIDE), *_centre(tile, onto.height))
        elif (marking := marking_for(tile)) is not Marking.SHUT:
            put(onto, _empty_place(tile, marking), *_centre(tile, onto.height))
    if placed:
        x, y = _centre(placed[-1], onto.height)
        put(onto, face(placed[-1], _SIDE, lit=True), x, y)
        put(onto, tick(30), x, y - _SIDE / 2 - 4)


def _centre(tile: Tile, height: int) -> tuple[float, float]:
    return WIDTH / 2 + (tile.column - 3) * _ACROSS, _MARGIN + tile.row * (height - 2 * _MARGIN) / 6


@ART.keep
def _empty_place(tile: Tile, marking: Marking) -> Sprite:
    size = 34 if marking is Marking.SHUT else 40
    return empty_place(marking, 2 * _SIDE, _SIDE, lambda colour: text(str(tile), size, colour, BOLD))


def _draw_boneyard(onto: Image.Image, count: int) -> None:
    x, y = 840, onto.height * 0.41
    step = min(40, 170 / max(count - 1, 1))
    for n in range(count):
        put(onto, back(50), x + (n - (count - 1) / 2) * step, y - 6)
    tag = Tag(f"Boneyard: {count}", PAPER) if count else Tag("No boneyard", MIST)
    put(onto, badge(tag), x, y + 56)
