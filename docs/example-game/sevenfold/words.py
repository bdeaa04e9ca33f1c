"""The game's texts, and the buttons of a hand."""

from collections.abc import Sequence

from bot.plugin import Choice, ChoiceRow, Phrase, Scene, Tone, Words, tr
from sevenfold.game import NAME, Rules, View, needed

BLURB = Phrase("Take the pile by bringing it to a multiple of seven.")
PRIMER = Phrase(
    "Take more cards than the other player.\n"
    "Take turns to add a card to the pile. Bring its total to 7, 14, 21 and so on, and the pile is yours."
)
DETAILS = Phrase(
    "The pack has four each of the numbers 1 to 6. You each get seven cards, and the rest stay unseen.\n"
    "The game ends when both hands are empty. Cards left on the pile count for nobody."
)
TOOK = Phrase("{name} played a {number} and took {n} card", "{name} played a {number} and took {n} cards")
PLAYED = Phrase("{name} played a {number}")


class SevenfoldWords(Words[Rules, View, int]):
    def title(self, rules: Rules) -> str:
        return NAME

    def rules(self, rules: Rules) -> str:
        return f"## {NAME}\n{PRIMER}\n{DETAILS}"

    def news(self, scene: Scene[View]) -> Sequence[str]:
        lines = []
        for number, play in enumerate(scene.view.plays, 1):
            # A seat can change hands, so the name is that of whoever had it then.
            name = scene.sitter_at(play.seat, (number,)).name
            lines.append(tr(TOOK if play.took else PLAYED, name=name, number=play.card, n=play.took))
        return lines[-2:]

    def standing(self, scene: Scene[View]) -> Sequence[str]:
        view = scene.view
        scores = ", ".join(f"{scene.name(seat)} {score}" for seat, score in enumerate(view.scores))
        pile = f"{' + '.join(map(str, view.pile))} = {sum(view.pile)}"
        lines = [
            tr("Taken: {scores}", scores=scores),
            tr("Pile: {sum}", sum=pile) if view.pile else tr("Pile: empty"),
        ]
        return [*lines, tr("Yours: {cards}", cards=" ".join(map(str, view.hand)))] if view.hand else lines

    def alt_text(self, scene: Scene[View]) -> str:
        return ". ".join(self.standing(scene))

    def question(self, scene: Scene[View]) -> str | None:
        if scene.view.seat not in scene.to_act:
            return None
        if pile := scene.view.pile:
            return tr("A **{number}** takes the pile.", number=needed(pile))
        return tr("Start a new pile.")

    def rows(self, scene: Scene[View], legal: Sequence[int]) -> Sequence[ChoiceRow]:
        best = needed(scene.view.pile)
        buttons = tuple(
            Choice(str(card), str(card), Tone.GOOD if card == best else Tone.PLAIN) for card in legal
        )
        return [buttons[start : start + 3] for start in range(0, len(buttons), 3)]
