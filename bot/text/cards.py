"""How a card looks on a button and in text, for every card game.

The emoji for spades and clubs are near black, and vanish on a dark theme. So only red suits are shown
as emoji, in colour, and black suits are signs in the colour of the text around them.
"""

import re

from bot.games.cards import SIX_SUITS, Card, Suit
from bot.text.words import Choice, Tone

_EMOJI = {Suit.HEARTS: "♥️", Suit.DIAMONDS: "♦️", Suit.STARS: "⭐", Suit.JOKERS: "🃏"}
# Asks a phone not to draw the sign before it as an emoji.
_AS_TEXT = "\N{VARIATION SELECTOR-15}"
_SUITS = {suit.sign: suit for suit in SIX_SUITS}
_BARE_SIGN = re.compile(f"[{''.join(_SUITS)}](?![\ufe0e\ufe0f])")

# Keeps the place of a card that has left the hand.
GAP = Choice("·")


def suit_sign(suit: Suit) -> str:
    if suit in (Suit.SPADES, Suit.CLUBS):
        return suit.sign + _AS_TEXT
    return _EMOJI.get(suit, suit.sign)


def card_text(card: Card) -> str:
    return card.name if card.is_joker else card.rank.sign + suit_sign(card.suit)


def signs_shown(prose: str) -> str:
    """Gives each suit sign in prose the look that it has on cards."""
    return _BARE_SIGN.sub(lambda sign: suit_sign(_SUITS[sign[0]]), prose)


def suit_choice(suit: Suit, label: str, move: str | None, tone: Tone = Tone.PLAIN) -> Choice:
    """A button with a suit's sign in front of its label."""
    if suit in _EMOJI:
        return Choice(label, move, tone, _EMOJI[suit])
    return Choice(f"{suit_sign(suit)} {label}", move, tone)


def card_choice(card: Card, move: str | None, tone: Tone = Tone.PLAIN) -> Choice:
    """A card as a button, disabled if there is no `move`."""
    return suit_choice(card.suit, card.rank.word.title() if card.is_joker else card.rank.sign, move, tone)
