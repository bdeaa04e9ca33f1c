"""The one interface that every game offers."""

from abc import ABC, abstractmethod
from collections.abc import Hashable, Sequence
from enum import Enum, auto
from random import Random
from typing import Any, Generic, TypeVar

from msgspec import Struct

from bot.values.language import tr
from bot.values.refusal import Refusal as Refusal

Rules = TypeVar("Rules")
State = TypeVar("State")
View = TypeVar("View")
Move = TypeVar("Move")
# What a game's rules are made from: its start command's options, by name.
Options = dict[str, str | int | bool]
# How far a game has got, in a game's own units. A later moment compares greater. Moments are stored.
Moment = tuple[int, ...]

# How long a finished hand stays on screen, in the host's pauses.
RESULT_PAUSES = 4


class Ambiguous(Refusal):
    """Asks which move a phrase means. `moves` are its readings, which need not all be in `legal`."""

    def __init__(self, question: str, moves: Sequence[Any] = ()) -> None:
        super().__init__(question)
        self.moves = tuple(moves)


class Event(Struct, frozen=True, kw_only=True, omit_defaults=True, tag_field="event"):
    """Something that happened. Events are stored, so each kind has a permanent tag."""

    # The seats that may know of it. None is everyone; () is nobody, as for a whole deal.
    audience: tuple[int, ...] | None = None

    def seen_by(self, seat: int | None) -> bool:
        return self.audience is None or seat in self.audience


class Outcome(Struct, frozen=True):
    """Each seat's place in a finished game: 0 is first, and ties and teammates share a place."""

    places: tuple[int, ...]

    @classmethod
    def by_highest(cls, scores: Sequence[int]) -> "Outcome":
        ranking = sorted(set(scores), reverse=True)
        return cls(tuple(ranking.index(score) for score in scores))


class Payment(Struct, frozen=True):
    """Chips that leave the game for a seat's owner."""

    seat: int
    chips: int


class Claim(Enum):
    """What becomes of the hand under way for someone who cashes out."""

    NONE = auto()
    FOLDS = auto()
    STAYS_IN = auto()


class Exit(Struct, frozen=True):
    """What cashing out would mean for a seat, as far as everyone can see."""

    claim: Claim
    chips: int


class SeatStatus(Struct, frozen=True):
    """How a seat of a `CardRoomGame` stands, as far as everyone can see."""

    # The most that it could add to its stack now.
    top_up: int
    sits_out: bool
    may_sit_out: bool
    # The game itself cashes out someone who sits out for too long.
    has_left: bool


class Step(Struct, Generic[State], frozen=True):
    """A game run on to its next decision."""

    state: State
    events: tuple[Event, ...] = ()
    # Above 0 when a hand has just ended: the pauses for which its result stays on screen.
    pauses: int = 0
    outcome: Outcome | None = None
    payments: tuple[Payment, ...] = ()


class Seating(Struct, frozen=True):
    """How many can play. With fixed teams, seat `n` is in team `n % teams`."""

    least: int
    most: int
    teams: int = 0


class Advice(Struct, Generic[Move], frozen=True):
    """A move and its value, which compares only with other moves of the same decision."""

    move: Move
    value: float
    # Why, in a short true sentence, from a game that gives hints. It is in the language being spoken.
    reason: str = ""
    # From a search, whose values are expected points: the standard error of this value's distance from
    # the best move's. None where the value is only the score of a rule of thumb.
    noise: float | None = None


class Game(ABC, Generic[Rules, State, View, Move]):
    """Rules, states and views are frozen and compare by value. `str(move)` is permanent."""

    state_type: type[State]

    @abstractmethod
    def rules(self, **options: Any) -> Rules:
        """Checks the start command's options, `players` among them. Raises `Refusal`."""

    @abstractmethod
    def seating(self, rules: Rules) -> Seating:
        """The headcounts that this form of the game allows, whichever of them `rules` has."""

    @abstractmethod
    def start(self, rules: Rules, rng: Random) -> Step[State]: ...

    @abstractmethod
    def to_act(self, state: State) -> tuple[int, ...]:
        """The seats that owe a move; empty once the game is over."""

    @abstractmethod
    def view(self, state: State, seat: int | None) -> View:
        """All that a seat may know, or with None all that the channel may."""

    @abstractmethod
    def legal(self, view: View) -> Sequence[Move]:
        """Empty unless the view's seat owes a move."""

    @abstractmethod
    def apply(self, state: State, seat: int, move: Move, rng: Random) -> Step[State]:
        """Raises `Refusal`, with a reason that the seat may know, if the move is not legal."""

    def parse(self, view: View, text: str) -> Move:
        """Reads `str(move)` and what people type. Raises `Refusal` unless it is one move.

        By default it knows only the legal moves. Read the others too, and `apply` can say what is wrong.
        """
        for move in self.legal(view):
            if str(move).casefold().split() == text.casefold().split():
                return move
        raise Refusal(tr("That is not a move that you can make now."))

    @abstractmethod
    def advise(self, view: View, rng: Random, budget: int | None = None) -> Sequence[Advice[Move]]:
        """Every legal move, valued, the best first. `budget` bounds the work of a computer that searches."""

    def choose(self, view: View, rng: Random) -> Move:
        return self.advise(view, rng)[0].move

    def searches(self, view: View) -> bool:
        """Whether `choose` may take so long that it belongs in another process."""
        return False

    def on_timeout(self, view: View, rng: Random) -> Move:
        """The move that is made for a person who is not there to make it."""
        return self.choose(view, rng)

    def forced(self, view: View) -> Move | None:
        """The move that makes itself, because there is no choice and nothing secret about that."""
        return None

    def only_play(self, view: View) -> Move | None:
        """The card or tile that must be played, if only one is legal. That, unlike `forced`, is secret."""
        legal = self.legal(view)
        return legal[0] if len(legal) == 1 and str(legal[0]).startswith("play ") else None

    def sure_lead(self, view: View) -> Move | None:
        """A move after which this seat takes all that is left of the hand, as its own view proves."""
        return None

    def is_in_hand(self, view: View) -> bool:
        """Whether this seat still has a part in the hand. With no person in it, the rest is not shown."""
        return True

    def must_show_key(self, view: View) -> Hashable:
        """A key that changes at each thing that all must have time to see, such as a finished trick."""
        return None

    def moment(self, view: View) -> Moment:
        """The moment of the last thing that happened. A table notes it when a seat changes hands."""
        return ()

    def may_decide_ahead(self, view: View) -> bool:
        """Whether this waiting seat may ask for `on_timeout`'s move to be made as soon as its turn comes."""
        return False


class CashGame(Game[Rules, State, View, Move]):
    """A game that people bring chips to, and may join and leave between turns.

    Every chip bought in is paid out by the end, and a computer never takes over a person's seat.
    """

    @abstractmethod
    def buy_in(self, rules: Rules) -> int:
        """What each seat brings, at the start or later."""

    @abstractmethod
    def vacancies(self, state: State) -> tuple[int, ...]:
        """Seats that can be bought into now: busted, cashed out, or one past the last if there is room."""

    @abstractmethod
    def sit_down(self, state: State, seat: int, rng: Random, *, returning: bool = False) -> Step[State]:
        """Buys into a vacancy, to play from the next deal. `returning` says that the seat was the buyer's."""

    @abstractmethod
    def cash_out(self, state: State, seat: int, rng: Random, *, unseen: bool) -> Step[State]:
        """Leaves, in or out of turn, with or without chips. The seat is never asked for a move again.

        `unseen` says that the last hand's result is still on screen, so nobody has seen the new deal.
        """

    def exit(self, state: State, seat: int, *, unseen: bool) -> Exit:
        """What `cash_out` would do. Trying that could show how the hand ends."""
        return Exit(Claim.NONE, sum(each.chips for each in self.call_off(state) if each.seat == seat))

    def within(self, options: Options, chips: int) -> Options:
        """These options, with the buy-in that they leave open scaled down to at most so many chips."""
        return options

    @abstractmethod
    def call_off(self, state: State) -> tuple[Payment, ...]:
        """Every chip still in the game, if it stopped now and the hand under way were void."""


class CardRoomGame(CashGame[Rules, State, View, Move]):
    """A cash game whose players can top up and sit out, and which can be played as a tournament instead.

    In a tournament, `buy_in` is the fee. Nobody joins late or cashes out, and no step has payments.
    """

    @abstractmethod
    def sit_down(
        self, state: State, seat: int, rng: Random, *, returning: bool = False, chips: int | None = None
    ) -> Step[State]:
        """`chips` are what someone brings who left with more than the buy-in."""

    @abstractmethod
    def status(self, state: State, seat: int, *, unseen: bool) -> SeatStatus: ...

    @abstractmethod
    def top_up(self, state: State, seat: int, chips: int, rng: Random, *, unseen: bool) -> Step[State]:
        """Takes the chips now, to be played from the next deal. Any that are then too many are paid back."""

    @abstractmethod
    def sit_out(self, state: State, seat: int, rng: Random, *, unseen: bool) -> Step[State]:
        """Keeps the seat and its chips, but asks it nothing and deals it out."""

    @abstractmethod
    def come_back(self, state: State, seat: int, rng: Random) -> Step[State]:
        """Ends sitting out."""

    @abstractmethod
    def prizes(self, rules: Rules) -> tuple[int, ...]:
        """The percentages of the fees that the first places win. With none, it is a cash game."""

    @abstractmethod
    def stop(self, state: State, *, unseen: bool) -> tuple[State, Outcome]:
        """A tournament's last state and its places, if it stopped now. A deal that is `unseen` is void."""


AnyGame = Game[Any, Any, Any, Any]
