"""The events of a deal, a sentence each."""

from bot.games.euchre.model import events
from bot.games.euchre.model.events import EuchreEvent
from bot.games.euchre.model.view import EuchreView
from bot.text.euchre.facts import SHOOTERS, poor_hand
from bot.text.euchre.results import verdict
from bot.text.euchre.voice import Voice
from bot.values.phrases import counted


def told(voice: Voice, view: EuchreView, event: EuchreEvent) -> str | None:  # noqa: C901
    """None for the secret events, each of which comes with a public one."""
    match event:
        case events.Dealt() | events.Exchanged():
            return None
        case events.TurnedUp(card):
            return f"The {voice.card(card)} was turned up."
        case events.TurnedDown(card):
            return f"The {voice.card(card)} was turned down."
        case events.HandBegan(number, dealer):
            return f"{voice.who(dealer)} dealt hand {number}."
        case events.TrumpSet():
            return _trump_set(voice, view, event)
        case events.HandEnded(result):
            return f"{verdict(voice, result)}."
        case events.NamedBlind(seat, suit):
            return f"{voice.who(seat)} named {voice.suit(suit)} without looking."
        case events.Passed(seat):
            return f"{voice.who(seat)} passed."
        case events.BidTricks(seat, tricks):
            return f"{voice.who(seat)} bid {tricks} tricks."
        case events.DefendedAlone(seat):
            return f"{voice.who(seat)} chose to defend alone."
        case events.AskedForBest(seat):
            return f"{voice.who(seat)} asked for {voice.their(seat)} partner's best."
        case events.PickedUp(seat, card):
            return f"{voice.who(seat)} picked up the {voice.card(card)}."
        case events.Discarded(seat, count):
            return f"{voice.who(seat)} discarded {counted(count, 'card')}."
        case events.SwappedHand(seat):
            return f"{voice.who(seat)} swapped for the dummy."
        case events.KeptHand(seat):
            return f"{voice.who(seat)} kept {voice.their(seat)} hand."
        case events.TookDummy(seat, count):
            return f"{voice.who(seat)} took {count} cards from the dummy."
        case events.TookFromKitty(seat, count):
            return f"{voice.who(seat)} got {count} cards from the kitty."
        case events.ShowedFarmersHand(seat, cards):
            return f"{voice.who(seat)} showed {poor_hand(cards)}: {voice.cards(cards)}."
        case events.WentUnder(seat):
            return f"{voice.who(seat)} took the 3 buried cards."
        case events.GaveCard(seat, loner):
            return f"{voice.who(seat)} gave {voice.whom(loner)} a card."
        case events.SwappedSteve(seat):
            return f"{voice.who(seat)} swapped Sneaky Steve."
        case events.CalledCard(seat, card):
            return f"{voice.who(seat)} named the {voice.card(card)} for a partner."
        case events.ChosePartner(seat, partner):
            return f"{voice.who(seat)} chose {voice.whom(partner)} as partner."
        case events.Played(seat, card):
            return f"{voice.who(seat)} played the {voice.card(card)}."
        case events.PartnerRevealed(seat):
            return f"{voice.who(seat)} turned out to be the partner."
        case events.Uncovered(seat, card):
            return f"{voice.who(seat)} uncovered the {voice.card(card)}."
        case events.TrickWon(seat, card):
            return f"{voice.who(seat)} **won the trick** with the {voice.card(card)}."


def _trump_set(voice: Voice, view: EuchreView, event: events.TrumpSet) -> str:
    contract = event.contract
    trump = voice.suit(contract.trump)
    if contract.maker is None:
        return f"The upcard made {trump} trump."
    if event.ordered and view.offered:
        call = f"{'chose' if contract.maker == view.dealer else 'ordered up'} {trump}"
    else:
        call = f"called {trump}"
    if contract.shooter:
        call += f" as a {SHOOTERS[contract.shooter]}"
    elif contract.alone:
        call += " and went alone"
    return f"{voice.who(contract.maker)} {call}."
