"""How a deal ended, and what it did to the score."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from bot.games.cards import Card
from bot.games.euchre.model.contract import Contract, Side
from bot.games.euchre.model.result import HandResult, Verdict
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.stages.house_rules import is_ace_no_face
from bot.games.euchre.variants.catalogue import variant_of
from bot.games.euchre.variants.scoring import MostTricks
from bot.games.scene import Scene
from bot.text.euchre.facts import in_points, in_tricks
from bot.text.euchre.voice import Voice
from bot.values.language import Phrase, tr
from bot.values.phrases import listed, signed


class _Sentence(NamedTuple):
    """One thing to say, by whom it is said of."""

    you: Phrase
    # Its plural is for several names, of which the first may be "You". A team is one name.
    named: Phrase
    # For what can happen to one of two teams.
    we: Phrase | None = None
    they: Phrase | None = None


_MARCH = _Sentence(
    Phrase("You took all {taken}: a march"),
    # Translators: Here and in the other results of a hand, the first of several `names` may be "You".
    Phrase("{names} took all {taken}: a march", "{names} took all {taken}: a march"),
    Phrase("We took all {taken}: a march"),
    Phrase("They took all {taken}: a march"),
)
_MADE = _Sentence(
    # Translators: `tricks` is such as "3 tricks".
    Phrase("You made it with {tricks}"),
    Phrase("{names} made it with {tricks}", "{names} made it with {tricks}"),
    Phrase("We made it with {tricks}"),
    Phrase("They made it with {tricks}"),
)
_MADE_BID = _Sentence(
    Phrase("You bid {bid} and took {taken}"),
    Phrase("{names} bid {bid} and took {taken}", "{names} bid {bid} and took {taken}"),
    Phrase("We bid {bid} and took {taken}"),
    Phrase("They bid {bid} and took {taken}"),
)
_SHORT_OF_BID = _Sentence(
    Phrase("You bid {bid} but took only {taken}"),
    Phrase("{names} bid {bid} but took only {taken}", "{names} bid {bid} but took only {taken}"),
    Phrase("We bid {bid} but took only {taken}"),
    Phrase("They bid {bid} but took only {taken}"),
)
_NONE_OF_BID = _Sentence(
    Phrase("You bid {bid} but took none"),
    Phrase("{names} bid {bid} but took none", "{names} bid {bid} but took none"),
    Phrase("We bid {bid} but took none"),
    Phrase("They bid {bid} but took none"),
)
_SHORT_ALONE = _Sentence(
    Phrase("You went alone but took only {taken}"),
    Phrase("{names} went alone but took only {taken}", "{names} went alone but took only {taken}"),
)
_NONE_ALONE = _Sentence(
    Phrase("You went alone but took none"),
    Phrase("{names} went alone but took none", "{names} went alone but took none"),
)
_EUCHRED = _Sentence(
    Phrase("You got euchred: {tricks}"),
    Phrase("{names} got euchred: {tricks}", "{names} got euchred: {tricks}"),
    Phrase("We got euchred: {tricks}"),
    Phrase("They got euchred: {tricks}"),
)
_EUCHRED_ALONE = _Sentence(
    Phrase("You got euchred: {taken} of 5 alone"),
    Phrase("{names} got euchred: {taken} of 5 alone", "{names} got euchred: {taken} of 5 alone"),
    Phrase("We got euchred: {taken} of 5 alone"),
    Phrase("They got euchred: {taken} of 5 alone"),
)
_EUCHRED_BY_ONE = _Sentence(
    Phrase("You got euchred by a lone defender: {tricks}"),
    Phrase(
        "{names} got euchred by a lone defender: {tricks}", "{names} got euchred by a lone defender: {tricks}"
    ),
    Phrase("We got euchred by a lone defender: {tricks}"),
    Phrase("They got euchred by a lone defender: {tricks}"),
)
_SCORED = _Sentence(
    Phrase("You scored {points}"),
    Phrase("{names} scored {points}", "{names} scored {points} each"),
    Phrase("We scored {points}"),
    Phrase("They scored {points}"),
)
_LOST = _Sentence(Phrase("You lost {points}"), Phrase("{names} lost {points}", "{names} lost {points} each"))
_WENT_DOWN = _Sentence(
    Phrase("You went down {points}"), Phrase("{names} went down {points}", "{names} went down {points} each")
)
_LONE_MARCH = Phrase("You took all {taken} alone: a march"), Phrase("{name} took all {taken} alone: a march")
_SHOWED_ACE = Phrase("You showed an ace with no face"), Phrase("{name} showed an ace with no face")
_SHOWED_FARMER = Phrase("You showed a farmer's hand"), Phrase("{name} showed a farmer's hand")

# Only defenders score in larger groups than this, and they are not listed by name.
_MOST_NAMES = 3
_IN_A_WORD = {
    Verdict.MADE: Phrase("made it"),
    Verdict.MARCH: Phrase("a march"),
    Verdict.EUCHRED: Phrase("a euchre"),
    Verdict.SET: Phrase("fell short"),
}


def held(scene: Scene[EuchreView]) -> HandResult | None:
    """The result that is on show in place of the deal under way."""
    return scene.view.last_hand if scene.holding or scene.view.over else None


def verdict(voice: Voice, result: HandResult) -> str:
    """What happened, without a full stop."""
    contract = result.contract
    if result.farmer is not None:
        return showed(voice, result.farmer, result.shown)
    if contract is None:
        return tr("Everyone passed")
    if contract.maker is None or result.verdict is Verdict.COUNTED:
        counts = (f"{voice.holder(seat)} {voice.tricks(result.tricks, seat)}" for seat in voice.holders)
        return tr("Tricks taken: {counts}", counts=" · ".join(counts))
    taken = makers_tricks(result)
    if contract.alone and result.verdict is Verdict.MARCH:
        return voice.tells(contract.maker, *_LONE_MARCH, taken=taken)
    makers = [contract.maker] if voice.teams else _makers(result)
    names = voice.holder(contract.maker) if voice.teams else voice.group(makers)
    sentence = _said_of(voice, makers, _fared(result.verdict, contract, taken))
    tricks = in_tricks(taken) if taken else tr("no tricks")
    return tr(sentence, n=len(makers), names=names, bid=contract.bid, taken=taken, tricks=tricks)


def showed(voice: Voice, seat: int, cards: Sequence[Card]) -> str:
    return voice.tells(seat, *(_SHOWED_ACE if is_ace_no_face(cards) else _SHOWED_FARMER))


def _said_of(voice: Voice, holders: Sequence[int], sentence: _Sentence) -> Phrase:
    if len(holders) > 1:
        return sentence.named
    if voice.says_us:
        return (sentence.we if voice.is_ours(holders[0]) else sentence.they) or sentence.named
    return sentence.you if holders[0] == voice.reader and not voice.teams else sentence.named


def makers_tricks(result: HandResult) -> int:
    return sum(result.tricks[seat] for seat in _makers(result))


def _makers(result: HandResult) -> list[int]:
    maker = result.contract and result.contract.maker
    return [seat for seat, side in enumerate(result.sides) if side is Side.MAKERS or seat == maker]


def _fared(outcome: Verdict, contract: Contract, taken: int) -> _Sentence:
    match outcome:
        case Verdict.MARCH:
            return _MARCH
        case Verdict.MADE:
            return _MADE_BID if contract.bid else _MADE
        case Verdict.SET if contract.bid:
            return _SHORT_OF_BID if taken else _NONE_OF_BID
        case Verdict.SET:
            return _SHORT_ALONE if taken else _NONE_ALONE
    if taken >= 3:
        return _EUCHRED_ALONE
    return _EUCHRED if contract.lone_defender is None else _EUCHRED_BY_ONE


def points(voice: Voice, view: EuchreView, result: HandResult) -> str:
    """Whose score moved and by how much, without a full stop."""
    if result.contract is None:
        return (
            tr("The cards are dealt again") if result.verdict is Verdict.REDEALT else tr("The deal moves on")
        )
    changes = list(_changes(voice, result, view.counts_down))
    if len(changes) == 1:
        ((seats, names, change),) = changes
        sentence = _SCORED if change > 0 else _WENT_DOWN if view.counts_down else _LOST
        told = tr(_said_of(voice, seats, sentence), n=len(seats), names=names, points=in_points(abs(change)))
    else:
        told = tr("Points: {changes}", changes=in_figures(voice, view, result))
    if isinstance(variant_of(view.rules).scoring, MostTricks):
        return tr("{points} (the maker paid 1)", points=told)
    return told


def recap(voice: Voice, view: EuchreView, result: HandResult) -> str:
    """One line, for the start of the next deal."""
    if result.contract is None:
        return tr("Last deal: {verdict}.", verdict=verdict(voice, result))
    changes, why = in_figures(voice, view, result), _IN_A_WORD.get(result.verdict)
    if result.verdict is Verdict.MARCH and result.contract.alone:
        why = Phrase("a lone march")
    # Where everyone scores, the word would not say of whom it was true.
    if why and len(set(result.points) - {0}) == 1:
        changes += f" ({why})"
    return tr("Last hand: {changes}.", context="euchre", changes=changes)


def in_figures(voice: Voice, view: EuchreView, result: HandResult) -> str:
    changes = _changes(voice, result, view.counts_down)
    return " · ".join(f"{names} {signed(change)}" for _, names, change in changes) or tr("no change")


def _changes(voice: Voice, result: HandResult, counts_down: bool) -> Iterator[tuple[list[int], str, int]]:
    """Whose scores moved, what to call them, and by how much. Those who did best come first."""
    for change in sorted(set(result.points) - {0}, reverse=not counts_down):
        seats = [seat for seat in voice.holders if result.points[seat] == change]
        if voice.teams:
            names = listed(map(voice.team, seats))
        elif len(seats) > _MOST_NAMES:
            names = tr("The {n} defender", "The {n} defenders", n=len(seats))
        else:
            names = voice.group(seats)
        yield seats, names, change


def figures_told(counts: Mapping[str, int]) -> Iterator[str]:
    """Words for the counts that `/stats` shows. What has never happened is left out."""
    if calls := counts["calls"]:
        yield tr("{made} of {n} call made", "{made} of {n} calls made", n=calls, made=counts["calls made"])
    if euchres := counts["euchres"]:
        yield tr("{n} euchre", "{n} euchres", n=euchres)
    if loners := counts["loners"]:
        yield tr(
            "{swept} of {n} loner swept",
            "{swept} of {n} loners swept",
            n=loners,
            swept=counts["loners swept"],
        )
