"""The table for the channel, the table and a hand for each seat, and an example for the rules."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bot.games.dominoes.game import DominoesView
from bot.games.dominoes.rules import TRIANGLES, Lead
from bot.games.dominoes.tiles import Tile
from bot.games.scene import Scene
from bot.render.boards.emblems import spread
from bot.render.dominoes import tiles
from bot.render.dominoes.tiles import bare, face
from bot.render.dominoes.triangle import cloth, draw_triangle, tabletop
from bot.render.drawing.lettering import MEDIUM, text
from bot.render.drawing.palette import GOLD, WHITE
from bot.render.drawing.sprites import Sprite, column, put
from bot.render.shedding.mat import Marking, is_over
from bot.render.shedding.strips import caption, heading, stacked, strip, verdict
from bot.render.table.badges import Tag, badge
from bot.render.table.bar import fact
from bot.render.table.felt import HEIGHT, WIDTH

_RACK_HEIGHT = 212
_MOST_UPRIGHT, _MOST_LYING = 10, 7
_EXAMPLE_HEIGHT = 568
EXAMPLE = (Tile(5, 5), Tile(4, 4), Tile(3, 3), Tile(4, 5), Tile(2, 2), Tile(2, 3), Tile(2, 4))


def draw_table(scene: Scene[DominoesView]) -> Image.Image:
    growth = "Along the top, and down" if scene.view.rules.lead is Lead.DOUBLE else "In all four directions"
    top = heading(scene, "tile", lambda tile: bare(tile, 64), fact("The triangle grows", growth, align=1))
    return stacked(top, tabletop(scene, HEIGHT - top.height))


def draw_hand(scene: Scene[DominoesView]) -> Image.Image:
    view = scene.view
    if view.hand:
        bottom = _rack(sorted(view.hand), () if is_over(scene) else view.fitting)
    else:
        bottom = verdict(scene, "tile", _RACK_HEIGHT)
    return stacked(tabletop(scene, HEIGHT - _RACK_HEIGHT), bottom)


def draw_example(placed: Sequence[Tile]) -> Image.Image:
    picture, open_places = cloth(_EXAMPLE_HEIGHT), TRIANGLES[Lead.DOUBLE].open_places(placed)
    draw_triangle(picture, placed, lambda tile: Marking.OPEN if tile in open_places else Marking.SHUT)
    lines = "Doubles go along the top.", "Other tiles go under", "the one before them."
    put(picture, column(*(text(line, 42, WHITE, MEDIUM) for line in lines), pitch=54, align=1), 950, 440, 1)
    return stacked(picture, caption("Outlined places are open: play one of those tiles"))


def _rack(hand: Sequence[Tile], fitting: Sequence[Tile]) -> Image.Image:
    """Tiles stand in one row, or lie in rows when there are many. Those that fit are lit."""
    picture, upright = strip(_RACK_HEIGHT), len(hand) <= _MOST_UPRIGHT
    rows = 1 if upright else ceil(len(hand) / _MOST_LYING)
    across = ceil(len(hand) / rows)
    pitch = min(120 if upright else 162, 980 // across)
    side = min(pitch - 12, 86) if upright else min(pitch // 2 - 7, _RACK_HEIGHT // rows - 10)
    for n, tile in enumerate(hand):
        fits = tile in fitting
        x = WIDTH / 2 + (n % across - (across - 1) / 2) * pitch
        y = _RACK_HEIGHT / 2 + (n // across - (rows - 1) / 2) * (side + 10)
        put(picture, face(tile, side, upright=upright, lit=fits, dimmed=not fits), x, y - 15 * upright * fits)
        if fits and upright:
            put(picture, badge(Tag("Fits", GOLD)), x, _RACK_HEIGHT - 20)
    return picture


def draw_emblem() -> Sprite:
    return spread(*(tiles.face(Tile(*pips), 96, upright=True) for pips in ((1, 6), (3, 4))), gap=104, tilt=14)
