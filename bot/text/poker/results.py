"""How a hand ended: every pot, who could win it, and who did."""

from collections.abc import Iterable, Sequence
from typing import Literal, NamedTuple

from bot.games.interface import Moment
from bot.games.poker.naming import (
    best_but_short,
    hand_name,
    is_sevens,
    sevens_take_all,
    short_hand_name,
    why_won,
)
from bot.games.poker.view import HandView, PokerView
from bot.games.scene import Scene
from bot.text.phone import text_height
from bot.text.poker.crowding import within
from bot.text.signs import card_text
from bot.values.language import Phrase, tr
from bot.values.phrases import figure, in_chips, labelled, listed, ordinal

# What a screen has left beside its picture, and what the next hand can spare.
_RESULT_HEIGHT, _RECAP_HEIGHT = 200, 72
# Translators: it stands as a label or in a list of names, so word the line round it to need no case.
_YOU_IN_A_LIST = Phrase("you", context="poker")
_YOU = Phrase("You")
# By `pot_name`: the main pot, the only side pot, and one of several.
_POTS = Phrase("Main pot"), Phrase("Side pot"), Phrase("{nth} side pot")
_TERSE_POTS = (
    Phrase("Main", context="pot"),
    Phrase("Side", context="pot"),
    Phrase("{nth} side", context="pot"),
)


class _OfSeats(NamedTuple):
    """A sentence about the reader alone, about the reader and others, and about one or more others."""

    you: Phrase
    you_and_others: Phrase
    others: Phrase


_WENT_OUT = _OfSeats(
    Phrase("You went out.", context="poker"),
    Phrase("{names} went out.", context="poker, you and others"),
    Phrase("{names} went out.", "{names} went out.", context="poker"),
)
_SHORT_SEVENS = _OfSeats(
    Phrase("You had sevens, but were all in for less."),
    Phrase("{names} had sevens, but were all in for less.", context="you and others"),
    Phrase("{names} had sevens, but was all in for less.", "{names} had sevens, but were all in for less."),
)
_SHORT_BEST = _OfSeats(
    Phrase("You had the best hand, but were all in for less."),
    Phrase("{names} had the best hand, but were all in for less.", context="you and others"),
    Phrase(
        "{names} had the best hand, but was all in for less.",
        "{names} had the best hand, but were all in for less.",
    ),
)


def who(scene: Scene[PokerView], hand: HandView, seat: int, you: Phrase = _YOU) -> str:
    """Who played the seat in this hand, as a label."""
    name = _name(scene, hand, seat)
    return tr(you) if name is None else name


def name_at(scene: Scene[PokerView], seat: int, moment: Moment) -> str | None:
    """Who had the seat then, or None if it was the reader."""
    if earlier := scene.earlier_sitter(seat, moment):
        return None if earlier.is_reader else earlier.sitter.name
    return None if seat == scene.view.seat else scene.name(seat)


def _name(scene: Scene[PokerView], hand: HandView, seat: int) -> str | None:
    return name_at(scene, seat, hand.moment_of_seat(seat))


def pot_name(names: Sequence[Phrase], index: int, pots: int) -> str:
    """Chooses among the `names` of the main pot, the only side pot, and the `{nth}` of several."""
    # The number comes first, since "side pot 1 180" reads as 1,180.
    return tr(names[2], nth=ordinal(index)) if index and pots > 2 else tr(names[index])


def result(scene: Scene[PokerView], hand: HandView) -> list[str]:
    if not hand.awards:
        return [tr("Too few players were left to play this hand, so everyone has their chips back.")]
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
        labelled(who(scene, hand, n), " ".join(map(card_text, hand.seats[n].known)))
        + f" · {short_hand_name(hand.strength(n))}" * bool(hand.board)
        for n in sorted(shown, key=lambda n: (hand.won(n), n == own))
    ]
    board = [tr("Board: {cards}", cards=" ".join(map(card_text, hand.board)))] if shown and hand.board else []
    return [f"-# **{tr('The last hand', context='poker')}**", *holdings, *board]


def _knocked_out(scene: Scene[PokerView], hand: HandView, terse: bool) -> list[str]:
    out = [n for n, seat in enumerate(hand.seats) if seat.went_out and seat.cards]
    if terse and len(out) > 2:
        return ["-# " + tr("{n} player went out.", "{n} players went out.", n=len(out))]
    return [_told_of(scene, hand, out, _WENT_OUT)] if out else []


def _result(scene: Scene[PokerView], hand: HandView, terse: bool) -> list[str]:
    lines = _uncalled(scene, hand, only_own=terse)
    if not hand.showdown:
        return [*lines, tr("Everyone else folded."), f"**{_takings(scene, hand)}.**"]
    if len(hand.awards) == 1:
        lines.append(tr("Best hand: {hand}.", hand=why_won(hand, hand.awards[0])))
    else:
        lines += ((_terse_pot if terse else _pot)(scene, hand, index) for index in range(len(hand.awards)))
    if sevens_take_all(hand):
        lines.append(f"🎉 **{tr('SEVENS TAKE ALL!')}** 🎉")
    elif short := best_but_short(hand):
        had = _SHORT_SEVENS if is_sevens(hand.strength(short[0])) else _SHORT_BEST
        lines.append(
            "-# " + tr("The best hand was all in for less.") if terse else _told_of(scene, hand, short, had)
        )
    return [
        *lines,
        f"**{_shared(scene, hand) if terse and len(hand.takings) > 3 else _takings(scene, hand)}.**",
    ]


def _pot(scene: Scene[PokerView], hand: HandView, index: int) -> str:
    award, pot = hand.awards[index], pot_name(_POTS, index, len(hand.awards))
    seats, winners = award.pot.seats, _names(scene, hand, award.winners)
    if len(seats) == 1:
        alone = Phrase("{pot} {chips}: to {winners}, as nobody else was in it")
        return "-# " + tr(alone, pot=pot, chips=award.pot.chips, winners=winners)
    if index:
        among = Phrase("{pot} {chips} (for {names})", names=_names(scene, hand, seats, "or"))
    elif len(seats) == 2:
        among = Phrase("{pot} {chips} (for both)")
    else:
        among = Phrase("{pot} {chips} (for all {count})", count=len(seats))
    return "-# " + labelled(tr(among, pot=pot, chips=award.pot.chips), f"{winners}, {why_won(hand, award)}")


def _terse_pot(scene: Scene[PokerView], hand: HandView, index: int) -> str:
    """Each pot is for those of the one before, less whoever could pay no more."""
    award, pot = hand.awards[index], pot_name(_TERSE_POTS, index, len(hand.awards))
    seats, winners = award.pot.seats, _names(scene, hand, award.winners)
    out = _names(scene, hand, (seat for seat in hand.awards[index - 1].pot.seats if seat not in seats), "or")
    went = (
        Phrase("{pot} (all): {chips} to {winners}"),
        Phrase("{pot} (not {names}): {chips} to {winners}"),
        Phrase("{pot} (nor {names}): {chips} to {winners}"),
    )[min(index, 2)]
    line = "-# " + tr(went, pot=pot, names=out, chips=award.pot.chips, winners=winners)
    named = f"{line}, {short_hand_name(hand.strength(award.winners[0]))}"
    return named if len(seats) > 1 and text_height(named) == text_height(line) else line


def _names(
    scene: Scene[PokerView],
    hand: HandView,
    seats: Iterable[int],
    between: Literal["and", "or"] = "and",
    you: Phrase = _YOU_IN_A_LIST,
) -> str:
    ordered = sorted(seats, key=lambda seat: seat != scene.view.own_seat(hand, scene.earlier_sitter))
    return listed((who(scene, hand, seat, you) for seat in ordered), between)


def _told_of(scene: Scene[PokerView], hand: HandView, seats: list[int], said: _OfSeats) -> str:
    if any(_name(scene, hand, seat) is None for seat in seats):
        sentence = said.you_and_others if len(seats) > 1 else said.you
    else:
        sentence = said.others
    return tr(sentence, names=_names(scene, hand, seats, you=_YOU), n=len(seats))


def _won(scene: Scene[PokerView], hand: HandView, seat: int, *, opens: bool = False) -> str:
    """Tells what a seat won, as an item of a list."""
    name, chips = _name(scene, hand, seat), hand.won(seat)
    if name is not None:
        return tr("{name} won {chips}", name=name, chips=chips)
    return tr("You won {chips}", chips=chips) if opens else tr("you won {chips}", chips=chips)


def _takings(scene: Scene[PokerView], hand: HandView) -> str:
    first, *rest = (seat for seat, _ in hand.takings)
    if len(rest) == 1:
        others = [_won(scene, hand, rest[0])]
    else:
        others = [f"{who(scene, hand, seat, _YOU_IN_A_LIST)} {figure(hand.won(seat))}" for seat in rest]
    return listed([_won(scene, hand, first, opens=True), *others])


def _shared(scene: Scene[PokerView], hand: HandView) -> str:
    own, total = scene.view.own_seat(hand, scene.earlier_sitter), sum(chips for _, chips in hand.takings)
    shared = tr("{n} player shared {chips}", "{n} players shared {chips}", n=len(hand.takings), chips=total)
    return f"{shared}. {_won(scene, hand, own, opens=True)}" if own is not None and hand.won(own) else shared


def _uncalled(scene: Scene[PokerView], hand: HandView, only_own: bool) -> list[str]:
    seats = [
        n
        for n in range(len(hand.seats))
        if not only_own or n == scene.view.own_seat(hand, scene.earlier_sitter)
    ]

    def took_back(name: str | None, chips: int) -> str:
        if name is None:
            return tr("You took back {chips} that nobody called.", chips=chips)
        return tr("{name} took back {chips} that nobody called.", name=name, chips=chips)

    return [f"-# {took_back(_name(scene, hand, n), chips)}" for n in seats if (chips := hand.returned(n))]


def recap(scene: Scene[PokerView], hand: HandView) -> list[str]:
    """For whoever looked away while the result was on show."""

    def write(scene: Scene[PokerView], terse: bool) -> list[str]:
        def won(seat: int) -> str:
            name = hand_name if len(hand.takings) == 1 else short_hand_name
            why = f" ({name(hand.strength(seat))})" if hand.showdown and not terse else ""
            return _won(scene, hand, seat) + why

        takings = listed(won(seat) for seat, _ in hand.takings)
        return [
            "-# " + tr("Last hand: {takings}.", takings=takings),
            *_uncalled(scene, hand, only_own=True),
            *_knocked_out(scene, hand, terse),
        ]

    return within(_RECAP_HEIGHT, scene, write)


def score(view: PokerView, seat: int) -> str:
    """A tournament's order of going out, or the stack that a cash game ended with."""
    now = view.table.seats[seat]
    if now.went_out:
        return tr("Out in hand {number}", number=now.went_out[0])
    if view.rules.is_tournament:
        return in_chips(now.stack + now.staked)
    last = view.last_hand
    played_last = last and seat < len(last.seats) and not (now.left or last.seats[seat].sold)
    return in_chips(last.seats[seat].stack) if last and played_last else ""
