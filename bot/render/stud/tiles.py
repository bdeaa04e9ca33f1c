"""A seat's cards in a line, none over another. Where a row is shallow, each is only its rank and suit."""

from PIL import Image, ImageChops

from bot.games.cards import Card
from bot.games.scene import Scene
from bot.games.stud.ranking import cards_that_count
from bot.games.stud.view import HandView, StudView
from bot.render.drawing.caches import ART
from bot.render.drawing.palette import INK, PAPER, SHADE, WINE
from bot.render.drawing.sprites import Sprite, blank, panel, put
from bot.render.drawing.suits import pip, suit_colour
from bot.render.pieces.cards import card_height, face, rank_index
from bot.values.preferences import Deck

_GAP = 4
_BACK = 22


def laid_out(scene: Scene[StudView], hand: HandView, seat: int) -> list[tuple[Card | None, bool]]:
    """Each card, None if it is down, and whether it is faded."""
    own = hand.seats[seat]
    if own.folded:
        # Its up cards stay, since they tell what cannot be drawn.
        return [(card, True) for card, up in zip(own.cards, own.up, strict=True) if up]
    if not (hand.showdown and own.is_live):
        return [(card, False) for card in own.cards]
    counting = cards_that_count(own.known, scene.view.rules.kickers)
    spare = [card for card in sorted(own.known, reverse=True) if card not in counting]
    return [(card, card in spare) for card in (*counting, *spare)]


def tiles(scene: Scene[StudView], hand: HandView, seat: int, room: int, height: int) -> Sprite:
    shown = hand.showdown and hand.seats[seat].is_live
    width = (room // 7 if shown else (room - 2 * (_BACK + _GAP)) // 5) - _GAP
    # A folded seat has no down cards, and its up cards stay under everyone else's.
    line, x = blank(room, height), 2 * (_BACK + _GAP) * hand.seats[seat].folded
    for card, faded in laid_out(scene, hand, seat):
        tile = _tile(card, width, height, faded, scene.deck) if card else panel(_BACK, height, 7, WINE, PAPER)
        put(line, tile, x, height / 2, 0)
        x += tile.width + _GAP
    return line


def faces(scene: Scene[StudView], hand: HandView, seat: int, width: int) -> list[Sprite]:
    # The club's own back bears a 7, which in this game would be taken for a card.
    down = panel(width, card_height(width), 11, WINE, PAPER, 5)
    return [
        face(card, width, dimmed=faded, deck=scene.deck) if card else down
        for card, faded in laid_out(scene, hand, seat)
    ]


@ART.keep
def _tile(card: Card, width: int, height: int, faded: bool, deck: Deck) -> Sprite:
    tile, colour = panel(width, height, 8, PAPER, INK, 1).copy(), suit_colour(card.suit, deck)
    if height >= 1.2 * width:
        size = min(height, 124)
        put(tile, rank_index(card, round(size * 0.55), deck), width / 2, height / 2 - size * 0.225)
        put(tile, pip(card.suit, round(size * 0.41), colour), width / 2, height / 2 + size * 0.24)
    else:
        put(tile, rank_index(card, round(width * 0.6), deck), width * 0.285, height / 2)
        put(tile, pip(card.suit, round(width * 0.4), colour), width * 0.765, height / 2)
    return ImageChops.multiply(tile, Image.new("RGBA", tile.size, SHADE)) if faded else tile
