"""The table for the channel, the table and a hand for each seat, and an example for the rules."""

from collections.abc import Sequence

from PIL import Image

from bot.games.cards import Card, Rank, Suit
from bot.games.fantan.game import FanTanView
from bot.games.fantan.rules import CARDS, ROWS
from bot.games.scene import Scene
from bot.render.boards.emblems import fanned
from bot.render.drawing.sprites import Sprite
from bot.render.fantan.rows import cloth, draw_rows
from bot.render.fantan.seats import SEATS_HEIGHT, seats
from bot.render.pieces.cards import token
from bot.render.pieces.fan import Held, draw_fan
from bot.render.shedding.mat import Marking, is_over, marking_of
from bot.render.shedding.strips import HEADING_HEIGHT, caption, heading, stacked, strip, verdict
from bot.render.table.banner import throw_confetti
from bot.render.table.bar import fact
from bot.render.table.felt import HEIGHT, WIDTH
from bot.values.preferences import Deck

_FAN_HEIGHT = 216
_TABLE_ROWS = HEIGHT - HEADING_HEIGHT - SEATS_HEIGHT
_HAND_ROWS = HEIGHT - SEATS_HEIGHT - _FAN_HEIGHT
EXAMPLE = tuple(
    map(Card.of, ("7D", "8D", "7S", "9D", "6S", "TD", "JD", "6D", "5S", "QD", "8S", "KD", "7H", "9S"))
)


def draw_table(scene: Scene[FanTanView]) -> Image.Image:
    progress = fact("On the table", f"{len(scene.view.placed)} of {len(CARDS)}", align=1)
    top = heading(scene, "card", lambda card: token(card, 68, deck=scene.deck), progress)
    return stacked(top, _rows(scene, _TABLE_ROWS), seats(scene))


def draw_hand(scene: Scene[FanTanView]) -> Image.Image:
    bottom = _fan(scene) if scene.view.hand else verdict(scene, "card", _FAN_HEIGHT)
    return stacked(seats(scene), _rows(scene, _HAND_ROWS), bottom)


def draw_example(placed: Sequence[Card]) -> Image.Image:
    picture, open_places = cloth(_TABLE_ROWS), ROWS.open_places(placed)
    draw_rows(
        picture, placed, lambda card: Marking.OPEN if card in open_places else Marking.SHUT, Deck.TWO_COLOUR
    )
    return stacked(picture, caption("Play an outlined card: a seven, or the next in a row"))


def _rows(scene: Scene[FanTanView], height: int) -> Image.Image:
    picture = cloth(height)
    if scene.winners:
        throw_confetti(picture, 12, height - 12)
    draw_rows(picture, scene.view.placed, lambda card: marking_of(scene, card), scene.deck)
    return picture


def _fan(scene: Scene[FanTanView]) -> Image.Image:
    picture, fitting = strip(_FAN_HEIGHT), () if is_over(scene) else scene.view.fitting
    held = [Held(card, dimmed=card not in fitting) for card in scene.view.hand]
    draw_fan(picture, held, WIDTH / 2, _FAN_HEIGHT / 2 - 6, WIDTH - 24, widest=136, deck=scene.deck)
    return picture


def draw_emblem() -> Sprite:
    return fanned(
        *((rank, Suit.CLUBS) for rank in (Rank.SIX, Rank.SEVEN, Rank.EIGHT)), width=124, gap=54, tilt=0
    )
