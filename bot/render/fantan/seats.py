"""The seats, in the order of play, as lines of text are read. Any number of them take the same room."""

from math import ceil

from PIL import Image

from bot.games.fantan.game import FanTanView
from bot.games.scene import Scene
from bot.render.drawing.icons import pointer, robot, trophy
from bot.render.drawing.lettering import HEAVY, fitted, text
from bot.render.drawing.names import drawable
from bot.render.drawing.palette import CORAL, CREAM, GOLD, INK, PAPER, SLATE, STEEL, WHITE
from bot.render.drawing.sprites import Sprite, panel, put, row
from bot.render.shedding.seats import plate_of
from bot.render.shedding.strips import strip
from bot.render.table.felt import WIDTH
from bot.render.table.plates import draw_plate

SEATS_HEIGHT = 132
_MOST_ACROSS = 4
_GAP = 8
_SLIM = 58


def seats(scene: Scene[FanTanView]) -> Image.Image:
    picture, players = strip(SEATS_HEIGHT), len(scene.sitters)
    lines = ceil(players / _MOST_ACROSS)
    across = ceil(players / lines)
    pitch = (WIDTH - _GAP) // across
    for seat in range(players):
        down, n = divmod(seat, across)
        x = WIDTH / 2 + (n - (min(across, players - down * across) - 1) / 2) * pitch
        y = (down + 0.5) * SEATS_HEIGHT / lines
        if lines == 1:
            draw_plate(picture, plate_of(scene, seat, "card"), x, y - 4, pitch - _GAP)
        else:
            put(picture, _slim_plate(scene, seat, pitch - _GAP), x, y)
    return picture


def _slim_plate(scene: Scene[FanTanView], seat: int, width: int) -> Sprite:
    """A name, and how many cards are left, written on a small card."""
    to_act, won, count = seat in scene.to_act, seat in scene.winners, scene.view.counts[seat]
    fill, edge, ink = (GOLD, CREAM, INK) if to_act or won else (SLATE, STEEL, WHITE)
    plate = panel(width, _SLIM, 14, fill, edge, 3).copy()
    marks = [pointer(24, ink)] * to_act + [trophy(30, ink)] * won
    marks += [robot(28, ink)] * scene.sitters[seat].computer
    name = "You" if seat == scene.view.seat else drawable(scene.name(seat))
    room = width - 72 - sum(mark.width + 4 for mark in marks)
    put(plate, row(*marks, fitted(name, room, 32, ink), gap=4), 12, _SLIM / 2, 0)
    put(plate, panel(46, 46, 8, CORAL if count == 1 else PAPER), width - 30, _SLIM / 2)
    put(plate, text(str(count), 36, INK, HEAVY), width - 30, _SLIM / 2)
    return plate
