"""The table for the channel, the table and a hand for each seat, and an example for the rules."""

from collections.abc import Sequence
from math import ceil

from PIL import Image

from bot.games.cards import Card
from bot.games.fantan.game import FanTanView
from bot.games.fantan.rules import CARDS, ROWS
from bot.render.fantan.rows import HEIGHT, cloth, draw_rows
from bot.render.pieces.cards import token
from bot.render.pieces.fan import Held, draw_fan
from bot.render.shedding.mat import Marking, marking_of
from bot.render.shedding.seats import plate_of
from bot.render.shedding.strips import bar, caption, prompt, stacked, strip, verdict
from bot.render.table.banner import throw_confetti
from bot.render.table.bar import fact
from bot.render.table.felt import WIDTH
from bot.render.table.plates import PLATE_HEIGHT, PLATE_WIDTH, draw_plate
from bot.scene import Scene

_FAN_HEIGHT = 236
_MOST_PLATES_ACROSS = 4
_GAP = 8
EXAMPLE = tuple(
    map(Card.of, ("7D", "8D", "7S", "9D", "6S", "TD", "JD", "6D", "5S", "QD", "8S", "KD", "7H", "9S"))
)


def draw_table(scene: Scene[FanTanView]) -> Image.Image:
    if not scene.to_act:
        return stacked(_tabletop(scene), verdict(scene, "card"))
    progress = fact("On the table", f"{len(scene.view.placed)} of {len(CARDS)}", align=1)
    return stacked(bar(scene, lambda card: token(card, 68), progress), _tabletop(scene))


def draw_hand(scene: Scene[FanTanView]) -> Image.Image:
    view = scene.view
    if scene.to_act:
        return stacked(_tabletop(scene), prompt(scene, "card"), _fan(view.hand, view.fitting))
    return stacked(draw_table(scene), _fan(view.hand, ())) if view.hand else draw_table(scene)


def draw_example(placed: Sequence[Card]) -> Image.Image:
    picture, open_places = cloth(), ROWS.open_places(placed)
    draw_rows(picture, placed, lambda card: Marking.OPEN if card in open_places else Marking.SHUT)
    return stacked(picture, caption("Play an outlined card: a seven, or the next in a row"))


def _tabletop(scene: Scene[FanTanView]) -> Image.Image:
    picture = cloth()
    if scene.winners:
        throw_confetti(picture, 12, HEIGHT - 12)
    draw_rows(picture, scene.view.placed, lambda card: marking_of(scene, card))
    return stacked(picture, _seats(scene))


def _seats(scene: Scene[FanTanView]) -> Image.Image:
    """In the order of play, as lines of text are read."""
    players = len(scene.sitters)
    rows = ceil(players / _MOST_PLATES_ACROSS)
    across = ceil(players / rows)
    pitch = min(PLATE_WIDTH + _GAP, (WIDTH - _GAP) // across)
    picture = strip(rows * PLATE_HEIGHT + 14)
    for seat in range(players):
        down, n = divmod(seat, across)
        x = WIDTH / 2 + (n - (min(across, players - down * across) - 1) / 2) * pitch
        draw_plate(picture, plate_of(scene, seat, "card"), x, (down + 0.5) * PLATE_HEIGHT, pitch - _GAP)
    return picture


def _fan(hand: Sequence[Card], fitting: Sequence[Card]) -> Image.Image:
    picture = strip(_FAN_HEIGHT)
    held = [Held(card, dimmed=card not in fitting) for card in hand]
    draw_fan(picture, held, WIDTH / 2, _FAN_HEIGHT / 2 - 10, WIDTH - 32, widest=148)
    return picture
