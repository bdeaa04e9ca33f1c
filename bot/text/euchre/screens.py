"""The words that go with the table and with a hand: always six lines, so that the buttons stay put."""

from collections.abc import Sequence

from bot.games.euchre.model.result import HandResult
from bot.games.euchre.model.view import EuchreView, Phase
from bot.scene import Scene
from bot.text.euchre import results, standing, story
from bot.text.euchre.prompts import prompt, reminder
from bot.text.euchre.voice import Voice
from bot.text.phrases import padded

_LINES = 6


def held(scene: Scene[EuchreView]) -> HandResult | None:
    """The result that is on show in place of the deal under way."""
    return scene.view.last_hand if scene.holding or scene.view.over else None


def table_text(scene: Scene[EuchreView]) -> str:
    return _screen(scene, None)


def hand_text(scene: Scene[EuchreView]) -> str:
    view, voice = scene.view, Voice.of(scene)
    if held(scene):
        return _screen(scene, None)
    return _screen(scene, prompt(voice, view) if view.seat in scene.to_act else reminder(voice, view))


def _screen(scene: Scene[EuchreView], last_line: str | None) -> str:
    view, voice = scene.view, Voice.of(scene)
    ending = [last_line] if last_line else []
    if result := held(scene):
        lines = _result(voice, view, result)
    else:
        lines = _standing(voice, view)
        lines += story.latest(voice, view, _LINES - len(lines) - len(ending))
    return "\n".join(padded(lines, _LINES - len(ending)) + ending)


def _standing(voice: Voice, view: EuchreView) -> list[str]:
    lines = [standing.score(voice, view, view.scores, view.hand_number)]
    if view.contract:
        lines.append(standing.trump(voice, view.contract, view.sides, view.called_card))
    else:
        lines.append(standing.bidding(voice, view))
    if view.phase is Phase.PLAY:
        lines.append(standing.tricks(voice, view))
    elif view.last_hand:
        lines.append(results.recap(voice, view, view.last_hand))
    return lines


def _result(voice: Voice, view: EuchreView, result: HandResult) -> list[str]:
    return [
        standing.score(voice, view, result.scores, result.number),
        *_how_it_ended(voice, result),
        f"**{results.verdict(voice, result)}.**",
        f"{results.points(voice, view, result)}.",
    ]


def _how_it_ended(voice: Voice, result: HandResult) -> Sequence[str]:
    if result.contract and (trick := result.final_trick):
        return (
            standing.trump(voice, result.contract, result.sides, result.called_card),
            f"Last trick: {voice.cards(card for _, card in trick.plays)}",
            f"{voice.who(trick.winner)} won it with the {voice.card(dict(trick.plays)[trick.winner])}.",
        )
    dealer = f"Dealer: {voice.whom(result.dealer)}"
    if result.shown:
        return dealer, f"Only 9s and 10s: {voice.cards(result.shown)}"
    return (f"Turned down: {voice.card(result.upcard)} · {dealer}" if result.upcard else dealer,)
