"""Euchre behind the interface that every game's words offer."""

from collections.abc import Hashable, Iterable, Mapping, Sequence
from typing import Any

from bot.games.euchre.model.events import Exchanged
from bot.games.euchre.model.moves import Move
from bot.games.euchre.model.rules import Rules
from bot.games.euchre.model.view import EuchreView, Phase
from bot.games.euchre.review.record import HAND_ENDED
from bot.games.euchre.variants.catalogue import variant_of
from bot.games.scene import Scene
from bot.text.euchre import alt, controls, facts, news, options, prompts, standing, suggestions
from bot.text.euchre.house_rules import in_force
from bot.text.euchre.rulebook import rules_card
from bot.text.euchre.score_sheet import last_trick, score_sheet
from bot.text.options import OptionMenu, Tip
from bot.text.words import ChoiceRow, Words
from bot.values.catalogues import ENGLISH
from bot.values.language import Phrase, speaking, tr

# Each finishes "Your turn to ..." and "Ann and Bo to ...".
_TASKS = {
    Phase.FARMER: Phrase("show a farmer's hand or pass", context="task"),
    Phase.GO_UNDER: Phrase("discard", context="task"),
    Phase.SWAP: Phrase("swap or keep", context="task"),
    Phase.BLIND: Phrase("name a suit, blind", context="task"),
    Phase.ROUND_ONE: Phrase("bid", context="task"),
    Phase.ROUND_TWO: Phrase("bid", context="task"),
    Phase.AUCTION: Phrase("bid", context="task"),
    Phase.DECLARE: Phrase("call trump", context="task"),
    Phase.DEFEND: Phrase("defend alone or pass", context="task"),
    Phase.DISCARD: Phrase("discard", context="task"),
    Phase.ASK: Phrase("ask for a card or pass", context="task"),
    Phase.KEEP: Phrase("discard", context="task"),
    Phase.GIVE: Phrase("give a card", context="task"),
    Phase.STEVE: Phrase("swap Sneaky Steve or pass", context="task"),
    Phase.CALL_CARD: Phrase("name a partner's card", context="task"),
    Phase.CHOOSE_PARTNER: Phrase("choose a partner", context="task"),
    Phase.PLAY: Phrase("play a card", context="task"),
}


class EuchreWords(Words[Rules, EuchreView, Move]):
    scored_events = (HAND_ENDED,)

    def title(self, rules: Rules) -> str:
        name = variant_of(rules).name
        with speaking(ENGLISH):
            names_the_game = "Euchre" in str(name)
        return str(name) if names_the_game else tr("Euchre: {variant}", variant=name)

    def house_rules(self, rules: Rules) -> Sequence[str]:
        return [str(rule.name) for rule in in_force(rules)]

    def menus(self, rules: Rules) -> Sequence[OptionMenu]:
        return options.menus(rules)

    def form_for(self, rules: Rules, people: int) -> Tip | None:
        return options.form_for(rules, people)

    def short_game(self, rules: Rules) -> Tip | None:
        return options.short_game(rules)

    def rules(self, rules: Rules) -> str:
        return rules_card(rules)

    def news(self, scene: Scene[EuchreView]) -> Sequence[str]:
        return news.news(scene)

    def last_look(self, scene: Scene[EuchreView]) -> Sequence[str]:
        return list(last_trick(scene)) if scene.view.over else ()

    def standing(self, scene: Scene[EuchreView]) -> Sequence[str]:
        return standing.standing(scene)

    def question(self, scene: Scene[EuchreView]) -> str | None:
        return prompts.question(scene)

    def alt_text(self, scene: Scene[EuchreView]) -> str:
        return alt.alt_text(scene)

    def score_sheet(self, scene: Scene[EuchreView], events: Iterable[Mapping[str, Any]]) -> Iterable[str]:
        return score_sheet(scene, events)

    def score(self, view: EuchreView, seat: int) -> str:
        return facts.in_points(view.scores[seat])

    def task(self, view: EuchreView) -> str:
        if view.phase is Phase.FARMER and view.rules.ace_no_face:
            return tr("show a poor hand or pass", context="task")
        return str(_TASKS.get(view.phase, ""))

    def rows(self, scene: Scene[EuchreView], legal: Sequence[Move]) -> Sequence[ChoiceRow]:
        return controls.rows(scene, legal)

    def suggestion(self, view: EuchreView, move: Move) -> str:
        return suggestions.suggestion(view, move)

    def refresh_key(self, view: EuchreView) -> Hashable:
        exchanges = sum(isinstance(event, Exchanged) for event in view.history)
        return (
            view.deal_number,
            view.upcard,
            view.blind,
            view.contract,
            view.called_card,
            exchanges,
            len(view.tricks),
        )
