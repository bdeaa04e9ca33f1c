"""Why to discard, swap or give a card, and whom to play with."""

from bot.games.cards import Card, Rank
from bot.games.euchre.model.pack import LEFT_BOWER
from bot.games.euchre.model.view import EuchreView, Phase, UpcardFate
from bot.games.euchre.reasons.phrases import holding, how_often, longest_suit, trumps_in
from bot.games.euchre.reasons.plays import for_throwing, worded
from bot.games.euchre.reasons.reading import Reading
from bot.games.euchre.stages.exchanges import STEVE
from bot.values.language import Phrase, tr


def for_discard(read: Reading, card: Card, rival: Card) -> str | None:
    """Why to discard `card` and keep `rival`, or None if no idea tells them apart."""
    idea = _why_keep(read, card, rival)
    return worded(read, card, rival, idea) if idea else None


def _why_keep(read: Reading, card: Card, rival: Card) -> Phrase | None:
    strength = read.strength(rival)
    if rival in read.trumps and strength >= LEFT_BOWER and read.strength(card) < strength:
        if not any(read.strength(other) > strength for other in read.view.pack.cards):
            return Phrase("The {rival} is the best trump of all: it is sure to take a trick.")
        if strength == LEFT_BOWER:
            return Phrase("The {rival} is the left bower: it counts as a trump, above the ace.")
        return Phrase("The {rival} is one of the top trumps, above the ace.")
    if rival in read.trumps and card not in read.trumps:
        return Phrase("Keep the {rival}: it is a trump, and beats any card of another suit.")
    return for_throwing(read, card, rival)


def for_gift(view: EuchreView, card: Card) -> str:
    if card in trumps_in(view, view.hand, view.trump)[:1]:
        return tr("You sit out, so give your partner the {card}, your best trump.", card=card.label)
    return tr("You sit out, so give your partner the {card}, the likeliest to help.", card=card.label)


def for_called_card(view: EuchreView, card: Card, ahead: float) -> str:
    if view.power(card).suit is view.trump:
        why = Phrase("Whoever has the {card} joins you and brings a trump: you should win {often}.")
    elif card.rank is Rank.ACE:
        why = Phrase("Whoever has the {card} joins you and brings an ace: you should win {often}.")
    else:
        why = Phrase("Whoever has the {card} joins you and brings it: you should win {often}.")
    return tr(why, card=card.label, often=how_often(ahead))


def for_partner(view: EuchreView, seat: int, ahead: float) -> str:
    if view.upcard and view.upcard_fate is UpcardFate.TAKEN and seat == view.dealer:
        return tr(
            "The dealer picked up the {card}, so that brings a trump to your side.", card=view.upcard.label
        )
    held = holding(view, view.trump)
    return tr("With that partner, your {held} should win {often}.", held=held, often=how_often(ahead))


def for_swap(view: EuchreView, swaps: bool) -> str:
    if view.phase is Phase.STEVE:
        keep = Phrase("A buried card is unlikely to do better than the {card}.")
        swap = Phrase("A buried card may be a trump or an ace, and should do better than the {card}.")
    elif view.trump:
        keep = Phrase("A hand of {held} should do better than an unseen one.")
        swap = Phrase("A hand of {held} should do worse than an unseen one.")
    else:
        keep = Phrase("In {suit}, {held} should do better than an unseen hand.")
        swap = Phrase("In {suit}, {held} should do worse than an unseen hand.")
    why, trump = swap if swaps else keep, view.trump or longest_suit(view)
    return tr(why, card=STEVE.label, suit=trump.word, held=holding(view, trump))


def for_defence(view: EuchreView, alone: bool, ahead: float) -> str:
    held = holding(view, view.trump)
    if alone:
        return tr("A hand of {held} should euchre the loner {often}.", held=held, often=how_often(ahead))
    return tr("With {held}, you do better with your partner's help.", held=held)
