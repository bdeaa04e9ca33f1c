"""The events of a deal, a sentence each."""

from collections.abc import Sequence

from bot.games.euchre.model import events
from bot.games.euchre.model.events import EuchreEvent
from bot.games.euchre.model.view import EuchreView
from bot.text.euchre.facts import SHOOTERS
from bot.text.euchre.results import showed, verdict
from bot.text.euchre.voice import Voice
from bot.values.language import Phrase, tr

# What a seat did: as the reader is told it of themselves, and of another.
_DEEDS: dict[type[EuchreEvent], tuple[Phrase, Phrase]] = {
    events.HandBegan: (Phrase("You dealt hand {number}."), Phrase("{name} dealt hand {number}.")),
    events.NamedBlind: (
        Phrase("You named {suit} without looking."),
        Phrase("{name} named {suit} without looking."),
    ),
    events.BidTricks: (
        Phrase("You bid {n} trick.", "You bid {n} tricks."),
        Phrase("{name} bid {n} trick.", "{name} bid {n} tricks."),
    ),
    events.DefendedAlone: (Phrase("You chose to defend alone."), Phrase("{name} chose to defend alone.")),
    events.AskedForBest: (
        Phrase("You asked for your partner's best."),
        Phrase("{name} asked for their partner's best."),
    ),
    events.PickedUp: (Phrase("You picked up the {card}."), Phrase("{name} picked up the {card}.")),
    events.Discarded: (
        Phrase("You discarded {n} card.", "You discarded {n} cards."),
        Phrase("{name} discarded {n} card.", "{name} discarded {n} cards."),
    ),
    events.SwappedHand: (Phrase("You swapped for the dummy."), Phrase("{name} swapped for the dummy.")),
    events.KeptHand: (Phrase("You kept your hand."), Phrase("{name} kept their hand.")),
    events.TookDummy: (
        Phrase("You took {n} card from the dummy.", "You took {n} cards from the dummy."),
        Phrase("{name} took {n} card from the dummy.", "{name} took {n} cards from the dummy."),
    ),
    events.TookFromKitty: (
        Phrase("You got {n} card from the kitty.", "You got {n} cards from the kitty."),
        Phrase("{name} got {n} card from the kitty.", "{name} got {n} cards from the kitty."),
    ),
    events.WentUnder: (Phrase("You took the 3 buried cards."), Phrase("{name} took the 3 buried cards.")),
    events.GaveCard: (Phrase("You gave {other} a card."), Phrase("{name} gave {other} a card.")),
    events.SwappedSteve: (Phrase("You swapped Sneaky Steve."), Phrase("{name} swapped Sneaky Steve.")),
    events.CalledCard: (
        Phrase("You named the {card} for a partner."),
        Phrase("{name} named the {card} for a partner."),
    ),
    events.ChosePartner: (
        Phrase("You chose {other} as partner."),
        Phrase("{name} chose {other} as partner."),
    ),
    events.Played: (Phrase("You played the {card}."), Phrase("{name} played the {card}.")),
    events.PartnerRevealed: (
        Phrase("You turned out to be the partner."),
        Phrase("{name} turned out to be the partner."),
    ),
    events.Uncovered: (Phrase("You uncovered the {card}."), Phrase("{name} uncovered the {card}.")),
    events.TrickWon: (
        Phrase("You **won the trick** with the {card}."),
        Phrase("{name} **won the trick** with the {card}."),
    ),
}
_DONE_TO_YOU = {
    events.GaveCard: Phrase("{name} gave you a card."),
    events.ChosePartner: Phrase("{name} chose you as partner."),
}
# These three are by whether the maker goes alone.
_CHOSE = {
    False: (Phrase("You chose {suit}."), Phrase("{name} chose {suit}.")),
    True: (Phrase("You chose {suit} and went alone."), Phrase("{name} chose {suit} and went alone.")),
}
_ORDERED = {
    False: (Phrase("You ordered up {suit}."), Phrase("{name} ordered up {suit}.")),
    True: (
        Phrase("You ordered up {suit} and went alone."),
        Phrase("{name} ordered up {suit} and went alone."),
    ),
}
_CALLED = {
    False: (Phrase("You called {suit}."), Phrase("{name} called {suit}.")),
    True: (Phrase("You called {suit} and went alone."), Phrase("{name} called {suit} and went alone.")),
}
_SHOT = Phrase("You called {suit} as a {shooter}."), Phrase("{name} called {suit} as a {shooter}.")


def told(voice: Voice, view: EuchreView, event: EuchreEvent) -> str | None:  # noqa: C901
    """None for the secret events, each of which comes with a public one."""

    def deed(seat: int, **blanks: object) -> str:
        return voice.tells(seat, *_DEEDS[type(event)], **blanks)

    match event:
        case events.Dealt() | events.Exchanged():
            return None
        case events.TurnedUp(card):
            return tr("The {card} was turned up.", card=voice.card(card))
        case events.TurnedDown(card):
            return tr("The {card} was turned down.", card=voice.card(card))
        case events.HandBegan(number, dealer):
            return deed(dealer, number=number)
        case events.TrumpSet():
            return _trump_set(voice, view, event)
        case events.HandEnded(result):
            return f"{verdict(voice, result)}."
        case events.NamedBlind(seat, suit):
            return deed(seat, suit=voice.suit(suit))
        case events.Passed(seat):
            return passed(voice, [seat])
        case events.ShowedFarmersHand(seat, cards):
            return f"{showed(voice, seat, cards)}: {voice.cards(cards)}."
        case events.GaveCard(seat, other) | events.ChosePartner(seat, other):
            if other == voice.reader:
                return tr(_DONE_TO_YOU[type(event)], name=voice.names[seat])
            return deed(seat, other=voice.names[other])
        case (
            events.BidTricks(seat, n)
            | events.Discarded(seat, n)
            | events.TookDummy(seat, n)
            | events.TookFromKitty(seat, n)
        ):
            return deed(seat, n=n)
        case (
            events.PickedUp() | events.CalledCard() | events.Played() | events.Uncovered() | events.TrickWon()
        ):
            return deed(event.seat, card=voice.card(event.card))
    return deed(event.seat)


def passed(voice: Voice, seats: Sequence[int]) -> str:
    if voice.reader not in seats:
        return tr(
            "{names} passed.", "{names} passed.", context="euchre", n=len(seats), names=voice.group(seats)
        )
    if len(seats) == 1:
        return tr("You passed.", context="euchre")
    # Translators: The list begins with "You".
    return tr("{names} passed.", context="you and others", names=voice.group(seats))


def _trump_set(voice: Voice, view: EuchreView, event: events.TrumpSet) -> str:
    contract = event.contract
    suit = voice.suit(contract.trump)
    if contract.maker is None:
        return tr("The upcard made {suit} trump.", suit=suit)
    if contract.shooter:
        return voice.tells(contract.maker, *_SHOT, suit=suit, shooter=SHOOTERS[contract.shooter])
    call = _CALLED
    if event.ordered and view.offered:
        call = _CHOSE if contract.maker == view.dealer else _ORDERED
    return voice.tells(contract.maker, *call[contract.alone], suit=suit)
