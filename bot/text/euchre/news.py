"""What has happened since a seat's last move, or lately for the channel, in lines that fit a phone."""

from collections.abc import Callable, Iterator, Sequence
from functools import partial
from itertools import groupby
from typing import Any, TypeVar

from bot.games.euchre.model import events, moments
from bot.games.euchre.model.events import EuchreEvent
from bot.games.euchre.model.result import HandResult
from bot.games.euchre.model.view import EuchreView
from bot.games.scene import Scene
from bot.text.euchre import results, story
from bot.text.euchre.voice import Voice
from bot.text.phone import text_height
from bot.values.language import Phrase, tr

_FOR_THE_CHANNEL = 3
_ONE_LINE = text_height("x")
# The events that are their seat's own doing. Calling trump is one too.
_MOVES = (
    events.NamedBlind,
    events.Passed,
    events.BidTricks,
    events.DefendedAlone,
    events.AskedForBest,
    events.Discarded,
    events.SwappedHand,
    events.KeptHand,
    events.ShowedFarmersHand,
    events.WentUnder,
    events.GaveCard,
    events.SwappedSteve,
    events.CalledCard,
    events.ChosePartner,
    events.Played,
)
# By whether the first card is a lead, and whether others follow it.
_PLAYS = {
    (True, False): (Phrase("You led {card}."), Phrase("{name} led {card}.")),
    # Translators: `others` is a list such as "Bo J♦, Cy Q♥".
    (True, True): (Phrase("You led {card}, then {others}."), Phrase("{name} led {card}, then {others}.")),
    (False, False): (
        Phrase("You played {card}.", context="euchre"),
        Phrase("{name} played {card}.", context="euchre"),
    ),
    (False, True): (
        Phrase("You played {card}, then {others}."),
        Phrase("{name} played {card}, then {others}."),
    ),
}
_WON_THE_LAST = (
    Phrase("You won the last trick with the {card}."),
    Phrase("{name} won the last trick with the {card}."),
)
# What the reader got in an exchange.
_GOT: dict[type[EuchreEvent], Phrase] = {
    events.SwappedSteve: Phrase("You swapped Steve and got the {cards}."),
    events.SwappedHand: Phrase("You swapped for {cards}."),
    events.WentUnder: Phrase("You went under and got {cards}."),
    events.TookDummy: Phrase("The dummy gave you {cards}."),
    events.TookFromKitty: Phrase("The kitty gave you {cards}."),
}

Item = TypeVar("Item")


def news(scene: Scene[EuchreView]) -> list[str]:
    view, voice = scene.view, Voice.of(scene)
    if result := results.held(scene):
        return _result(scene, voice.at(scene, moments.of_last_hand(view)), result)
    voices = [_voice_of_event(scene, voice, at) for at in range(len(view.history))]
    since = _last_move(view, voices, scene.unseen_moves)
    # The reader's own move is told too: after a typed one, it is the only receipt.
    sentences = list(_sentences(voices, view, since or 0))
    if since is None and view.last_hand:
        sentences.insert(0, results.recap(voice.at(scene, moments.of_last_hand(view)), view, view.last_hand))
    if view.seat is None:
        sentences = sentences[-_FOR_THE_CHANNEL:]
    return list(_in_lines(sentences, " ".join))


def _voice_of_event(scene: Scene[EuchreView], voice: Voice, at: int) -> Voice:
    view = scene.view
    if not scene.earlier:
        return voice
    if isinstance(view.history[at], events.TrickWon):
        # A trick is won by whoever played the card.
        trick = sum(isinstance(event, events.TrickWon) for event in view.history[:at])
        return voice.at(scene, moments.of_trick(view, trick))
    return voice.at(scene, moments.after_events(view, at + 1))


def _result(scene: Scene[EuchreView], voice: Voice, result: HandResult) -> list[str]:
    view = scene.view
    lines = [f"**{results.verdict(voice, result)}.**", f"{results.points(voice, view, result)}."]
    if trick := result.final_trick:
        card = voice.card(dict(trick.plays)[trick.winner])
        players = voice.at(scene, moments.of_final_trick(view))
        lines.insert(0, players.tells(trick.winner, *_WON_THE_LAST, card=card))
    contract = result.contract
    # With only computers left in it, the hand went by unseen.
    if contract and contract.alone and contract.maker is not None and voice.reader in result.sitting_out:
        name, suit = voice.names[contract.maker], voice.suit(contract.trump)
        lines.insert(0, tr("{name} went alone in {suit}, and you sat out.", name=name, suit=suit))
    return lines


def _last_move(view: EuchreView, voices: Sequence[Voice], unseen: int) -> int | None:
    """The place in this deal's history of the last that the reader made themselves."""
    if view.seat is None:
        return None
    own = [at for at, event in enumerate(view.history) if _mover(event) == view.seat == voices[at].reader]
    return own[-1 - unseen] if unseen < len(own) else None


def _mover(event: EuchreEvent) -> int | None:
    if isinstance(event, events.TrumpSet):
        return event.contract.maker
    return event.seat if isinstance(event, _MOVES) else None


def _sentences(voices: Sequence[Voice], view: EuchreView, start: int) -> Iterator[str]:
    """Moves of a kind that come together share a sentence."""
    history = view.history
    for (kind, voice), group in groupby(
        range(start, len(history)), lambda at: (type(history[at]), voices[at])
    ):
        places = list(group)
        run: Sequence[Any] = history[places[0] : places[-1] + 1]
        if kind is events.Played:
            yield from _in_lines(run, partial(_played, voice, _leads(view)))
        elif kind is events.Passed:
            yield from _in_lines([event.seat for event in run], partial(story.passed, voice))
        elif kind is events.Discarded:
            # That others have discarded says nothing, and would push out who called trump.
            yield from filter(None, (_own(voice, view, at) for at in places))
        else:
            yield from filter(
                None, (_own(voice, view, at) or story.told(voice, view, history[at]) for at in places)
            )


def _in_lines(items: Sequence[Item], say: Callable[[Sequence[Item]], str]) -> Iterator[str]:
    """Says as many at a time as fit one line."""
    start = 0
    for end in range(1, len(items) + 1):
        if end == len(items) or text_height(say(items[start : end + 1])) > _ONE_LINE:
            yield say(items[start:end])
            start = end


def _leads(view: EuchreView) -> list[events.Played]:
    plays = [event for event in view.history if isinstance(event, events.Played)]
    return plays[:: view.players - len(view.sitting_out)]


def _played(voice: Voice, leads: Sequence[events.Played], plays: Sequence[events.Played]) -> str:
    first, *rest = plays
    # By identity, since with two packs a seat may play the same card twice.
    is_lead = any(first is lead for lead in leads)
    others = ", ".join(f"{voice.whom(play.seat)} {voice.card(play.card)}" for play in rest)
    return voice.tells(first.seat, *_PLAYS[is_lead, bool(rest)], card=voice.card(first.card), others=others)


def _own(voice: Voice, view: EuchreView, at: int) -> str | None:
    """An exchange with its cards. A view holds only its own seat's `Exchanged`, after the public event."""
    event = view.history[at]
    if isinstance(event, events.Discarded) and event.seat == voice.reader:
        gone = [
            card for each in view.history[:at] if isinstance(each, events.Exchanged) for card in each.gave
        ]
        return tr("You discarded {cards}.", cards=voice.cards(gone[-event.count :]))
    secret = view.history[at + 1] if at + 1 < len(view.history) else None
    if not isinstance(secret, events.Exchanged) or voice.reader is None:
        return None
    got = voice.cards(view.pack.arrange(secret.got, view.trump))
    match event:
        case events.GaveCard(seat, loner) if seat == view.seat:
            return tr("You gave {name} the {card}.", name=voice.names[loner], card=voice.cards(secret.gave))
        case events.GaveCard(seat) if got:
            return tr("{name} gave you the {card}.", name=voice.names[seat], card=got)
    return tr(_GOT[type(event)], cards=got) if got and type(event) in _GOT else None
