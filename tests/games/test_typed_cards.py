import pytest

from bot.games.cards import HIGH_JOKER, LOW_JOKER, SIX_SUITS, Card, pack
from bot.games.typed_cards import read_card, words


@pytest.mark.parametrize(
    ("code", "texts"),
    [
        ("JH", ["JH", "jh", " j h ", "J♥", "J♥\ufe0f", "♥J", "j❤\ufe0f", "J♡", "J:hearts:", "ＪＨ"]),
        ("JH", ["jack of hearts", "The Jack of Hearts!", "jack heart"]),
        ("TS", ["10s", "Ts", "10 ♠", "ten of spades", "10 of spades"]),
        ("AS", ["as", "A♠"]),
        ("2D", ["2d", "deuce of diamonds"]),
        ("9R", ["9⭐", "nine of stars"]),
        ("QM", ["Q🌙", "queen of moons"]),
    ],
)
def test_a_card_is_read_however_it_is_typed(code, texts):
    assert {read_card(words(text)) for text in texts} == {Card.of(code)}


def test_every_way_that_a_card_is_shown_reads_back():
    for card in (*pack(suits=SIX_SUITS), HIGH_JOKER, LOW_JOKER):
        assert {read_card(words(text)) for text in (str(card), card.label, card.name)} == {card}


@pytest.mark.parametrize(
    "text", ["", "J", "hearts", "1s", "11h", "-9h", "JJ", "HH", "JH QH", "jx", "🎉", "9" * 50]
)
def test_other_text_is_no_card(text):
    assert read_card(words(text)) is None
