"""The menus by which a lobby's host chooses a game without knowing its names."""

from collections.abc import Iterable, Mapping

from msgspec import Struct

from bot.values.language import Phrase, tr
from bot.values.phrases import figure

# Options by name. None leaves one as the game has it.
Sets = Mapping[str, str | int | bool | None]


class Value(Struct, frozen=True):
    value: str | int | bool | None
    label: str
    # Discord shows 100 characters of a meaning.
    meaning: str = ""
    # For a form of a game: the headcounts that it seats. A lobby lists those for its own people first.
    seats: tuple[int, ...] = ()


class OptionMenu(Struct, frozen=True):
    key: str
    label: str
    meaning: str
    values: tuple[Value, ...]
    current: str | int | bool | None
    # The options whose values would make no sense after a change of this one.
    clears: tuple[str, ...] = ()

    def sets(self, value: Value) -> Sets:
        return {self.key: value.value, **dict.fromkeys(self.clears)}


class Tip(Struct, frozen=True):
    """A value from one of the menus, which a lobby suggests on a button."""

    text: str
    label: str
    key: str
    value: str | int


def switch(key: str, label: str, meaning: str, *, is_on: bool) -> OptionMenu:
    values = Value(False, tr("Off", context="option")), Value(True, tr("On", context="option"), meaning)
    return OptionMenu(key, label, meaning, values, is_on)


def numbers(usual: Iterable[int], current: int | None, label: Phrase | None = None) -> tuple[Value, ...]:
    """With the current one, since a command can give any. `label` is a plural with the blank `n`."""
    every = sorted({*usual, *filter(None, [current])})
    return tuple(Value(each, tr(label, n=each) if label else figure(each)) for each in every)
