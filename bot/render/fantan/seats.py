"""The seats, in one row along the far side of the table, in the order of play."""

from PIL import Image

from bot.games.fantan.game import FanTanView
from bot.games.scene import Scene
from bot.render.shedding.seats import plate_of
from bot.render.table.felt import WIDTH
from bot.render.table.plates import FACE_RISE, LABEL_HEIGHT, PLATE_HEIGHT, RING, Pose, draw_plate
from bot.values.language import Phrase

# With more seats than this, a name goes under its face.
_MOST_BESIDE = 4
_GAP = 6
# Translators: on a plate with room for about 8 letters.
_CARDS = Phrase("{n} card", "{n} cards", context="shedding")


def seats_height(players: int) -> int:
    return _GAP + (PLATE_HEIGHT if players <= _MOST_BESIDE else FACE_RISE + (RING + LABEL_HEIGHT) // 2)


def draw_seats(onto: Image.Image, scene: Scene[FanTanView], top: int) -> None:
    """On a hand, the viewer is last."""
    players, viewer = len(scene.sitters), scene.view.seat
    pitch, first = (WIDTH - _GAP) // players, 0 if viewer is None else viewer + 1
    pose, down = (
        (Pose.BESIDE, PLATE_HEIGHT / 2) if players <= _MOST_BESIDE else (Pose.ABOVE, RING / 2 + FACE_RISE)
    )
    for n in range(players):
        x = WIDTH / 2 + (n - (players - 1) / 2) * pitch
        plate = plate_of(scene, (first + n) % players, _CARDS)
        draw_plate(onto, plate, x, top + down + 2, pitch - _GAP, pose)
