"""The table for the channel, the table and a hand for each seat, and an example for the rules."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bot.games.dominoes.game import DominoesView
from bot.games.dominoes.rules import TRIANGLES, Lead
from bot.games.dominoes.tiles import Tile
from bot.games.scene import Scene
from bot.games.shedding.view import is_over
from bot.render.boards.emblems import spread
from bot.render.dominoes import tiles
from bot.render.dominoes.tiles import bare, face
from bot.render.dominoes.triangle import tabletop, triangle
from bot.render.drawing.lettering import MEDIUM, fitted
from bot.render.drawing.palette import WHITE
from bot.render.drawing.sprites import Sprite, column, put
from bot.render.shedding.mat import Cloth, Marking
from bot.render.shedding.strips import draw_caption, draw_heading
from bot.render.table.bar import BAR_HEIGHT, fact
from bot.render.table.felt import HEIGHT, WIDTH
from bot.values.language import tr

_TABLE, _HAND, _EXAMPLE = Cloth(HEIGHT, BAR_HEIGHT, HEIGHT), Cloth(716, 0, 524), Cloth(636, 0, 568)
_MOST_UPRIGHT, _MOST_LYING = 10, 7
EXAMPLE = (Tile(5, 5), Tile(4, 4), Tile(3, 3), Tile(4, 5), Tile(2, 2), Tile(2, 3), Tile(2, 4))


def draw_table(scene: Scene[DominoesView]) -> Image.Image:
    from_doubles = scene.view.rules.lead is Lead.DOUBLE
    growth = tr("Along the top, and down") if from_doubles else tr("In all four directions")
    picture = tabletop(scene, _TABLE)
    draw_heading(picture, scene, lambda tile: bare(tile, 64), fact(tr("The triangle grows"), growth, align=1))
    return picture


def draw_hand(scene: Scene[DominoesView]) -> Image.Image:
    view, picture = scene.view, tabletop(scene, _HAND)
    if view.hand:
        _draw_rack(picture, sorted(view.hand), () if is_over(scene) else view.fitting)
    else:
        draw_caption(picture, tr("You have played every tile"), _HAND.bottom)
    return picture


def draw_example(placed: Sequence[Tile]) -> Image.Image:
    open_places = TRIANGLES[Lead.DOUBLE].open_places(placed)
    picture = triangle(_EXAMPLE, placed, lambda tile: Marking.OPEN if tile in open_places else Marking.SHUT)
    how = tr("Doubles go along the top.\nOther tiles go under\nthe one before them.")
    lines = (fitted(line, 500, 42, WHITE, MEDIUM) for line in how.splitlines())
    put(picture, column(*lines, pitch=54, align=1), 950, 440, 1)
    draw_caption(picture, tr("Outlined places are open: play one of those tiles"), _EXAMPLE.bottom)
    return picture


def _draw_rack(onto: Image.Image, hand: Sequence[Tile], fitting: Sequence[Tile]) -> None:
    """Tiles stand in one row, or lie in rows when there are many. Those that fit are gold, and larger."""
    room, upright = _HAND.height - _HAND.bottom, len(hand) <= _MOST_UPRIGHT
    rows = 1 if upright else ceil(len(hand) / _MOST_LYING)
    across = ceil(len(hand) / rows)
    pitch = min(120 if upright else 162, 980 // across)
    side = min(pitch - 14, 86) if upright else min(pitch // 2 - 8, room // rows - 12)
    for n, tile in enumerate(hand):
        fits = tile in fitting
        x = WIDTH / 2 + (n % across - (across - 1) / 2) * pitch
        y = _HAND.bottom + room / 2 + (n // across - (rows - 1) / 2) * (side + 12)
        put(onto, face(tile, side, upright=upright, fits=fits), x, y + upright * (-10 if fits else 6))


def draw_emblem() -> Sprite:
    return spread(*(tiles.face(Tile(*pips), 96, upright=True) for pips in ((1, 6), (3, 4))), gap=104, tilt=14)
