"""A person's preferences, in words."""

from bot.features.servers import languages
from bot.values.language import Phrase, tr
from bot.values.phrases import lines
from bot.values.preferences import AUTOMATIC, Deck, HandStyle, Preferences
from bot.values.screen import Screen

_HANDS = {
    **dict.fromkeys(
        (HandStyle.AUTOMATIC, HandStyle.PICTURE),
        Phrase("**Hand:** a picture, unless pictures are slow to arrive."),
    ),
    HandStyle.LIGHT: Phrase("**Hand:** light, with no picture. It is quick, and suits a screen reader."),
}
_DECKS = {
    Deck.TWO_COLOUR: Phrase("**Deck:** two-colour: {suits}"),
    Deck.FOUR_COLOUR: Phrase("**Deck:** four-colour in your hand and your reviews: {suits}"),
}
_AUTO_PLAY = {
    False: Phrase("**Auto-play:** off. You play every card yourself."),
    True: Phrase(
        "**Auto-play:** on. When only one card or tile is legal, it plays itself. "
        "Others may notice how quick that is."
    ),
}


def screen(preferences: Preferences) -> Screen:
    text = lines(
        "## " + tr("Your preferences"),
        _HANDS[preferences.hand],
        tr(_DECKS[preferences.deck], suits="♠︎ ♥️ ♦️ ♣︎"),
        _AUTO_PLAY[preferences.auto_play],
        tr("**Language:** as in Discord.")
        if preferences.language == AUTOMATIC
        else tr("**Language:** {language}.", language=languages.name_of(preferences.language)),
        "-# " + tr("They follow you on every server. Change them with the options of `/preferences`."),
    )
    return Screen(text, deck=preferences.deck)
