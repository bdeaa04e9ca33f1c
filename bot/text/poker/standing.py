"""The table in lines of text, for a hand with no picture."""

from collections.abc import Iterable

from bot.games.cards import Card
from bot.games.poker import progress
from bot.games.poker.hand import Phase
from bot.games.poker.naming import hand_name, is_sevens, pot_name, short_hand_name
from bot.games.poker.view import HandView, PokerView, SeatView
from bot.games.scene import Scene
from bot.text.poker.crowding import within
from bot.text.poker.results import who
from bot.text.signs import FACE_DOWN, card_text

# The picture's.
_HEIGHT = 248


def standing(scene: Scene[PokerView]) -> list[str]:
    return within(_HEIGHT, scene, _lines)


def _lines(scene: Scene[PokerView], terse: bool) -> list[str]:
    view, hand = scene.view, scene.view.on_show(scene.holding)
    own, count = view.own_seat(hand, scene.earlier_sitter), len(hand.seats)
    others = list(range(count)) if own is None else [(own + n) % count for n in range(1, count)]
    title = progress.hand_title(hand)
    if hand.phase is Phase.OVER:
        lines = [f"-# {title}" + " · Showdown" * hand.showdown]
    else:
        lines = [f"-# {title} · {progress.round_title(hand)}"] * (not terse) + _pot(hand, own, terse)
        if view.rules.is_tournament:
            lines.insert(0, f"-# {progress.level(hand)} · {progress.next_rise(hand)}")
    if hand.board:
        lines.append(f"Board {_signs(hand.board)}")
    lines += (line for n in others if hand.seats[n].is_live for line in _seat(scene, hand, n, terse))
    dead = [card for n in others if hand.seats[n].folded for card in _side(hand.seats[n], up=True)]
    if dead and not hand.awards:
        lines.append(f"-# Folded: {_signs(dead)}")
    return lines if own is None else lines + _own(hand, own)


def _pot(hand: HandView, own: int | None, terse: bool) -> list[str]:
    line, count = f"Pot **{hand.pot:,}**", len(hand.pots)
    parts = ", ".join(f"{pot_name(n, count)} {pot.chips:,}" for n, pot in enumerate(hand.pots))
    if (share := hand.can_win(own)) < hand.pot:
        return [
            f"You can win **{share:,}** of {hand.pot:,}",
            *[f"-# Pots: {parts}"] * (count > 1 and not terse),
        ]
    return [f"{line} · {progress.round_title(hand)}" if terse else line + f" ({parts})" * (count > 1)]


def _seat(scene: Scene[PokerView], hand: HandView, n: int, terse: bool) -> list[str]:
    seat, name = hand.seats[n], who(scene, hand, n)
    if terse:
        return [f"-# {name} {_chips(hand, n, ' ')} {_signs(seat.known)}".rstrip()]
    if hand.showdown:
        return [f"**{name}** {_chips(hand, n)} · {short_hand_name(hand.strength(n))}", _signs(seat.known)]
    cards = _signs(seat.known) or f"{FACE_DOWN} {FACE_DOWN}"
    return [f"**{name}** {_chips(hand, n)} · {cards}"]


def _chips(hand: HandView, n: int, between: str = ", ") -> str:
    seat = hand.seats[n]
    gone = seat.left or (seat.sold and bool(hand.awards))
    parts = ["left"] if gone else [f"{seat.stack:,}"] * bool(seat.stack or not seat.is_live)
    parts += ["all-in"] * hand.is_all_in(n) + [f"bet {seat.bet:,}"] * bool(seat.bet and seat.is_live)
    return between.join(parts)


def _own(hand: HandView, n: int) -> list[str]:
    seat, you = hand.seats[n], f"**You** {_chips(hand, n)}"
    if seat.sold or not seat.cards:
        return [f"{you} · no cards in this hand"]
    makes = (
        "folded" if seat.folded else f"**{hand_name(hand.strength(n))}**" + "!" * is_sevens(hand.strength(n))
    )
    down, up = _signs(_side(seat, up=False)), _signs(_side(seat, up=True))
    if not hand.rules.has_choice:
        return [f"{you} · {down} · {makes}"]
    return [f"{you} · {makes}", f"Down {down}" + f" · Up {up}" * bool(up)]


def _side(seat: SeatView, up: bool) -> list[Card]:
    return [card for card, is_up in zip(seat.cards, seat.up, strict=True) if card and is_up == up]


def _signs(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))
