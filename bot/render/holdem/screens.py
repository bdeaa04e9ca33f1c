"""The two pictures: the oval with its seats and board, and on a hand one's own two cards at its foot."""

from PIL import Image

from bot.games.cards import Rank, Suit
from bot.games.poker.naming import caption_lines
from bot.games.poker.view import HandView, PokerView
from bot.games.scene import Scene
from bot.render.boards.emblems import fanned
from bot.render.drawing.lettering import MEDIUM, fitted, shrunk
from bot.render.drawing.palette import CREAM, WHITE
from bot.render.drawing.sprites import Sprite, column, put
from bot.render.holdem.places import BOARD_Y, Place, around
from bot.render.holdem.seats import draw_seat, spare_cards
from bot.render.pieces.cards import face, slot
from bot.render.pieces.chips import chip
from bot.render.poker.heading import draw_heading
from bot.render.table.felt import HEIGHT, WIDTH, felt
from bot.values.language import tr

_BOARD_CARD, _OWN_CARD = 108, 144
# The rail runs under the seats.
_TOP, _BOTTOM = 160, 730
_OWN_Y = 674
_OWN_PLACE = Place(240, 700, WIDTH / 2, 540)


def draw_table(scene: Scene[PokerView]) -> Image.Image:
    hand = scene.view.on_show(scene.holding)
    picture, count = _room(scene, hand, _BOTTOM), len(hand.seats)
    for seat, place in enumerate(around(count, near=1 if count < 6 else 2)):
        draw_seat(picture, scene, hand, seat, place)
    return picture


def draw_hand(scene: Scene[PokerView]) -> Image.Image:
    hand = scene.view.on_show(scene.holding)
    own, count = scene.view.own_seat(hand, scene.earlier_sitter), len(hand.seats)
    if own is None:
        return draw_table(scene)
    # The table runs off the foot of the picture, so that no rail is under the cards.
    picture = _room(scene, hand, HEIGHT + 180)
    for n, place in enumerate(around(count, near=1)[1:], 1):
        draw_seat(picture, scene, hand, (own + n) % count, place)
    draw_seat(picture, scene, hand, own, _OWN_PLACE, has_cards=False)
    _draw_own_cards(picture, scene, hand, own)
    return picture


def _room(scene: Scene[PokerView], hand: HandView, bottom: int) -> Image.Image:
    picture, spare = felt(HEIGHT, _TOP, bottom), spare_cards(hand)
    draw_heading(picture, scene, hand)
    cards = [face(card, _BOARD_CARD, dimmed=card in spare, deck=scene.deck) for card in hand.board]
    for n, sprite in enumerate(cards + [slot(_BOARD_CARD)] * (5 - len(cards))):
        put(picture, sprite, WIDTH / 2 + (n - 2) * (_BOARD_CARD + 8), BOARD_Y)
    return picture


def _draw_own_cards(onto: Image.Image, scene: Scene[PokerView], hand: HandView, seat: int) -> None:
    own = hand.seats[seat]
    if own.sold or not own.cards:
        put(onto, fitted(tr("You have no cards in this hand"), 580, 40, WHITE), 650, _OWN_Y + 24)
        return
    for n, card in enumerate(own.known):
        put(
            onto,
            face(card, _OWN_CARD, dimmed=own.folded, deck=scene.deck),
            WIDTH / 2 + (n - 0.5) * (_OWN_CARD + 8),
            _OWN_Y,
        )
    kind, ranks = caption_lines(hand.strength(seat))
    lines = shrunk(kind, 284, 46, WHITE), shrunk(ranks, 284, 36, CREAM, MEDIUM)
    put(onto, column(*lines, pitch=46, align=0) if ranks else lines[0], 664, _OWN_Y + 24, 0)


def draw_emblem() -> Sprite:
    square = fanned((Rank.ACE, Suit.SPADES), (Rank.KING, Suit.HEARTS), width=130, gap=62, tilt=20)
    put(square, chip(104), 56, 184)
    return square
