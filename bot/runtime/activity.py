"""An activity: something stored that changes, falls due, and is shown in messages."""

from collections.abc import Callable, Collection
from dataclasses import dataclass, field
from random import Random
from typing import ClassVar, Concatenate, NamedTuple, ParamSpec, Self, TypeVar

from msgspec import Struct
from msgspec.structs import replace

from bot.values.catalogues import ENGLISH
from bot.values.refusal import Refusal
from storage.activities import Key

T = TypeVar("T")


class Timer(NamedTuple):
    """When an activity next changes by itself, and what an outage does to that."""

    due: float
    # After downtime it starts again, as a live turn does. Otherwise it keeps its moment.
    restarts_after_outage: bool = True
    # It does not run out while taps cannot reach the bot...
    awaits_taps: bool = False
    # ...or while this player's private message cannot reach them.
    player: int | None = None
    # For one that keeps its moment: any downtime since then is added to it.
    since: float | None = None


class Prompt(NamedTuple):
    """What a player has been asked to decide."""

    decision: int
    wants_reminder: bool


class Activity(Struct, frozen=True, kw_only=True, dict=True, weakref=True):
    """A frozen snapshot of a table, a spin or the like. The runtime knows features only through this."""

    kind: ClassVar[str]

    id: int
    version: int = 1
    server_id: int
    # With 0 it has no message that everyone sees.
    channel_id: int
    # If that is a thread: the channel that it goes back to should the thread be deleted.
    parent_channel_id: int | None = None
    # The channel that the bot has moved it from.
    came_from: int | None = None
    # Its opener's, which its public messages are in unless the server has a language.
    locale: str = ENGLISH

    def moved(self, channel_id: int, parent_channel_id: int | None = None) -> Self:
        return replace(
            self, channel_id=channel_id, parent_channel_id=parent_channel_id, came_from=self.channel_id
        )

    @property
    def home_channel_id(self) -> int:
        """The activity's channel or, for a thread, the parent: the one that server settings go by."""
        return self.parent_channel_id or self.channel_id

    @property
    def key(self) -> Key:
        return Key(self.kind, self.id)

    @property
    def parent(self) -> Key | None:
        """The key of the activity that contains this one, as a night does its tables."""
        return None

    @property
    def plugin(self) -> str | None:
        """The key of the game that the activity needs. Time without that game counts as downtime."""
        return None

    @property
    def timer(self) -> Timer | None:
        return None

    @property
    def is_open(self) -> bool:
        return True

    @property
    def is_final(self) -> bool:
        """Whether the activity will never change again, so that its messages need no more tracking."""
        return not self.is_open

    @property
    def is_slow(self) -> bool:
        """Whether changes are so rare that every one is worth an edit of each private message."""
        return False

    @property
    def named(self) -> Collection[int]:
        """The ids of the players whose names the screens show."""
        return ()

    @property
    def readers(self) -> Collection[int]:
        """The players who are each sent a private message."""
        return ()

    @property
    def expected_readers(self) -> Collection[int]:
        """The players who will all be sent a DM at once, later. Their DMs are opened beforehand."""
        return ()

    def prompt(self, player: int) -> Prompt | None:
        return None

    def notify_key(self, player: int) -> str | None:
        """Words for what a player must be told. Any new word gets one new message, with a sound."""
        return None

    def reminder_key(self, player: int) -> str | None:
        """A key for the mention that calls back an absent player. Each new value gets one mention."""
        return None


@dataclass(frozen=True)
class Timing:
    """The host's settings for the length of a turn, and of the pause before a computer's move."""

    turn_seconds: float
    pause_seconds: float


@dataclass(frozen=True)
class TransitionContext:
    """A transition's time, dice and settings, and a list for effects to store with its snapshot."""

    now: float
    rng: Random
    timing: Timing
    effects: list[object] = field(default_factory=list)

    def each(self, effect: type[T]) -> list[T]:
        return [each for each in self.effects if isinstance(each, effect)]


A = TypeVar("A", bound=Activity)
P = ParamSpec("P")
# A pure function from a snapshot to the next. If it raises `Refusal`, nothing changes.
Transition = Callable[Concatenate[A, TransitionContext, P], A]


def dry_run(activity: A, transition: Transition[A, P], *args: P.args, **kwargs: P.kwargs) -> A | None:
    """Returns what a transition would give, or None if it would be refused. Nothing is stored."""
    try:
        return transition(activity, TransitionContext(0, Random(0), Timing(1, 1)), *args, **kwargs)
    except Refusal:
        return None
