"""A step of the lesson, drawn as a real hand is."""

from functools import cache
from random import Random

from bot.features.lesson.script import DEALS, STEPS
from bot.features.sitters import avatars_of
from bot.features.tables.ids import PlayId
from bot.features.tables.screens.parts import COMPUTER_NAMES
from bot.games.euchre.game import Euchre
from bot.games.euchre.model.moves import Move, Play
from bot.games.euchre.model.state import State
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.interface import Step
from bot.games.scene import Scene, Sitter
from bot.render.euchre import draw_hand
from bot.runtime.custom_ids import CustomId, Number
from bot.text.euchre import EuchreWords
from bot.text.signs import signs_shown
from bot.text.words import Menu
from bot.values.catalogues import ENGLISH
from bot.values.language import Phrase, speaking, tr
from bot.values.phrases import lines
from bot.values.preferences import Deck
from bot.values.screen import Button, Picture, Row, Screen

EUCHRE, WORDS = Euchre(), EuchreWords()
_COMPUTERS = tuple(Sitter(name, computer=True) for name in COMPUTER_NAMES[1:4])


class LessonId(CustomId, frozen=True):
    """A button that makes a move at a step of the lesson or, with no move, shows that step."""

    forms = ("learn:{step}", "learn:{step}:{move}")

    step: Number
    move: str | None = None

    @property
    def asks_anew(self) -> bool:
        return True


def after(control: LessonId, reader: Sitter, deck: Deck) -> Screen:
    step = STEPS[number := min(control.step, len(STEPS) - 1)]
    if control.move is None or step.wanted is None:
        return _screen(number, reader, deck)
    if control.move == step.wanted:
        return _screen(number + 1, reader, deck)
    return _screen(number, reader, deck, step.why_not.get(control.move) or step.why_not[""])


def choices(view: EuchreView) -> list[Move]:
    """Lists the moves to offer. Illegal cards are included, since following suit is what is taught."""
    return [Play(card) for card in view.hand] if view.phase is Phase.PLAY else list(EUCHRE.legal(view))


@cache
def position(number: int) -> Step[State]:
    """The game as it stands at a step."""
    if number:
        game, made = position(number - 1), STEPS[number - 1].wanted
    else:
        game, made = EUCHRE.start(EUCHRE.rules(hands=len(DEALS)), Random(0), DEALS), None
    for text in filter(None, (made, *STEPS[number].after.split(", "))):
        [seat] = EUCHRE.to_act(game.state)
        # The script's moves are English, and its "AS" or "KD" may mean other cards in the reader's language.
        with speaking(ENGLISH):
            move = EUCHRE.parse(EUCHRE.view(game.state, seat), text)
        game = EUCHRE.apply(game.state, seat, move, Random(0))
    return game


def _screen(number: int, reader: Sitter, deck: Deck, why_not: Phrase | None = None) -> Screen:
    step, game = STEPS[number], position(number)
    view = EUCHRE.view(game.state, 0)
    scene = Scene(
        view,
        (reader, *_COMPUTERS),
        (0,) if step.wanted else (),
        holding=bool(game.pauses),
        deck=deck,
    )
    text = lines(
        "-# " + tr("**Learn Euchre** · step {number} of {count}", number=number + 1, count=len(STEPS)),
        f"💡 {why_not}" if why_not else step.text,
    )
    picture = Picture(
        draw_hand, scene, WORDS.alt_text(scene), low_priority=True, avatars=avatars_of([reader])
    )
    return Screen(signs_shown(text), _controls(number, scene), picture, deck=deck)


def _controls(number: int, scene: Scene[EuchreView]) -> tuple[Row, ...]:
    back = (Button(tr("Back"), str(LessonId(number - 1))),) if number else ()
    if number == len(STEPS) - 1:
        return ((*back, Button(tr("Play a real game"), str(PlayId("euchre")), "success")),)
    if STEPS[number].wanted is None:
        return ((*back, Button(tr("Next"), str(LessonId(number + 1)), "primary")),)
    moves = (
        tuple(Button(each.label, str(LessonId(number, each.move)), emoji=each.emoji) for each in row)
        for row in WORDS.rows(scene, choices(scene.view))
        if not isinstance(row, Menu)
    )
    return (*moves, back)
