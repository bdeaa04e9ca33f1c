"""How a deal ended, and what it did to the score."""

from collections.abc import Iterator

from bot.games.euchre.model.contract import Contract, Side
from bot.games.euchre.model.result import HandResult, Verdict
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.variants.catalogue import variant_of
from bot.games.euchre.variants.scoring import MostTricks
from bot.text.euchre.voice import Voice
from bot.text.phrases import counted, listed

# Only defenders score in larger groups than this, and they are not listed by name.
_MOST_NAMES = 3


def verdict(voice: Voice, result: HandResult) -> str:
    """What happened, without a full stop."""
    contract = result.contract
    if result.farmer is not None:
        return f"{voice.who(result.farmer)} showed a farmer's hand"
    if contract is None:
        return "Everyone passed"
    if contract.maker is None or result.verdict is Verdict.COUNTED:
        counts = (f"{voice.holder(seat)} {voice.tricks(result.tricks, seat)}" for seat in voice.holders)
        return f"Tricks taken: {' · '.join(counts)}"
    seats = [seat for seat, side in enumerate(result.sides) if side is Side.MAKERS] or [contract.maker]
    if contract.alone and result.verdict is Verdict.MARCH:
        makers = voice.who(contract.maker)
    else:
        makers = voice.holder(contract.maker) if voice.teams else voice.group(seats)
    return f"{makers} {_fared(result.verdict, contract, sum(result.tricks[seat] for seat in seats))}"


def _fared(outcome: Verdict, contract: Contract, tricks: int) -> str:
    taken = counted(tricks, "trick") if tricks else "no tricks"
    if outcome is Verdict.MARCH:
        return f"took all {taken}{' alone' * contract.alone}: a march"
    if outcome is Verdict.MADE:
        return f"bid {contract.bid} and made it with {taken}" if contract.bid else f"made it with {taken}"
    if outcome is Verdict.SET:
        return f"{f'bid {contract.bid}' if contract.bid else 'went alone'} and fell short with {taken}"
    return f"got euchred{' by a lone defender' * (contract.lone_defender is not None)}, taking {taken}"


def points(voice: Voice, view: EuchreView, result: HandResult) -> str:
    """Whose score moved and by how much, without a full stop."""
    if result.contract is None:
        return "The cards are dealt again" if result.verdict is Verdict.REDEALT else "The deal moves on"
    less, more = ("went down", "went up") if view.counts_down else ("lost", "scored")
    changes = ". ".join(
        f"{who} {less if change < 0 else more} {counted(abs(change), 'point')}{each}"
        for who, change, each in _changes(voice, result, view.counts_down)
    )
    paid = isinstance(variant_of(view.rules).scoring, MostTricks)
    return changes + " (after the maker paid 1 for the call)" * paid


def recap(voice: Voice, view: EuchreView, result: HandResult) -> str:
    """One line, for the start of the next deal."""
    if result.contract is None:
        return f"Last deal: {verdict(voice, result)}."
    changes = " · ".join(f"{who} {change:+}" for who, change, _ in _changes(voice, result, view.counts_down))
    if result.verdict is Verdict.COUNTED:
        return f"Last hand: {changes}."
    return f"Last hand: {verdict(voice, result)}. {changes}."


def _changes(voice: Voice, result: HandResult, counts_down: bool) -> Iterator[tuple[str, int, str]]:
    """Who, by how much, and " each" if they are several. Those who did best come first."""
    for change in sorted(set(result.points) - {0}, reverse=not counts_down):
        seats = [seat for seat in voice.holders if result.points[seat] == change]
        if voice.teams:
            who = listed(map(voice.team, seats))
        elif len(seats) > _MOST_NAMES:
            who = f"The {len(seats)} defenders"
        else:
            who = voice.group(seats)
        yield who, change, " each" * (len(seats) > 1)
