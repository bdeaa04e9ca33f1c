"""Fan Tan behind the interface that every game offers."""

from collections.abc import Sequence
from random import Random
from typing import Any

from bot.games.cards import Card, Rank, Suit
from bot.games.fantan import typed_moves
from bot.games.fantan.rules import CARDS, ROWS, Opening, Rules
from bot.games.interface import Seating
from bot.games.shedding.events import Began, Dealt, SheddingEvent
from bot.games.shedding.game import SheddingGame
from bot.games.shedding.layout import Layout
from bot.games.shedding.moves import Move
from bot.games.shedding.options import check_options
from bot.games.shedding.state import State
from bot.games.shedding.view import View
from bot.values.language import tr

NAME = "Fan Tan"
SEATING = Seating(3, 8)
SEVEN_OF_DIAMONDS = Card(Rank.SEVEN, Suit.DIAMONDS)

FanTanView = View[Rules, Card]


class FanTan(SheddingGame[Rules, Card]):
    state_type = State[Rules, Card]

    def rules(self, **options: Any) -> Rules:
        return Rules(*check_options(NAME, options, SEATING, "opening", Opening.ANY_SEVEN))

    def seating(self, rules: Rules) -> Seating:
        return SEATING

    def layout(self, rules: Rules) -> Layout[Card]:
        return ROWS

    def deal(self, rules: Rules, rng: Random) -> Sequence[SheddingEvent[Card]]:
        cards, players = list(CARDS), rules.players
        rng.shuffle(cards)
        dealer = rng.randrange(players)
        first = (dealer + 1) % players
        hands = tuple(tuple(cards[(seat - first) % players :: players]) for seat in range(players))
        dealt = Dealt(hands, audience=())
        if rules.opening is Opening.ANY_SEVEN:
            return dealt, Began(first, dealer=dealer)
        holder = next(seat for seat, hand in enumerate(hands) if SEVEN_OF_DIAMONDS in hand)
        return dealt, Began(holder, SEVEN_OF_DIAMONDS, dealer)

    def misfit(self, view: FanTanView, piece: Card) -> str:
        [needed] = ROWS.openers(piece)
        why = tr("The {card} needs the {needed} next to it.", card=piece.label, needed=needed.label)
        return f"{why} {tr('Aces are low.')}" if piece.rank is Rank.ACE else why

    def parse(self, view: FanTanView, text: str) -> Move[Card]:
        return typed_moves.parse(text, view.hand)


GAME = FanTan()
