"""How a hand ended: every pot, who could win it, and who did."""

from collections.abc import Iterable
from typing import Literal

from bot.games.interface import Moment
from bot.games.poker.naming import (
    best_but_short,
    hand_name,
    is_sevens,
    pot_name,
    sevens_take_all,
    short_hand_name,
    why_won,
)
from bot.games.poker.view import HandView, PokerView
from bot.games.scene import Scene
from bot.text.phone import text_height
from bot.text.poker.crowding import within
from bot.text.signs import card_text
from bot.values.phrases import counted, listed

# What a screen has left beside its picture, and what the next hand can spare.
_RESULT_HEIGHT, _RECAP_HEIGHT = 200, 72


def who(scene: Scene[PokerView], hand: HandView, seat: int, you: str = "You") -> str:
    """Who played the seat in this hand."""
    return who_at(scene, seat, hand.moment_of_seat(seat), you)


def who_at(scene: Scene[PokerView], seat: int, moment: Moment, you: str = "You") -> str:
    if earlier := scene.earlier_sitter(seat, moment):
        return you if earlier.is_reader else earlier.sitter.name
    return you if seat == scene.view.seat else scene.name(seat)


def result(scene: Scene[PokerView], hand: HandView) -> list[str]:
    if not hand.awards:
        return ["Too few players were left to play this hand, so everyone has their chips back."]
    return within(
        _RESULT_HEIGHT,
        scene,
        lambda scene, terse: [*_result(scene, hand, terse), *_knocked_out(scene, hand, terse)],
    )


def last_look(scene: Scene[PokerView]) -> list[str]:
    """The game's last showdown. The first lines may be cut, so the reader and the winners come last."""
    hand = scene.view.on_show(scene.holding)
    if not (scene.view.over and hand.awards):
        return []
    own = scene.view.own_seat(hand, scene.earlier_sitter)
    shown = [n for n, seat in enumerate(hand.seats) if hand.showdown and seat.is_live]
    holdings = [
        f"{who(scene, hand, n)}: {' '.join(map(card_text, hand.seats[n].known))}"
        + f" · {short_hand_name(hand.strength(n))}" * bool(hand.board)
        for n in sorted(shown, key=lambda n: (hand.won(n), n == own))
    ]
    board = [f"Board: {' '.join(map(card_text, hand.board))}"] if shown and hand.board else []
    return ["-# **The last hand**", *holdings, *board]


def _knocked_out(scene: Scene[PokerView], hand: HandView, terse: bool) -> list[str]:
    out = [n for n, seat in enumerate(hand.seats) if seat.went_out and seat.cards]
    if terse and len(out) > 2:
        return [f"-# {len(out)} players went out."]
    return [f"{_names(scene, hand, out, opens=True)} went out."] if out else []


def _result(scene: Scene[PokerView], hand: HandView, terse: bool) -> list[str]:
    lines = _uncalled(scene, hand, only_own=terse)
    if not hand.showdown:
        return [*lines, "Everyone else folded.", f"**{_takings(scene, hand)}.**"]
    if len(hand.awards) == 1:
        lines.append(f"Best hand: {why_won(hand, hand.awards[0])}.")
    else:
        lines += (_pot(scene, hand, index, terse) for index in range(len(hand.awards)))
    if sevens_take_all(hand):
        lines.append("🎉 **SEVENS TAKE ALL!** 🎉")
    elif short := best_but_short(hand):
        best = "sevens" if is_sevens(hand.strength(short[0])) else "the best hand"
        were = (
            "were" if len(short) > 1 or short == [scene.view.own_seat(hand, scene.earlier_sitter)] else "was"
        )
        lines.append(
            "-# The best hand was all in for less."
            if terse
            else f"{_names(scene, hand, short, opens=True)} had {best}, but {were} all in for less."
        )
    return [
        *lines,
        f"**{_shared(scene, hand) if terse and len(hand.takings) > 3 else _takings(scene, hand)}.**",
    ]


def _pot(scene: Scene[PokerView], hand: HandView, index: int, terse: bool) -> str:
    award, name = hand.awards[index], pot_name(index, len(hand.awards)).capitalize()
    seats, winners = award.pot.seats, _names(scene, hand, award.winners)
    if terse:
        # Each pot is for those of the one before, less whoever could pay no more.
        out = [seat for seat in hand.awards[index - 1].pot.seats if seat not in seats]
        among = "all" if index == 0 else f"{'not' if index == 1 else 'nor'} {_names(scene, hand, out, 'or')}"
        line = f"-# {name.replace(' pot', '')} ({among}): {award.pot.chips:,} to {winners}"
        named = f"{line}, {short_hand_name(hand.strength(award.winners[0]))}"
        return named if len(seats) > 1 and text_height(named) == text_height(line) else line
    if len(seats) == 1:
        return f"-# {name} {award.pot.chips:,}: to {winners}, as nobody else was in it"
    among = _names(scene, hand, seats, "or") if index else "both" if len(seats) == 2 else f"all {len(seats)}"
    why = why_won(hand, award)
    return f"-# {name} {award.pot.chips:,} (for {among}): {winners}, {why}"


def _names(
    scene: Scene[PokerView],
    hand: HandView,
    seats: Iterable[int],
    between: Literal["and", "or"] = "and",
    opens: bool = False,
) -> str:
    ordered = sorted(seats, key=lambda seat: seat != scene.view.own_seat(hand, scene.earlier_sitter))
    return listed((who(scene, hand, seat, "You" if opens else "you") for seat in ordered), between)


def _takings(scene: Scene[PokerView], hand: HandView) -> str:
    (first, most), *rest = hand.takings
    others = (f"{who(scene, hand, seat, 'you')} {'won ' * (len(rest) == 1)}{chips:,}" for seat, chips in rest)
    return listed([f"{who(scene, hand, first)} won {most:,}", *others])


def _shared(scene: Scene[PokerView], hand: HandView) -> str:
    own, total = scene.view.own_seat(hand, scene.earlier_sitter), sum(chips for _, chips in hand.takings)
    yours = f". You won {hand.won(own):,}" if own is not None and hand.won(own) else ""
    return f"{len(hand.takings)} players shared {total:,}{yours}"


def _uncalled(scene: Scene[PokerView], hand: HandView, only_own: bool) -> list[str]:
    seats = [
        n
        for n in range(len(hand.seats))
        if not only_own or n == scene.view.own_seat(hand, scene.earlier_sitter)
    ]
    return [
        f"-# {who(scene, hand, seat)} took back {chips:,} that nobody called."
        for seat in seats
        if (chips := hand.returned(seat))
    ]


def recap(scene: Scene[PokerView], hand: HandView) -> list[str]:
    """For whoever looked away while the result was on show."""

    def write(scene: Scene[PokerView], terse: bool) -> list[str]:
        def won(seat: int, chips: int) -> str:
            name = hand_name if len(hand.takings) == 1 else short_hand_name
            why = f" ({name(hand.strength(seat))})" if hand.showdown and not terse else ""
            return f"{who(scene, hand, seat, 'you')} won {chips:,}{why}"

        takings = listed(won(*taking) for taking in hand.takings)
        return [
            f"-# Last hand: {takings}.",
            *_uncalled(scene, hand, only_own=True),
            *_knocked_out(scene, hand, terse),
        ]

    return within(_RECAP_HEIGHT, scene, write)


def score(view: PokerView, seat: int) -> str:
    """A tournament's order of going out, or the stack that a cash game ended with."""
    now = view.table.seats[seat]
    if now.went_out:
        return f"Out in hand {now.went_out[0]}"
    if view.rules.is_tournament:
        return counted(now.stack + now.staked, "chip")
    last = view.last_hand
    played_last = last and seat < len(last.seats) and not (now.left or last.seats[seat].sold)
    return counted(last.seats[seat].stack, "chip") if last and played_last else ""
