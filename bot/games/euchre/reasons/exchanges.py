"""Why to discard, swap or give a card, and whom to play with."""

from bot.games.cards import Card, Rank
from bot.games.euchre.model.pack import LEFT_BOWER
from bot.games.euchre.model.view import EuchreView, Phase, UpcardFate
from bot.games.euchre.reasons.phrases import holding, how_often, longest_suit, sentence, trumps_in
from bot.games.euchre.reasons.plays import for_throwing
from bot.games.euchre.reasons.reading import Reading
from bot.games.euchre.stages.exchanges import STEVE


def for_discard(read: Reading, card: Card, rival: Card) -> str | None:
    """Why to discard `card` and keep `rival`, or None if no idea tells them apart."""
    strength = read.strength(rival)
    if rival in read.trumps and strength >= LEFT_BOWER and read.strength(card) < strength:
        if not any(read.strength(other) > strength for other in read.view.pack.cards):
            return f"The {rival.label} is the best trump of all: it is sure to take a trick."
        if strength == LEFT_BOWER:
            return f"The {rival.label} is the left bower: it counts as a trump, above the ace."
        return f"The {rival.label} is one of the top trumps, above the ace."
    if rival in read.trumps and card not in read.trumps:
        return f"Keep the {rival.label}: it is a trump, and beats any card of another suit."
    return for_throwing(read, card, rival)


def for_gift(view: EuchreView, card: Card) -> str:
    trumps = trumps_in(view, view.hand, view.trump)
    what = "your best trump" if card in trumps[:1] else "the likeliest to help"
    return f"You sit out, so give your partner the {card.label}, {what}."


def for_called_card(view: EuchreView, card: Card, ahead: float) -> str:
    what = "a trump" if view.power(card).suit is view.trump else "an ace" if card.rank is Rank.ACE else "it"
    return f"Whoever has the {card.label} joins you and brings {what}: you should win {how_often(ahead)}."


def for_partner(view: EuchreView, seat: int, ahead: float) -> str:
    if view.upcard and view.upcard_fate is UpcardFate.TAKEN and seat == view.dealer:
        return f"The dealer picked up the {view.upcard.label}, so that brings a trump to your side."
    return f"With that partner, your {holding(view, view.trump)} should win {how_often(ahead)}."


def for_swap(view: EuchreView, swaps: bool) -> str:
    if view.phase is Phase.STEVE:
        if not swaps:
            return f"A buried card is unlikely to do better than the {STEVE.label}."
        return f"A buried card may be a trump or an ace, and should do better than the {STEVE.label}."
    trump = view.trump or longest_suit(view)
    held = f"{'' if view.trump else f'in {trump.word}, '}{holding(view, trump)}"
    return sentence(f"{held} should do {'worse' if swaps else 'better'} than an unseen hand")


def for_defence(view: EuchreView, alone: bool, ahead: float) -> str:
    held = holding(view, view.trump)
    if alone:
        return sentence(f"{held} should euchre the loner {how_often(ahead)}")
    return f"With {held}, you do better with your partner's help."
