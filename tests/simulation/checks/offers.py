"""A control that is offered works.

Every control of every table and hand that was shown is tapped, through its real request, on the snapshot
that it was drawn from, so a refusal is for a reason that was known then. A hand's must work for its reader,
and the channel's for at least one of those who can see it.
"""

from contextlib import asynccontextmanager, suppress
from random import Random
from unittest.mock import patch

from msgspec.structs import replace

from bot.features.tables.ids import AskId, MoveId, OptionsId, PageId, ReactId, ReviewId, TableId
from bot.features.tables.requests import finding
from bot.features.tables.requests.buttons import Buttons
from bot.features.tables.requests.extras import Extras
from bot.features.tables.requests.gathering import OptionsRequests
from bot.features.tables.requests.moves import Moves
from bot.games.euchre.review.record import HAND_ENDED
from bot.runtime.activity import TransitionContext
from bot.values.refusal import Refusal
from bot.values.screen import Select
from tests.registry import PRESENTATIONS, SPECS
from tests.simulation.checks.broken import Broken
from tests.simulation.process import PACE

STRANGER = 999


class _GoesOn(Exception):
    """The request has passed all that its snapshot could refuse, and has gone on to something else."""


class _Elsewhere:
    def __getattr__(self, name):
        raise _GoesOn


class _Rehearsal:
    """Stands for the activities, the displays and the reply, and stores nothing."""

    on_private_message, interaction, rng = True, _Elsewhere(), Random(0)

    def __init__(self, table, player, entered):
        self.table, self.player, self.entered = table, player, entered

    async def find(self, *_):
        return self.table, self.player

    async def get(self, *_):
        return self.table

    async def change(self, table, transition, *given, **named):
        transition(
            replace(table, version=table.version + 1), TransitionContext(0, self.rng, PACE), *given, **named
        )
        raise _GoesOn

    @asynccontextmanager
    async def batch(self):
        yield self

    async def answer_in_place(self, reply, table, player=0, after=None, **_):
        if after:
            await after
        raise _GoesOn

    answer_privately = answer_in_place

    def __getattr__(self, name):
        raise _GoesOn


def check(run):
    with patch.object(finding, "table_and_player", _Rehearsal.find):
        _tap_everything(run)


def _tap_everything(run):
    players = {player.user_id: player.id for player in run.history.people().values()}
    tapped = set()
    for _, _, reader, screen in run.chat.shown:
        origin = run.process.origins.of(screen)
        if origin is None or origin.kind not in ("table", "hand", "reminder"):
            continue
        table = origin.stored
        readers = (players[reader],) if reader else (*table.players, *table.invited, STRANGER)
        for control in _controls(screen):
            if (key := (table.id, table.version, readers, control)) not in tapped:
                tapped.add(key)
                run.faults.counts["offers tried"] += 1
                if all(refusal := _refusal(run, table, player, *control) for player in readers):
                    raise Broken("offers", f"{control[0]} was offered at {table.version}, but: {refusal}")


def _controls(screen):
    for row in screen.rows:
        if isinstance(row, Select):
            yield from ((row.custom_id, option.value) for option in row.options)
        else:
            yield from ((each.custom_id, "") for each in row if getattr(each, "custom_id", None))


def _refusal(run, table, player, custom_id, entered):
    if ReviewId.read(custom_id):
        events = (event["event"] for entry in run.history.journal(table.id) for event in entry["events"])
        return None if HAND_ENDED in events else "No hand was finished."
    stage, other = _Rehearsal(table, player, entered), _Elsewhere()
    moves = Moves(stage, stage, other, PRESENTATIONS, SPECS)
    buttons = Buttons(stage, stage, PRESENTATIONS, other, other, other, other, other)
    requests = {MoveId: moves.tapped, AskId: moves.asked, TableId: buttons.tapped}
    requests[OptionsId] = OptionsRequests(stage, stage, PRESENTATIONS, other).tapped
    extras = Extras(stage, stage, other, SPECS)
    requests |= {PageId: extras.turn_page, ReactId: extras.react}
    [request] = (each(stage, control) for form, each in requests.items() if (control := form.read(custom_id)))
    try:
        with suppress(_GoesOn, StopIteration):
            request.send(None)
            raise AssertionError("A rehearsal waits for nothing.")
    except Refusal as refusal:
        return str(refusal)
    return None
