"""No secret reached the wrong audience.

Each screen that arrived is made again from a state in which all that its reader may not know is dealt anew.
If a word, a button or the subject of its picture changes, it told them something. Who reads a message is
the chat's word, and what they may know is that of each game's `reshuffle`, which uses no view.
"""

from importlib import import_module
from random import Random

from msgspec.structs import replace

from bot.tables.publishing.ports import Showing
from bot.tables.publishing.post import PLACEHOLDER
from bot.tables.spins.spin import Spin
from tests.simulation.checks.broken import Broken


def check(run):
    reshuffle, rng = import_module(f"tests.games.{run.plan.game}.forms").reshuffle, Random(0)
    players = {player.user_id: player.id for player in run.history.people().values()}
    checked = set()
    for reader, screen in run.chat.shown:
        if (call := run.process.call_behind(screen)) is None:
            if screen is not PLACEHOLDER:
                _must_be_an_answer_to(reader, screen, run)
            continue
        subject = next(iter(call.args), None)
        if isinstance(subject, Spin):
            state = reshuffle(subject.snapshot.state, None, rng)
            twin = replace(subject, snapshot=replace(subject.snapshot, state=state))
        elif isinstance(subject, Showing) and (table := subject.table).state is not None:
            if (key := (reader, table.version, screen.text)) in checked:
                continue
            checked.add(key)
            seat = table.seat_of(players[reader]) if reader else None
            twin = replace(subject, table=replace(table, state=reshuffle(table.state, seat, rng)))
        else:
            continue
        if call.func(twin, *call.args[1:], **call.keywords) != screen:
            raise Broken("secrets", f"{reader or 'The channel'} learned too much from {screen.text!r}.")


def _must_be_an_answer_to(reader, screen, run):
    """Refusals and ticks can name a card, so they are for the asker alone."""
    own = (each for each in run.process.interactions if each.user_id == reader)
    if not any(screen is answer for each in own for _, _, answer in each.answers):
        raise Broken("secrets", f"{reader or 'The channel'} was shown someone's answer: {screen.text!r}.")
