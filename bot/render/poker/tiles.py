"""Small cards that show only their rank and suit, their backs, and which cards count at a showdown."""

from PIL import Image, ImageChops

from bot.games.cards import Card
from bot.games.poker.ranking import cards_that_count
from bot.games.poker.view import HandView
from bot.render.drawing.caches import ART
from bot.render.drawing.palette import INK, PAPER, RED, SHADE, WINE
from bot.render.drawing.sprites import Sprite, panel, put
from bot.render.drawing.suits import pip, suit_colour
from bot.render.pieces.cards import rank_index
from bot.values.preferences import Deck


def counting(hand: HandView, seat: int) -> tuple[Card, ...]:
    """The cards that make a seat's hand, in the order in which one would lay them out."""
    return cards_that_count(hand.seats[seat].known + hand.board, hand.strength(seat))


@ART.keep
def back(width: int, height: int) -> Sprite:
    """The club's own back bears a 7, which in poker would be taken for a card."""
    sprite = panel(width, height, 8, WINE, PAPER, 3).copy()
    put(sprite, panel(width - 20, height - 20, 3, WINE, RED, 3), width / 2, height / 2)
    return sprite


@ART.keep
def tile(card: Card, width: int, height: int, faded: bool, deck: Deck) -> Sprite:
    sprite, colour = panel(width, height, 8, PAPER, INK, 1).copy(), suit_colour(card.suit, deck)
    if height >= 1.2 * width:
        size = min(height, 124)
        put(sprite, rank_index(card, round(size * 0.55), deck), width / 2, height / 2 - size * 0.225)
        put(sprite, pip(card.suit, round(size * 0.41), colour), width / 2, height / 2 + size * 0.24)
    else:
        put(sprite, rank_index(card, round(width * 0.6), deck), width * 0.285, height / 2)
        put(sprite, pip(card.suit, round(width * 0.4), colour), width * 0.765, height / 2)
    return ImageChops.multiply(sprite, Image.new("RGBA", sprite.size, SHADE)) if faded else sprite
