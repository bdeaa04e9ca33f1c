"""How far a game has got: its hand, its round and a tournament's level, for words and pictures alike."""

from bot.games.poker.view import HandView
from bot.values.language import Phrase, tr

_STREETS = {
    0: Phrase("Pre-flop", context="poker"),
    3: Phrase("Flop", context="poker"),
    4: Phrase("Turn", context="poker"),
    5: Phrase("River", context="poker"),
}


def hand_title(hand: HandView) -> str:
    if hand.rules.is_tournament:
        return tr("Hand {number}", context="poker", number=hand.number)
    return tr("Hand {number} of {hands}", context="poker", number=hand.number, hands=hand.rules.hands)


def round_title(hand: HandView) -> str:
    if any(hand.rules.shared_cards):
        return street(len(hand.board))
    return tr("Round {number} of {rounds}", context="poker", number=hand.round, rounds=hand.rules.rounds)


def street(shared_cards: int) -> str:
    return tr(_STREETS[shared_cards])


def level(hand: HandView) -> str:
    return tr("Level {number}", context="poker", number=hand.rules.level_in(hand.number))


def next_rise(hand: HandView) -> str:
    if (rise := hand.rules.next_rise(hand.number)) is None:
        return tr("Top level", context="poker")
    if rise == hand.number + 1:
        # Translators: a tournament's stakes rise. It is drawn in a corner with room for 18 letters.
        return tr("Up next hand")
    return tr("Up in {n} hand", "Up in {n} hands", n=rise - hand.number)
