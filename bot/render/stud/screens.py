"""The two pictures: a row for each seat under a heading, and on a hand one's own cards below them."""

from PIL import Image

from bot.games.cards import Rank, Suit
from bot.games.poker.view import HandView, PokerView
from bot.games.scene import Scene
from bot.render.boards.emblems import fanned
from bot.render.drawing.sprites import Sprite, put
from bot.render.pieces.chips import chip
from bot.render.poker.heading import HEADING_HEIGHT, draw_heading
from bot.render.stud.own import OWN_HEIGHT, draw_own_seat
from bot.render.stud.seats import draw_seat
from bot.render.table.felt import HEIGHT, Rail, felt

# Clear of the rail.
_TOP, _BOTTOM = HEADING_HEIGHT + 10, HEIGHT - 18


def draw_table(scene: Scene[PokerView]) -> Image.Image:
    hand = scene.view.on_show(scene.holding)
    picture = _room(scene, hand, HEIGHT)
    _draw_rows(picture, scene, hand, list(range(len(hand.seats))), _BOTTOM)
    return picture


def draw_hand(scene: Scene[PokerView]) -> Image.Image:
    hand = scene.view.on_show(scene.holding)
    own, count = scene.view.own_seat(hand, scene.earlier_sitter), len(hand.seats)
    if own is None:
        return draw_table(scene)
    # The table runs off the foot of the picture, so that no rail is under the cards.
    picture, line = _room(scene, hand, HEIGHT + 60), HEIGHT - OWN_HEIGHT
    _draw_rows(picture, scene, hand, [(own + n) % count for n in range(1, count)], line)
    draw_own_seat(picture, scene, hand, own)
    return picture


def _room(scene: Scene[PokerView], hand: HandView, bottom: int) -> Image.Image:
    picture = felt(HEIGHT, HEADING_HEIGHT - 10, bottom, Rail.SQUARE)
    draw_heading(picture, scene, hand)
    return picture


def _draw_rows(
    onto: Image.Image, scene: Scene[PokerView], hand: HandView, seats: list[int], bottom: int
) -> None:
    """The turn goes down the rows."""
    pitch = (bottom - _TOP) // len(seats)
    for n, seat in enumerate(seats):
        draw_seat(onto, scene, hand, seat, _TOP + n * pitch, pitch)


def draw_emblem() -> Sprite:
    square = fanned((Rank.SEVEN, Suit.SPADES), (Rank.SEVEN, Suit.HEARTS), width=130, gap=62, tilt=20)
    put(square, chip(104), 184, 184)
    return square
