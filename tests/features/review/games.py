"""Finished games, played through the tables' own move path, with their journals as they are stored."""

from random import Random

import msgspec

from bot.features.review.archive import deals_in
from bot.features.review.bookmark import Bookmark
from bot.features.review.page import Page
from bot.features.tables import lobby, play
from bot.features.tables.effects import JournalEntry, Mover
from bot.features.tables.records import Stage
from bot.games.euchre.review.replay import replay
from bot.games.scene import Sitter
from bot.runtime.activity import Timing, TransitionContext
from storage.players import Player
from tests.bench import draft

ASKER = Player(1, 1, 1, "Ada", None)


def at_random(game, view, rng):
    return rng.choice(game.legal(view))


class Played:
    """Ada sits in seat 0, and computers in the rest."""

    def __init__(self, options, choose=at_random, seed=0):
        change = TransitionContext(0, Random(seed), Timing(90, 0))
        table = lobby.join(lobby.lay_out(draft("euchre", options, table_id=1)), change, ASKER.id)
        table = lobby.start(table, change, ASKER.id)
        # What each mover saw.
        self.views = []
        while table.stage is Stage.PLAYING:
            turn = table.turns[0]
            self.views.append(table.view(turn.seat))
            move = str(choose(table.game, self.views[-1], change.rng))
            mover = Mover.COMPUTER if turn.automatic else Mover.PERSON
            table = play.move(table, change, turn.seat, turn.decision, move, mover)
        self.table, self.journal = table, change.each(JournalEntry)
        self.deals = deals_in(msgspec.json.encode(entry).decode() for entry in self.journal)

    def pages(self, deal, sitters=None):
        positions = replay(self.table.rules, self.deals[deal])
        sitters = sitters or tuple(Sitter(f"Seat {n}") for n in range(len(self.table.seats)))
        return [
            Page(Bookmark(1, deal, step), self.table, sitters, ASKER, self.deals, positions)
            for step in range(len(positions))
        ]
