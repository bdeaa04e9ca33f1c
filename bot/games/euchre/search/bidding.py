"""What each bid leads to, with the rest of the bidding imagined too."""

from collections.abc import Callable, Sequence
from random import Random

from bot.games.cards import Suit
from bot.games.euchre.model.contract import Contract
from bot.games.euchre.model.moves import Bid, Call, Move, Pass
from bot.games.euchre.model.view import EuchreView, Phase, UpcardFate
from bot.games.euchre.search.bidders import Bidders, fitted_bars, form_of
from bot.games.euchre.search.deals import Deals, merged, union, unless, within
from bot.games.euchre.search.exchanges import swap_hand
from bot.games.euchre.search.results import Result, Results, from_contracts, played, scored
from bot.games.euchre.search.sides import Sides
from bot.games.euchre.search.table import Table
from bot.games.euchre.stages.bidding import BiddingRound, Calling, RoundOne
from bot.games.euchre.variants.catalogue import variant_of


def bidders_at(table: Table, rng: Random) -> Bidders:
    return Bidders(table, fitted_bars()[form_of(table.view.rules)], rng)


def from_dealers_left(view: EuchreView) -> list[int]:
    return [(view.dealer + step + 1) % view.players for step in range(view.players)]


def turns(view: EuchreView) -> list[tuple[BiddingRound, int]]:
    """Every turn of the two rounds."""
    rounds = [stage for stage in variant_of(view.rules).bidding if isinstance(stage, BiddingRound)]
    return [(stage, seat) for stage in rounds for seat in from_dealers_left(view)]


def from_turns(bidders: Bidders, to_come: Sequence[tuple[BiddingRound, int]]) -> Results:
    contracts: dict[Contract, Deals] = {}
    passed, ordered = bidders.every, 0
    for stage, seat in to_come:
        calls = within(bidders.calls(seat, stage), passed)
        contracts = merged(
            contracts, {stage.contract(seat, call, None): deals for call, deals in calls.items()}
        )
        passed ^= union(calls.values())
        if isinstance(stage, RoundOne):
            ordered = bidders.every ^ passed
    nothing = Result((), (0,) * bidders.view.players)
    return merged(from_contracts(bidders.table, contracts, ordered), within({nothing: passed}, passed))


def after_call(table: Table, seat: int, move: Move, rng: Random) -> Results:
    view = table.view
    stage = variant_of(view.rules).decision(view.phase)
    assert isinstance(stage, Calling)
    if isinstance(move, Call):
        ordered = table.every if view.upcard_fate is UpcardFate.UP else 0
        return from_contracts(table, {stage.contract(seat, move, view.high_bid): table.every}, ordered)
    if isinstance(move, Pass):
        assert isinstance(stage, BiddingRound)
        every_turn = turns(view)
        return from_turns(bidders_at(table, rng), every_turn[every_turn.index((stage, seat)) + 1 :])
    # The dealer swaps for the dummy, and names its best suit.
    table = swap_hand(table, seat, table.every)
    suits = bidders_at(table, rng).best_suits(seat)
    return from_contracts(table, {Contract(seat, suit): deals for suit, deals, _ in suits}, 0)


def after_bids(
    table: Table, seat: int, legal: Sequence[Move], worth: Callable[[Results], float], rng: Random
) -> dict[Move, Results]:
    """At an auction. Each later seat bids all that its hand is good for."""
    view, bidders = table.view, bidders_at(table, rng)
    order, standing = from_dealers_left(view), view.high_bid or 0
    lowest = min(move.tricks for move in legal if isinstance(move, Bid))
    good_for = {other: bidders.good_for(other) for other in order[order.index(seat) + 1 :]}
    # The best later bid in each deal, by its seat and tricks.
    later: dict[tuple[int, int], Deals] = {}
    quiet = table.every
    for tricks in range(view.tricks_in_hand, lowest - 1, -1):
        for other, deals in good_for.items():
            later[other, tricks] = deals[tricks] & quiet
            quiet ^= later[other, tricks]
    holder = next((other for other in order if Bid(standing) in view.bids[other]), view.dealer)
    theirs = _declared(
        bidders, merged(later, {(holder, standing or lowest): quiet} if Pass() in legal else {})
    )

    declare = variant_of(view.rules).decision(Phase.DECLARE)
    assert isinstance(declare, Calling)
    suits: list[Suit | None] = [
        suit for suit in (*view.pack.suits, None) if not declare.against_trump(view, suit)
    ]
    plays = [played(table, Sides(view, {Contract(seat, suit): table.every})) for suit in suits]
    found: dict[Move, Results] = {}
    for move in legal:
        if isinstance(move, Bid):
            outbid = union(deals for (_, tricks), deals in later.items() if tricks > move.tricks)
            ours = (within(scored(table, play, move.tricks), unless(table.every, outbid)) for play in plays)
            found[move] = merged(max(ours, key=worth), within(theirs, outbid))
        else:
            found[move] = theirs
    return found


def _declared(bidders: Bidders, winners: dict[tuple[int, int], Deals]) -> Results:
    suits = {seat: bidders.best_suits(seat) for seat in {seat for seat, _ in winners}}
    contracts = {
        Contract(seat, suit, bid=tricks): deals & best
        for (seat, tricks), deals in winners.items()
        for suit, best, _ in suits[seat]
    }
    return from_contracts(bidders.table, contracts, 0)
