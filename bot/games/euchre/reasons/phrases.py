"""A hand and a chance, as a player would say them."""

from collections.abc import Sequence

from bot.games.cards import Card, Rank, Suit
from bot.games.euchre.model.view import EuchreView
from bot.values.language import Phrase, tr
from bot.values.phrases import listed

_NUMBERS = {
    # Translators: Counts trumps, aces, kings and tricks alike. Give a digit if the word would have to agree.
    2: Phrase("two", context="count"),
    3: Phrase("three", context="count"),
    4: Phrase("four", context="count"),
    5: Phrase("five", context="count"),
    6: Phrase("six", context="count"),
    7: Phrase("seven", context="count"),
    8: Phrase("eight", context="count"),
}
_MOST_NAMED = 3
# For none, and for some.
# Translators: These are listed in {held}, as in "you have two trumps (J♥ 9♥) and no ace".
_TRUMPS = Phrase("no trump", context="held"), Phrase("one trump", "{count} trumps")
_ACES = Phrase("no ace", context="held"), Phrase("one ace", "{count} aces")
_SIDE_ACES = Phrase("no side ace", context="held"), Phrase("one side ace", "{count} side aces")
_KINGS = Phrase("no king", context="held"), Phrase("one king", "{count} kings")


def spelled(number: int) -> Phrase | int:
    return _NUMBERS.get(number, number)


def tenths(share: float) -> int:
    return round(share * 10)


def how_often(share: float) -> str:
    match tenths(share):
        case 0:
            return tr("less than 1 time in 20")
        case 10:
            return tr("nearly always")
        case times:
            # Translators: Fills {often}, as in "you win 3 times in 10".
            return tr("{n} time in 10", "{n} times in 10", n=times)


def trumps_in(view: EuchreView, cards: Sequence[Card], trump: Suit | None) -> list[Card]:
    """The highest first."""
    return [card for card in view.pack.arrange(cards, trump) if view.pack.power(card, trump).suit is trump]


def longest_suit(view: EuchreView) -> Suit:
    """As trump. Of two that are as long, the stronger."""

    def length(suit: Suit) -> tuple[int, int]:
        trumps = trumps_in(view, view.cards, suit)
        return len(trumps), sum(view.pack.power(card, suit).strength for card in trumps)

    return max(view.pack.suits, key=length)


def holding(view: EuchreView, trump: Suit | None, cards: Sequence[Card] | None = None) -> str:
    """Such as "two trumps (J♥ 9♥) and no ace". An ace of trumps counts as a trump."""
    cards = view.cards if cards is None else cards
    trumps = trumps_in(view, cards, trump)
    nouns = _SIDE_ACES if any(card.rank is Rank.ACE for card in trumps) else _ACES
    aces = _so_many(sum(card.rank is Rank.ACE and card not in trumps for card in cards), *nouns)
    if not trump:
        return listed((aces, _so_many(sum(card.rank is Rank.KING for card in cards), *_KINGS)))
    most = 1 if any(card.is_joker for card in trumps) else _MOST_NAMED
    named = " ".join(card.label for card in trumps[:most]) + "…" * (len(trumps) > most)
    return listed((_so_many(len(trumps), *_TRUMPS) + f" ({named})" * bool(trumps), aces))


def _so_many(number: int, none: Phrase, some: Phrase) -> str:
    return tr(some, n=number, count=spelled(number)) if number else tr(none)
