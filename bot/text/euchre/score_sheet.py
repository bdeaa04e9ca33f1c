"""The score sheet: a line for each hand that was played, and the last trick."""

from collections.abc import Iterable, Iterator, Mapping
from typing import Any

import msgspec

from bot.games.euchre.model import moments
from bot.games.euchre.model.events import HandEnded
from bot.games.euchre.model.result import HandResult
from bot.games.euchre.model.view import EuchreView
from bot.games.euchre.review.record import HAND_ENDED
from bot.games.scene import Scene
from bot.text.euchre import facts, results
from bot.text.euchre.voice import Voice
from bot.values.language import Phrase, tr


def score_sheet(scene: Scene[EuchreView], events: Iterable[Mapping[str, Any]]) -> Iterator[str]:
    view, voice = scene.view, Voice.of(scene)
    ended = (msgspec.convert(event, HandEnded).result for event in events if event["event"] == HAND_ENDED)
    played = [(deal, result) for deal, result in enumerate(ended, 1) if result.contract]
    for deal, result in played:
        yield _line(voice.at(scene, moments.of_end(deal)), view, result)
    if not played:
        yield tr("No hand has been finished yet.")
    scores = (f"{voice.holder(seat)} {view.scores[seat]}" for seat in voice.holders)
    yield tr("**Score:** {scores}", scores=" · ".join(scores))
    yield from last_trick(scene)


def last_trick(scene: Scene[EuchreView]) -> Iterator[str]:
    """Yields a line with every card of the last finished trick, if there has been one."""
    view, voice = scene.view, Voice.of(scene)
    if view.tricks:
        trick, voice = view.tricks[-1], voice.at(scene, moments.of_trick(view, len(view.tricks) - 1))
    elif view.last_hand and view.last_hand.final_trick:
        trick, voice = view.last_hand.final_trick, voice.at(scene, moments.of_final_trick(view))
    else:
        return
    cards = (
        f"**{voice.who(seat)} {voice.card(card)} ({facts.WON})**"
        if seat == trick.winner
        else f"{voice.who(seat)} {voice.card(card)}"
        for seat, card in trick.plays
    )
    yield tr("Last trick: {plays}", plays=" · ".join(cards))


def _line(voice: Voice, view: EuchreView, result: HandResult) -> str:
    contract = result.contract
    assert contract
    trump, points = voice.suit(contract.trump), results.in_figures(voice, view, result)
    if contract.maker is None:
        deal = tr("{suit} turned up", suit=trump)
    else:
        call = f"{contract.bid} {trump}" if contract.bid else trump
        call = tr("{suit} alone", suit=trump) if contract.alone else call
        # Translators: `name` may be "You". `call` is such as "♥", "7 ♥" or "♥ alone", and `n` counts tricks.
        line = Phrase("{name}: {call}, took {n}", "{name}: {call}, took {n}")
        deal = tr(line, name=voice.who(contract.maker), call=call, n=results.makers_tricks(result))
    return f"-# {result.number}. {deal} → {points}"
