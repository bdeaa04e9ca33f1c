"""Fits the strengths at which the search's imagined players bid, and writes them to its `bars.json`.

The same deals are played with every seat as the maker. Each bar is then set where calling starts to beat
passing, from the last turn back to the first, several times over, as the turns affect each other.
"""

import time
from pathlib import Path
from random import Random

from msgspec import json
from msgspec.structs import replace

from bot.games import GAMES
from bot.games.euchre import search
from bot.games.euchre.model.contract import Contract, Side
from bot.games.euchre.model.view import Phase, UpcardFate
from bot.games.euchre.search.bidders import Bars, Bidders, form_of
from bot.games.euchre.search.bidding import from_dealers_left, turns
from bot.games.euchre.search.deals import at_least, by_luck, merged, total, union, unless, values, within
from bot.games.euchre.search.results import from_contracts, played
from bot.games.euchre.search.sides import Sides
from bot.games.euchre.search.stakes import net_points
from bot.games.euchre.search.table import Table
from bot.games.euchre.search.whereabouts import Whereabouts
from bot.games.euchre.stages.bidding import RoundOne
from bot.games.euchre.variants.catalogue import VARIANTS

GAME = GAMES["euchre"]
DEALS = 1 << 15
SWEEPS = 4
NEVER = 99
# People count only part of what a pass may bring. Counted in full, the first seat lies in wait with every
# good hand, and the last calls on nothing, which is not how the tables that the search sits at bid.
FORESIGHT = 0.4
# At an auction, a seat bids what it would make this often.
CONFIDENCE = 0.6


def unseen_deals(rules, rng):
    """Deals of which nothing is known, not even the upcard."""
    view = GAME.view(GAME.start(rules, rng).state, None)
    fate = UpcardFate.NONE if view.upcard_fate is UpcardFate.NONE else UpcardFate.HIDDEN
    hidden = replace(view, upcard=None, upcard_fate=fate, offered=None, history=())
    # Stacks are dealt into the hand, where their cards are about as strong.
    hidden = replace(hidden, hand_sizes=(view.tricks_in_hand,) * view.players, stacks=((),) * view.players)
    return Table.imagined(Whereabouts(hidden), DEALS * 4 // max(4, view.players), rng)


def best_bar(levels, gain):
    """The strength from which the gains add up to the most."""
    running, best = 0, (0, NEVER)
    for level in sorted(levels, reverse=True):
        running += gain(levels[level])
        best = max(best, (running, level))
    return best[1]


class Turn:
    """One seat's turn in one round, and what comes of calling in it."""

    def __init__(self, bidders, stage, seat):
        self.bidders, self.stage, self.seat = bidders, stage, seat
        suits, ordered = bidders.best_suits(seat, stage), bidders.every * isinstance(stage, RoundOne)
        self.together, self.alone = (
            from_contracts(
                bidders.table, {Contract(seat, suit, alone): best for suit, best, _ in suits}, ordered
            )
            for alone in (False, True)
        )
        self.levels = {}
        for suit, best, number in suits:
            for row, deals in bidders.rows(suit, stage).items():
                self.levels[row] = merged(self.levels.get(row, {}), dict(values(number, best & deals)))

    def worth(self, results):
        """The seat's points from these results, as a function of which deals to count."""
        view = self.bidders.view
        spread = merged(
            *({net_points(view, result.points, self.seat): deals} for result, deals in results.items())
        )
        return lambda where: sum(net * (deals & where).bit_count() for net, deals in spread.items())

    def fit(self, row, reached, on_passing):
        together, alone, passing = map(self.worth, (self.together, self.alone, on_passing))
        levels = within(self.levels[row], reached)
        call = best_bar(levels, lambda deals: together(deals) - FORESIGHT * passing(deals))
        lone = best_bar(levels, lambda deals: alone(deals) - max(together(deals), FORESIGHT * passing(deals)))
        if self.bidders.stuck(self.seat, self.stage):
            call, lone = 0, best_bar(levels, lambda deals: alone(deals) - together(deals))
        return (min(call, lone), lone) if self.bidders.may_go_alone(self.seat, self.stage) else (call, NEVER)

    def calls(self):
        """The deals in which the seat calls with a partner, and alone."""
        calls = self.bidders.calls(self.seat, self.stage)
        return [
            union(deals for call, deals in calls.items() if call.alone is alone) for alone in (False, True)
        ]


def fit_rounds(bidders, every_turn, rng):
    order = from_dealers_left(bidders.view)
    rows = {row: [(26, 36)] * len(order) for row in ("order", "next", "cross")}
    for _ in range(SWEEPS):
        bidders.bars = Bars(**rows)
        reached = [union(bidders.offered.values())]
        for turn in every_turn:
            # People pass some hands that they should call, so that no turn is out of reach.
            calls = union(turn.calls())
            reached.append(unless(reached[-1], calls ^ by_luck(calls, 2, rng)))
        results = {}
        for turn, deals in reversed(list(zip(every_turn, reached, strict=False))):
            for row in turn.levels:
                rows[row][order.index(turn.seat)] = turn.fit(row, deals, results)
            together, alone = turn.calls()
            passing = within(results, bidders.every ^ together ^ alone)
            results = merged(within(turn.together, together), within(turn.alone, alone), passing)
    return Bars(**rows)


def fit_auction(table, rng):
    view, seat, bidders = table.view, table.view.dealer, Bidders(table, Bars(), rng)
    levels, made = {}, {}
    for suit, best, number in bidders.best_suits(seat):
        tricks = played(table, Sides(view, {Contract(seat, suit): best}))
        sides = VARIANTS[view.rules.variant].partners.sides(seat, None, view.players)
        makers = [other for other, side in enumerate(sides) if side is Side.MAKERS]
        count = total((1, union(won[other] for other in makers)) for won in tricks.won)
        levels = merged(levels, dict(values(number, best)))
        made = merged(made, {bid: at_least(count, bid, best) for bid in range(view.tricks_in_hand + 1)})
    return Bars(
        tricks=tuple(
            best_bar(
                levels,
                lambda deals, enough=enough: (deals & enough).bit_count() - CONFIDENCE * deals.bit_count(),
            )
            for enough in made.values()
        )
    )


def fit(variant, players):
    """The bars of each form of this variant: with a stuck dealer too, where that is an option."""
    rules, rng = GAME.rules(variant=variant.key, players=players), Random(variant.key)
    table = unseen_deals(rules, rng)
    if table.view.phase is Phase.AUCTION:
        return {form_of(rules): fit_auction(table, rng)}
    if not turns(table.view):
        return {form_of(rules): Bars()}
    bidders = Bidders(table, Bars(), rng)
    every_turn = [Turn(bidders, stage, seat) for stage, seat in turns(table.view)]
    found = {}
    for stuck in (False, True):
        bidders.view = replace(table.view, rules=replace(rules, stick_the_dealer=stuck))
        found[form_of(bidders.view.rules)] = fit_rounds(bidders, every_turn, rng)
    return found


def main():
    bars = {}
    for variant in VARIANTS.values():
        for players in range(variant.seating.least, variant.seating.most + 1):
            bars |= fit(variant, players)
    lines = ",\n".join(f'"{form}": {json.encode(each).decode()}' for form, each in bars.items())
    Path(search.__file__).with_name("bars.json").write_text(f"{{\n{lines}\n}}\n")
    print(f"{len(bars)} forms in {time.process_time():.0f} s of CPU")


if __name__ == "__main__":
    main()
