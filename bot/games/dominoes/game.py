"""Sevens dominoes behind the interface that every game offers."""

from collections.abc import Sequence
from random import Random
from typing import Any

from bot.games.dominoes import typed_moves
from bot.games.dominoes.rules import TRIANGLES, Lead, Rules
from bot.games.dominoes.tiles import TILES, Tile
from bot.games.interface import Refusal, Seating
from bot.games.shedding.events import Began, Dealt, Redealt, SheddingEvent, TurnedUp
from bot.games.shedding.game import SheddingGame
from bot.games.shedding.layout import Layout
from bot.games.shedding.moves import Move
from bot.games.shedding.options import check_options
from bot.games.shedding.state import State
from bot.games.shedding.view import View
from bot.values.language import Phrase, tr
from bot.values.phrases import listed

NAME = Phrase("Sevens dominoes")
SEATING = Seating(2, 4)
HAND_SIZE = 7

DominoesView = View[Rules, Tile]


class Dominoes(SheddingGame[Rules, Tile]):
    state_type = State[Rules, Tile]

    def rules(self, **options: Any) -> Rules:
        rules = Rules(*check_options(NAME, options, SEATING, "lead", Lead.DOUBLE))
        if rules.players > self.seating(rules).most:
            raise Refusal(tr("Four players leave no boneyard to lead from. Set `lead` to `double` or `any`."))
        return rules

    def seating(self, rules: Rules) -> Seating:
        return Seating(SEATING.least, SEATING.most - 1) if rules.lead is Lead.BONEYARD else SEATING

    def layout(self, rules: Rules) -> Layout[Tile]:
        return TRIANGLES[rules.lead]

    def deal(self, rules: Rules, rng: Random) -> Sequence[SheddingEvent[Tile]]:
        tiles = list(TILES)
        rng.shuffle(tiles)
        hands = tuple(tuple(tiles[n * HAND_SIZE : (n + 1) * HAND_SIZE]) for n in range(rules.players))
        dealt = Dealt(hands, tuple(tiles[rules.players * HAND_SIZE :]), audience=())
        if rules.lead is Lead.ANY:
            return dealt, Began(rng.randrange(rules.players))
        if rules.lead is Lead.BONEYARD:
            return dealt, TurnedUp(dealt.boneyard[0]), Began(rng.randrange(rules.players))
        if doubles := [(tile, seat) for seat, hand in enumerate(hands) for tile in hand if tile.is_double]:
            highest, holder = max(doubles)
            return dealt, Began(holder, highest)
        return dealt, Redealt(), *self.deal(rules, rng)

    def misfit(self, view: DominoesView, piece: Tile) -> str:
        needed = listed((tile.label for tile in self.layout(view.rules).openers(piece)), "or")
        if view.rules.lead is Lead.DOUBLE and not piece.is_double:
            return tr("{tile} needs {needed} above it.", tile=piece.label, needed=needed)
        return tr("{tile} needs {needed} next to it.", tile=piece.label, needed=needed)

    def parse(self, view: DominoesView, text: str) -> Move[Tile]:
        return typed_moves.parse(text)


GAME = Dominoes()
