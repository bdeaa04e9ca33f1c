"""A picture in plain words, for a screen reader."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from bot.games.euchre.model import moments
from bot.games.euchre.model.moves import Bid, Call, Pass
from bot.games.euchre.model.pack import powers
from bot.games.euchre.model.result import HandResult
from bot.games.euchre.model.tricks import Plays, Trick, winning
from bot.games.euchre.model.view import EuchreView, UpcardFate
from bot.games.scene import Scene
from bot.text.euchre import facts, results
from bot.text.euchre.voice import Voice
from bot.values.language import Phrase, tr
from bot.values.phrases import listed
from bot.values.screen import LONGEST_ALT_TEXT

_FATES = {
    UpcardFate.UP: Phrase("Upcard: {card}"),
    UpcardFate.TAKEN: Phrase("The dealer took: {card}"),
    UpcardFate.TURNED_DOWN: Phrase("Turned down: {card}"),
    UpcardFate.LEFT: Phrase("The upcard was: {card}"),
}
_KEY = Phrase("{number} is {name}.")


def alt_text(scene: Scene[EuchreView]) -> str:
    voice = Voice.of(scene, aloud=True)
    text = _described(voice, scene)
    if len(text) <= LONGEST_ALT_TEXT:
        return text
    # Too many long names: number the seats, and give each name once, in the room that is left.
    numbers = tuple(f"#{seat + 1}" for seat in range(len(voice.names)))
    text = _described(replace(voice, names=numbers), scene)
    room = (LONGEST_ALT_TEXT - len(text)) // len(numbers) - len(tr(_KEY, number=" #10", name=""))
    key = (
        f" {tr(_KEY, number=number, name=name[:room])}"
        for number, name in zip(numbers, voice.names, strict=True)
    )
    return text + "".join(key) if room > 0 else text


def _described(voice: Voice, scene: Scene[EuchreView]) -> str:
    result = results.held(scene)
    sentences = _finished(voice, scene, result) if result else _under_way(voice, scene)
    return " ".join(f"{sentence}." for sentence in sentences)


def _under_way(voice: Voice, scene: Scene[EuchreView]) -> Iterator[str]:
    view = scene.view
    if view.blind:
        yield tr("Your cards are face down")
    elif view.hand:
        yield tr("Your cards: {cards}", cards=voice.cards(view.hand))
    if view.contract:
        yield from facts.trump_and_maker(voice, view.contract, view.sides, view.called_card)
    if view.upcard and not view.tricks and not view.trick:
        yield tr(_FATES[view.upcard_fate], card=voice.card(view.upcard))
    if view.upcard in view.pack.extras and view.offered and not view.contract:
        yield tr("It stands for {suit}", suit=voice.suit(view.offered))
    if view.trick:
        best, _ = winning(view.trick, powers(view.pack, view.trump), view.trump)
        players = voice.at(scene, moments.of_trick(view, len(view.tricks)))
        plays = _plays(players, view.trick, best if scene.to_act else None, facts.WINNING)
        yield tr("This trick: {plays}", plays=plays)
    if view.tricks:
        players = voice.at(scene, moments.of_trick(view, len(view.tricks) - 1))
        yield _last_trick(players, view.tricks[-1])
    yield from _on_the_table(voice, view)
    yield _score(voice, view, view.scores)
    yield _dealt(voice, view, view.hand_number, view.dealer)
    notes = [_notes(view, seat) for seat in range(view.players)]
    yield _seats(voice, scene, notes)


def _on_the_table(voice: Voice, view: EuchreView) -> Iterator[str]:
    for seat, stacks in enumerate(view.stacks):
        if cards := [
            tr("{card} on a hidden card", card=stack.top.name) if stack.covers else stack.top.name
            for stack in stacks
            if stack.top
        ]:
            forms = Phrase("Face up for you: {cards}"), Phrase("Face up for {name}: {cards}")
            yield voice.tells(seat, *forms, cards=", ".join(cards))
    if sizes := [tr("{n} card", "{n} cards", n=size) for size in view.dummy_sizes if size]:
        yield tr("Dummy: {sizes}", "Dummies: {sizes}", n=len(sizes), sizes=listed(sizes))


def _notes(view: EuchreView, seat: int) -> list[str]:
    notes = _hand_notes(view.tricks_won[seat], seat in view.sitting_out)
    if seat in view.swapped:
        notes.append(tr("swapped", context="seat"))
    if view.contract is None and view.bids[seat]:
        notes.append(_said(view.bids[seat]))
    return notes


def _said(bids: Sequence[Pass | Call | Bid]) -> str:
    """Until there is a contract, a seat has only passed or bid."""
    if isinstance(bids[-1], Bid):
        return tr("bid {tricks}", context="has bid", tricks=bids[-1].tricks)
    return tr("passed twice") if len(bids) > 1 else tr("passed", context="seat")


def _finished(voice: Voice, scene: Scene[EuchreView], result: HandResult) -> Iterator[str]:
    view = scene.view
    voice = voice.at(scene, moments.of_last_hand(view))
    yield results.verdict(voice, result)
    yield results.points(voice, view, result)
    if result.final_trick:
        players = voice.at(scene, moments.of_final_trick(view))
        yield _last_trick(players, result.final_trick)
    if result.contract:
        yield from facts.trump_and_maker(voice, result.contract, result.sides, result.called_card)
    if result.shown:
        yield tr("Shown: {cards}", cards=voice.cards(result.shown))
    yield _score(voice, view, result.scores)
    yield _dealt(voice, view, result.number, result.dealer)
    notes = [_hand_notes(won, seat in result.sitting_out) for seat, won in enumerate(result.tricks)]
    yield _seats(voice, scene.at(moments.of_last_hand(view)), notes)


def _last_trick(voice: Voice, trick: Trick) -> str:
    return tr("Last trick: {plays}", plays=_plays(voice, trick.plays, trick.winner, facts.WON))


def _plays(voice: Voice, plays: Plays, best: int | None, mark: Phrase) -> str:
    return ", ".join(
        f"{voice.whom(seat)} {voice.card(card)}" + (f" ({mark})" if seat == best else "")
        for seat, card in plays
    )


def _score(voice: Voice, view: EuchreView, scores: Sequence[int]) -> str:
    each = ", ".join(f"{voice.holder(seat)} {scores[seat]}" for seat in voice.holders)
    return tr("Score: {scores}; {goal}", scores=each, goal=facts.goal(view))


def _dealt(voice: Voice, view: EuchreView, number: int, dealer: int) -> str:
    if view.hand_limit:
        hand = tr("Hand {number} of {count}", context="euchre", number=number, count=view.hand_limit)
    else:
        hand = tr("Hand {number}", context="euchre", number=number)
    return voice.tells(dealer, Phrase("{hand}, dealt by you"), Phrase("{hand}, dealt by {name}"), hand=hand)


def _hand_notes(tricks: int, out: bool) -> list[str]:
    if out:
        return [tr("sitting out", context="euchre")]
    return [facts.in_tricks(tricks)] if tricks else []


def _seats(voice: Voice, scene: Scene[EuchreView], notes: Sequence[Sequence[str]]) -> str:
    seats = []
    for seat, sitter in enumerate(scene.sitters):
        marks = [
            *voice.team_notes(seat),
            *([tr("computer")] if sitter.computer else []),
            *notes[seat],
        ]
        seats.append(voice.whom(seat) + (f" ({', '.join(marks)})" if marks else ""))
    return tr("Clockwise: {seats}", seats=", ".join(seats))
