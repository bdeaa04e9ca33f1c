"""The words that Sevens dominoes and Fan Tan share."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Sequence

from bot.games.interface import Rules
from bot.games.shedding.events import Began, Drew, Passed, Played, Redealt, SheddingEvent, Took, TurnedUp
from bot.games.shedding.layout import Piece
from bot.games.shedding.moves import Move, Play
from bot.games.shedding.view import View
from bot.scene import Scene
from bot.text.cards import GAP
from bot.text.phrases import BLANK, counted, listed, padded
from bot.text.words import Choice, ChoiceRow, Tone, Words

_STORY_LINES = 3
_BUTTONS_IN_A_ROW = 5


class SheddingWords(Words[Rules, View[Rules, Piece], Move[Piece]]):
    # "tile" or "card".
    noun: str

    @abstractmethod
    def written(self, piece: Piece) -> str: ...

    @abstractmethod
    def spoken(self, piece: Piece) -> str:
        """For a screen reader, and in a form that the game can parse."""

    @abstractmethod
    def button(self, piece: Piece, move: str | None, tone: Tone) -> Choice: ...

    @abstractmethod
    def layout_aloud(self, view: View[Rules, Piece]) -> str:
        """What lies on the table, in whole sentences."""

    def stock(self, view: View[Rules, Piece]) -> Sequence[str]:
        """The size of any pile that is drawn from."""
        return ()

    def open_places(self, view: View[Rules, Piece]) -> str:
        return " ".join(map(self.written, view.open_places))

    def table(self, scene: Scene[View[Rules, Piece]]) -> str:
        view = scene.view
        counts = (f"{_who(scene, seat)} **{count}**" for seat, count in enumerate(view.counts))
        story = [line for event in view.history if (line := self._told(scene, event))][-_STORY_LINES:]
        left = f"{self.noun.title()}s left: {' · '.join((*counts, *self.stock(view)))}"
        if not scene.to_act:
            return "\n".join([left, *story, self._ending(scene)])
        return "\n".join([left, f"Open: {self.open_places(view)}", *padded(story, _STORY_LINES)])

    def hand(self, scene: Scene[View[Rules, Piece]]) -> str:
        return f"{self.table(scene)}\n{self._prompt(scene)}"

    def alt_text(self, scene: Scene[View[Rules, Piece]]) -> str:
        view = scene.view
        said = [f"{self.title(view.rules)}."]
        if view.hand:
            said.append(f"Your hand: {self._aloud(view.hand)}.")
        if view.hand and scene.to_act:
            said.append(f"Of yours, these fit: {self._aloud(view.fitting) or 'none'}.")
        said.append(self.layout_aloud(view))
        if view.placed:
            said.append(f"Last placed: {self.spoken(view.placed[-1])}.")
        if scene.to_act:
            said.append(f"Open: {self._aloud(view.open_places)}. To play: {scene.name(scene.to_act[0])}.")
        counts = (f"{scene.name(seat)} {count}" for seat, count in enumerate(view.counts))
        said.append(f"{self.noun.title()}s left: {', '.join(counts)}.")
        if scene.winners:
            said.append(f"Won by {listed(map(scene.name, scene.winners))}.")
        return " ".join(said)

    def task(self, view: View[Rules, Piece]) -> str:
        return "play"

    def rows(self, scene: Scene[View[Rules, Piece]], legal: Sequence[Move[Piece]]) -> Sequence[ChoiceRow]:
        """Draws and passes make themselves, so they have no button."""

        def choice(piece: Piece) -> Choice:
            if piece not in scene.view.hand:
                return GAP
            if (move := Play(piece)) in legal:
                return self.button(piece, str(move), Tone.MAIN)
            return self.button(piece, None, Tone.PLAIN)

        choices = tuple(map(choice, scene.view.received))
        return [choices[n : n + _BUTTONS_IN_A_ROW] for n in range(0, len(choices), _BUTTONS_IN_A_ROW)]

    def suggestion(self, view: View[Rules, Piece], move: Move[Piece]) -> str:
        return f"Play the {self.spoken(move.piece)}" if isinstance(move, Play) else str(move).capitalize()

    def milestone(self, view: View[Rules, Piece]) -> Hashable:
        """Once a round, and whenever the hand itself changes."""
        return len(view.turns) // len(view.counts), len(view.hand)

    def _aloud(self, pieces: Iterable[Piece]) -> str:
        return ", ".join(map(self.spoken, pieces))

    def _ending(self, scene: Scene[View[Rules, Piece]]) -> str:
        counts = scene.view.counts
        return f"**{_who(scene, counts.index(0))} went out.**" if 0 in counts else "Nobody went out."

    def _prompt(self, scene: Scene[View[Rules, Piece]]) -> str:
        view = scene.view
        if not scene.to_act:
            return f"You had {counted(len(view.hand), self.noun)} left." if view.hand else BLANK
        fitting = listed(map(self.written, view.fitting), "or")
        if view.seat not in scene.to_act:
            return f"Ready to play: {fitting}" if fitting else "Nothing of yours fits yet."
        if fitting:
            return f"**Play {fitting}.**"
        return f"**Nothing fits, so you {'draw' if view.boneyard else 'pass'}.**"

    def _told(self, scene: Scene[View[Rules, Piece]], event: SheddingEvent[Piece]) -> str | None:
        match event:
            case Redealt():
                return "Nobody had a double, so the tiles were dealt again."
            case TurnedUp():
                return f"{self.written(event.piece)} was turned up from the boneyard."
            case Began():
                dealt = "" if event.dealer is None else f"{_who(scene, event.dealer)} dealt. "
                why = f", holding {self.written(event.lead)}" if event.lead else ""
                return f"{dealt}{_who(scene, event.first)} got the first turn{why}."
            case Played():
                return f"{_who(scene, event.seat)} played {self.written(event.piece)}."
            case Drew() if event.seat != scene.view.seat:
                return f"{_who(scene, event.seat)} could not play, and drew a {self.noun}."
            case Took():
                return f"You could not play, and drew {self.written(event.piece)}."
            case Passed():
                return f"{_who(scene, event.seat)} could not play, and passed."
        return None


def _who(scene: Scene[View[Rules, Piece]], seat: int) -> str:
    return "You" if seat == scene.view.seat else scene.name(seat)
