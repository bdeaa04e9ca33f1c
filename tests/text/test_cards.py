from bot.games.cards import HIGH_JOKER, Card
from bot.text.cards import card_choice, card_text, signs_shown
from bot.text.words import Choice


def test_red_suits_are_coloured_emoji_and_black_suits_are_signs_that_show_on_a_dark_theme():
    assert card_choice(Card.of("TH"), "play TH") == Choice("10", "play TH", emoji="♥\ufe0f")
    assert card_choice(Card.of("JS"), None) == Choice("♠\ufe0e J")
    assert card_choice(HIGH_JOKER, None) == Choice("High", emoji="🃏")
    assert [card_text(Card.of(code)) for code in ("9D", "AC", "LJ")] == ["9♦\ufe0f", "A♣\ufe0e", "low joker"]


def test_signs_in_prose_are_given_that_look_once():
    assert signs_shown(signs_shown("2♠ over 2♥")) == "2♠\ufe0e over 2♥\ufe0f"
