"""Counts the bowers and trumps in a player's hands of Euchre."""

from functools import cache

import msgspec

from bot.features.luck.chance import Hand, drawing
from bot.features.luck.dealt import Dealt, Events
from bot.games.cards import Card
from bot.games.euchre.model import events as euchre
from bot.games.euchre.model.pack import LEFT_BOWER, RIGHT_BOWER, Pack, powers
from bot.games.euchre.model.rules import Rules
from bot.games.euchre.variants.catalogue import setting_of


def add_hands(dealt: Dealt, rules: Rules, events: Events) -> None:
    for seats, tag, raw in events:
        if tag == "dealt" and seats:
            _add_hand(dealt, setting_of(rules).pack, msgspec.json.decode(raw, type=euchre.Dealt), seats[0])


def _add_hand(dealt: Dealt, pack: Pack, event: euchre.Dealt, seat: int) -> None:
    # By the upcard's suit, since people name the suit that they hold most of.
    hand, upcard = event.deal.hands[seat], event.deal.upcard
    if upcard and upcard not in pack.extras:
        for hands, wanted in zip((dealt.bowers, dealt.trumps), _bowers_and_trumps(pack, upcard), strict=True):
            chances = drawing(len(hand), len(wanted), len(pack.cards) - 1)
            hands.append(Hand(sum(card in wanted for card in hand), chances))


@cache
def _bowers_and_trumps(pack: Pack, upcard: Card) -> tuple[list[Card], list[Card]]:
    """Returns the bowers and the trumps of the upcard's suit, without the upcard itself."""
    power, rest = powers(pack, upcard.suit), list(pack.cards)
    rest.remove(upcard)
    trumps = [card for card in rest if power[card].suit is upcard.suit]
    return [card for card in trumps if power[card].strength in (LEFT_BOWER, RIGHT_BOWER)], trumps
