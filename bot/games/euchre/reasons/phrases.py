"""A hand and a chance, as a player would say them."""

from collections.abc import Sequence

from bot.games.cards import Card, Rank, Suit
from bot.games.euchre.model.view import EuchreView

_NUMBERS = ("no", "one", "two", "three", "four", "five", "six", "seven", "eight")
_MOST_NAMED = 3


def counted(count: int, noun: str) -> str:
    return f"{_NUMBERS[count] if count < len(_NUMBERS) else count} {noun}{'s' * (count > 1)}"


def one_of(suit: Suit) -> str:
    return suit.word.removesuffix("s")


def sentence(words: str) -> str:
    return f"{words[0].upper()}{words[1:]}."


def how_often(share: float) -> str:
    tenths = round(share * 10)
    unusual = {0: "less than 1 time in 20", 1: "1 time in 10", 10: "nearly always"}
    return unusual.get(tenths, f"{tenths} times in 10")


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
    aces = counted(sum(card.rank is Rank.ACE and card not in trumps for card in cards), "ace")
    if not trump:
        return f"{aces} and {counted(sum(card.rank is Rank.KING for card in cards), 'king')}"
    if any(card.rank is Rank.ACE for card in trumps):
        aces = aces.replace(" ", " side ")
    most = 1 if any(card.is_joker for card in trumps) else _MOST_NAMED
    named = " ".join(card.label for card in trumps[:most]) + "…" * (len(trumps) > most)
    return f"{counted(len(trumps), 'trump')}{f' ({named})' if trumps else ''} and {aces}"
