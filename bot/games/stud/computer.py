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
# What each card still to come adds to the price of a call, as a share of it.
_NEXT_CARD = 0.05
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
    # The more cards there are to come, the less a good start decides.
    decided: float = (len(view.hand) / 7) ** 1.5
    return min(shown, 3) / len(rivals) * decided


def _credit(rival: SeatView) -> float:
    # A stranger starts as if they had played four turns soundly.
    rate = (rival.wagers + 4 * _SOUND) / (rival.turns + 4)
    return min(max((_WILD - rate) / (_WILD - _SOUND), 0), 1)


def _value(
    view: StudView, own: SeatView, rivals: list[SeatView], move: Move, chance: float, bluffs: bool
) -> float:
    """Roughly the chips that a move gains over folding."""
    if move.action is Action.FOLD:
        # Just under nothing, so that a hopeless hand still takes a free card.
        return -0.01
    table = view.table
    matched = min(table.to_match, own.bet + own.stack)
    price = matched - own.bet
    pot = price + sum(min(seat.staked, own.staked + price) for seat in table.seats)
    # Those who still owe the present bet are counted as half likely to pay it.
    owed = sum(min(max(matched - rival.bet, 0), rival.stack) for rival in rivals) / 2
    staying = chance * (pot + owed) - price
    if chance < 1 / (len(rivals) + 1) and price < own.stack:
        # A hand that is behind will have to pay again to see the rest of its cards.
        staying -= price * _NEXT_CARD * (7 - len(view.hand))
    if move.action not in WAGERS:
        return staying
    extra = min(move.total, max(rival.bet + rival.stack for rival in rivals)) - matched
    size = extra / pot
    if bluffs and size <= 0.7:
        return pot * (1 + size)
    # A bet gains only against those who call it, and the larger it is, the fewer and the better they are.
    when_called: float = chance ** (1.1 + 0.3 * min(size, 3) / len(rivals))
    edge = when_called * (1 + max(len(rivals) * 0.7, 1)) - 1
    return staying + edge * extra / (1 + size**2 / 2 if edge > 0 else 1)
