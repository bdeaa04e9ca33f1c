"""The computer player. It deals out the unseen cards many times, and weighs its chances against the price.

Sevens need no rule of their own: the imagined showdowns are ranked as real ones are.
"""

from random import Random

from bot.games.cards import pack
from bot.games.interface import Advice
from bot.games.stud.choices import legal
from bot.games.stud.events import Acted
from bot.games.stud.moves import DOWN, UP, WAGERS, Action, Move
from bot.games.stud.ranking import strength
from bot.games.stud.view import SeatView, StudView

# Hands ranked for one decision.
BUDGET = 360
_PACK = pack()
_BLUFFS = 0.08
# The shares of turns on which a sound player bets or raises, and above which a bet says nothing.
_SOUND, _WILD = 0.25, 0.6


def advise(view: StudView, rng: Random, budget: int | None = None) -> list[Advice[Move]]:
    if view.seat not in view.to_act:
        return []
    assert view.seat is not None
    own = view.table.seats[view.seat]
    rivals = {n: seat for n, seat in enumerate(view.table.seats) if seat.is_live and n != view.seat}
    if view.offer is None:
        # A card is worth hiding only while there is betting to come.
        betting_left = own.stack and any(rival.stack for rival in rivals.values())
        return [Advice(move, 1.0 - n) for n, move in enumerate((DOWN, UP) if betting_left else (UP, DOWN))]
    chance = winning_chance(view, list(rivals.values()), rng, budget or BUDGET)
    # To beat the best of k hands is to beat one hand k times over.
    chance **= 1 + _shown_strength(view, rivals)
    bluffs = len(rivals) <= 2 and not view.offer.to_call and rng.random() < _BLUFFS
    values = {move: _value(view, own, list(rivals.values()), move, chance, bluffs) for move in legal(view)}
    return sorted((Advice(*each) for each in values.items()), key=lambda advice: -advice.value)


def winning_chance(view: StudView, rivals: list[SeatView], rng: Random, budget: int) -> float:
    """The seat's share of the pot if every live hand were dealt out, and the rivals' were anything."""
    seen = {card for seat in view.table.seats for card in seat.known}
    unseen = [card for card in _PACK if card not in seen]
    hands = [view.hand, *(rival.known for rival in rivals)]
    needed, deals = sum(7 - len(hand) for hand in hands), max(budget // len(hands), 1)
    won = 0.0
    for _ in range(deals):
        deck = rng.sample(unseen, needed)
        strengths = [
            strength([*hand, *(deck.pop() for _ in range(7 - len(hand)))], view.rules.kickers)
            for hand in hands
        ]
        if strengths[0] == max(strengths):
            won += 1 / strengths.count(strengths[0])
    return won / deals


def _shown_strength(view: StudView, rivals: dict[int, SeatView]) -> float:
    """How many more hands the rivals' bets are worth. Large bets say more, and constant ones nothing."""
    shown = 0.0
    for event in view.table.history:
        if isinstance(event, Acted) and event.action in WAGERS and event.seat in rivals:
            size = min(event.chips / max(view.table.pot - event.chips, 1), 2)
            shown += _credit(rivals[event.seat]) * (0.4 + size)
    return min(shown, 3) / len(rivals)


def _credit(rival: SeatView) -> float:
    # A stranger starts as if they had played four turns soundly.
    rate = (rival.wagers + 4 * _SOUND) / (rival.turns + 4)
    return min(max((_WILD - rate) / (_WILD - _SOUND), 0), 1)


def _value(
    view: StudView, own: SeatView, rivals: list[SeatView], move: Move, chance: float, bluffs: bool
) -> float:
    """Roughly the chips that a move gains over folding."""
    table = view.table
    if move.action is Action.FOLD:
        # Just under nothing, so that a hopeless hand still takes a free card.
        return -0.01
    total = move.total if move.action in WAGERS else min(table.to_match, own.bet + own.stack)
    total = min(total, max(rival.bet + rival.stack for rival in rivals))
    cost = total - own.bet
    pot = cost + sum(min(seat.staked, own.staked + cost) for seat in table.seats)
    # Those who still owe the present bet are counted as half likely to pay it.
    pot_called = (
        pot + sum(min(min(total, table.to_match) - r.bet, r.stack) for r in rivals if r.bet < total) / 2
    )
    if move.action not in WAGERS:
        # A hand that is behind will have to pay again to see the rest of its cards.
        to_come = (7 - len(view.hand)) * 0.1 * (chance < 1 / (len(rivals) + 1) and cost < own.stack)
        return chance * pot_called - cost * (1 + to_come)
    extra = max(total - table.to_match, 0)
    size = extra / pot if bluffs else extra / max(pot - extra, 1)
    if bluffs and size < 0.4:
        return pot * (1 + size)
    # The larger the bet, the fewer call it; and a bet is only worth making if it beats those who do.
    callers = max(len(rivals) * 0.6, 1)
    when_called: float = chance ** (1.2 + 0.6 * min(size, 3) / len(rivals))
    edge = when_called * (1 + callers) - 1
    return chance * pot_called - (cost - extra) + edge * extra / (1 + size**2 / 2 if edge > 0 else 1)
