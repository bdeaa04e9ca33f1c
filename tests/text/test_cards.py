from bot.games.cards import HIGH_JOKER, Card
from bot.text.signs import card_text, on_a_button, signs_shown


def test_red_suits_are_coloured_emoji_and_black_suits_are_signs_that_show_on_a_dark_theme():
    assert [card_text(Card.of(code)) for code in ("9D", "AC", "LJ")] == ["9♦\ufe0f", "A♣\ufe0e", "Lo🃏"]


def test_a_cards_button_is_split_for_discord_until_we_have_an_emoji():
    assert [on_a_button(card_text(card), "") for card in (Card.of("TH"), Card.of("JS"), HIGH_JOKER)] == [
        ("♥\ufe0f", "10"),
        (None, "J♠\ufe0e"),
        ("🃏", "Hi"),
    ]


def test_signs_in_prose_are_given_that_look_once():
    assert signs_shown(signs_shown("2♠ over 2♥")) == "2♠\ufe0e over 2♥\ufe0f"
