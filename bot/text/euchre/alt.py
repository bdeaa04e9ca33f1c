"""A picture in plain words, for a screen reader."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.games.euchre.model import moments
from bot.games.euchre.model.moves import Bid, Call, Pass
from bot.games.euchre.model.pack import powers
from bot.games.euchre.model.result import HandResult
from bot.games.euchre.model.tricks import Plays, winning
from bot.games.euchre.model.view import EuchreView, UpcardFate
from bot.games.scene import Scene
from bot.text.euchre import facts, results
from bot.text.euchre.voice import Voice
from bot.values.phrases import counted

_LIMIT = 1024
_FATES = {
    UpcardFate.UP: "Upcard",
    UpcardFate.TAKEN: "The dealer took",
    UpcardFate.TURNED_DOWN: "Turned down",
    UpcardFate.LEFT: "The upcard was",
}


def alt_text(scene: Scene[EuchreView]) -> str:
    voice = Voice.of(scene, aloud=True)
    text = _described(voice, scene)
    if len(text) <= _LIMIT:
        return text
    # Too many long names: number the seats, and give each name once, in the room that is left.
    numbers = tuple(f"#{seat + 1}" for seat in range(len(voice.names)))
    text = _described(replace(voice, names=numbers), scene)
    room = (_LIMIT - len(text)) // len(numbers) - len(" #10 is .")
    key = (f" {number} is {name[:room]}." for number, name in zip(numbers, voice.names, strict=True))
    return text + "".join(key) if room > 0 else text


def _described(voice: Voice, scene: Scene[EuchreView]) -> str:
    result = results.held(scene)
    sentences = _finished(voice, scene, result) if result else _under_way(voice, scene)
    return " ".join(f"{sentence}." for sentence in sentences)


def _under_way(voice: Voice, scene: Scene[EuchreView]) -> Iterator[str]:
    view = scene.view
    if view.blind:
        yield "Your cards are face down"
    elif view.hand:
        yield f"Your cards: {voice.cards(view.hand)}"
    if view.contract:
        yield facts.trump(voice, view.contract, view.sides, view.called_card).replace(" · ", ". ")
    if view.upcard and not view.tricks and not view.trick:
        yield f"{_FATES[view.upcard_fate]}: {voice.card(view.upcard)}"
    if view.upcard in view.pack.extras and view.offered and not view.contract:
        yield f"It stands for {voice.suit(view.offered)}"
    if view.trick:
        best, _ = winning(view.trick, powers(view.pack, view.trump), view.trump)
        players = voice.at(scene, moments.of_trick(view, len(view.tricks)))
        yield f"This trick: {_plays(players, view.trick, best if scene.to_act else None, 'winning')}"
    if view.tricks:
        players = voice.at(scene, moments.of_trick(view, len(view.tricks) - 1))
        yield f"Last trick: {_plays(players, view.tricks[-1].plays, view.tricks[-1].winner, 'won')}"
    yield from _on_the_table(voice, view)
    yield _score(voice, view, view.scores)
    yield _dealt(voice, view, view.hand_number, view.dealer)
    notes = [_notes(view, seat) for seat in range(view.players)]
    yield _seats(voice, scene, notes)


def _on_the_table(voice: Voice, view: EuchreView) -> Iterator[str]:
    for seat, stacks in enumerate(view.stacks):
        if cards := [stack.top.name + " on a hidden card" * stack.covers for stack in stacks if stack.top]:
            yield f"Face up for {voice.whom(seat)}: {', '.join(cards)}"
    if sizes := [counted(size, "card") for size in view.dummy_sizes if size]:
        yield f"{'Dummy' if len(sizes) == 1 else 'Dummies'}: {' and '.join(sizes)}"


def _notes(view: EuchreView, seat: int) -> list[str]:
    notes = _hand_notes(view.tricks_won[seat], seat in view.sitting_out)
    if seat in view.swapped:
        notes.append("swapped")
    if view.contract is None and view.bids[seat]:
        notes.append(_said(view.bids[seat]))
    return notes


def _said(bids: Sequence[Pass | Call | Bid]) -> str:
    if isinstance(bids[-1], Pass):
        return "passed twice" if len(bids) > 1 else "passed"
    return str(bids[-1])


def _finished(voice: Voice, scene: Scene[EuchreView], result: HandResult) -> Iterator[str]:
    view = scene.view
    voice = voice.at(scene, moments.of_last_hand(view))
    yield results.verdict(voice, result)
    yield results.points(voice, view, result)
    if result.final_trick:
        players = voice.at(scene, moments.of_final_trick(view))
        yield f"Last trick: {_plays(players, result.final_trick.plays, result.final_trick.winner, 'won')}"
    if result.contract:
        yield facts.trump(voice, result.contract, result.sides, result.called_card).replace(" · ", ". ")
    if result.shown:
        yield f"Shown: {voice.cards(result.shown)}"
    yield _score(voice, view, result.scores)
    yield _dealt(voice, view, result.number, result.dealer)
    notes = [_hand_notes(won, seat in result.sitting_out) for seat, won in enumerate(result.tricks)]
    yield _seats(voice, scene.at(moments.of_last_hand(view)), notes)


def _plays(voice: Voice, plays: Plays, best: int | None, mark: str) -> str:
    return ", ".join(
        f"{voice.whom(seat)} {voice.card(card)}{f' ({mark})' * (seat == best)}" for seat, card in plays
    )


def _score(voice: Voice, view: EuchreView, scores: Sequence[int]) -> str:
    each = ", ".join(f"{voice.holder(seat)} {scores[seat]}" for seat in voice.holders)
    return f"Score: {each}; {facts.goal(view)}"


def _dealt(voice: Voice, view: EuchreView, number: int, dealer: int) -> str:
    return (
        f"Hand {number}{f' of {view.hand_limit}' if view.hand_limit else ''}, dealt by {voice.whom(dealer)}"
    )


def _hand_notes(tricks: int, out: bool) -> list[str]:
    if out:
        return ["sitting out"]
    return [counted(tricks, "trick")] if tricks else []


def _seats(voice: Voice, scene: Scene[EuchreView], notes: Sequence[Sequence[str]]) -> str:
    seats = []
    for seat, sitter in enumerate(scene.sitters):
        marks = [
            *voice.team_notes(seat),
            *(["computer"] * sitter.computer),
            *notes[seat],
        ]
        seats.append(voice.whom(seat) + (f" ({', '.join(marks)})" if marks else ""))
    return f"Clockwise: {', '.join(seats)}"
