"""The pictures, for a screen reader."""

from collections.abc import Callable, Iterator

from bot.games.cards import Card
from bot.games.poker import progress
from bot.games.poker.hand import Phase
from bot.games.poker.naming import hand_name, sevens_take_all, short_hand_name
from bot.games.poker.view import HandView, PokerView
from bot.games.scene import Scene
from bot.text.poker.crowding import with_short_names
from bot.text.poker.results import who
from bot.text.poker.story import deed

LONGEST = 1024


def alt_text(scene: Scene[PokerView]) -> str:
    """Cards are spelt out if there is room."""
    for said in (_described(scene, spelt=True), _described(scene, spelt=False)):
        if len(said) <= LONGEST:
            return said
    return _described(with_short_names(scene, 10), spelt=False)[:LONGEST]


def _described(scene: Scene[PokerView], spelt: bool) -> str:
    hand = scene.view.on_show(scene.holding)
    say: Callable[[list[Card]], str] = _spelt if spelt else _labels
    sentences = list(_heading(scene, hand))
    if hand.board:
        sentences.append(f"Board: {_spelt(list(hand.board))}.")
    for n, seat in enumerate(hand.seats):
        parts = [", ".join(_standing(scene, hand, n, spelt))]
        for side, word in ((False, "down" if hand.rules.has_choice else "holds"), (True, "up")):
            cards = [card for card, up in zip(seat.cards, seat.up, strict=True) if up == side]
            if known := [card for card in cards if card]:
                parts.append(f"{word} {say(known)}")
            elif cards and seat.is_live:
                parts.append(f"{len(cards)} down")
        sentences.append(f"{who(scene, hand, n)}: {'; '.join(parts)}.")
    return " ".join(sentences)


def _spelt(cards: list[Card]) -> str:
    return ", ".join(card.name for card in cards)


def _labels(cards: list[Card]) -> str:
    return " ".join(card.label for card in cards)


def _heading(scene: Scene[PokerView], hand: HandView) -> Iterator[str]:
    title = progress.hand_title(hand)
    if hand.phase is Phase.OVER:
        yield f"{title} is over." + " Sevens take all!" * sevens_take_all(hand)
        return
    yield f"{title}, {progress.round_title(hand).lower()}."
    if hand.rules.is_tournament:
        yield f"{progress.level(hand)}. {progress.next_rise(hand)}."
    yield f"Pot {hand.pot:,}" + f", in {len(hand.pots)} pots" * (len(hand.pots) > 1) + "."
    if (share := hand.can_win(scene.view.seat)) < hand.pot:
        yield f"You can win {share:,} of it."
    if hand.phase is Phase.CHOOSING:
        yield "The last card comes up or down."
    else:
        yield f"The bet is {hand.to_match:,}." if hand.to_match else "No bet."


def _standing(scene: Scene[PokerView], hand: HandView, n: int, spelt: bool) -> Iterator[str]:
    seat, finished = hand.seats[n], bool(hand.awards)
    if hand.won(n):
        yield f"won {hand.won(n):,}"
    yield "left" if seat.left or (seat.sold and finished) else f"stack {seat.stack:,}"
    if n == hand.dealer:
        yield "dealer"
    if state := _state(hand, n):
        yield state
    if seat.is_live and (hand.showdown or n == scene.view.own_seat(hand, scene.earlier_sitter)):
        yield (hand_name if spelt else short_hand_name)(hand.strength(n))
    if n in scene.to_act and hand.phase is not Phase.SHOWING:
        yield f"{hand.to_call(n):,} to call" if hand.to_call(n) else "to act"


def _state(hand: HandView, n: int) -> str:
    seat = hand.seats[n]
    if seat.sold and not hand.awards:
        return "in next hand"
    if seat.folded:
        return "folded"
    if not seat.cards:
        return "not dealt in" if seat.missed is None else "sitting out"
    if hand.phase is Phase.BETTING and (move := hand.last_move(n)):
        return deed(move)
    if hand.is_all_in(n):
        return "all-in"
    return f"blind {seat.bet:,}" if seat.bet else ""
