"""Poker behind the interface that every game's words offer."""

from abc import abstractmethod
from collections.abc import Hashable, Sequence

from bot.games.poker.events import CameBack, SatDown, SatOut, ToppedUp
from bot.games.poker.hand import Phase
from bot.games.poker.moves import Move
from bot.games.poker.options import R
from bot.games.poker.view import PokerView
from bot.games.scene import Scene
from bot.text.options import Tip
from bot.text.poker import alt, controls, options, questions, results, standing, story
from bot.text.words import ChoiceRow, Words
from bot.values.language import Phrase, tr

# By how many shared cards will then be up.
_TO_SEE = {
    3: Phrase("see the flop", context="task"),
    4: Phrase("see the turn", context="task"),
    5: Phrase("see the river", context="task"),
}


class PokerWords(Words[R, PokerView, Move]):
    decide_ahead = Phrase("Check or fold")

    @abstractmethod
    def new_hand(self, stake: int) -> str:
        """The sentence that opens a hand, with its forced bets."""

    def title(self, rules: R) -> str:
        if rules.is_tournament:
            return tr("{game} poker tournament", game=rules.name)
        return tr("{game} poker", game=rules.name)

    def short_game(self, rules: R) -> Tip | None:
        return options.short_game(rules)

    def news(self, scene: Scene[PokerView]) -> Sequence[str]:
        return story.news(scene, self.new_hand(scene.view.table.stake))

    def last_look(self, scene: Scene[PokerView]) -> Sequence[str]:
        return results.last_look(scene)

    def score(self, view: PokerView, seat: int) -> str:
        return results.score(view, seat)

    def standing(self, scene: Scene[PokerView]) -> Sequence[str]:
        return standing.standing(scene)

    def question(self, scene: Scene[PokerView]) -> str | None:
        return questions.question(scene)

    def alt_text(self, scene: Scene[PokerView]) -> str:
        return alt.alt_text(scene)

    def task(self, view: PokerView) -> str:
        if view.table.phase is Phase.CHOOSING:
            return tr("choose up or down", context="task")
        if view.table.phase is Phase.SHOWING:
            return tr(_TO_SEE[view.rules.shared_cards[view.table.round]])
        if view.table.to_match:
            return tr("answer the bet", context="task")
        return tr("check or bet", context="task")

    def rows(self, scene: Scene[PokerView], legal: Sequence[Move]) -> Sequence[ChoiceRow]:
        return controls.rows(scene.view, legal)

    def suggestion(self, view: PokerView, move: Move) -> str:
        return controls.label(view, move)

    def refresh_key(self, view: PokerView) -> Hashable:
        hand = view.table
        # These come out of turn, and change what the player who is deciding sees.
        seat_changes = sum(
            isinstance(event, SatDown | ToppedUp | SatOut | CameBack) for event in hand.history
        )
        return hand.number, hand.round, hand.phase, hand.to_match, view.hand, seat_changes

    def must_show_key(self, view: PokerView) -> Hashable:
        hand = view.table
        return (hand.number, hand.round) if hand.phase is Phase.SHOWING else None
