"""Following suit, and who wins a trick."""

from collections.abc import Mapping, Sequence

from msgspec import Struct

from bot.games.cards import Card, Suit
from bot.games.euchre.model.pack import Power

# A seat and its card, in the order played.
Plays = tuple[tuple[int, Card], ...]


class Trick(Struct, frozen=True):
    plays: Plays
    winner: int


def playable(cards: Sequence[Card], plays: Plays, power: Mapping[Card, Power]) -> Sequence[Card]:
    if not plays:
        return cards
    led = power[plays[0][1]].suit
    return [card for card in cards if power[card].suit is led] or cards


def beats(card: Power, best: Power, trump: Suit | None) -> bool:
    """Of two equal cards the first played wins."""
    return card.strength > best.strength if card.suit is best.suit else card.suit is trump


def winning(plays: Plays, power: Mapping[Card, Power], trump: Suit | None) -> tuple[int, Card]:
    """The play that holds the trick so far."""
    best = plays[0]
    for play in plays[1:]:
        if beats(power[play[1]], power[best[1]], trump):
            best = play
    return best
