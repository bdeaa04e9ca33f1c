"""How a deal ended, and what it did to the score."""

from collections.abc import Iterator, Mapping

from bot.games.euchre.model.contract import Contract, Side
from bot.games.euchre.model.result import HandResult, Verdict
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.variants.catalogue import variant_of
from bot.games.euchre.variants.scoring import MostTricks
from bot.games.scene import Scene
from bot.text.euchre.facts import poor_hand
from bot.text.euchre.voice import Voice
from bot.values.phrases import counted, listed, signed

# Only defenders score in larger groups than this, and they are not listed by name.
_MOST_NAMES = 3
_IN_A_WORD = {
    Verdict.MADE: "made it",
    Verdict.MARCH: "a march",
    Verdict.EUCHRED: "a euchre",
    Verdict.SET: "fell short",
}


def held(scene: Scene[EuchreView]) -> HandResult | None:
    """The result that is on show in place of the deal under way."""
    return scene.view.last_hand if scene.holding or scene.view.over else None


def verdict(voice: Voice, result: HandResult) -> str:
    """What happened, without a full stop."""
    contract = result.contract
    if result.farmer is not None:
        return f"{voice.who(result.farmer)} showed {poor_hand(result.shown)}"
    if contract is None:
        return "Everyone passed"
    if contract.maker is None or result.verdict is Verdict.COUNTED:
        counts = (f"{voice.holder(seat)} {voice.tricks(result.tricks, seat)}" for seat in voice.holders)
        return f"Tricks taken: {' · '.join(counts)}"
    if contract.alone and result.verdict is Verdict.MARCH:
        makers = voice.who(contract.maker)
    else:
        makers = (
            voice.holder(contract.maker, as_subject=True) if voice.teams else voice.group(_makers(result))
        )
    return f"{makers} {_fared(result.verdict, contract, makers_tricks(result))}"


def makers_tricks(result: HandResult) -> int:
    return sum(result.tricks[seat] for seat in _makers(result))


def _makers(result: HandResult) -> list[int]:
    maker = result.contract and result.contract.maker
    return [seat for seat, side in enumerate(result.sides) if side is Side.MAKERS or seat == maker]


def _fared(outcome: Verdict, contract: Contract, tricks: int) -> str:
    taken = counted(tricks, "trick") if tricks else "no tricks"
    if outcome is Verdict.MARCH:
        return f"took all {tricks} alone: a march" if contract.alone else f"took all {tricks}: a march"
    if outcome is Verdict.MADE:
        return f"bid {contract.bid} and took {tricks}" if contract.bid else f"made it with {taken}"
    if outcome is Verdict.EUCHRED and tricks >= 3:
        return f"got euchred: {tricks} of 5 alone"
    if outcome is Verdict.SET:
        promise = f"bid {contract.bid}" if contract.bid else "went alone"
        return f"{promise} but took {f'only {tricks}' if tricks else 'none'}"
    return f"got euchred{' by a lone defender' * (contract.lone_defender is not None)}: {taken}"


def points(voice: Voice, view: EuchreView, result: HandResult) -> str:
    """Whose score moved and by how much, without a full stop."""
    if result.contract is None:
        return "The cards are dealt again" if result.verdict is Verdict.REDEALT else "The deal moves on"
    paid = " (the maker paid 1)" * isinstance(variant_of(view.rules).scoring, MostTricks)
    changes = list(_changes(voice, result, view.counts_down, as_subject=True))
    if len(changes) != 1:
        return f"Points: {in_figures(voice, view, result)}{paid}"
    ((who, change, each),) = changes
    less, more = ("went down", "went up") if view.counts_down else ("lost", "scored")
    return f"{who} {less if change < 0 else more} {counted(abs(change), 'point')}{each}{paid}"


def recap(voice: Voice, view: EuchreView, result: HandResult) -> str:
    """One line, for the start of the next deal."""
    if result.contract is None:
        return f"Last deal: {verdict(voice, result)}."
    why = _IN_A_WORD.get(result.verdict)
    if result.verdict is Verdict.MARCH and result.contract.alone:
        why = "a lone march"
    # Where everyone scores, the word would not say of whom it was true.
    if why and len(set(result.points) - {0}) == 1:
        return f"Last hand: {in_figures(voice, view, result)} ({why})."
    return f"Last hand: {in_figures(voice, view, result)}."


def in_figures(voice: Voice, view: EuchreView, result: HandResult) -> str:
    changes = _changes(voice, result, view.counts_down)
    return " · ".join(f"{who} {signed(change)}" for who, change, _ in changes) or "no change"


def _changes(
    voice: Voice, result: HandResult, counts_down: bool, *, as_subject: bool = False
) -> Iterator[tuple[str, int, str]]:
    """Who, by how much, and " each" if they are several. Those who did best come first."""
    for change in sorted(set(result.points) - {0}, reverse=not counts_down):
        seats = [seat for seat in voice.holders if result.points[seat] == change]
        if voice.teams:
            who = listed(voice.team(seat, as_subject=as_subject) for seat in seats)
        elif len(seats) > _MOST_NAMES:
            who = f"The {len(seats)} defenders"
        else:
            who = voice.group(seats)
        yield who, change, " each" * (len(seats) > 1)


def figures_told(counts: Mapping[str, int]) -> Iterator[str]:
    """Words for the counts that `/stats` shows. What has never happened is left out."""
    if counts["calls"]:
        yield f"{counts['calls made']:,} of {counted(counts['calls'], 'call')} made"
    if counts["euchres"]:
        yield counted(counts["euchres"], "euchre")
    if counts["loners"]:
        yield f"{counts['loners swept']:,} of {counted(counts['loners'], 'loner')} swept"
