"""The words that Sevens dominoes and Fan Tan share."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence

from bot.games.interface import Rules
from bot.games.scene import EarlierSitter, Scene
from bot.games.shedding.events import Began, Drew, Passed, Played, Redealt, Took, TurnedUp
from bot.games.shedding.layout import Piece
from bot.games.shedding.moves import Move, Play
from bot.games.shedding.view import View
from bot.text.phone import text_height
from bot.text.words import Choice, ChoiceRow, Tone, Words
from bot.values.phrases import counted, listed

_TOLD_TO_THE_CHANNEL = 3
# With more seats than this, a round of "played" would not fit the screen.
_FEW_SEATS = 4


class SheddingWords(Words[Rules, View[Rules, Piece], Move[Piece]]):
    # "tile" or "card".
    noun: str
    buttons_in_a_row: int

    @abstractmethod
    def written(self, piece: Piece) -> str:
        """Its sign."""

    @abstractmethod
    def spoken(self, piece: Piece) -> str:
        """For a screen reader, and in a form that the game can parse."""

    @abstractmethod
    def asked(self, view: View[Rules, Piece]) -> str:
        """What to play, for someone who can: at most two lines of a phone."""

    @abstractmethod
    def layout(self, view: View[Rules, Piece], open_places: Sequence[Piece]) -> Sequence[str]:
        """What lies on the table and what may go next, for a light hand."""

    @abstractmethod
    def layout_aloud(self, view: View[Rules, Piece]) -> str:
        """What lies on the table, in whole sentences."""

    def in_order(self, pieces: Sequence[Piece]) -> Sequence[Piece]:
        """Some of a hand, as its picture has them."""
        return pieces

    def signs(self, pieces: Iterable[Piece]) -> str:
        return " ".join(map(self.written, pieces))

    def stock(self, view: View[Rules, Piece]) -> Sequence[str]:
        """The size of any pile that is drawn from."""
        return ()

    def news(self, scene: Scene[View[Rules, Piece]]) -> Sequence[str]:
        view = scene.view
        events = view.history
        if view.turn is None:
            last = events[-1]
            assert isinstance(last, Played)
            out = f"**{_who(scene, last.seat)} went out** with {self.written(last.piece)}"
            return [*_packed(self._story(scene, range(len(events) - 1))[-2:]), out]
        if view.seat is None:
            return _packed(self._story(scene, range(len(events)))[-_TOLD_TO_THE_CHANNEL:])
        own = [n for n, event in enumerate(events) if _is_own(scene, getattr(event, "seat", None), n)]
        # Draws and passes make themselves, so the reader may not have looked since their last play.
        own = [n for n in own[: max(0, len(own) - scene.unseen_moves)] if isinstance(events[n], Played)]
        start = min(own[-1] + 1, len(events) - 1) if own else 0
        return _packed(self._story(scene, range(start, len(events))))

    def standing(self, scene: Scene[View[Rules, Piece]]) -> Sequence[str]:
        view = scene.view
        counts = (f"{_who(scene, seat)} **{count}**" for seat, count in enumerate(view.counts))
        lines = [
            f"{self.noun.title()}s left: {' · '.join((*counts, *self.stock(view)))}",
            *self.layout(view, () if _is_over(scene) else view.open_places),
        ]
        return [*lines, f"**Yours:** {self.signs(self.in_order(view.hand))}"] if view.hand else lines

    def question(self, scene: Scene[View[Rules, Piece]]) -> str | None:
        view = scene.view
        if view.seat not in scene.to_act:
            return None
        if view.fitting:
            return self.asked(view)
        return f"**Nothing fits,** so you {f'draw a {self.noun}' if view.boneyard else 'pass'}."

    def alt_text(self, scene: Scene[View[Rules, Piece]]) -> str:
        view = scene.view
        said = [f"{self.title(view.rules)}."]
        if view.hand:
            said.append(f"Your hand: {self._aloud(self.in_order(view.hand))}.")
        if view.hand and not _is_over(scene):
            said.append(f"Of yours, these fit: {self._aloud(view.fitting) or 'none'}.")
        said.append(self.layout_aloud(view))
        if view.placed:
            said.append(f"Last placed: {self.spoken(view.placed[-1])}.")
        if not _is_over(scene):
            said.append(f"Open: {self._aloud(view.open_places)}.")
        if scene.to_act:
            said.append(f"To play: {scene.name(scene.to_act[0])}.")
        counts = (f"{scene.name(seat)} {count}" for seat, count in enumerate(view.counts))
        said.append(f"{self.noun.title()}s left: {', '.join(counts)}.")
        if scene.winners:
            said.append(f"Won by {listed(map(scene.name, scene.winners))}.")
        return " ".join(said)

    def score(self, view: View[Rules, Piece], seat: int) -> str:
        return f"{counted(view.counts[seat], self.noun)} left" if view.counts[seat] else "Went out"

    def rows(self, scene: Scene[View[Rules, Piece]], legal: Sequence[Move[Piece]]) -> Sequence[ChoiceRow]:
        """Draws and passes make themselves, so they have no button."""
        pieces = self.in_order([move.piece for move in legal if isinstance(move, Play)])
        choices = tuple(Choice("", str(Play(piece)), Tone.PLAIN, self.written(piece)) for piece in pieces)
        return [choices[n : n + self.buttons_in_a_row] for n in range(0, len(choices), self.buttons_in_a_row)]

    def suggestion(self, view: View[Rules, Piece], move: Move[Piece]) -> str:
        return f"Play the {self.spoken(move.piece)}" if isinstance(move, Play) else str(move).capitalize()

    def refresh_key(self, view: View[Rules, Piece]) -> Hashable:
        """Once a round, and whenever the hand itself changes."""
        return len(view.turns) // len(view.counts), len(view.hand)

    def _aloud(self, pieces: Iterable[Piece]) -> str:
        return ", ".join(map(self.spoken, pieces))

    def _story(self, scene: Scene[View[Rules, Piece]], indexes: range) -> list[str]:
        return [told for index in indexes if (told := self._told(scene, index))]

    def _told(self, scene: Scene[View[Rules, Piece]], index: int) -> str | None:
        def who(seat: int) -> str:
            earlier = _earlier(scene, seat, index)
            return earlier.sitter.name if earlier else _who(scene, seat)

        match event := scene.view.history[index]:
            case Redealt():
                return "No doubles, so dealt again"
            case TurnedUp():
                return f"{self.written(event.piece)} was turned up"
            case Began():
                why = f", with {self.written(event.lead)}" if event.lead else ""
                return f"{who(event.first)} got the first turn{why}"
            case Played():
                verb = " played" if len(scene.sitters) <= _FEW_SEATS else ":"
                return f"{who(event.seat)}{verb} {self.written(event.piece)}"
            case Drew() if not _is_own(scene, event.seat, index):
                return f"{who(event.seat)} drew a {self.noun}"
            case Took() if _is_own(scene, event.seat, index):
                return f"You had to draw {self.written(event.piece)}"
            case Passed():
                return "You had to pass" if _is_own(scene, event.seat, index) else f"{who(event.seat)} passed"
        return None


def _packed(story: Sequence[str]) -> list[str]:
    """As many to a line as fit across a phone. The last lines are the fullest, since they are kept."""
    lines: list[str] = []
    for told in reversed(story):
        if lines and text_height(joined := f"{told} · {lines[0]}") == text_height("one line"):
            lines[0] = joined
        else:
            lines.insert(0, told)
    return lines


def _is_over(scene: Scene[View[Rules, Piece]]) -> bool:
    return scene.holding or bool(scene.winners)


def _who(scene: Scene[View[Rules, Piece]], seat: int) -> str:
    return "You" if seat == scene.view.seat else scene.name(seat)


def _earlier(scene: Scene[View[Rules, Piece]], seat: int, index: int) -> EarlierSitter | None:
    """Who had the seat at this event of the history, if it has changed hands since."""
    return scene.earlier_sitter(seat, scene.view.moment_of(index)) if scene.earlier else None


def _is_own(scene: Scene[View[Rules, Piece]], seat: int | None, index: int) -> bool:
    return seat is not None and seat == scene.view.seat and not _earlier(scene, seat, index)


def figures_told(counts: Mapping[str, int]) -> Iterator[str]:
    """Words for the counts that `/stats` shows. What has never happened is left out."""
    if counts["plays"]:
        yield counted(counts["plays"], "play")
    if counts["draws"]:
        yield f"{counted(counts['draws'], 'tile')} drawn"
    if counts["passes"]:
        yield counted(counts["passes"], "pass", "passes")
