"""The table for the channel, the table and a hand for each seat, and an example for the rules."""

from collections.abc import Sequence

from PIL import Image

from bot.games.cards import Card, Rank, Suit
from bot.games.fantan.game import FanTanView
from bot.games.fantan.rules import CARDS, ROWS
from bot.games.scene import Scene
from bot.games.shedding.view import is_over
from bot.render.boards.emblems import fanned
from bot.render.drawing.sprites import Sprite
from bot.render.fantan.rows import rows
from bot.render.fantan.seats import draw_seats, seats_height
from bot.render.pieces.cards import card_height, token
from bot.render.pieces.fan import Held, draw_fan
from bot.render.shedding.mat import Cloth, Marking, marking_of
from bot.render.shedding.strips import draw_caption, draw_heading
from bot.render.table.bar import BAR_HEIGHT, fact
from bot.render.table.felt import WIDTH
from bot.values.language import tr
from bot.values.preferences import Deck

_HEIGHT = 750
# Down a hand, under the seats: the rows, and as much of the viewer's cards as shows.
_ROWS_HEIGHT, _HELD_HEIGHT = 412, 160
_HELD_WIDTH = 136
_EXAMPLE = Cloth(588, 0, 520)
EXAMPLE = tuple(
    map(Card.of, ("7D", "8D", "7S", "9D", "6S", "TD", "JD", "6D", "5S", "QD", "8S", "KD", "7H", "9S"))
)


def draw_table(scene: Scene[FanTanView]) -> Image.Image:
    placed = tr("{placed} of {cards}", placed=len(scene.view.placed), cards=len(CARDS))
    progress = fact(tr("On the table", context="shedding"), placed, align=1)
    picture = _tabletop(scene, Cloth(_HEIGHT, BAR_HEIGHT + seats_height(len(scene.sitters)), _HEIGHT))
    draw_heading(picture, scene, lambda card: token(card, 68, deck=scene.deck), progress)
    return picture


def draw_hand(scene: Scene[FanTanView]) -> Image.Image:
    """The cards rise from the bottom edge. Those that fit have a gold rim, and stand higher."""
    view, top = scene.view, seats_height(len(scene.sitters))
    bottom = top + _ROWS_HEIGHT
    picture = _tabletop(scene, Cloth(bottom + _HELD_HEIGHT, top, bottom))
    if view.hand:
        fitting = () if is_over(scene) else view.fitting
        held = [Held(card, lit=card in fitting) for card in view.hand]
        draw_fan(
            picture,
            held,
            WIDTH / 2,
            bottom + 30 + card_height(_HELD_WIDTH) / 2,
            WIDTH - 24,
            _HELD_WIDTH,
            scene.deck,
        )
    else:
        draw_caption(picture, tr("You have played every card"), bottom)
    return picture


def draw_example(placed: Sequence[Card]) -> Image.Image:
    open_places = ROWS.open_places(placed)
    picture = rows(
        _EXAMPLE, placed, lambda card: Marking.OPEN if card in open_places else Marking.SHUT, Deck.TWO_COLOUR
    )
    draw_caption(picture, tr("Play an outlined card: a seven, or the next in a row"), _EXAMPLE.bottom)
    return picture


def _tabletop(scene: Scene[FanTanView], cloth: Cloth) -> Image.Image:
    picture = rows(cloth, scene.view.placed, lambda card: marking_of(scene, card), scene.deck)
    draw_seats(picture, scene, cloth.top - seats_height(len(scene.sitters)))
    return picture


def draw_emblem() -> Sprite:
    return fanned(
        *((rank, Suit.CLUBS) for rank in (Rank.SIX, Rank.SEVEN, Rank.EIGHT)), width=124, gap=54, tilt=0
    )
