"""A position of a review in words, and what the computer makes of a decision."""

from collections.abc import Collection, Iterator

from msgspec.structs import replace

from bot.games.cards import Card
from bot.games.euchre.model import events, moves
from bot.games.euchre.model.result import HandResult
from bot.games.euchre.model.view import Phase, UpcardFate
from bot.games.euchre.review.marks import Judgement
from bot.games.euchre.review.replay import Decision, Position
from bot.text.euchre import facts, results, story
from bot.text.euchre.suggestions import suggestion
from bot.text.euchre.voice import Voice
from bot.text.signs import signs_shown
from bot.values.phrases import counted

_LONGEST_ALT_TEXT = 1024


def stage(position: Position) -> str:
    if position.decision is None:
        return "the deal"
    if position.trick_number:
        return f"trick {position.trick_number}"
    return "before the lead" if position.decision.view.contract else "the bidding"


def whereabouts(position: Position) -> str:
    return f"Hand {position.view.hand_number}, {stage(position)}"


def summary(voice: Voice, result: HandResult) -> str:
    """For a list of hands."""
    return f"Hand {result.number}: {results.verdict(voice, result)}"


def standings(voice: Voice, position: Position) -> Iterator[str]:
    view = position.view
    if voice.teams:
        yield facts.score(voice, view, view.scores, view.hand_number)
    if view.contract:
        yield facts.trump(voice, view.contract, view.sides, view.called_card)
    else:
        yield facts.bidding(voice, view)


def cards(voice: Voice, position: Position) -> Iterator[str]:
    """A line for each seat from the dealer's left, and one for the cards that nobody holds."""
    view = position.view
    for turn in range(1, view.players + 1):
        yield _seat(voice, position, (view.dealer + turn) % view.players)
    piles = [f"{name}: {voice.cards(pile)}" for name, pile in spare_piles(position, voice.names)]
    if piles:
        yield " · ".join(piles)


def alt_text(voice: Voice, position: Position) -> str:
    """Cards are spelled out where Discord has room for that, and are signs at the largest tables."""

    def described(voice: Voice) -> str:
        said = ". ".join((*standings(voice, position), *cards(voice, position)))
        return f"{said.replace(' · ', '; ').replace('**', '')}."

    aloud = described(replace(voice, aloud=True))
    return aloud if len(aloud) <= _LONGEST_ALT_TEXT else described(voice)


def spare_piles(position: Position, names: tuple[str, ...]) -> list[tuple[str, tuple[Card, ...]]]:
    turned_down = position.view.upcard_fate is UpcardFate.TURNED_DOWN
    shared = len(position.dummies) == 1
    piles = [
        ("Turned down" if turned_down else "Upcard", (position.upcard,) if position.upcard else ()),
        ("Kitty", position.kitty),
        *(("Dummy" if shared else f"Dummy of {names[n]}", pile) for n, pile in enumerate(position.dummies)),
        ("Discarded", position.discards),
    ]
    return [(name, pile) for name, pile in piles if pile]


def _seat(voice: Voice, position: Position, seat: int) -> str:
    view = position.view
    notes = [voice.team(seat) if voice.teams else counted(view.scores[seat], "point")]
    if seat in view.sitting_out:
        notes.append("sits out")
    elif view.tricks_won[seat]:
        notes.append(counted(view.tricks_won[seat], "trick"))
    parts = [voice.cards(position.held[seat])]
    if stacks := [" over ".join(map(voice.card, stack)) for stack in position.stacks[seat] if stack]:
        parts.append(f"on the table {', '.join(stacks)}")
    plays = view.trick or (view.tricks[-1].plays if view.tricks else ())
    if card := dict(plays).get(seat):
        parts.append(f"{'led' if seat == plays[0][0] else 'played'} {voice.card(card)}")
    return f"{voice.who(seat)} ({', '.join(notes)}): {' · '.join(filter(None, parts)) or 'no cards'}"


def happened(voice: Voice, position: Position) -> list[str]:
    """The move that led here, and all that came of it."""
    view, decision = position.view, position.decision
    told = [line for event in position.events if (line := _told(voice, position, event))]
    # Answers to a question put to everyone at once make no event.
    if decision and decision.view.phase in (Phase.FARMER, Phase.STEVE):
        offer = "show a poor hand" if decision.view.phase is Phase.FARMER else "swap Sneaky Steve"
        choice = "did not" if decision.move == moves.Pass() else "chose to"
        told.insert(0, f"{voice.who(decision.seat)} {choice} {offer}.")
    elif decision and decision.view.phase is Phase.DEFEND and decision.move == moves.Pass():
        told.insert(0, f"{voice.who(decision.seat)} did not defend alone.")
    elif decision and decision.view.phase is Phase.ASK and decision.move == moves.Pass():
        told.insert(0, f"{voice.who(decision.seat)} did not ask for a card.")
    if view.over and view.last_hand:
        result = view.last_hand
        told.append(f"**{results.verdict(voice, result)}.** {results.points(voice, view, result)}.")
    return told


def _told(voice: Voice, position: Position, event: events.EuchreEvent) -> str | None:
    """A discard is told by its card, which the table was never shown."""
    move = position.decision and position.decision.move
    if isinstance(event, events.Exchanged) and isinstance(move, moves.Discard | moves.Give) and event.gave:
        verb = "discarded" if isinstance(move, moves.Discard) else f"gave {voice.their(event.seat)} partner"
        return f"{voice.who(event.seat)} {verb} the {voice.card(move.card)}."
    if isinstance(event, events.Discarded | events.GaveCard):
        return None
    return story.told(voice, position.view, event)


def opinion(decision: Decision, judgement: Judgement) -> str:
    if judgement.best == decision.move:
        return "✅ The computer would have done the same."
    choice = f"**{suggestion(decision.view, judgement.best)}**"
    gap, reason = _gap(judgement), signs_shown(judgement.reason)
    if judgement.costly:
        return f"⚠️ This cost {gap}. The computer's choice: {choice}. {reason}"
    if judgement.close:
        return f"⚖️ A close call. The computer's choice, by {gap}: {choice}. {reason}".rstrip()
    return f"✅ As good as the computer's choice: {choice}."


def tally(judgements: Collection[Judgement], span: str) -> str:
    """How the asker did in a hand or a game."""
    if not judgements:
        return f"You made no decision in this {span} that the computer can value."
    costly = sum(judgement.costly for judgement in judgements)
    close = sum(judgement.close for judgement in judgements)
    counts = {"costly": costly, "close": close, "sound": len(judgements) - costly - close}
    return f"Your decisions in this {span}: {', '.join(f'{n} {kind}' for kind, n in counts.items() if n)}."


def lesson(position: Position, judgement: Judgement) -> str:
    """A costly decision, for a list of them."""
    decision = position.decision
    assert decision
    made, best = (suggestion(decision.view, move) for move in (decision.move, judgement.best))
    return (
        f"⚠️ **{whereabouts(position)}** cost {_gap(judgement)}.\n"
        f"-# Your choice: {made}. The computer's: {best}."
    )


def _gap(judgement: Judgement) -> str:
    return f"{judgement.gap:.2f} ± {judgement.margin:.2f} expected points"
