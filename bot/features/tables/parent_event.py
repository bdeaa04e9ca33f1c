"""The club night, league or daily deal that a table is part of, and the words that it gives the table."""

from typing import ClassVar

from msgspec import Struct, field
from msgspec.structs import asdict

from bot.values.language import tr
from bot.values.screen import Button
from storage.activities import Key

Facts = dict[str, bool | int | float | str | tuple[int, ...] | None]


class EventWords(Struct, frozen=True):
    """What an event says at one of its tables. Each kind of event has a subclass.

    Its fields are stored, so their names are permanent, and a new one needs a default.
    """

    # As in the event's key.
    kind: ClassVar[str] = ""

    def __init_subclass__(cls) -> None:
        if cls.kind:
            _BY_KIND[cls.kind] = cls

    def title(self, game: str) -> str:
        """The table's heading. `game` names the form of the game that it plays."""
        return f"**{game}**"

    def result(self) -> str | None:
        """What stands in place of who won, where that is for the event to say."""
        return None

    def called_off(self) -> str:
        """Why the event has closed the table."""
        return tr("That table has closed.")

    def why_it_plays_on(self) -> str:
        """The answer to someone who would end the table early."""
        return tr("This game is played to its end, but you can leave it.")

    def buttons(self, table_id: int) -> tuple[Button, ...]:
        """They take the place of "Play again"."""
        return ()

    def drops_the_absent(self) -> bool:
        """Whether someone who is away at the round's end is out of the night."""
        return False


_BY_KIND: dict[str, type[EventWords]] = {}


class ParentEvent(Struct, frozen=True, omit_defaults=True):
    key: Key
    # The fields of its `EventWords`.
    facts: Facts = field(default_factory=dict)
    # When the event closes a lobby whose game has not begun, and awards it to the side that waited more.
    begin_by: float | None = None
    # Earlier releases stored these English words, and no facts.
    title: str = ""
    result: str | None = None
    called_off: str = ""
    buttons: tuple[tuple[str, str], ...] = ()
    if_away: str | None = None

    @classmethod
    def of(cls, key: Key, words: EventWords) -> "ParentEvent":
        return cls(key, asdict(words))

    @property
    def words(self) -> EventWords:
        # The plain words also serve for an event whose cog has not loaded.
        kind = _BY_KIND.get(self.key.kind)
        return _StoredWords(self) if self.title else kind(**self.facts) if kind else EventWords()


class _StoredWords(EventWords, frozen=True):
    event: ParentEvent

    def title(self, game: str) -> str:
        return self.event.title

    def result(self) -> str | None:
        return self.event.result

    def called_off(self) -> str:
        return self.event.called_off

    def buttons(self, table_id: int) -> tuple[Button, ...]:
        return tuple(Button(label, custom_id, "success") for label, custom_id in self.event.buttons)

    def drops_the_absent(self) -> bool:
        return bool(self.event.if_away)
