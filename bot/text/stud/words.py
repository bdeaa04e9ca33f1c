"""Sevens Take All behind the interface that every game's words offer."""

from collections.abc import Hashable, Sequence

from bot.games.scene import Scene
from bot.games.stud.moves import Move
from bot.games.stud.rules import Rules
from bot.games.stud.state import Phase
from bot.games.stud.view import StudView
from bot.text.options import OptionMenu, Tip
from bot.text.stud import alt, controls, options, questions, rulebook, standing, story
from bot.text.words import ChoiceRow, Words


class StudWords(Words[Rules, StudView, Move]):
    decide_ahead = "Check or fold"

    def title(self, rules: Rules) -> str:
        return rulebook.NAME

    def house_rules(self, rules: Rules) -> Sequence[str]:
        return rulebook.house_rules(rules)

    def menus(self, rules: Rules) -> Sequence[OptionMenu]:
        return options.menus(rules)

    def short_game(self, rules: Rules) -> Tip | None:
        return options.short_game(rules)

    def rules(self, rules: Rules) -> str:
        return rulebook.rules_card(rules)

    def news(self, scene: Scene[StudView]) -> Sequence[str]:
        return story.news(scene)

    def standing(self, scene: Scene[StudView]) -> Sequence[str]:
        return standing.standing(scene)

    def question(self, scene: Scene[StudView]) -> str | None:
        return questions.question(scene)

    def alt_text(self, scene: Scene[StudView]) -> str:
        return alt.alt_text(scene)

    def task(self, view: StudView) -> str:
        if view.table.phase is Phase.CHOOSING:
            return "choose up or down"
        return "answer the bet" if view.table.to_match else "check or bet"

    def rows(self, scene: Scene[StudView], legal: Sequence[Move]) -> Sequence[ChoiceRow]:
        return controls.rows(scene.view, legal)

    def suggestion(self, view: StudView, move: Move) -> str:
        return controls.label(view, move)

    def refresh_key(self, view: StudView) -> Hashable:
        hand = view.table
        return hand.number, hand.round, hand.phase, hand.to_match, view.hand
