"""Counts the bowers and trumps in a player's hands of Euchre."""

from functools import lru_cache

import msgspec

from bot.features.luck.chance import Hand, drawing
from bot.features.luck.dealt import Dealt, Events
from bot.games.cards import Card
from bot.games.euchre.model import events as euchre
from bot.games.euchre.model.pack import LEFT_BOWER, RIGHT_BOWER, powers
from bot.games.euchre.model.rules import Rules
from bot.games.euchre.variants.catalogue import setting_of

TAGS = ("dealt",)


def add_hands(dealt: Dealt, rules: Rules, events: Events) -> None:
    for seats, _, raw in events:
        deal = msgspec.json.decode(raw, type=euchre.Dealt).deal
        # By the upcard's suit, since people name the suit that they hold most of.
        if seats and deal.upcard and (counted := _counted(rules, deal.upcard)):
            hand, (bowers, trumps, among) = deal.hands[seats[0]], counted
            for hands, wanted in ((dealt.bowers, bowers), (dealt.trumps, trumps)):
                hands.append(
                    Hand(sum(card in wanted for card in hand), drawing(len(hand), len(wanted), among))
                )


@lru_cache(maxsize=256)
def _counted(rules: Rules, upcard: Card) -> tuple[list[Card], list[Card], int] | None:
    """Returns the bowers and trumps of the upcard's suit, and the pack's size, all without the upcard."""
    pack = setting_of(rules).pack
    if upcard in pack.extras:
        return None
    power, rest = powers(pack, upcard.suit), list(pack.cards)
    rest.remove(upcard)
    trumps = [card for card in rest if power[card].suit is upcard.suit]
    return [card for card in trumps if power[card].strength in (LEFT_BOWER, RIGHT_BOWER)], trumps, len(rest)
