"""The table for the channel, the table and a hand for each seat, and an example for the rules."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bot.games.dominoes.game import DominoesView
from bot.games.dominoes.rules import TRIANGLES, Lead
from bot.games.dominoes.tiles import Tile
from bot.render.dominoes.tiles import bare, face
from bot.render.dominoes.triangle import cloth, draw_triangle, tabletop
from bot.render.drawing.lettering import MEDIUM, text
from bot.render.drawing.palette import GOLD, WHITE
from bot.render.drawing.sprites import column, put
from bot.render.shedding.mat import Marking
from bot.render.shedding.strips import bar, caption, prompt, stacked, strip, verdict
from bot.render.table.badges import Tag, badge
from bot.render.table.bar import fact
from bot.render.table.felt import WIDTH
from bot.scene import Scene

_RACK_HEIGHT = 268
_MOST_UPRIGHT = 10
EXAMPLE = (Tile(5, 5), Tile(4, 4), Tile(3, 3), Tile(4, 5), Tile(2, 2), Tile(2, 3), Tile(2, 4))


def draw_table(scene: Scene[DominoesView]) -> Image.Image:
    if not scene.to_act:
        return stacked(tabletop(scene), verdict(scene, "tile"))
    growth = "Along the top, and down" if scene.view.rules.lead is Lead.DOUBLE else "In all four directions"
    top = bar(scene, lambda tile: bare(tile, 64), fact("The triangle grows", growth, align=1))
    return stacked(top, tabletop(scene))


def draw_hand(scene: Scene[DominoesView]) -> Image.Image:
    view = scene.view
    if scene.to_act:
        return stacked(tabletop(scene), prompt(scene, "tile"), _rack(view.hand, view.fitting))
    return stacked(draw_table(scene), _rack(view.hand, ())) if view.hand else draw_table(scene)


def draw_example(placed: Sequence[Tile]) -> Image.Image:
    picture, open_places = cloth(), TRIANGLES[Lead.DOUBLE].open_places(placed)
    draw_triangle(picture, placed, lambda tile: Marking.OPEN if tile in open_places else Marking.SHUT)
    lines = "Doubles go along the top.", "Other tiles go under", "the one before them."
    put(picture, column(*(text(line, 42, WHITE, MEDIUM) for line in lines), pitch=54, align=1), 950, 500, 1)
    return stacked(picture, caption("Outlined places are open: play one of those tiles"))


def _rack(hand: Sequence[Tile], fitting: Sequence[Tile]) -> Image.Image:
    """Tiles stand in one row, or lie in rows when there are many. Those that fit are lit."""
    picture, upright = strip(_RACK_HEIGHT), len(hand) <= _MOST_UPRIGHT
    rows = 1 if upright else min(3, ceil(len(hand) / 6))
    across = ceil(len(hand) / rows)
    pitch = min(134 if upright else 162, 980 // across)
    side = min(108, pitch - 14) if upright else pitch // 2 - 7
    for n, tile in enumerate(hand):
        fits = tile in fitting
        x = WIDTH / 2 + (n % across - (across - 1) / 2) * pitch
        y = _RACK_HEIGHT / 2 - 6 + (n // across - (rows - 1) / 2) * 86
        put(picture, face(tile, side, upright=upright, lit=fits, dimmed=not fits), x, y - 6 * upright * fits)
        if fits and upright:
            put(picture, badge(Tag("Fits", GOLD)), x, y + side + 8)
    return picture
