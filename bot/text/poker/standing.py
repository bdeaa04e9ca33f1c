"""The table in lines of text, for a hand with no picture."""

from collections.abc import Iterable

from bot.games.cards import Card
from bot.games.poker import progress
from bot.games.poker.hand import Phase
from bot.games.poker.naming import hand_name, is_sevens, short_hand_name
from bot.games.poker.view import HandView, PokerView, SeatView
from bot.games.scene import Scene
from bot.text.poker.crowding import within
from bot.text.poker.results import pot_name, who
from bot.text.signs import FACE_DOWN, card_text
from bot.values.language import Phrase, tr
from bot.values.phrases import figure

# The picture's.
_HEIGHT = 248
_POTS = Phrase("main pot"), Phrase("side pot"), Phrase("{nth} side pot", context="in a list")


def standing(scene: Scene[PokerView]) -> list[str]:
    return within(_HEIGHT, scene, _lines)


def _lines(scene: Scene[PokerView], terse: bool) -> list[str]:
    view, hand = scene.view, scene.view.on_show(scene.holding)
    own, count = view.own_seat(hand, scene.earlier_sitter), len(hand.seats)
    others = list(range(count)) if own is None else [(own + n) % count for n in range(1, count)]
    title = progress.hand_title(hand)
    if hand.phase is Phase.OVER:
        lines = [f"-# {title}" + f" · {tr('Showdown')}" * hand.showdown]
    else:
        lines = [f"-# {title} · {progress.round_title(hand)}"] * (not terse) + _pot(hand, own, terse)
        if view.rules.is_tournament:
            lines.insert(0, f"-# {progress.level(hand)} · {progress.next_rise(hand)}")
    if hand.board:
        lines.append(tr("Board {cards}", cards=_signs(hand.board)))
    lines += (line for n in others if hand.seats[n].is_live for line in _seat(scene, hand, n, terse))
    dead = [card for n in others if hand.seats[n].folded for card in _side(hand.seats[n], up=True)]
    if dead and not hand.awards:
        lines.append("-# " + tr("Folded: {cards}", cards=_signs(dead)))
    return lines if own is None else lines + _own(hand, own, terse)


def _pot(hand: HandView, own: int | None, terse: bool) -> list[str]:
    line, count = tr("Pot **{chips}**", chips=hand.pot), len(hand.pots)
    pots = enumerate(hand.pots if count > 1 else ())
    parts = ", ".join(f"{pot_name(_POTS, n, count)} {figure(pot.chips)}" for n, pot in pots)
    if (share := hand.can_win(own)) < hand.pot:
        return [
            tr("You can win **{share}** of {pot}", share=share, pot=hand.pot),
            *(["-# " + tr("Pots: {pots}", pots=parts)] if parts and not terse else ()),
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
    if seat.left or (seat.sold and hand.awards):
        parts = [tr("left", context="poker seat")]
    else:
        parts = [figure(seat.stack)] if seat.stack or not seat.is_live else []
    if hand.is_all_in(n):
        parts.append(tr("all-in", context="poker seat"))
    if seat.bet and seat.is_live:
        parts.append(tr("bet {chips}", context="poker seat", chips=seat.bet))
    return between.join(parts)


def _own(hand: HandView, n: int, terse: bool) -> list[str]:
    seat, you = hand.seats[n], f"**{tr('You')}** {_chips(hand, n)}"
    if seat.sold or not seat.cards:
        return [f"{you} · {tr('no cards in this hand')}"]
    if seat.folded:
        makes = tr("folded", context="poker seat")
    else:
        strength = hand.strength(n)
        makes = f"**{(short_hand_name if terse else hand_name)(strength)}**" + "!" * is_sevens(strength)
    down, up = _signs(_side(seat, up=False)), _signs(_side(seat, up=True))
    if not hand.rules.has_choice:
        return [f"{you} · {down} · {makes}"]
    sides = tr("Down {cards}", cards=down) + f" · {tr('Up {cards}', cards=up)}" * bool(up)
    return [f"{you} · {makes}", sides]


def _side(seat: SeatView, up: bool) -> list[Card]:
    return [card for card, is_up in zip(seat.cards, seat.up, strict=True) if card and is_up == up]


def _signs(cards: Iterable[Card]) -> str:
    return " ".join(map(card_text, cards))
