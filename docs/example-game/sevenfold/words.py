"""The game's texts, and the buttons of a hand."""

from collections.abc import Sequence

from bot.plugin import Choice, ChoiceRow, Scene, Tone, Words
from sevenfold.game import NAME, Rules, View, needed

BLURB = "Take the pile by bringing it to a multiple of seven."
PRIMER = """\
Take more cards than the other player.
Take turns to add a card to the pile. Bring its total to 7, 14, 21 and so on, and the pile is yours."""
DETAILS = """\
The pack has four each of the numbers 1 to 6. You each get seven cards, and the rest stay unseen.
The game ends when both hands are empty. Cards left on the pile count for nobody."""


class SevenfoldWords(Words[Rules, View, int]):
    def title(self, rules: Rules) -> str:
        return NAME

    def rules(self, rules: Rules) -> str:
        return f"## {NAME}\n{PRIMER}\n{DETAILS}"

    def news(self, scene: Scene[View]) -> Sequence[str]:
        lines = []
        for number, play in enumerate(scene.view.plays, 1):
            # A seat can change hands, so the name is that of whoever had it then.
            line = f"{scene.sitter_at(play.seat, (number,)).name} played a {play.card}"
            lines.append(f"{line} and took {play.took} cards" if play.took else line)
        return lines[-2:]

    def standing(self, scene: Scene[View]) -> Sequence[str]:
        view = scene.view
        lines = [
            "Taken: " + ", ".join(f"{scene.name(seat)} {score}" for seat, score in enumerate(view.scores)),
            f"Pile: {' + '.join(map(str, view.pile))} = {sum(view.pile)}" if view.pile else "Pile: empty",
        ]
        return [*lines, f"Yours: {' '.join(map(str, view.hand))}"] if view.hand else lines

    def alt_text(self, scene: Scene[View]) -> str:
        return ". ".join(self.standing(scene))

    def question(self, scene: Scene[View]) -> str | None:
        if scene.view.seat not in scene.to_act:
            return None
        return f"A **{needed(scene.view.pile)}** takes the pile." if scene.view.pile else "Start a new pile."

    def rows(self, scene: Scene[View], legal: Sequence[int]) -> Sequence[ChoiceRow]:
        best = needed(scene.view.pile)
        buttons = tuple(
            Choice(str(card), str(card), Tone.GOOD if card == best else Tone.PLAIN) for card in legal
        )
        return [buttons[start : start + 3] for start in range(0, len(buttons), 3)]
