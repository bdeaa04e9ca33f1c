"""The pictures, for a screen reader."""

from collections.abc import Callable, Iterator

from bot.games.cards import Card
from bot.games.poker import progress
from bot.games.poker.hand import Phase
from bot.games.poker.moves import Action
from bot.games.poker.naming import hand_name, sevens_take_all, short_hand_name
from bot.games.poker.view import HandView, PokerView
from bot.games.scene import Scene
from bot.text.poker.crowding import with_short_names
from bot.text.poker.results import who
from bot.values.language import Phrase, tr
from bot.values.phrases import labelled
from bot.values.screen import LONGEST_ALT_TEXT

_DEEDS = {
    Action.FOLD: Phrase("folded", context="poker seat"),
    Action.CHECK: Phrase("checked", context="poker seat"),
    Action.CALL: Phrase("called {chips}", context="poker seat"),
    Action.BET: Phrase("bet {chips}", context="poker seat"),
    Action.RAISE: Phrase("raised to {chips}", context="poker seat"),
}
_HOLDS, _DOWN, _UP = Phrase("holds {cards}"), Phrase("down {cards}"), Phrase("up {cards}")


def alt_text(scene: Scene[PokerView]) -> str:
    """Cards are spelt out if there is room."""
    for said in (_described(scene, spelt=True), _described(scene, spelt=False)):
        if len(said) <= LONGEST_ALT_TEXT:
            return said
    return _described(with_short_names(scene, 10), spelt=False)[:LONGEST_ALT_TEXT]


def _described(scene: Scene[PokerView], spelt: bool) -> str:
    hand = scene.view.on_show(scene.holding)
    say: Callable[[list[Card]], str] = _spelt if spelt else _labels
    sentences = list(_heading(scene, hand))
    if hand.board:
        sentences.append(tr("Board: {cards}", cards=_spelt(list(hand.board))) + ".")
    for n, seat in enumerate(hand.seats):
        parts = [", ".join(_standing(scene, hand, n, spelt))]
        for side, words in ((False, _DOWN if hand.rules.has_choice else _HOLDS), (True, _UP)):
            cards = [card for card, up in zip(seat.cards, seat.up, strict=True) if up == side]
            if known := [card for card in cards if card]:
                parts.append(tr(words, cards=say(known)))
            elif cards and seat.is_live:
                parts.append(tr("{count} down", context="poker seat", count=len(cards)))
        sentences.append(labelled(who(scene, hand, n), "; ".join(parts)) + ".")
    return " ".join(sentences)


def _spelt(cards: list[Card]) -> str:
    return ", ".join(card.name for card in cards)


def _labels(cards: list[Card]) -> str:
    return " ".join(card.label for card in cards)


def _heading(scene: Scene[PokerView], hand: HandView) -> Iterator[str]:
    title = progress.hand_title(hand)
    if hand.phase is Phase.OVER:
        yield tr("{hand} is over.", context="poker", hand=title)
        if sevens_take_all(hand):
            yield tr("Sevens take all!")
        return
    yield f"{title}. {progress.round_title(hand)}."
    if hand.rules.is_tournament:
        yield f"{progress.level(hand)}. {progress.next_rise(hand)}."
    if len(hand.pots) > 1:
        yield tr("Pot {chips}, in {n} pot.", "Pot {chips}, in {n} pots.", chips=hand.pot, n=len(hand.pots))
    else:
        yield tr("Pot {chips}.", chips=hand.pot)
    if (share := hand.can_win(scene.view.seat)) < hand.pot:
        yield tr("You can win {chips} of it.", chips=share)
    if hand.phase is Phase.CHOOSING:
        yield tr("The last card comes up or down.")
    else:
        yield tr("The bet is {chips}.", chips=hand.to_match) if hand.to_match else tr("No bet.")


def _standing(scene: Scene[PokerView], hand: HandView, n: int, spelt: bool) -> Iterator[str]:
    seat, finished = hand.seats[n], bool(hand.awards)
    if hand.won(n):
        yield tr("won {chips}", context="poker seat", chips=hand.won(n))
    if seat.left or (seat.sold and finished):
        yield tr("left", context="poker seat")
    else:
        yield tr("stack {chips}", context="poker seat", chips=seat.stack)
    if n == hand.dealer:
        yield tr("dealer", context="poker seat")
    yield from _state(hand, n)
    if seat.is_live and (hand.showdown or n == scene.view.own_seat(hand, scene.earlier_sitter)):
        yield (hand_name if spelt else short_hand_name)(hand.strength(n))
    if n in scene.to_act and hand.phase is not Phase.SHOWING:
        price = hand.to_call(n)
        yield tr("{chips} to call", chips=price) if price else tr("to act", context="poker seat")


def _state(hand: HandView, n: int) -> Iterator[str]:
    seat = hand.seats[n]
    if seat.sold and not hand.awards:
        yield tr("in next hand")
    elif seat.folded:
        yield tr(_DEEDS[Action.FOLD])
    elif not seat.cards:
        yield tr("not dealt in") if seat.missed is None else tr("sitting out", context="poker seat")
    elif hand.phase is Phase.BETTING and (move := hand.last_move(n)):
        yield tr(_DEEDS[move.action], chips=move.chips)
        if move.all_in:
            yield tr("all-in", context="poker seat")
    elif hand.is_all_in(n):
        yield tr("all-in", context="poker seat")
    elif seat.bet:
        yield tr("blind {chips}", context="poker seat", chips=seat.bet)
