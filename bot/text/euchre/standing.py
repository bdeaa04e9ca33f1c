"""The lines that take the picture's place in a light hand."""

import re
from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.games.cards import Rank
from bot.games.euchre.model import events, moments
from bot.games.euchre.model.pack import powers
from bot.games.euchre.model.result import HandResult
from bot.games.euchre.model.tricks import Plays, Trick, winning
from bot.games.euchre.model.view import EuchreView, UpcardFate
from bot.games.scene import Scene
from bot.text.euchre import facts
from bot.text.euchre.results import held
from bot.text.euchre.voice import Voice
from bot.text.phone import text_height
from bot.text.signs import FACE_DOWN
from bot.values.language import Phrase, tr
from bot.values.phrases import listed

# The picture's height.
_ROOM = 248
# What a table that does not fit tries in turn: how long names may be, and whether the asides stay.
_SQUEEZES = ((100, True), (12, True), (12, False), (8, False), (5, False), (3, False))
# Above this many scores, only the leaders' and the reader's are given.
_MOST_SCORES, _LEADERS = 6, 3


def standing(scene: Scene[EuchreView]) -> list[str]:
    voice, result = Voice.of(scene), held(scene)
    for length, asides in _SQUEEZES:
        short = replace(voice, names=tuple(_cut(name, length) for name in voice.names))
        lines = list(_finished(short, scene, result) if result else _under_way(short, scene, asides))
        if text_height("\n".join(lines)) <= _ROOM:
            break
    return lines


def _cut(name: str, length: int) -> str:
    """Keeps the last letter, which may be all that tells two names apart, and each escape with its letter."""
    if len(name) <= length:
        return name
    letters = re.findall(r"\\?.", name)
    return name if len(letters) <= length else f"{''.join(letters[: length - 2])}…{letters[-1]}"


def _finished(voice: Voice, scene: Scene[EuchreView], result: HandResult) -> Iterator[str]:
    view = scene.view
    yield _score(voice, view, result.scores, result.number)
    voice = voice.at(scene, moments.of_last_hand(view))
    if result.contract and (trick := result.final_trick):
        yield facts.trump(voice, result.contract, result.sides, result.called_card)
        yield facts.tricks(voice, result.tricks, result.sides)
        players = voice.at(scene, moments.of_final_trick(view))
        yield _last_trick(players, trick)
    elif result.shown:
        yield tr("Shown: {cards}", cards=voice.cards(result.shown))
    elif result.upcard:
        yield f"{facts.turned_down(voice, result.upcard)} · {facts.dealer(voice, result.dealer)}"


def _under_way(voice: Voice, scene: Scene[EuchreView], asides: bool) -> Iterator[str]:
    view, live = scene.view, bool(scene.to_act)
    yield _score(voice, view, view.scores, view.hand_number)
    if asides and view.teams:
        yield f"-# {_teams(voice, view)}"
    if view.contract:
        yield facts.trump(voice, view.contract, view.sides, view.called_card)
    else:
        yield facts.bidding(voice, view, live)
    if asides and not view.tricks and (notes := list(_exchanges(voice, scene))):
        yield f"-# {' · '.join(notes)}"
    if view.tricks:
        yield facts.tricks(voice, view.tricks_won, view.sides)
    yield from _trick(voice, scene, live)
    if best := _best_trumps(voice, view):
        yield f"-# {best}"
    yield from _stacks(voice, view)
    if view.seat is not None:
        yield tr("**Your cards:** {cards}", cards=_hand(voice, view))


def _score(voice: Voice, view: EuchreView, scores: Sequence[int], number: int) -> str:
    if len(voice.holders) <= _MOST_SCORES:
        return facts.score(voice, view, scores, number)
    ranked = sorted(voice.holders, key=scores.__getitem__, reverse=not view.counts_down)
    seats = [seat for place, seat in enumerate(ranked) if place < _LEADERS or seat == view.seat]
    return tr("Top: {scores}", scores=facts.score(voice, view, scores, number, seats))


def _teams(voice: Voice, view: EuchreView) -> str:
    """For a seat, in the order of play."""
    count, reader = len(voice.names), voice.reader
    if reader is None:
        return " · ".join(
            f"{voice.team(n)}: {', '.join(voice.names[n :: voice.teams])}" for n in voice.holders
        )
    others = (_other(voice, view, seat) for seat in (*range(reader + 1, count), *range(reader)))
    return tr("After you: {names}", names=", ".join(others))


def _other(voice: Voice, view: EuchreView, seat: int) -> str:
    name = voice.names[seat]
    if seat in view.sitting_out:
        return tr("{name} (out)", context="euchre", name=name)
    return tr("{name} (partner)", name=name) if voice.is_ours(seat) else name


def _exchanges(voice: Voice, scene: Scene[EuchreView]) -> Iterator[str]:
    view = scene.view
    done = (events.PickedUp, events.SwappedHand)
    when = {
        event.seat: moments.after_events(view, count)
        for count, event in enumerate(view.history, 1)
        if isinstance(event, done)
    }
    voice = voice.at(scene, when)
    if view.contract and view.upcard and view.upcard_fate is UpcardFate.TAKEN:
        forms = Phrase("You took the {card}"), Phrase("{name} took the {card}")
        yield voice.tells(view.dealer, *forms, card=voice.card(view.upcard))
    elif view.contract and view.upcard and view.upcard_fate is UpcardFate.TURNED_DOWN:
        yield facts.turned_down(voice, view.upcard)
    elif view.contract and view.upcard:
        yield f"{facts.upcard(voice, view.upcard)} · {facts.dealer(voice, view.dealer)}"
    if view.swapped:
        yield tr("Swapped: {names}", names=listed(map(voice.whom, view.swapped)))


def _trick(voice: Voice, scene: Scene[EuchreView], live: bool) -> Iterator[str]:
    view = scene.view
    voice = voice.at(scene, moments.of_trick(view, len(view.tricks) - (not view.trick)))
    if view.trick and live:
        best, _ = winning(view.trick, powers(view.pack, view.trump), view.trump)
        yield tr("This trick: {plays}", plays=_plays(voice, view.trick, best, facts.WINNING))
    elif view.trick:
        # This stays true while others play on.
        yield tr(
            "Trick {number} began: {plays}", number=len(view.tricks) + 1, plays=_plays(voice, view.trick)
        )
    elif view.tricks:
        yield _last_trick(voice, view.tricks[-1])


def _last_trick(voice: Voice, trick: Trick) -> str:
    return tr("Last trick: {plays}", plays=_plays(voice, trick.plays, trick.winner, facts.WON))


def _plays(voice: Voice, plays: Plays, best: int | None = None, mark: Phrase | None = None) -> str:
    return " · ".join(
        f"{voice.who(seat)} {voice.card(card)}" + (f" **({mark})**" if seat == best else "")
        for seat, card in plays
    )


def _best_trumps(voice: Voice, view: EuchreView) -> str | None:
    """Down to the ace, so that the bowers are seen to beat it."""
    if view.seat is None or view.seat in view.sitting_out:
        return None
    trump = view.trump
    if not view.contract and view.upcard_fate is UpcardFate.UP:
        trump = view.offered
    if trump is None:
        if view.contract:
            return tr("No bowers, and aces are high")
        return None if view.pack.extras else tr("Best trumps: the jacks of the trump's colour")
    trumps = [
        card
        for card, power in powers(view.pack, trump).items()
        if power.suit is trump and power.strength >= Rank.ACE
    ]
    best = view.pack.arrange(trumps, trump)
    if not view.contract:
        return tr("Best trumps if {suit} is chosen: {cards}", suit=voice.suit(trump), cards=voice.cards(best))
    strays = [card for card in best if card.suit is not trump]
    return tr(
        "Best trumps: {cards} ({strays} counts as {suit})",
        "Best trumps: {cards} ({strays} count as {suit})",
        n=len(strays),
        cards=voice.cards(best),
        strays=voice.cards(strays),
        suit=voice.suit(trump),
    )


def _stacks(voice: Voice, view: EuchreView) -> Iterator[str]:
    """The reader's come last, beside their hand."""
    for seat in sorted(range(view.players), key=lambda seat: seat == view.seat):
        if tops := [voice.card(each.top) + FACE_DOWN * each.covers for each in view.stacks[seat] if each.top]:
            forms = Phrase("Your stacks: {cards}"), Phrase("{name}’s stacks: {cards}")
            yield voice.tells(seat, *forms, cards=" ".join(tops))


def _hand(voice: Voice, view: EuchreView) -> str:
    if view.blind:
        return " ".join([FACE_DOWN] * view.hand_sizes[view.dealer])
    trumps = [card for card in view.hand if view.power(card).suit is view.trump]
    others = voice.cards(view.hand[len(trumps) :])
    marked = trumps and tr("{cards} (trump)", "{cards} (trumps)", n=len(trumps), cards=voice.cards(trumps))
    return " · ".join(part for part in (marked, others) if part) or tr("none", context="cards")
