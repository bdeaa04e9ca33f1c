"""How far a game has got: its hand, its round and a tournament's level, for words and pictures alike."""

from bot.games.poker.view import HandView

_STREETS = {0: "Pre-flop", 3: "Flop", 4: "Turn", 5: "River"}


def hand_title(hand: HandView) -> str:
    rules = hand.rules
    return f"Hand {hand.number}" if rules.is_tournament else f"Hand {hand.number} of {rules.hands}"


def round_title(hand: HandView) -> str:
    rules = hand.rules
    return street(len(hand.board)) if any(rules.shared_cards) else f"Round {hand.round} of {rules.rounds}"


def street(shared_cards: int) -> str:
    return _STREETS[shared_cards]


def level(hand: HandView) -> str:
    return f"Level {hand.rules.level_in(hand.number)}"


def next_rise(hand: HandView) -> str:
    if (rise := hand.rules.next_rise(hand.number)) is None:
        return "Top level"
    return "Up next hand" if rise == hand.number + 1 else f"Up in {rise - hand.number} hands"
