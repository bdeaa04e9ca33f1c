"""A person's preferences, in words."""

from bot.values.phrases import lines
from bot.values.preferences import Deck, HandStyle, Preferences
from bot.values.screen import Screen

_HANDS = {
    **dict.fromkeys(
        (HandStyle.AUTOMATIC, HandStyle.PICTURE), "a picture, unless pictures are slow to arrive"
    ),
    HandStyle.LIGHT: "light, with no picture. It is quick, and suits a screen reader",
}
_DECKS = {
    Deck.TWO_COLOUR: "two-colour: ♠︎ ♥️ ♦️ ♣︎",
    Deck.FOUR_COLOUR: "four-colour in your hand and your reviews: ♠︎ ♥️ ♦️ ♣︎",
}
_AUTO_PLAY = {
    False: "off. You play every card yourself",
    True: "on. When only one card or tile is legal, it plays itself. Others may notice how quick that is",
}


def screen(preferences: Preferences) -> Screen:
    text = lines(
        "## Your preferences",
        f"**Hand:** {_HANDS[preferences.hand]}.",
        f"**Deck:** {_DECKS[preferences.deck]}",
        f"**Auto-play:** {_AUTO_PLAY[preferences.auto_play]}.",
        "-# They follow you on every server. Change them with the options of `/preferences`.",
    )
    return Screen(text, deck=preferences.deck)
