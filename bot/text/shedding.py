"""The words that Sevens dominoes and Fan Tan share."""

from abc import abstractmethod
from collections.abc import Hashable, Iterable, Iterator, Mapping, Sequence

from bot.games.interface import Rules
from bot.games.scene import EarlierSitter, Scene
from bot.games.shedding.events import Began, Drew, Passed, Played, Redealt, Took, TurnedUp
from bot.games.shedding.layout import Piece
from bot.games.shedding.moves import Draw, Move, Play
from bot.games.shedding.view import View, is_over
from bot.text.phone import text_height
from bot.text.words import Choice, ChoiceRow, Tone, Words
from bot.values.language import Phrase, tr
from bot.values.phrases import listed

_TOLD_TO_THE_CHANNEL = 3
# With more seats than this, a round of "played" would not fit the screen.
_FEW_SEATS = 4
# What the reader did, and what someone else did.
_BEGAN = Phrase("You got the first turn"), Phrase("{name} got the first turn")
_BEGAN_WITH = (
    Phrase("You got the first turn, with {piece}"),
    Phrase("{name} got the first turn, with {piece}"),
)
_PLAYED = Phrase("You played {piece}"), Phrase("{name} played {piece}")
_PLAYED_IN_BRIEF = Phrase("You: {piece}"), Phrase("{name}: {piece}")
_DREW = Phrase("You had to draw {piece}"), Phrase("{name} drew a tile")
_PASSED = Phrase("You had to pass"), Phrase("{name} passed", context="shedding")


class SheddingWords(Words[Rules, View[Rules, Piece], Move[Piece]]):
    # How many pieces each seat has, with the blank `counts`, and how many one seat has, with `n`.
    each_has_left: Phrase
    has_left: Phrase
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
            if last.seat == view.seat:
                went_out = Phrase("**You went out** with {piece}")
            else:
                went_out = Phrase("**{name} went out** with {piece}", name=scene.name(last.seat))
            out = tr(went_out, piece=self.written(last.piece))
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
        counts = (
            f"{tr('You') if seat == view.seat else scene.name(seat)} **{count}**"
            for seat, count in enumerate(view.counts)
        )
        lines = [
            tr(self.each_has_left, counts=" · ".join((*counts, *self.stock(view)))),
            *self.layout(view, () if is_over(scene) else view.open_places),
        ]
        own = tr("**Yours:** {pieces}", pieces=self.signs(self.in_order(view.hand)))
        return [*lines, own] if view.hand else lines

    def question(self, scene: Scene[View[Rules, Piece]]) -> str | None:
        view = scene.view
        if view.seat not in scene.to_act:
            return None
        if view.fitting:
            return self.asked(view)
        if view.boneyard:
            return tr("**Nothing fits,** so you draw a tile.")
        return tr("**Nothing fits,** so you pass.")

    def alt_text(self, scene: Scene[View[Rules, Piece]]) -> str:
        view = scene.view
        said = [f"{self.title(view.rules)}."]
        if view.hand:
            said.append(tr("Your hand: {pieces}.", pieces=self._aloud(self.in_order(view.hand))))
        if view.hand and not is_over(scene):
            fit = self._aloud(view.fitting)
            said.append(
                tr("Of yours, these fit: {pieces}.", pieces=fit) if fit else tr("Of yours, these fit: none.")
            )
        said.append(self.layout_aloud(view))
        if view.placed:
            said.append(tr("Last placed: {piece}.", piece=self.spoken(view.placed[-1])))
        if not is_over(scene):
            said.append(tr("Open: {pieces}", pieces=self._aloud(view.open_places)) + ".")
        if scene.to_act:
            said.append(tr("To play: {name}.", name=scene.name(scene.to_act[0])))
        counts = (f"{scene.name(seat)} {count}" for seat, count in enumerate(view.counts))
        said.append(tr(self.each_has_left, counts=", ".join(counts)) + ".")
        if scene.winners:
            said.append(tr("Won by {names}.", names=listed(map(scene.name, scene.winners))))
        return " ".join(said)

    def score(self, view: View[Rules, Piece], seat: int) -> str:
        count = view.counts[seat]
        return tr(self.has_left, n=count) if count else tr("Went out", context="shedding")

    def rows(self, scene: Scene[View[Rules, Piece]], legal: Sequence[Move[Piece]]) -> Sequence[ChoiceRow]:
        """Draws and passes make themselves, so they have no button."""
        pieces = self.in_order([move.piece for move in legal if isinstance(move, Play)])
        choices = tuple(Choice("", str(Play(piece)), Tone.PLAIN, self.written(piece)) for piece in pieces)
        return [choices[n : n + self.buttons_in_a_row] for n in range(0, len(choices), self.buttons_in_a_row)]

    def suggestion(self, view: View[Rules, Piece], move: Move[Piece]) -> str:
        if isinstance(move, Play):
            return tr("Play the {piece}", piece=self.spoken(move.piece))
        return tr("Draw", context="shedding") if isinstance(move, Draw) else tr("Pass", context="shedding")

    def refresh_key(self, view: View[Rules, Piece]) -> Hashable:
        """Once a round, and whenever the hand itself changes."""
        return len(view.turns) // len(view.counts), len(view.hand)

    def _aloud(self, pieces: Iterable[Piece]) -> str:
        return ", ".join(map(self.spoken, pieces))

    def _story(self, scene: Scene[View[Rules, Piece]], indexes: range) -> list[str]:
        return [told for index in indexes if (told := self._told(scene, index))]

    def _told(self, scene: Scene[View[Rules, Piece]], index: int) -> str | None:
        def of(seat: int, yours: Phrase, theirs: Phrase, piece: Piece | None = None) -> str:
            earlier = _earlier(scene, seat, index)
            name = earlier.sitter.name if earlier else scene.name(seat)
            told = yours if _is_own(scene, seat, index) else theirs
            return tr(told, name=name, piece=piece and self.written(piece))

        match event := scene.view.history[index]:
            case Redealt():
                return tr("No doubles, so dealt again")
            case TurnedUp():
                return tr("{piece} was turned up", piece=self.written(event.piece))
            case Began():
                return of(event.first, *(_BEGAN_WITH if event.lead else _BEGAN), event.lead)
            case Played():
                played = _PLAYED if len(scene.sitters) <= _FEW_SEATS else _PLAYED_IN_BRIEF
                return of(event.seat, *played, event.piece)
            case Drew() if not _is_own(scene, event.seat, index):
                return of(event.seat, *_DREW)
            case Took() if _is_own(scene, event.seat, index):
                return of(event.seat, *_DREW, event.piece)
            case Passed():
                return of(event.seat, *_PASSED)
        return None


def _packed(story: Sequence[str]) -> list[str]:
    """As many to a line as fit across a phone. The last lines are the fullest, since they are kept."""
    lines: list[str] = []
    for told in reversed(story):
        if lines and text_height(joined := f"{told} · {lines[0]}") == text_height("…"):
            lines[0] = joined
        else:
            lines.insert(0, told)
    return lines


def _earlier(scene: Scene[View[Rules, Piece]], seat: int, index: int) -> EarlierSitter | None:
    """Who had the seat at this event of the history, if it has changed hands since."""
    return scene.earlier_sitter(seat, scene.view.moment_of(index)) if scene.earlier else None


def _is_own(scene: Scene[View[Rules, Piece]], seat: int | None, index: int) -> bool:
    return seat is not None and seat == scene.view.seat and not _earlier(scene, seat, index)


def figures_told(counts: Mapping[str, int]) -> Iterator[str]:
    """Words for the counts that `/stats` shows. What has never happened is left out."""
    if counts["plays"]:
        yield tr("{n} play", "{n} plays", context="shedding", n=counts["plays"])
    if counts["draws"]:
        yield tr("{n} tile drawn", "{n} tiles drawn", n=counts["draws"])
    if counts["passes"]:
        yield tr("{n} pass", "{n} passes", context="shedding", n=counts["passes"])
