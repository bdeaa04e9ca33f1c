"""How the bot makes its screens, so that a check can ask what one was made from, or have it made again."""

from collections.abc import Callable
from typing import Any, NamedTuple

from msgspec.structs import replace

from bot.features.slots.screens import SpinScreens
from bot.features.slots.spin import Spin
from bot.features.tables.screens.all import TableScreens
from bot.features.tournaments import screens as night_screens
from bot.features.tournaments.standings_message import NightShowing
from bot.runtime.messages.post import PLACEHOLDER
from bot.runtime.ports import Address, Showing
from cogs import dominoes, euchre, fantan, stud

LOOKS = {cog.GAME: cog.LOOK for cog in (dominoes, euchre, fantan, stud)}
_TABLES = TableScreens(LOOKS)


class Origin(NamedTuple):
    # "table", "hand", "hand_is_in_channel", "reminder", "night", "turning" or "still", or a fixed text's.
    kind: str
    # The id and the snapshot of the table, spin or night that it shows, if it shows one.
    id: int | None = None
    stored: Any = None
    # Makes the same screen with another state of the game.
    with_state: Callable | None = None


class Origins:
    """Hands the bot its real screens, and notes what each was made from."""

    def __init__(self):
        self._calls = {}

    def of(self, screen):
        """None for a screen that only answers someone, such as a refusal."""
        if screen is PLACEHOLDER:
            return Origin("placeholder")
        return self._calls.get(id(screen), (None,))[0]

    def kind_of(self, screen):
        return (origin := self.of(screen)) and origin.kind

    def table_screens(self):
        return _Recorded(_TABLES, self._note)

    def spin_screens(self):
        return _Recorded(SpinScreens(), self._note)

    def night_screen(self, showing):
        return self._note(night_screens.message(showing), Origin("night", showing.night.id, showing.night))

    def _note(self, screen, origin):
        # This keeps the snapshot and the screen alive, so that their ids are never another's.
        self._calls[id(screen)] = origin, screen
        return screen


class _Recorded:
    def __init__(self, screens, note):
        self._screens, self._note = screens, note

    def __getattr__(self, name):
        make, made = getattr(self._screens, name), {}

        def recorded(*arguments, **options):
            # The same table is often asked for again, and making screens is most of the cost.
            if name in ("table", "hand"):
                showing, *player = arguments
                key = (id(showing.table), showing.address, showing.trouble, *player)
                screen = made[key] = made.get(key) or make(*arguments)
            else:
                screen = make(*arguments, **options)
            return self._note(screen, _origin(make, *arguments, **options))

        setattr(self, name, make if name == "milestone" else recorded)
        return getattr(self, name)


def _origin(make, subject=None, *rest, **options):
    if isinstance(subject, Showing):
        key, field = subject.table.id, "table"
    elif isinstance(subject, Spin):
        key, field = subject.id, "snapshot"
    else:
        return Origin(make.__name__)
    stored = getattr(subject, field)

    def with_state(state):
        return make(replace(subject, **{field: replace(stored, state=state)}), *rest, **options)

    return Origin(make.__name__, key, stored, with_state)


def table(stored, people, message):
    return _TABLES.table(_showing(stored, people, message, None))


def hand(stored, people, player, table_message, trouble):
    return _TABLES.hand(_showing(stored, people, table_message, trouble), player)


def hand_is_in_channel(stored, people, table_message):
    return _TABLES.hand_is_in_channel(_showing(stored, people, table_message, None))


def night(stored, people, finished_tables):
    return night_screens.message(NightShowing(stored, people, frozenset(finished_tables)))


def _showing(stored, people, message, trouble):
    return Showing(stored, people, message and Address(message.channel_id, message.id), trouble)
