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
from bot.values.language import Phrase, tr
from bot.values.phrases import figure, labelled
from bot.values.screen import LONGEST_ALT_TEXT

# Answers that make no event, by the phase and whether the answer was to pass.
_ANSWERS: dict[tuple[Phase, bool], tuple[Phrase, Phrase]] = {
    (Phase.FARMER, True): (
        Phrase("You did not show a poor hand."),
        Phrase("{name} did not show a poor hand."),
    ),
    (Phase.FARMER, False): (
        Phrase("You chose to show a poor hand."),
        Phrase("{name} chose to show a poor hand."),
    ),
    (Phase.STEVE, True): (
        Phrase("You did not swap Sneaky Steve."),
        Phrase("{name} did not swap Sneaky Steve."),
    ),
    (Phase.STEVE, False): (
        Phrase("You chose to swap Sneaky Steve."),
        Phrase("{name} chose to swap Sneaky Steve."),
    ),
    (Phase.DEFEND, True): (Phrase("You did not defend alone."), Phrase("{name} did not defend alone.")),
    (Phase.ASK, True): (Phrase("You did not ask for a card."), Phrase("{name} did not ask for a card.")),
}
_DISCARDED = Phrase("You discarded the {card}."), Phrase("{name} discarded the {card}.")
_GAVE = Phrase("You gave your partner the {card}."), Phrase("{name} gave their partner the {card}.")


def stage(position: Position) -> str:
    """Where a decision fell in its hand, for a button."""
    assert position.decision
    if position.trick_number:
        return tr("Trick {number}", number=position.trick_number)
    return tr("Before the lead") if position.decision.view.contract else tr("Bidding")


def whereabouts(position: Position) -> str:
    number = position.view.hand_number
    if position.decision is None:
        return tr("Hand {hand}, the deal", hand=number)
    if position.trick_number:
        return tr("Hand {hand}, trick {trick}", hand=number, trick=position.trick_number)
    if position.decision.view.contract:
        return tr("Hand {hand}, before the lead", hand=number)
    return tr("Hand {hand}, the bidding", hand=number)


def hand(number: int) -> str:
    return tr("Hand {number}", context="euchre", number=number)


def summary(voice: Voice, result: HandResult) -> str:
    """For a list of hands."""
    return labelled(hand(result.number), results.verdict(voice, result))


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
    piles = [labelled(name, voice.cards(pile)) for name, pile in spare_piles(position, voice.names)]
    if piles:
        yield " · ".join(piles)


def alt_text(voice: Voice, position: Position) -> str:
    """Cards are spelled out where Discord has room for that, and are signs at the largest tables."""

    def described(voice: Voice) -> str:
        said = ". ".join((*standings(voice, position), *cards(voice, position)))
        return f"{said.replace(' · ', '; ').replace('**', '')}."

    aloud = described(replace(voice, aloud=True))
    return aloud if len(aloud) <= LONGEST_ALT_TEXT else described(voice)


def spare_piles(position: Position, names: tuple[str, ...]) -> list[tuple[str, tuple[Card, ...]]]:
    turned_down = position.view.upcard_fate is UpcardFate.TURNED_DOWN
    upcard = tr("Turned down", context="pile") if turned_down else tr("Upcard", context="pile")
    shared = len(position.dummies) == 1
    piles = [
        (upcard, (position.upcard,) if position.upcard else ()),
        (tr("Kitty", context="pile"), position.kitty),
        *(
            (tr("Dummy", context="pile") if shared else tr("Dummy of {name}", name=names[n]), pile)
            for n, pile in enumerate(position.dummies)
        ),
        (tr("Discarded", context="pile"), position.discards),
    ]
    return [(name, pile) for name, pile in piles if pile]


def _seat(voice: Voice, position: Position, seat: int) -> str:
    view = position.view
    notes = [voice.team(seat) if voice.teams else tr("{n} point", "{n} points", n=view.scores[seat])]
    if seat in view.sitting_out:
        notes.append(tr("sits out", context="seat"))
    elif view.tricks_won[seat]:
        notes.append(facts.in_tricks(view.tricks_won[seat]))
    parts = [voice.cards(position.held[seat])]
    if stacks := [_stack(voice, stack) for stack in position.stacks[seat] if stack]:
        parts.append(tr("on the table {cards}", cards=", ".join(stacks)))
    plays = view.trick or (view.tricks[-1].plays if view.tricks else ())
    if card := dict(plays).get(seat):
        play = (
            Phrase("led {card}", context="seat")
            if seat == plays[0][0]
            else Phrase("played {card}", context="seat")
        )
        parts.append(tr(play, card=voice.card(card)))
    return labelled(
        f"{voice.who(seat)} ({', '.join(notes)})", " · ".join(filter(None, parts)) or tr("no cards")
    )


def _stack(voice: Voice, stack: tuple[Card, ...]) -> str:
    top, *under = map(voice.card, stack)
    return tr("{top} over {under}", top=top, under=under[0]) if under else top


def happened(voice: Voice, position: Position) -> list[str]:
    """The move that led here, and all that came of it."""
    view, decision = position.view, position.decision
    told = [line for event in position.events if (line := _told(voice, position, event))]
    if decision and (answer := _ANSWERS.get((decision.view.phase, decision.move == moves.Pass()))):
        told.insert(0, voice.tells(decision.seat, *answer))
    if view.over and view.last_hand:
        result = view.last_hand
        told.append(f"**{results.verdict(voice, result)}.** {results.points(voice, view, result)}.")
    return told


def _told(voice: Voice, position: Position, event: events.EuchreEvent) -> str | None:
    """A discard is told by its card, which the table was never shown."""
    move = position.decision and position.decision.move
    if isinstance(event, events.Exchanged) and isinstance(move, moves.Discard | moves.Give) and event.gave:
        deed = _DISCARDED if isinstance(move, moves.Discard) else _GAVE
        return voice.tells(event.seat, *deed, card=voice.card(move.card))
    if isinstance(event, events.Discarded | events.GaveCard):
        return None
    return story.told(voice, position.view, event)


def opinion(decision: Decision, judgement: Judgement) -> str:
    if judgement.best == decision.move:
        return "✅ " + tr("The computer would have done the same.")
    move = f"**{suggestion(decision.view, judgement.best)}**"
    if judgement.costly:
        sign, verdict = "⚠️", Phrase("This cost {gap} expected points. The computer's choice: {move}.")
    elif judgement.close:
        sign, verdict = "⚖️", Phrase("A close call. The computer's choice, by {gap} expected points: {move}.")
    else:
        return "✅ " + tr("As good as the computer's choice: {move}.", move=move)
    parts = sign, tr(verdict, gap=_gap(judgement), move=move), signs_shown(judgement.reason)
    return " ".join(filter(None, parts))


def hand_tally(judgements: Collection[Judgement]) -> str:
    if not judgements:
        return tr("You made no decision in this hand that the computer can value.")
    return tr("Your decisions in this hand: {counts}.", counts=_counts(judgements))


def game_tally(judgements: Collection[Judgement]) -> str:
    if not judgements:
        return tr("You made no decision in this game that the computer can value.")
    return tr("Your decisions in this game: {counts}.", counts=_counts(judgements))


def _counts(judgements: Collection[Judgement]) -> str:
    costly = sum(judgement.costly for judgement in judgements)
    close = sum(judgement.close for judgement in judgements)
    counts = (
        (Phrase("{n} costly", "{n} costly", context="decisions"), costly),
        (Phrase("{n} close", "{n} close", context="decisions"), close),
        (Phrase("{n} sound", "{n} sound", context="decisions"), len(judgements) - costly - close),
    )
    return ", ".join(tr(kind, n=count) for kind, count in counts if count)


def lesson(position: Position, judgement: Judgement) -> str:
    """A costly decision, for a list of them."""
    decision = position.decision
    assert decision
    made, best = (suggestion(decision.view, move) for move in (decision.move, judgement.best))
    cost = tr("**{where}** cost {gap} expected points.", where=whereabouts(position), gap=_gap(judgement))
    choices = tr("Your choice: {made}. The computer's: {best}.", made=made, best=best)
    return f"⚠️ {cost}\n-# {choices}"


def _gap(judgement: Judgement) -> str:
    return f"{figure(judgement.gap, 2)} ± {figure(judgement.margin, 2)}"
