"""How good cards are before play."""

from collections.abc import Sequence

from bot.games.cards import Card, Rank, Suit
from bot.games.euchre.computer.inference import by_suit
from bot.games.euchre.model.pack import powers
from bot.games.euchre.model.view import EuchreView


def worth(view: EuchreView, card: Card, cards: Sequence[Card], trump: Suit | None) -> float:
    """How much `card` is worth keeping: trumps, then aces, then high cards in suits not worth voiding."""
    power = powers(view.pack, trump)
    suit, strength = power[card]
    if suit is trump:
        return 40 + strength
    if strength >= Rank.ACE:
        return 20 + strength
    suits = [power[other].suit for other in cards]
    return strength - 3.5 if trump in suits and suits.count(suit) == 1 else strength


def trimmed(view: EuchreView, cards: Sequence[Card], trump: Suit | None) -> list[Card]:
    """`cards` without the least useful one."""
    rest = list(cards)
    rest.remove(min(cards, key=lambda card: worth(view, card, cards, trump)))
    return rest


def likely_tricks(
    view: EuchreView, cards: Sequence[Card], out: Sequence[Card], trump: Suit | None, foes: int
) -> float:
    """The tricks that `cards` should take by themselves, when `foes` seats are dealt from `out`."""
    ours, theirs = by_suit(view, cards, trump), by_suit(view, out, trump)
    # The chance that a given card is with a given foe, and that it is with none.
    each = min(1, view.tricks_in_hand / len(out))
    harmless = max(0, 1 - foes * each)
    our_trumps, their_trumps = (len(ours[trump]), len(theirs[trump])) if trump else (0, 0)
    length = our_trumps - their_trumps * each
    # A beaten trump still wins by trumping or by outlasting the others.
    low_trump = min(0.9, max(0.1, 0.36 + 0.15 * length - 0.04 * foes))
    can_trump = (1 - (1 - each) ** their_trumps) * min(1, max(0.2, 1 - 0.22 * length))

    tricks = 0.0
    for suit, strengths in ours.items():
        for place, strength in enumerate(strengths):
            higher = sum(other > strength for other in theirs[suit]) + theirs[suit].count(strength) / 2
            best = harmless**higher if higher >= 1 else 1 - higher * (1 - harmless)
            if suit is trump:
                tricks += best + (1 - best) * low_trump
                continue
            # Each lower card of our own can draw out one of theirs.
            if 0 < higher < len(strengths) - place:
                best += (1 - best) * 0.3
            void = (1 - each) ** max(0, len(theirs[suit]) - place * foes)
            tricks += 0.9 * best * (1 - void * can_trump) ** foes
    return tricks
