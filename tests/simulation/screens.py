"""How the bot makes its screens, so that a check can ask what one was made from, or have it made again."""

import dataclasses
from collections.abc import Callable
from contextlib import ExitStack, contextmanager
from functools import partial
from typing import Any, NamedTuple
from unittest.mock import patch

from msgspec.structs import replace

from bot.features.games import Feat
from bot.features.slots import feats as spin_feats
from bot.features.slots import screens as spin_screens
from bot.features.slots import spin
from bot.features.slots.screens import SpinScreens
from bot.features.tables.screens.all import TableScreens
from bot.features.tournaments.leagues.screens import LeagueScreens
from bot.features.tournaments.nights.screens import NightScreens
from bot.render.drawing.icons import tick
from bot.runtime.messages.sweeper import PLACEHOLDER
from bot.runtime.ports import Address
from bot.runtime.screens import Context
from bot.values.screen import Screen
from tests.registry import SPECS

# Each kind of screen, and the method that makes it.
_MAKERS = {
    "table": (TableScreens, "public"),
    "hand": (TableScreens, "private"),
    "hand_is_in_channel": (TableScreens, "moved_to_channel"),
    "reminder": (TableScreens, "reminder"),
    "kept_hand": (TableScreens, "keepsake"),
    "spin": (SpinScreens, "public"),
    "kept_spin": (SpinScreens, "keepsake"),
    "night": (NightScreens, "public"),
    "league": (LeagueScreens, "public"),
}
_REAL = {kind: getattr(*maker) for kind, maker in _MAKERS.items()}
_SIGNPOST, in_words = TableScreens.signpost, Screen.in_words
_TABLES = TableScreens(SPECS)
# The screens that this run's checks have had made.
_for_checks = {}
# Real feats and big wins are too rare to meet the faults.
_EVERY_HAND = Feat(
    key="any", name="Any", how="Play", line="{name} sat first.", done_by=lambda view: [0], draw_sign=tick
)


class Origin(NamedTuple):
    # One of `_MAKERS`, "signpost", or "fixed" for a screen that is made from no game.
    kind: str
    # The id and the snapshot of the table, spin or night that it shows, if it shows one.
    id: int | None = None
    stored: Any = None
    # Makes the same screen with another state of the game.
    with_state: Callable | None = None
    # Of a hand.
    recipient: Any = None
    # The reactions that it was made with, which are not stored.
    note: Any = None


class Origins:
    """Leaves the bot its real screens, and notes what each was made from."""

    def __init__(self):
        self._calls, self._made = {}, {}
        self._note(PLACEHOLDER, Origin("fixed"))

    def of(self, screen):
        """None for a screen that only answers someone, such as a refusal."""
        return self._calls.get(id(screen), (None,))[0]

    def kind_of(self, screen):
        return (origin := self.of(screen)) and origin.kind

    @contextmanager
    def recording(self):
        with ExitStack() as stack:
            stack.callback(_for_checks.clear)
            for kind, maker in _MAKERS.items():
                stack.enter_context(patch.object(*maker, self._recorded(kind)))
            for maker in ((spin_screens, "ready"), (TableScreens, "dms_are_closed")):
                stack.enter_context(patch.object(*maker, self._fixed(getattr(*maker))))
            stack.enter_context(patch.object(TableScreens, "signpost", self._signpost))
            stack.enter_context(patch.object(Screen, "in_words", lambda screen: self._in_words(screen)))
            for spec in SPECS.values():
                own = dataclasses.replace(_EVERY_HAND, key=f"any {spec.key}")
                stack.enter_context(patch.dict(vars(spec), feats=(*spec.feats, own)))
            stack.enter_context(patch.object(spin_feats, "BIG_WIN", 1))
            stack.enter_context(patch.object(spin, "GOOD_WIN", 0))
            yield

    def _fixed(self, make):
        return lambda *given: self._note(make(*given), Origin("fixed"))

    def _signpost(self, table):
        return (screen := signpost(table)) and self._note(screen, Origin("signpost", table.id, table))

    def _in_words(self, screen):
        if not (screen.picture and (origin := self.of(screen))):
            return in_words(screen)
        told = origin._replace(
            with_state=origin.with_state and (lambda state: in_words(origin.with_state(state)))
        )
        return self._note(in_words(screen), told)

    def _recorded(self, kind):
        def recorded(screens, context, *rest, **options):
            make, stored = partial(_REAL[kind], screens), context.activity

            def with_state(state):
                return make(replace(context, activity=replace(stored, state=state)), *rest, **options)

            # The same screen is often asked for again, and making screens is most of the cost.
            key = _key(kind, context, *rest, *options.values())
            if key not in self._made:
                origin = Origin(kind, stored.id, stored, None if kind in ("night", "league") else with_state)
                origin = origin._replace(recipient=rest[0] if kind == "hand" else None, note=context.note)
                self._made[key] = self._note(make(context, *rest, **options), origin)
            return self._made[key]

        return recorded

    def _note(self, screen, origin):
        # This keeps the snapshot and the screen alive, so that their ids are never another's.
        self._calls[id(screen)] = origin, screen
        return screen


def _made(kind, context, *rest):
    """Each quiet moment asks again for the screens of every table that has not changed."""
    key = _key(kind, context, *rest)
    if key not in _for_checks:
        # With the snapshot, so that its id is never another's.
        _for_checks[key] = _REAL[kind](_TABLES, context, *rest), context
    return _for_checks[key][0]


def _key(kind, context, *rest):
    shown_with = context.address, context.channel_error, context.note
    return kind, id(context.activity), *shown_with, *context.players.values(), *rest


def table(stored, people, message, note=None):
    return _made("table", _context(stored, people, message, note=note))


def signpost(stored):
    return _SIGNPOST(_TABLES, stored)


def hand(stored, people, recipient, table_message, channel_error, note=None):
    return _made("hand", _context(stored, people, table_message, channel_error, note), recipient)


def hand_is_in_channel(stored, people, table_message):
    return _made("hand_is_in_channel", _context(stored, people, table_message))


def night(stored, people, finished_tables):
    """Which tables have finished is the tables' word, and not the night's."""
    return _REAL["night"](NightScreens(), Context(replace(stored, finished=tuple(finished_tables)), people))


def league(stored, people):
    return _REAL["league"](LeagueScreens(SPECS), Context(stored, people))


def _context(stored, people, message, channel_error=None, note=None):
    return Context(stored, people, message and Address(message.channel_id, message.id), channel_error, note)
