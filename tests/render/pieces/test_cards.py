import pytest

from bot.games.cards import HIGH_JOKER, LOW_JOKER, SIX_SUITS, Card, Rank, Suit, pack
from bot.render.drawing.sprites import HALO, blank
from bot.render.pieces.cards import INDEX, face, token
from bot.render.pieces.fan import Held, draw_fan
from bot.render.table.felt import WIDTH

CARDS = (*pack(Rank.TWO, SIX_SUITS), HIGH_JOKER, LOW_JOKER)


def shape(sprite):
    """Dark or light, so that red and black count the same."""
    return sprite.getchannel("G").point(lambda level: 255 * (level > 128)).tobytes()


def edge(sprite, width):
    return sprite.crop((HALO, HALO, HALO + round(width * INDEX), sprite.height - HALO))


def test_every_card_is_told_by_the_shapes_on_its_left_edge():
    assert len({shape(edge(face(card, 100), 100)) for card in CARDS}) == len(CARDS)


def test_every_token_is_told_by_its_shapes():
    assert len({shape(token(card)) for card in CARDS}) == len(CARDS)


def test_trumps_and_winners_have_a_mark_and_not_just_a_colour():
    jack = Card.of("JD")
    plain = face(jack, 100)
    assert shape(edge(face(jack, 100, trump=Suit.HEARTS), 100)) != shape(edge(plain, 100))
    top_right = (HALO + 75, HALO + 6, HALO + 94, HALO + 25)
    assert shape(face(jack, 100, winning=True).crop(top_right)) != shape(plain.crop(top_right))


@pytest.mark.parametrize("count", [1, 5, 6, 10, 18])
def test_a_hand_stays_within_its_room(count):
    picture = blank(WIDTH, 300)
    draw_fan(picture, [Held(card) for card in CARDS[:count]], WIDTH / 2, 150, room=900)
    left, _, right, _ = picture.getchannel("A").point(lambda alpha: alpha == 255).getbbox()
    assert 49 <= left < right <= 951
