"""A seat at the oval: a face and two cards, over a plate with the name and the stack."""

from functools import lru_cache

from PIL import Image

from bot.games.cards import Card
from bot.games.poker.view import HandView, PokerView
from bot.games.scene import Scene
from bot.render.drawing.lettering import MEDIUM, SMALL, fitted
from bot.render.drawing.palette import GOLD, INK, MIST
from bot.render.drawing.sprites import panel, put
from bot.render.holdem.places import Place
from bot.render.pieces.faces import put_face
from bot.render.poker import marks, tiles
from bot.render.poker.marks import FACE
from bot.render.table.badges import pill

_WIDTH, _HEIGHT = 198, 156
_TILE = 54, 72


def draw_seat(
    onto: Image.Image,
    scene: Scene[PokerView],
    hand: HandView,
    seat: int,
    place: Place,
    *,
    has_cards: bool = True,
) -> None:
    """Without `has_cards`, the seat's cards are drawn elsewhere."""
    own, (colour, fill, edge) = hand.seats[seat], marks.look(scene, hand, seat)
    left, y = place.x - _WIDTH / 2, place.y - 36
    put(onto, panel(_WIDTH, _HEIGHT, 18, fill, edge, 4), place.x, place.y)
    put(onto, marks.name(scene, hand, seat, _WIDTH - 16, 32, colour), place.x, place.y + 21)
    put(onto, marks.stack(hand, seat, colour), place.x, place.y + 55)
    if not own.is_live:
        put(onto, fitted(marks.why_out(hand, seat), 112, SMALL, MIST, MEDIUM), left + 138, y)
    for n, card in enumerate(own.cards if own.is_live and has_cards else ()):
        sprite = (
            tiles.tile(card, *_TILE, card in spare_cards(hand), scene.deck) if card else tiles.back(*_TILE)
        )
        put(onto, sprite, left + FACE + 10 + n * (_TILE[0] + 2), y, 0)
    face_x = place.x if own.is_live and not has_cards else left + 6 + FACE / 2
    put_face(onto, marks.sitter_of(scene, hand, seat), face_x, y, FACE)
    won = hand.won(seat)
    if chips := pill(marks.winnings(won, 34, INK), 48, GOLD, 10) if won else marks.bet(hand, seat):
        put(onto, chips, place.bet_x, place.bet_y, place.bet_align)


@lru_cache(8)
def spare_cards(hand: HandView) -> frozenset[Card]:
    """The cards of a showdown that are in no winning hand."""
    if not hand.showdown:
        return frozenset()
    winning = {card for seat, _ in hand.takings for card in tiles.counting(hand, seat)}
    return frozenset({*hand.board, *(card for seat in hand.seats for card in seat.known)} - winning)
